package io.pointproof.checker.framework;

import static io.pointproof.checker.Rejection.require;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.pointproof.checker.link.Program;
import io.pointproof.checker.link.Resource;
import io.pointproof.checker.read.ClassDef;
import io.pointproof.checker.read.ClassDef.Origin;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** The selectors of the rule language, from the checker's own reading of the class files and the resources. */
final class RuleSelectors {
    static final Set<String> NAMES =
            Set.of(("application class below resource is extends annotated value property method "
                            + "constructor field nested parameter annotation owner name type signature bare arity index from "
                            + "element child text regex join same lower capital")
                    .split(" "));

    /** The flags, each at the place of its bit. */
    private static final List<String> BITS =
            List.of("public private - static final - - transient - interface abstract - synthetic - enum".split(" "));

    private static final Pattern BINARY_NAME = Pattern.compile("[^/\\\\\\[;\\s]{1,1000}");
    private static final int LONGEST_JOIN = 4096;

    final NavigableSet<String> ownNames;
    private final Program program;
    private final Map<String, Optional<ClassDef>> files = new HashMap<>();
    private final Function<String, Optional<ClassDef>> load = this::load;
    private final Map<Object, List<String>> supertypes = new HashMap<>();
    private final Map<ClassDef, RuleNode> classes = new HashMap<>();
    private final Map<RuleNode, Resource> resources = new LinkedHashMap<>();
    private final Set<RuleNode> readAsXml = new HashSet<>();
    private final Map<String, Pattern> expressions = new HashMap<>();
    private final Map<String, List<RuleNode>> globs = new HashMap<>();

    RuleSelectors(Program program) {
        this.program = program;
        this.ownNames = new TreeSet<>(program.classPath().namesIn(Origin.DEPENDENCY));
        ownNames.addAll(program.classPath().namesIn(Origin.APPLICATION));
        program.classPath()
                .resources(path -> true)
                .forEach(file -> resources.put(new RuleNode(file.path()).add("name", file.path()), file));
    }

    /** The class with a binary name, if it has a class file. */
    @Nullable
    ClassDef classOf(Object name) {
        if (name instanceof RuleNode) {
            return null;
        }
        return files.computeIfAbsent(name.toString(), load).orElse(null);
    }

    private Optional<ClassDef> load(String name) {
        return Optional.of(name)
                .filter(BINARY_NAME.asMatchPredicate())
                .map(valid -> program.hierarchy().findNamed(valid.replace('.', '/')))
                .filter(found -> found.classFile != null);
    }

    List<String> supertypes(Object name) {
        return supertypes.computeIfAbsent(name, this::findSupertypes);
    }

    private List<String> findSupertypes(Object name) {
        ClassDef found = classOf(name);
        return found == null
                ? List.of(name.toString())
                : program.hierarchy().supertypes(found.name).stream()
                        .map(RuleSelectors::binary)
                        .toList();
    }

    static String binary(String internalName) {
        return internalName.replace('/', '.');
    }

    boolean is(Object subject, String flag) {
        ClassDef type = classOf(subject);
        int access = type != null ? type.access : subject instanceof RuleNode node ? node.access : 0;
        return switch (flag) {
            case "class" -> type != null && supertypes(subject).stream().allMatch(name -> classOf(name) != null);
            case "concrete" -> is(subject, "class") && (access & (Opcodes.ACC_INTERFACE | Opcodes.ACC_ABSTRACT)) == 0;
            case "application", "jdk" -> type != null && type.origin.name().equalsIgnoreCase(flag);
            case "malformed" -> !stored(subject, "is").isEmpty();
            default -> BITS.contains(flag) && (access >> BITS.indexOf(flag) & 1) != 0;
        };
    }

    /** The second column of a selector of two. */
    List<Object> all(Object subject, String selector) {
        return stored(subject, selector).stream().map(row -> row.get(0)).toList();
    }

    private List<List<Object>> stored(Object subject, String selector) {
        ClassDef type = classOf(subject);
        if (type != null && type.isOwn() && type.annotations.isEmpty() && selector.equals("annotation")) {
            return List.of();
        }
        if (type != null) {
            return classes.computeIfAbsent(type, unread -> RuleNode.ofClass(Objects.requireNonNull(unread.classFile)))
                    .rows(selector);
        }
        if (!(subject instanceof RuleNode node)) {
            return List.of();
        }
        Resource file = resources.get(node);
        if (file != null && (selector.equals("text") || selector.equals("property"))) {
            String text = new String(file.bytes(), UTF_8);
            return selector.equals("text") ? List.of(List.of(text)) : properties(text);
        }
        if (file != null && List.of("is", "child", "element").contains(selector) && readAsXml.add(node)) {
            node.readXml(file.bytes());
        }
        return node.rows(selector);
    }

    private static List<List<Object>> properties(String text) {
        Properties read = new Properties();
        try {
            read.load(new StringReader(text));
        } catch (IllegalArgumentException | IOException e) {
            read.clear();
        }
        return read.entrySet().stream()
                .map(entry -> List.of(entry.getKey(), entry.getValue()))
                .toList();
    }

    /** At least the rows that agree with what is given. */
    List<List<Object>> rows(String selector, List<@Nullable Object> given) {
        Object subject = given.get(0);
        if (subject == null) {
            require(selector.equals("application"), "the first argument of %s is not known", selector);
            return program.classPath().namesIn(Origin.APPLICATION).stream()
                    .map(RuleSelectors::binary)
                    .filter(name -> is(name, selector))
                    .map(List::<Object>of)
                    .toList();
        }
        List<List<Object>> rows = new ArrayList<>();
        for (List<?> rest : rests(selector, subject, given)) {
            List<Object> row = new ArrayList<>(1 + rest.size());
            row.add(subject);
            row.addAll(rest);
            rows.add(row);
        }
        return rows;
    }

    private List<? extends List<?>> rests(String selector, Object subject, List<@Nullable Object> given) {
        String text = subject.toString();
        Object second = Objects.requireNonNullElse(given.size() > 1 ? given.get(1) : null, "");
        return switch (selector) {
            case "application", "class" -> is(subject, selector) ? List.of(List.of()) : List.of();
            case "is" -> is(subject, second.toString()) ? List.of(List.of(second)) : List.of();
            case "extends" -> supertypes(subject).stream().map(List::of).toList();
            case "below" ->
                below(text.replace('.', '/'))
                        .map(RuleSelectors::binary)
                        .filter(name -> classOf(name) != null)
                        .map(List::of)
                        .toList();
            case "resource" ->
                globs.computeIfAbsent(text, this::resourcesNamed).stream()
                        .map(List::of)
                        .toList();
            case "annotated" ->
                stored(subject, "annotation").isEmpty() ? List.of() : annotations(subject, new HashSet<>());
            case "same" -> List.of(List.of(subject));
            case "lower" -> List.of(List.of(text.toLowerCase(Locale.ROOT)));
            case "capital" ->
                text.chars()
                        .limit(1)
                        .mapToObj(first -> List.of(Character.toUpperCase((char) first) + text.substring(1)))
                        .toList();
            case "join" -> {
                Object third = Objects.requireNonNull(given.get(2));
                String joined = text + second + third;
                require(joined.length() <= LONGEST_JOIN, "`join` makes a text that is longer than the limit");
                yield List.of(List.of(second, third, joined));
            }
            case "regex" ->
                expressions
                        .computeIfAbsent(second.toString(), Pattern::compile)
                        .matcher(text)
                        .results()
                        .map(match ->
                                List.of(second, Objects.toString(match.group(match.groupCount() == 0 ? 0 : 1), "")))
                        .distinct()
                        .toList();
            default -> stored(subject, selector);
        };
    }

    private Stream<String> below(String folder) {
        return (folder.isEmpty() ? ownNames : ownNames.subSet(folder + '/', folder + '0')).stream();
    }

    private List<RuleNode> resourcesNamed(String glob) {
        Pattern pattern = RuleTable.glob(List.of(glob));
        return resources.keySet().stream()
                .filter(node -> pattern.matcher(node.id).matches())
                .toList();
    }

    private List<List<Object>> annotations(Object holder, Set<Object> seen) {
        List<List<Object>> rows = new ArrayList<>();
        for (List<Object> row : stored(holder, "annotation")) {
            Object annotation = row.get(0);
            Object type = stored(annotation, "type").get(0).get(0);
            rows.add(List.of(type, annotation));
            rows.addAll(seen.add(type) ? annotations(type, seen) : List.of());
        }
        return rows;
    }
}
