package io.pointproof.core.framework;

import io.pointproof.core.input.ClassInfo;
import io.pointproof.core.input.ClassSource;
import io.pointproof.core.input.Origin;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** The relations that the class files and the resources decide. A class is its binary name, as text. */
final class Selectors {
    /** Stands for a class that is not known. */
    static final String UNKNOWN = "?";

    static final Set<String> FLAGS = Set.of(
            "public",
            "private",
            "static",
            "final",
            "abstract",
            "interface",
            "enum",
            "transient",
            "synthetic",
            "concrete",
            "application",
            "jdk",
            "malformed");

    private static final Map<String, Integer> ACCESS = Map.of(
            "public", Opcodes.ACC_PUBLIC,
            "private", Opcodes.ACC_PRIVATE,
            "static", Opcodes.ACC_STATIC,
            "final", Opcodes.ACC_FINAL,
            "abstract", Opcodes.ACC_ABSTRACT,
            "interface", Opcodes.ACC_INTERFACE,
            "enum", Opcodes.ACC_ENUM,
            "transient", Opcodes.ACC_TRANSIENT,
            "synthetic", Opcodes.ACC_SYNTHETIC);
    private static final Pattern CLASS_NAME = Pattern.compile("[^\\s/;\\[\\\\]{1,1000}");
    private static final int MAX_TEXT = 4096;

    /** A rule that would never end. */
    static final class Runaway extends RuntimeException {
        private static final long serialVersionUID = 1;

        Runaway(String message) {
            super(message);
        }
    }

    private final ClassSource source;
    private final Documents documents;
    private final NavigableSet<String> ownNames = new TreeSet<>();
    private final Map<String, @Nullable ClassInfo> infos = new HashMap<>();
    private final Map<String, Thing> classes = new HashMap<>();
    private final Map<String, Set<String>> supertypes = new HashMap<>();
    private final Map<String, Pattern> regexes = new HashMap<>();

    Selectors(ClassSource source) {
        this.source = source;
        this.documents = new Documents(source);
    }

    /** Rows that include all that fit the known arguments. */
    List<List<Object>> select(String relation, @Nullable Object[] known) {
        Object first = known[0];
        if (first == null) {
            return source.applicationClassNames().stream()
                    .map(name -> name.replace('/', '.'))
                    .filter(name -> info(name) != null)
                    .map(List::<Object>of)
                    .toList();
        }
        String text = first.toString();
        Object second = known.length < 2 ? null : known[1];
        return switch (relation) {
            case "application" -> is(first, relation) ? List.of(List.of(first)) : List.of();
            case "class" -> isLoadable(first) ? List.of(List.of(first)) : List.of();
            case "is" -> second != null && is(first, second.toString()) ? pairs(first, List.of(second)) : List.of();
            case "below" -> pairs(first, below(text));
            case "extends" ->
                second == null
                        ? pairs(first, supertypes(text))
                        : pairs(first, supertypes(text).contains(second.toString()) ? List.of(second) : List.of());
            case "resource" -> pairs(first, documents.matching(text));
            case "annotated" -> annotated(first);
            case "value" -> first instanceof Thing thing ? thing.values() : List.of();
            case "property" -> first instanceof Thing thing ? documents.properties(thing) : List.of();
            case "text", "child", "element" ->
                first instanceof Thing thing ? pairs(first, documents.along(thing, relation)) : List.of();
            case "regex" -> matches(first, String.valueOf(second));
            case "join" -> joined(first, Objects.requireNonNull(second), Objects.requireNonNull(known[2]));
            case "same" -> pairs(first, List.of(first));
            case "lower" -> pairs(first, List.of(text.toLowerCase(Locale.ROOT)));
            case "capital" ->
                pairs(
                        first,
                        text.isEmpty()
                                ? List.of()
                                : List.of(Character.toUpperCase(text.charAt(0)) + text.substring(1)));
            default -> pairs(first, along(first, relation));
        };
    }

    private static List<List<Object>> pairs(Object first, Iterable<?> seconds) {
        List<List<Object>> rows = new ArrayList<>();
        for (Object second : seconds) {
            rows.add(List.of(first, second));
        }
        return rows;
    }

    @Nullable
    ClassInfo info(Object name) {
        if (!(name instanceof String text)) {
            return null;
        }
        if (!infos.containsKey(text)) {
            ClassInfo found = CLASS_NAME.matcher(text).matches() ? source.find(text.replace('.', '/')) : null;
            infos.put(text, found == null || found.bytes() == null ? null : found);
        }
        return infos.get(text);
    }

    List<Object> along(Object from, String label) {
        if (from instanceof Thing thing) {
            return thing.along(label);
        }
        ClassInfo info = info(from);
        if (info == null || (label.equals("annotation") && info.annotations().isEmpty())) {
            return List.of();
        }
        return classes.computeIfAbsent(
                        from.toString(), name -> ClassThings.read(name, Objects.requireNonNull(info.bytes())))
                .along(label);
    }

    /** The class itself and all above it, missing ones included. */
    Set<String> supertypes(String name) {
        Set<String> all = supertypes.get(name);
        if (all == null) {
            all = new LinkedHashSet<>(List.of(name));
            supertypes.put(name, all);
            ClassInfo info = info(name);
            if (info != null && info.superName() != null) {
                all.addAll(supertypes(info.superName().replace('/', '.')));
                for (String implemented : info.interfaces()) {
                    all.addAll(supertypes(implemented.replace('/', '.')));
                }
            }
        }
        return all;
    }

    boolean isLoadable(Object name) {
        return info(name) != null && supertypes(name.toString()).stream().allMatch(above -> info(above) != null);
    }

    boolean is(Object subject, String flag) {
        ClassInfo info = info(subject);
        int access = subject instanceof Thing thing ? thing.access : info == null ? 0 : info.access();
        return switch (flag) {
            case "application" -> info != null && info.origin() == Origin.APPLICATION;
            case "jdk" -> info != null && info.origin() == Origin.JDK;
            case "concrete" -> (access & (Opcodes.ACC_ABSTRACT | Opcodes.ACC_INTERFACE)) == 0 && isLoadable(subject);
            case "malformed" ->
                subject instanceof Thing thing && documents.along(thing, "is").contains(flag);
            default -> (access & ACCESS.getOrDefault(flag, 0)) != 0;
        };
    }

    private List<String> below(String packageName) {
        if (ownNames.isEmpty()) {
            source.ownClassNames().forEach(name -> ownNames.add(name.replace('/', '.')));
        }
        Set<String> names = packageName.isEmpty() ? ownNames : ownNames.subSet(packageName + '.', packageName + '/');
        return names.stream().filter(name -> info(name) != null).toList();
    }

    /** The holder, an annotation's type and the annotation, for its own annotations and theirs in turn. */
    private List<List<Object>> annotated(Object holder) {
        List<Object> direct = along(holder, "annotation");
        if (direct.isEmpty()) {
            return List.of();
        }
        List<Object> annotations = new ArrayList<>(direct);
        List<List<Object>> rows = new ArrayList<>();
        Set<Object> entered = new LinkedHashSet<>();
        for (int i = 0; i < annotations.size(); i++) {
            Object type = along(annotations.get(i), "type").get(0);
            rows.add(List.of(holder, type, annotations.get(i)));
            if (entered.add(type)) {
                annotations.addAll(along(type, "annotation"));
            }
        }
        return rows;
    }

    private List<List<Object>> matches(Object subject, String regex) {
        Matcher matcher = regexes.computeIfAbsent(regex, Pattern::compile).matcher(subject.toString());
        Set<List<Object>> rows = new LinkedHashSet<>();
        while (matcher.find()) {
            rows.add(List.of(
                    subject, regex, Objects.requireNonNullElse(matcher.group(Math.min(1, matcher.groupCount())), "")));
        }
        return List.copyOf(rows);
    }

    private static List<List<Object>> joined(Object first, Object second, Object third) {
        String text = first.toString() + second + third;
        if (text.length() > MAX_TEXT) {
            throw new Runaway("`join` makes a text of over " + MAX_TEXT + " characters");
        }
        return List.of(List.of(first, second, third, text));
    }
}
