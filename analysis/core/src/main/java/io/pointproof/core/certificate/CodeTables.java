package io.pointproof.core.certificate;

import io.pointproof.core.hierarchy.JavaMethod;
import io.pointproof.core.ir.Body;
import io.pointproof.core.json.PlainLines;
import io.pointproof.core.model.MethodKind;
import io.pointproof.core.model.Program;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;

/** Writes the methods and their IR, in the order of their ids. A method's lines need nothing of the fixpoint. */
final class CodeTables implements Closeable {
    record Entry(JavaMethod method, Program.Code code) {}

    private final Symbols symbols;
    private final Capabilities capabilities;
    private final PlainLines methods;
    private final PlainLines ir;
    private final BodyWriter bodies;
    private final String[] kinds = Words.all(MethodKind.values());

    CodeTables(Path methodsFile, Path irFile, Symbols symbols, Capabilities capabilities) throws IOException {
        this.symbols = symbols;
        this.capabilities = capabilities;
        methods = new PlainLines(methodsFile);
        try {
            ir = new PlainLines(irFile);
        } catch (IOException e) {
            methods.close();
            throw e;
        }
        bodies = new BodyWriter(ir, symbols);
    }

    void add(Entry entry) throws IOException {
        methods.openArray()
                .number(symbols.member(entry.method.member()))
                .number(entry.method.info().access() & ProgramTables.CLASS_FILE_FLAGS)
                .word(kinds[entry.code.kind().ordinal()]);
        Body body = entry.code.body();
        if (body == null) {
            ir.nothing();
            methods.number(-1);
        } else {
            methods.number(bodies.write(body));
            capabilities.add(body);
        }
        ir.endLine();
        methods.closeArray().endLine();
    }

    @Override
    public void close() throws IOException {
        try (methods) {
            ir.close();
        }
    }
}
