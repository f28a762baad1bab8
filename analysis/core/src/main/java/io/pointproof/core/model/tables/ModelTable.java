package io.pointproof.core.model.tables;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pointproof.core.hierarchy.JavaField;
import io.pointproof.core.hierarchy.JavaMethod;
import io.pointproof.core.input.Sha256;
import io.pointproof.core.ir.Body;
import io.pointproof.core.ir.Member;
import io.pointproof.core.model.Assumption;
import io.pointproof.core.model.templates.Summaries;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/** The fixed models, read from the tables that docs/model-language.md describes. They apply to the JDK alone. */
public final class ModelTable {
    /** How the calls to a method are resolved, one site at a time. */
    public record SiteRule(String name, boolean also, boolean ownOnly) {}

    /** A framework that is recognised by the names of its types. */
    public record Framework(String name, String prefix) {}

    private record BodyEntry(String keyword, List<String> parameters, List<String> statements) {}

    private final StringBuilder text = new StringBuilder();
    private final List<Assumption> assumptions = new ArrayList<>();
    private final List<Framework> frameworks = new ArrayList<>();
    private final PatternMap<BodyEntry> bodies = new PatternMap<>();
    private final PatternMap<String> unimplemented = new PatternMap<>();
    private final PatternMap<String> presets = new PatternMap<>();
    private final PatternMap<String> constants = new PatternMap<>();
    private final PatternMap<SiteRule> sites = new PatternMap<>();
    private final PatternMap<String> blind = new PatternMap<>();
    private final PatternMap<String> perSite = new PatternMap<>();

    /** Reads tables from their lines. */
    public ModelTable(List<String> lines) {
        List<String> statements = new ArrayList<>();
        for (String line : lines) {
            if (!isContent(line)) {
                continue;
            }
            text.append(line).append('\n');
            if (line.charAt(0) == ' ') {
                statements.add(line);
            } else {
                statements = new ArrayList<>(0);
                addEntry(words(line), statements);
            }
        }
    }

    /** The tables that ship with the analysis. */
    public static ModelTable shipped() {
        List<String> lines = new ArrayList<>();
        for (String table : resource("index.txt")) {
            if (isContent(table)) {
                lines.addAll(resource(table));
            }
        }
        return new ModelTable(lines);
    }

    private static List<String> resource(String name) {
        try (InputStream in = Objects.requireNonNull(
                ModelTable.class.getModule().getResourceAsStream("/io/pointproof/core/model/tables/models/" + name),
                name)) {
            return new String(in.readAllBytes(), UTF_8).lines().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static boolean isContent(String line) {
        return !line.isBlank() && line.stripLeading().charAt(0) != '#';
    }

    public static List<String> words(String line) {
        List<String> words = new ArrayList<>(4);
        for (StringTokenizer tokens = new StringTokenizer(line, " "); tokens.hasMoreTokens(); ) {
            words.add(tokens.nextToken());
        }
        return words;
    }

    private void addEntry(List<String> words, List<String> statements) {
        String first = words.get(1);
        List<String> rest = words.subList(2, words.size());
        switch (words.get(0)) {
            case "assume" -> assumptions.add(new Assumption(first, String.join(" ", rest), false));
            case "method", "summary", "opaque", "native", "real" ->
                bodies.put(first, new BodyEntry(words.get(0), rest, statements));
            case "unimplemented" -> unimplemented.put(first, first);
            case "preset" -> presets.put(first, first);
            case "constant" -> constants.put(first, rest.get(0));
            case "site" -> sites.put(rest.get(0), new SiteRule(first, rest.contains("also"), rest.contains("own")));
            case "blind" -> blind.put(rest.get(0), first);
            case "revision" -> {}
            case "framework" -> frameworks.add(new Framework(first, rest.get(0)));
            case "per-site" -> perSite.put(first, first);
            default -> throw new IllegalStateException("unknown model entry: " + words);
        }
    }

    /** The hash of the tables without their comments, which ties a certificate to them. */
    public String sha256() {
        return Sha256.of(text.toString().getBytes(UTF_8));
    }

    public List<Assumption> assumptions() {
        return assumptions;
    }

    public List<Framework> frameworks() {
        return frameworks;
    }

    /** Whether the tables define this method of {@code vm}. */
    public boolean definesVmMethod(Member method) {
        return !bodies.exactly(method).isEmpty();
    }

    /** The body that replaces a method's, or null. An abstract method is opaque if the JDK implements it. */
    public @Nullable Body body(JavaMethod method) {
        if (method.isAbstract()) {
            boolean inJdk = !method.owner().isOwn() && unimplemented.first(method.member()) == null;
            return inJdk ? Summaries.opaque(method) : Summaries.summary(method);
        }
        for (BodyEntry entry : method.owner().isOwn() ? List.<BodyEntry>of() : bodies.all(method.member())) {
            if (entry.keyword().equals("real")) {
                return null;
            }
            if (entry.keyword().equals("method")) {
                int parameters = method.referenceParameters().size();
                return ModelText.parse(entry.parameters(), entry.statements(), parameters);
            }
            if (entry.keyword().equals("opaque")) {
                return Summaries.opaque(method);
            }
            if (entry.keyword().equals("summary") || method.isNative()) {
                return Summaries.summary(method);
            }
        }
        return null;
    }

    /** Whether the field holds an object that no analysed code stored. */
    public boolean isPreset(JavaField field) {
        return field.info().constantText() != null || (!field.owner().isOwn() && presets.first(field.member()) != null);
    }

    /** The word true, false or null, if a member of the JDK always gives that. */
    public @Nullable String constant(Member member) {
        return constants.first(member);
    }

    public @Nullable SiteRule siteRule(JavaMethod resolved, JavaMethod caller) {
        for (SiteRule rule : resolved.owner().isOwn() ? List.<SiteRule>of() : sites.all(resolved.member())) {
            if (!rule.ownOnly() || caller.owner().isOwn()) {
                return rule;
            }
        }
        return null;
    }

    /** The cause of the blind spot that a call from own code opens, if it opens one. */
    public @Nullable String blindCause(JavaMethod resolved) {
        return resolved.owner().isOwn() ? null : blind.first(resolved.member());
    }

    /** Whether a method is analysed apart for each call site, whatever the contexts. */
    public boolean isPerSite(JavaMethod method) {
        return !method.owner().isOwn() && perSite.first(method.member()) != null;
    }
}
