package io.pointproof.checker.bound;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pointproof.checker.read.Sha256;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The checker's own copy of {@code naming.rules}. Safe for several threads. */
final class NamingTable {
    /** A line's words after its keyword. In most lines the last is a pattern, and those before it are conditions. */
    record Line(List<String> words, Pattern pattern) {}

    final String sha256;

    private final Map<String, List<Line>> lines = new HashMap<>();
    private final Map<String, List<Line>> dataByName = new HashMap<>();
    private final Map<String, List<String>> wordsByKeyword = new ConcurrentHashMap<>();
    private final List<String> prefixes;
    private final Map<String, Boolean> inert = new ConcurrentHashMap<>();

    NamingTable(String rules) {
        List<String> content = rules.lines()
                .filter(line -> !line.isBlank() && line.charAt(0) != '#')
                .toList();
        sha256 = Sha256.of(
                content.stream().collect(Collectors.joining("\n", "", "\n")).getBytes(UTF_8));
        for (String text : content) {
            String[] words = text.split(" ", -1);
            Line line = new Line(
                    Arrays.asList(Arrays.copyOfRange(words, 1, words.length)),
                    Pattern.compile(words[words.length - 1]));
            lines.computeIfAbsent(words[0], absent -> new ArrayList<>()).add(line);
        }
        for (Line line : lines("data")) {
            for (String name : line.words().get(1).split(",", -1)) {
                dataByName.computeIfAbsent(name, absent -> new ArrayList<>()).add(line);
            }
        }
        prefixes = words("prefix");
    }

    /** The {@code data} lines that list a method's name. */
    List<Line> dataLines(String name) {
        return dataByName.getOrDefault(name, List.of());
    }

    /** What follows a prefix in a method's name: as it stands, with a small first letter, and all in small letters. */
    List<String> propertyWords(String name) {
        List<String> found = new ArrayList<>();
        for (String prefix : prefixes) {
            String property = name.startsWith(prefix) ? name.substring(prefix.length()) : "";
            if (!property.isEmpty()) {
                String bean = Character.toLowerCase(property.charAt(0)) + property.substring(1);
                found.addAll(List.of(property, bean, property.toLowerCase(Locale.ROOT)));
            }
        }
        return found;
    }

    List<Line> lines(String keyword) {
        return lines.getOrDefault(keyword, List.of());
    }

    List<String> words(String keyword) {
        return wordsByKeyword.computeIfAbsent(
                keyword,
                key -> lines(key).stream()
                        .flatMap(line -> line.words().stream())
                        .toList());
    }

    boolean matches(String keyword, String text) {
        return matches(keyword, text, condition -> true);
    }

    boolean matches(String keyword, String text, Predicate<String> holds) {
        List<Line> candidates = lines(keyword);
        for (int i = 0; i < candidates.size(); i++) {
            Line line = candidates.get(i);
            int met = 0;
            while (met < line.words().size() - 1 && holds.test(line.words().get(met))) {
                met++;
            }
            if (met == line.words().size() - 1 && line.pattern().matcher(text).matches()) {
                return true;
            }
        }
        return false;
    }

    boolean isInert(String annotation) {
        return inert.computeIfAbsent(annotation, name -> matches("inert", name));
    }
}
