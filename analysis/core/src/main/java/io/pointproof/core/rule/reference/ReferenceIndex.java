package io.pointproof.core.rule.reference;

import io.pointproof.core.input.ClassSource;
import io.pointproof.core.ir.Member;
import io.pointproof.core.json.LineFile;
import io.pointproof.core.result.Result;
import io.pointproof.core.result.store.LineCursor;
import io.pointproof.core.result.store.LineTable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * What rules and {@code unused} need to know of the inputs, kept in the result so that neither opens them again.
 *
 * @param implicitMethods the application's methods that have no source, though they are not marked synthetic
 * @param overrides the application's overriding methods, each with the supertype that declares it
 * @param unread the classes and resources whose references are unknown: damaged ones, and those from Jimple text
 */
public record ReferenceIndex(
        List<Reference> references,
        List<Member> implicitMethods,
        Map<Member, String> overrides,
        List<Packed> packed,
        List<String> unread) {
    /** The index's name in a result folder. */
    public static final String FILE = "references.jsonl.gz";

    private static final int FORMAT = 1;
    private static final Reference.Kind[] KINDS = Reference.Kind.values();

    /** An artifact whose {@code pom.properties} a container holds: itself, or one that was shaded into it. */
    public record Packed(int container, String coordinates) {}

    public Map<Integer, List<String>> packedByContainer() {
        return packed.stream()
                .collect(Collectors.groupingBy(
                        Packed::container, Collectors.mapping(Packed::coordinates, Collectors.toList())));
    }

    public static void write(ClassSource source, Path resultFolder, Runnable beforeEach) throws IOException {
        ReferenceIndex index = new Indexer(source, beforeEach).index();
        try (LineFile file = new LineFile(resultFolder.resolve(FILE))) {
            file.add(List.of("format", FORMAT));
            for (Reference to : index.references) {
                file.add(List.of(
                        "needs",
                        to.fromContainer(),
                        to.from(),
                        to.toContainer(),
                        to.to(),
                        to.kind().toString()));
            }
            for (Member method : index.implicitMethods) {
                file.add(List.of("implicit", method.toString()));
            }
            for (Map.Entry<Member, String> override : index.overrides.entrySet()) {
                file.add(List.of("overrides", override.getKey().toString(), override.getValue()));
            }
            for (Packed artifact : index.packed) {
                file.add(List.of("packs", artifact.container(), artifact.coordinates()));
            }
            for (String name : index.unread) {
                file.add(List.of("unread", name));
            }
        }
    }

    public static ReferenceIndex read(Result result) {
        LineTable lines = result.indexes().table(FILE);
        if (lines.json(0).at(1).integer() != FORMAT) {
            throw lines.damaged("it has another format than " + FORMAT);
        }
        ReferenceIndex index = new ReferenceIndex(
                new ArrayList<>(), new ArrayList<>(), new LinkedHashMap<>(), new ArrayList<>(), new ArrayList<>());
        for (int id = 1; id < lines.count(); id++) {
            LineCursor line = lines.cursor(id).open();
            String record = line.string();
            if (!index.add(record, line)) {
                throw lines.damaged("unknown record " + record);
            }
        }
        return index;
    }

    private boolean add(String record, LineCursor line) {
        switch (record) {
            case "needs" ->
                references.add(
                        new Reference(line.next(), line.string(), line.next(), line.string(), line.constant(KINDS)));
            case "implicit" -> implicitMethods.add(Member.parse(line.string()));
            case "overrides" -> overrides.put(Member.parse(line.string()), line.string());
            case "packs" -> packed.add(new Packed(line.next(), line.string()));
            case "unread" -> unread.add(line.string());
            default -> {
                return false;
            }
        }
        return true;
    }
}
