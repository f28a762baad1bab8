package io.pointproof.checker.model;

import static io.pointproof.checker.Rejection.require;

import io.pointproof.checker.Verdict;
import io.pointproof.checker.read.Manifest;
import io.pointproof.checker.read.Member;
import io.pointproof.checker.read.Sha256;
import io.pointproof.checker.read.TypeNames;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The checker's own copy of the model tables. */
public final class ModelTables {
    private static final String RESOURCES = "/io/pointproof/checker/";
    private static final String SHIPPED = "models/";

    /** A line of a table, and for a {@code method} the statements under it. */
    public record Entry(List<String> words, List<List<String>> statements) {
        public String keyword() {
            return words.get(0);
        }
    }

    private final Map<String, Map<String, List<Entry>>> bySortAndPattern = new HashMap<>();
    /** The classes, packages and names that the patterns of each sort mention, which turn most members away. */
    private final Map<String, Set<String>> heads = new HashMap<>();

    private final List<Verdict.Assumption> assumptions = new ArrayList<>();
    private final List<Entry> frameworks = new ArrayList<>();
    private final String sha256;
    /** Where the frameworks' tables and the naming rules of the same release are. */
    private final String folder;

    public ModelTables(List<String> lines) {
        this(lines, SHIPPED);
    }

    private ModelTables(List<String> lines, String folder) {
        this.folder = folder;
        StringBuilder hashed = new StringBuilder();
        List<List<String>> statements = new ArrayList<>();
        for (String line : lines) {
            hashed.append(line).append('\n');
            List<String> words = new ArrayList<>(List.of(line.strip().split(" ")));
            words.removeIf(String::isEmpty);
            if (Character.isWhitespace(line.charAt(0))) {
                statements.add(words);
            } else {
                statements = new ArrayList<>();
                add(new Entry(words, statements));
            }
        }
        sha256 = Sha256.of(hashed.toString().getBytes(StandardCharsets.UTF_8));
    }

    /**
     * The frozen tables of the release that made a certificate, or else today's. Format 1 is checked by weaker rules,
     * so it goes with the tables of its release alone.
     */
    public static ModelTables of(Manifest manifest) {
        String released = "released/format-" + manifest.format() + '/' + manifest.models();
        if (manifest.models().matches("[0-9a-f]{64}")
                && ModelTables.class.getResource(RESOURCES + released + ".txt") != null) {
            return new ModelTables(linesOf(released + ".txt"), released + '/');
        }
        require(
                manifest.format() == Manifest.FORMAT,
                "no release made format %d with these model tables",
                manifest.format());
        return shipped();
    }

    public static ModelTables shipped() {
        List<String> lines = new ArrayList<>();
        for (String table : linesOf(SHIPPED + "index.txt")) {
            lines.addAll(linesOf(SHIPPED + table.strip()));
        }
        return new ModelTables(lines);
    }

    /** A file below {@code config/models}, as the release of these tables had it. */
    public String companion(String path) {
        return textOf(folder + path);
    }

    private static List<String> linesOf(String table) {
        return textOf(table)
                .lines()
                .filter(line -> !line.isBlank() && !line.strip().startsWith("#"))
                .toList();
    }

    private static String textOf(String file) {
        try (InputStream in =
                Objects.requireNonNull(ModelTables.class.getModule().getResourceAsStream(RESOURCES + file), file)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void add(Entry entry) {
        List<String> words = entry.words();
        switch (entry.keyword()) {
            case "assume" ->
                assumptions.add(
                        new Verdict.Assumption(words.get(1), String.join(" ", words.subList(2, words.size())), false));
            case "revision" -> {}
            case "framework" -> frameworks.add(entry);
            case "method", "summary", "opaque", "native", "real" -> index("body", words.get(1), entry);
            case "unimplemented", "preset", "constant", "per-site" -> index(entry.keyword(), words.get(1), entry);
            case "site", "blind" -> index(entry.keyword(), words.get(2), entry);
            default -> throw new IllegalStateException("unknown entry in the model tables: " + words);
        }
    }

    private void index(String sort, String pattern, Entry entry) {
        int dot = pattern.indexOf('.');
        String head = dot < 0 ? TypeNames.packageOf(pattern) : pattern.substring(0, dot);
        heads.computeIfAbsent(sort, key -> new HashSet<>()).add(head.equals("*") ? pattern.substring(dot + 1) : head);
        bySortAndPattern
                .computeIfAbsent(sort, key -> new HashMap<>())
                .computeIfAbsent(pattern, key -> new ArrayList<>())
                .add(entry);
    }

    public String sha256() {
        return sha256;
    }

    public List<Verdict.Assumption> assumptions() {
        return assumptions;
    }

    /** Each is {@code framework NAME PREFIX}. */
    public List<Entry> frameworks() {
        return frameworks;
    }

    // The members below are of the JDK or of the VM: no entry applies to an own one.

    /** The {@code method}, {@code summary}, {@code opaque} or {@code native} entry that replaces a method's body. */
    public @Nullable Entry body(Member method, boolean isNative) {
        Entry entry = first(
                "body", method, candidate -> isNative || !candidate.keyword().equals("native"));
        return entry == null || entry.keyword().equals("real") ? null : entry;
    }

    /** The entry that makes a method of the VM exist. */
    public @Nullable Entry vmMethod(Member method) {
        String exact = method.toString();
        return first(
                "body",
                method,
                entry -> entry.keyword().equals("method") && entry.words().contains(exact));
    }

    boolean isUnimplemented(Member method) {
        return first("unimplemented", method, entry -> true) != null;
    }

    public boolean isPreset(Member field) {
        return first("preset", field, entry -> true) != null;
    }

    /** {@code true}, {@code false} or {@code null} as a word; empty if the member is not constant. */
    public String constant(Member member) {
        Entry entry = first("constant", member, candidate -> true);
        return entry == null ? "" : entry.words().get(2);
    }

    public @Nullable Entry site(Member method, boolean inOwnCode) {
        return first("site", method, entry -> inOwnCode || !hasOption(entry, "own"));
    }

    public static boolean hasOption(Entry site, String option) {
        return site.words().lastIndexOf(option) > 2;
    }

    public @Nullable String blindCause(Member method) {
        Entry entry = first("blind", method, candidate -> true);
        return entry == null ? null : entry.words().get(1);
    }

    private @Nullable Entry first(String sort, Member member, Predicate<Entry> applies) {
        Set<String> mentioned = heads.getOrDefault(sort, Set.of());
        if (!mentioned.contains(member.owner())
                && !mentioned.contains(member.name())
                && !mentioned.contains(TypeNames.packageOf(member.owner()))) {
            return null;
        }
        Map<String, List<Entry>> byPattern = bySortAndPattern.getOrDefault(sort, Map.of());
        String[] patterns = {
            member.toString(),
            member.owner() + '.' + member.name(),
            member.owner() + ".*",
            TypeNames.packageOf(member.owner()) + "/*",
            "*." + member.name()
        };
        for (String pattern : patterns) {
            for (Entry entry : byPattern.getOrDefault(pattern, List.of())) {
                if (applies.test(entry)) {
                    return entry;
                }
            }
        }
        return null;
    }
}
