package io.pointproof.core.bound;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.util.Properties;
import java.util.jar.Manifest;
import java.util.stream.Collectors;

/** Finds the words, classes and packages that a text spells. */
final class Texts {
    interface Listener {
        void word(String word);

        void type(String name);

        void packageName(String name);
    }

    /**
     * How a text is read.
     *
     * @param home the package that its names may be relative to
     * @param prose whether a word counts only before a parenthesis
     * @param binary whether anything may follow a class's name
     * @param unfinished whether more is appended to it at run time
     */
    record Reading(String home, boolean prose, boolean binary, boolean unfinished) {}

    private final Classes classes;

    Texts(Classes classes) {
        this.classes = classes;
    }

    /** A resource's text. That of a properties file is followed by its entries, with their escapes undone. */
    static String decode(String path, byte[] bytes) {
        boolean wide = bytes.length > 1 && (bytes[0] & bytes[1] & 0xFE) == 0xFE;
        String text = new String(bytes, wide ? UTF_16 : UTF_8);
        if (!(path.endsWith(".properties") || path.endsWith(".factories")) || text.indexOf('\\') < 0) {
            return text;
        }
        StringBuilder all = new StringBuilder(text);
        Properties entries = new Properties();
        try {
            entries.load(new StringReader(text));
        } catch (IOException | IllegalArgumentException notProperties) {
            return text;
        }
        entries.stringPropertyNames().stream()
                .sorted()
                .forEach(key -> all.append('\n').append(key).append('=').append(entries.getProperty(key)));
        return all.toString();
    }

    /** The values of a manifest's main attributes, but for those that no library reads to find a class. */
    static String attributes(byte[] manifest, NamingRules rules) {
        try {
            return new Manifest(new ByteArrayInputStream(manifest))
                    .getMainAttributes().entrySet().stream()
                            .filter(entry ->
                                    !rules.matches("header", entry.getKey().toString()))
                            .map(entry -> " " + entry.getValue())
                            .collect(Collectors.joining());
        } catch (IOException | IllegalArgumentException malformed) {
            return "";
        }
    }

    void scan(String text, Reading reading, Listener listener) {
        int start = 0;
        int segment = 0;
        for (int at = 0; at <= text.length(); at++) {
            char next = at < text.length() ? text.charAt(at) : ' ';
            if (isLetter(next)) {
                continue;
            }
            if (at > segment && (!reading.prose() || next == '(')) {
                listener.word(text.substring(segment, at));
            }
            segment = at + 1;
            if (next != '.' && next != '/') {
                if (at > start) {
                    boolean open = next == '%' || next == '{' || (at == text.length() && reading.unfinished());
                    token(text.substring(start, at).replace('.', '/'), open, reading, listener);
                }
                start = at + 1;
            }
        }
    }

    private static boolean isLetter(char c) {
        return c < 128
                ? (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' || c == '$'
                : Character.isLetterOrDigit(c) || Character.isSurrogate(c);
    }

    /** One character may precede a name: the L of a descriptor, the D of an option, or a length in a binary file. */
    private void token(String path, boolean open, Reading reading, Listener listener) {
        follow(path, 1, reading, listener);
        int start = 0;
        do {
            follow(path, start, reading, listener);
            start = path.indexOf('/', start) + 1;
        } while (start > 0);
        if (!reading.prose() && (reading.home().isEmpty() || classes.hasPackage(reading.home()))) {
            String relative = reading.home().concat(path.startsWith("/") ? path : "/".concat(path));
            if (classes.has(relative)) {
                listener.type(relative);
            }
        }
        packages(path, open, reading, listener);
    }

    /** A path within a known package may name a package, or be the start of some classes' names. */
    private void packages(String path, boolean open, Reading reading, Listener listener) {
        int from = path.startsWith("/") ? 1 : 0;
        int slash = path.lastIndexOf('/');
        if (slash <= from || !classes.hasPackage(path.substring(from, slash))) {
            return;
        }
        String whole = path.substring(from);
        boolean qualified = path.indexOf('/', from) < slash;
        boolean endsInSlash = slash == path.length() - 1;
        if (endsInSlash && qualified) {
            listener.packageName(path.substring(from, slash));
        } else if (!endsInSlash && classes.hasPackage(whole)) {
            listener.packageName(whole);
        }
        if (open || (endsInSlash && qualified && !reading.prose())) {
            for (String name : classes.startingWith(whole)) {
                if (name.indexOf('/', whole.length()) < 0) {
                    listener.type(name);
                }
            }
        }
    }

    /** Walks down the packages from one offset, and then down the nested classes. */
    private void follow(String path, int start, Reading reading, Listener listener) {
        for (int end = endOfSegment(path, start), last = start; ; last = end + 1, end = endOfSegment(path, last)) {
            String name = path.substring(start, end);
            if (classes.has(name)) {
                listener.type(name);
                nested(name, path, end, listener);
            }
            for (int cut = last + 1; reading.binary() && last > start && cut < end; cut++) {
                if (classes.has(path.substring(start, cut))) {
                    listener.type(path.substring(start, cut));
                }
            }
            if (end == path.length() || !classes.hasPackage(name)) {
                return;
            }
        }
    }

    private void nested(String outer, String path, int from, Listener listener) {
        String name = outer;
        for (int at = from; at < path.length(); ) {
            int end = endOfSegment(path, at + 1);
            name = name + '$' + path.substring(at + 1, end);
            if (end == at + 1 || !classes.has(name)) {
                return;
            }
            listener.type(name);
            at = end;
        }
    }

    private static int endOfSegment(String path, int from) {
        int slash = path.indexOf('/', from);
        return slash < 0 ? path.length() : slash;
    }
}
