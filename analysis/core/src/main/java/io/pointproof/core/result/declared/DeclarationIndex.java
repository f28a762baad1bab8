package io.pointproof.core.result.declared;

import com.fasterxml.jackson.core.JsonGenerator;
import io.pointproof.core.input.ClassInfo;
import io.pointproof.core.input.ClassSource;
import io.pointproof.core.input.InputException;
import io.pointproof.core.ir.Member;
import io.pointproof.core.json.LineFile;
import io.pointproof.core.result.Manifest;
import io.pointproof.core.result.Method;
import io.pointproof.core.result.store.Json;
import io.pointproof.core.result.store.LineCursor;
import io.pointproof.core.result.store.LineTable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Every class of the application and its dependencies with its methods, reached or not, so that a query can name them
 * without the jars. After a header, each line is
 * {@code [name, source, container, access, super, interfaces, [[name, descriptor, access, lines, calls], ...]]}, where a
 * method's lines ascend and each but the first is written as its distance from the one before. Only a bridge
 * has calls, each {@code [owner, name, descriptor, virtual]}.
 */
public final class DeclarationIndex {
    public static final String FILE = "classes.jsonl.gz";
    private static final int FORMAT = 2;
    private static final byte[] END_OF_ARRAY = {']'};

    private final LineTable lines;
    private final Manifest manifest;
    private final Map<String, Integer> lineByName = new LinkedHashMap<>();

    public DeclarationIndex(LineTable lines, Manifest manifest) {
        this.manifest = manifest;
        this.lines = lines;
        if (lines.json(0).get("format").integer() != FORMAT) {
            throw lines.damaged("another version of Pointproof wrote it");
        }
        for (int id = 1; id < lines.count(); id++) {
            lineByName.put(lines.cursor(id).open().string(), id);
        }
    }

    Collection<String> names() {
        return lineByName.keySet();
    }

    /** A class and its methods, none of them marked as reached; null if it is not the program's own. */
    @Nullable
    Declaration find(String name) {
        Integer id = lineByName.get(name);
        if (id == null) {
            return null;
        }
        LineCursor line = lines.cursor(id).open();
        line.string();
        String source = line.string();
        int index = line.next();
        if (index < 0 || index >= manifest.containers().size()) {
            throw lines.damaged("a class has no container");
        }
        Manifest.Container container = manifest.containers().get(index);
        int access = line.next();
        String superName = line.stringOrNull();
        List<String> interfaces = new ArrayList<>();
        for (line.open(); line.more(); ) {
            interfaces.add(line.string());
        }
        DeclaredClass type = new DeclaredClass(
                name,
                container.role(),
                container,
                access,
                superName,
                List.copyOf(interfaces),
                source.isEmpty() ? null : source);
        List<Method> methods = new ArrayList<>();
        for (line.open(); line.more(); ) {
            methods.add(method(line.open(), type));
        }
        return new Declaration(type, methods);
    }

    private static Method method(LineCursor line, DeclaredClass owner) {
        Member member = new Member(owner.name(), line.string(), line.string());
        int access = line.next();
        int firstLine = -1;
        if (line.open().more()) {
            firstLine = line.next();
            line.skipPast(END_OF_ARRAY);
        }
        while (line.more()) {
            for (line.open(); line.more(); line.skipPast(END_OF_ARRAY)) {
                // A bridge's call, whose three names may hold brackets.
                line.open().string();
                line.string();
                line.string();
            }
        }
        return Method.unreached(member, access, owner, firstLine);
    }

    /** What a bridge forwards to; nothing if that is not known. */
    List<Bridge> calls(Member bridge) {
        Integer id = lineByName.get(bridge.owner());
        List<Json> methods = id == null ? List.of() : lines.json(id).at(6).map(method -> method);
        return methods.stream()
                .filter(method -> method.at(0).text().equals(bridge.name())
                        && method.at(1).text().equals(bridge.descriptor()))
                .flatMap(method -> method.at(4).map(DeclarationIndex::call).stream())
                .toList();
    }

    private static Bridge call(Json json) {
        return new Bridge(
                new Member(json.at(0).text(), json.at(1).text(), json.at(2).text()),
                json.at(3).isTrue());
    }

    /** A class's SourceFile attribute, or the empty string. */
    String sourceFile(String name) {
        LineCursor line = lines.cursor(lineByName.getOrDefault(name, -1)).open();
        line.string();
        return line.string();
    }

    /** The source lines of each of a class's methods, in ascending order. */
    List<int[]> methodLines(String name) {
        return lines.json(lineByName.getOrDefault(name, -1)).at(6).map(method -> {
            int[] known = method.at(3).integers();
            for (int i = 1; i < known.length; i++) {
                known[i] += known[i - 1];
            }
            return known;
        });
    }

    /** Writes the index into a result folder. */
    public static void write(ClassSource classes, Path folder, Runnable beforeEach) throws IOException {
        try (LineFile file = new LineFile(folder.resolve(FILE))) {
            file.add(Map.of("format", FORMAT));
            for (String name : classes.ownClassNames()) {
                beforeEach.run();
                ClassInfo type = readable(classes, name);
                if (type != null && type.origin().isOwn()) {
                    write(type, file.out);
                    file.endLine();
                }
            }
        }
    }

    private static @Nullable ClassInfo readable(ClassSource classes, String name) {
        try {
            return classes.find(name);
        } catch (InputException unreadable) {
            // The analysis reports the class if it needs it. A query that names it is an error, never a verdict.
            return null;
        }
    }

    private static void write(ClassInfo type, JsonGenerator out) throws IOException {
        out.writeStartArray();
        out.writeString(type.name());
        out.writeString(Objects.requireNonNullElse(type.sourceFile(), ""));
        out.writeNumber(type.container());
        out.writeNumber(type.access());
        out.writeString(type.superName());
        out.writeArray(
                type.interfaces().toArray(new String[0]), 0, type.interfaces().size());

        out.writeStartArray();
        List<BitSet> methodLines = linesOfMethods(type);
        Map<String, List<Bridge>> bridges = Bridge.readAll(type);
        for (ClassInfo.Method method : type.methods()) {
            out.writeStartArray();
            out.writeString(method.name());
            out.writeString(method.descriptor());
            out.writeNumber(method.access());
            writeGaps(method.index() < methodLines.size() ? methodLines.get(method.index()) : new BitSet(), out);
            if ((method.access() & Opcodes.ACC_BRIDGE) != 0) {
                writeCalls(bridges.getOrDefault(method.name() + method.descriptor(), List.of()), out);
            }
            out.writeEndArray();
        }
        out.writeEndArray();
        out.writeEndArray();
    }

    private static void writeCalls(List<Bridge> calls, JsonGenerator out) throws IOException {
        out.writeStartArray();
        for (Bridge call : calls) {
            out.writeStartArray();
            out.writeString(call.target().owner());
            out.writeString(call.target().name());
            out.writeString(call.target().descriptor());
            out.writeBoolean(call.virtual());
            out.writeEndArray();
        }
        out.writeEndArray();
    }

    private static void writeGaps(BitSet lines, JsonGenerator out) throws IOException {
        out.writeStartArray();
        int previous = 0;
        for (int line = lines.nextSetBit(0); line >= 0; line = lines.nextSetBit(line + 1)) {
            out.writeNumber(line - previous);
            previous = line;
        }
        out.writeEndArray();
    }

    private static List<BitSet> linesOfMethods(ClassInfo type) {
        LineCollector collector = new LineCollector();
        byte[] bytes = type.bytes();
        try {
            if (bytes != null) {
                new ClassReader(bytes).accept(collector, ClassReader.SKIP_FRAMES);
            }
            return collector.methods;
        } catch (IllegalArgumentException | IndexOutOfBoundsException malformedCode) {
            // Only line numbers are lost here. If the code is reached, lowering reports it as a blind spot.
            return List.of();
        }
    }

    private static final class LineCollector extends ClassVisitor {
        private final List<BitSet> methods = new ArrayList<>();

        LineCollector() {
            super(Opcodes.ASM9);
        }

        @Override
        public MethodVisitor visitMethod(
                int access, String name, String descriptor, @Nullable String signature, String @Nullable [] thrown) {
            BitSet lines = new BitSet();
            methods.add(lines);
            return new MethodVisitor(api) {
                @Override
                public void visitLineNumber(int line, Label start) {
                    lines.set(line);
                }
            };
        }
    }
}
