package io.pointproof.checker.bound;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.pointproof.checker.bound.BoundClasses.Own;
import io.pointproof.checker.link.Resource;
import io.pointproof.checker.read.Bound;
import io.pointproof.checker.read.ClassDef;
import io.pointproof.checker.read.TypeNames;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.util.Properties;
import java.util.TreeMap;
import java.util.jar.Manifest;

/** The bound's rules for one text: the words, classes and packages that it spells. */
final class BoundText {
    private final BoundDemands demands;
    private final BoundPass pass;
    private String home = "";
    private boolean ofApplication;
    private boolean prose;
    private boolean binary;

    BoundText(BoundDemands demands) {
        this.demands = demands;
        pass = demands.pass;
    }

    void string(String text, Own holder, boolean isProse, boolean unfinished) {
        home = TypeNames.packageOf(holder.name());
        ofApplication = holder.isApplication();
        prose = isProse;
        read(unfinished ? text + '%' : text);
    }

    void resource(Resource resource) {
        String path = resource.path();
        ofApplication =
                pass.program.manifest().classPath().get(resource.container()).role() == ClassDef.Origin.APPLICATION;
        if (pass.table.matches("skip", path, role -> role.equals("any") || !ofApplication)) {
            return;
        }
        demands.fact(Bound.Kind.RESOURCE, resource.container() + ":" + path);
        byte[] bytes = resource.bytes();
        boolean byteOrderMark = bytes.length >= 2 && (bytes[0] | 1) == -1 && (bytes[1] | 1) == -1;
        String text = new String(bytes, byteOrderMark ? UTF_16 : UTF_8);
        if ((path.endsWith(".properties") || path.endsWith(".factories")) && text.contains("\\")) {
            text += entriesOf(text);
        }
        if (path.equals("META-INF/MANIFEST.MF")) {
            text = attributesOf(bytes);
        } else if (path.startsWith("META-INF/")) {
            text += '\n' + path.substring(path.lastIndexOf('/') + 1);
        }
        home = TypeNames.packageOf(path);
        prose = !ofApplication && pass.table.matches("prose", path);
        binary = text.indexOf(0) >= 0;
        if (!ofApplication && text.startsWith("<")) {
            for (NamingTable.Line remark : pass.table.lines("remark")) {
                text = remark.pattern().matcher(text).replaceAll(" ");
            }
        }
        read(text);
    }

    private String attributesOf(byte[] manifest) {
        StringBuilder values = new StringBuilder();
        try {
            new Manifest(new ByteArrayInputStream(manifest)).getMainAttributes().forEach((name, value) -> {
                if (!pass.table.matches("header", name.toString())) {
                    values.append(' ').append(value);
                }
            });
        } catch (IOException | IllegalArgumentException malformed) {
            return "";
        }
        return values.toString();
    }

    private static String entriesOf(String text) {
        Properties entries = new Properties();
        try {
            entries.load(new StringReader(text));
        } catch (IOException | IllegalArgumentException malformed) {
            return "";
        }
        StringBuilder plain = new StringBuilder();
        new TreeMap<>(entries)
                .forEach((key, value) ->
                        plain.append('\n').append(key).append('=').append(value));
        return plain.toString();
    }

    /** A word is a run of letters, and a name a run of letters, dots and slashes. */
    private void read(String text) {
        for (int end = 0, word = 0, name = 0; end <= text.length(); end++) {
            char next = end == text.length() ? ' ' : text.charAt(end);
            if (Character.isLetterOrDigit(next) || next == '_' || next == '$' || Character.isSurrogate(next)) {
                continue;
            }
            String letters = word < end && (!prose || next == '(') ? text.substring(word, end) : "";
            if (pass.classes.vocabulary.contains(letters)) {
                pass.spelt.add(letters);
            }
            word = end + 1;
            if (next != '.' && next != '/') {
                if (name < end) {
                    name(text.substring(name, end).replace('.', '/'), next == '%' || next == '{');
                }
                name = end + 1;
            }
        }
    }

    private void name(String path, boolean unfinished) {
        for (int start = 0; start < path.length(); start++) {
            if (start <= 1 || path.charAt(start - 1) == '/') {
                classesFrom(path, start);
            }
        }
        String whole = path.startsWith("/") ? path.substring(1) : path;
        if (!prose && (home.isEmpty() || pass.classes.hasPackage(home))) {
            demands.named(home.concat("/").concat(whole));
        }
        int slash = whole.lastIndexOf('/');
        if (slash <= 0 || !pass.classes.hasPackage(whole.substring(0, slash))) {
            return;
        }
        boolean packagePrefix = whole.endsWith("/") && whole.indexOf('/') < slash;
        demands.spelt(packagePrefix ? whole.substring(0, slash) : whole, ofApplication);
        if (unfinished || (packagePrefix && !prose)) {
            for (Own type : pass.classes.startingWith(whole)) {
                if (type.name().indexOf('/', whole.length()) < 0) {
                    demands.named(type.name());
                }
            }
        }
    }

    /** Each class whose name begins at an offset and ends with a segment, or in a binary file anywhere. */
    private void classesFrom(String path, int start) {
        boolean qualified = false;
        for (int end = start + 1; end <= path.length(); end++) {
            boolean segmentEnds = end == path.length() || path.charAt(end) == '/';
            if (segmentEnds || (binary && qualified)) {
                String name = path.substring(start, end);
                demands.named(name);
                if (segmentEnds) {
                    nested(name, path, end);
                    if (!pass.classes.hasPackage(name)) {
                        return;
                    }
                    qualified = true;
                }
            }
        }
    }

    private void nested(String outer, String path, int from) {
        String name = outer;
        for (int start = from + 1; start < path.length() && pass.classes.find(name) != null; ) {
            int end = path.indexOf('/', start) < 0 ? path.length() : path.indexOf('/', start);
            if (end == start) {
                return;
            }
            name += '$' + path.substring(start, end);
            demands.named(name);
            start = end + 1;
        }
    }
}
