package io.pointproof.report.html.output;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes the page, its styles and its script, which are the same for every result. */
public final class Page {
    public static final String NAME = "index.html";

    private static final String RESOURCES = "/io/pointproof/report/html/";
    private static final Pattern STYLE = Pattern.compile("\"(assets/[^\"]+\\.css)\"");

    private Page() {}

    public static void write(Path folder) throws IOException {
        String page = resource(NAME);
        write(folder, NAME, page);
        for (Matcher styles = STYLE.matcher(page); styles.find(); ) {
            write(folder, styles.group(1), resource(styles.group(1)));
        }
        write(folder, "assets/report.js", ModuleLinker.link("main.js", name -> resource("assets/" + name)));
    }

    private static String resource(String name) throws IOException {
        try (InputStream in =
                Objects.requireNonNull(Page.class.getModule().getResourceAsStream(RESOURCES + name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    private static void write(Path folder, String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }
}
