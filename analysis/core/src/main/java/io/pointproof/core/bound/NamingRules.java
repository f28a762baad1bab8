package io.pointproof.core.bound;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pointproof.core.input.Sha256;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The table {@code naming.rules}, for one thread. */
final class NamingRules {
    /** The words between a line's keyword and its pattern, and the pattern. */
    private record Line(List<String> conditions, Matcher pattern) {}

    private final Map<String, List<Line>> lines = new HashMap<>();
    private final Map<String, List<Line>> dataByName = new HashMap<>();
    private final Map<String, List<String>> words = new HashMap<>();
    private final Map<String, Boolean> inert = new HashMap<>();
    private final Map<String, List<String>> sought = new HashMap<>();
    private final String sha256;

    NamingRules(String table) {
        StringBuilder hashed = new StringBuilder();
        table.lines().filter(line -> !line.isBlank() && !line.startsWith("#")).forEach(line -> {
            hashed.append(line).append('\n');
            add(List.of(line.split(" ", -1)));
        });
        sha256 = Sha256.of(hashed.toString().getBytes(UTF_8));
    }

    static NamingRules shipped() {
        String name = "/io/pointproof/core/model/tables/models/bound/naming.rules";
        try (InputStream in = Objects.requireNonNull(NamingRules.class.getResourceAsStream(name), name)) {
            return new NamingRules(new String(in.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void add(List<String> parts) {
        String keyword = parts.get(0);
        int last = parts.size() - 1;
        if (List.of("word", "prefix", "neighbour", "wrapper").contains(keyword)) {
            words.computeIfAbsent(keyword, absent -> new ArrayList<>()).addAll(parts.subList(1, parts.size()));
            return;
        }
        Line line = new Line(
                new ArrayList<>(parts.subList(1, last)),
                Pattern.compile(parts.get(last)).matcher(""));
        if (keyword.equals("data")) {
            for (String name : parts.get(2).split(",", -1)) {
                dataByName.computeIfAbsent(name, absent -> new ArrayList<>()).add(line);
            }
        } else {
            lines.computeIfAbsent(keyword, absent -> new ArrayList<>()).add(line);
        }
    }

    String sha256() {
        return sha256;
    }

    List<String> words(String keyword) {
        return words.getOrDefault(keyword, List.of());
    }

    boolean matches(String keyword, String text) {
        return matches(keyword, text, condition -> true);
    }

    /** Whether a line of a keyword matches a text, and all its conditions hold. */
    boolean matches(String keyword, String text, Predicate<String> holds) {
        List<Line> candidates = lines.getOrDefault(keyword, List.of());
        for (int i = 0; i < candidates.size(); i++) {
            Line line = candidates.get(i);
            int met = 0;
            while (met < line.conditions.size() && holds.test(line.conditions.get(met))) {
                met++;
            }
            if (met == line.conditions.size() && line.pattern.reset(text).matches()) {
                return true;
            }
        }
        return false;
    }

    /** A text without the parts that are for people. */
    String withoutRemarks(String text) {
        String rest = text;
        for (Line line : lines.getOrDefault("remark", List.of())) {
            rest = line.pattern().pattern().matcher(rest).replaceAll(" ");
        }
        return rest;
    }

    /** The ways to spell the property that follows a prefix in a method's name. */
    List<String> propertySpellings(String name) {
        List<String> spellings = new ArrayList<>();
        for (String prefix : words("prefix")) {
            if (name.startsWith(prefix) && name.length() > prefix.length()) {
                String rest = name.substring(prefix.length());
                spellings.add(Character.toLowerCase(rest.charAt(0)) + rest.substring(1));
                spellings.add(rest);
                spellings.add(rest.toLowerCase(Locale.ROOT));
            }
        }
        return spellings;
    }

    /** What a method of {@code java.lang} seeks: members, classes or packages. */
    List<String> soughtBy(String callee) {
        List<String> known = sought.get(callee);
        if (known == null) {
            known = Stream.of("members", "classes", "packages")
                    .filter(what -> matches("seeks", callee, what::equals))
                    .toList();
            sought.put(callee, known);
        }
        return known;
    }

    boolean isInert(String annotation) {
        return inert.computeIfAbsent(annotation, name -> matches("inert", name));
    }

    /** How data can choose a class in a call; null if it cannot. */
    @Nullable
    String dataKind(String owner, String name) {
        List<Line> candidates = dataByName.getOrDefault(name, List.of());
        for (int i = 0; i < candidates.size(); i++) {
            if (candidates.get(i).pattern.reset(owner).matches()) {
                return candidates.get(i).conditions.get(0);
            }
        }
        return null;
    }
}
