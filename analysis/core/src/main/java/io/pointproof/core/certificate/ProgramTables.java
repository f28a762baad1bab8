package io.pointproof.core.certificate;

import com.fasterxml.jackson.core.JsonGenerator;
import io.pointproof.core.hierarchy.JavaMethod;
import io.pointproof.core.hierarchy.JavaType;
import io.pointproof.core.input.ClassInfo;
import io.pointproof.core.ir.Member;
import io.pointproof.core.json.LineFile;
import io.pointproof.core.model.Assumption;
import io.pointproof.core.model.Site;
import io.pointproof.core.model.Witness;
import io.pointproof.core.solver.Fixpoint;
import java.io.IOException;
import java.util.List;

/** Writes the tables that describe the program: its types and its sites. */
final class ProgramTables {
    static final int CLASS_FILE_FLAGS = 0xFFFF;

    private final Fixpoint fixpoint;
    private final List<JavaType> types;
    private final Symbols symbols;

    ProgramTables(Fixpoint fixpoint, Symbols symbols) {
        this.fixpoint = fixpoint;
        this.types = List.copyOf(fixpoint.program().hierarchy().types());
        this.symbols = symbols;
    }

    void writeTypes(LineFile file) throws IOException {
        JsonGenerator out = file.out;
        for (JavaType type : types) {
            ClassInfo info = type.info();
            if (info == null || info.name().equals(Member.VM)) {
                continue;
            }
            out.writeStartObject();
            out.writeNumberField("name", symbols.name(info.name()));
            out.writeStringField("origin", Words.of(info.origin()));
            out.writeNumberField("container", info.container());
            out.writeNumberField("access", info.access() & CLASS_FILE_FLAGS);
            out.writeNumberField("super", symbols.name(info.superName()));
            out.writeArrayFieldStart("interfaces");
            for (String implemented : info.interfaces()) {
                out.writeNumber(symbols.name(implemented));
            }
            out.writeEndArray();
            out.writeNumberField("source", symbols.name(info.sourceFile()));
            if (info.bytes() == null) {
                writeDeclarations(out, info);
            }
            out.writeEndObject();
            file.endLine();
        }
    }

    private void writeDeclarations(JsonGenerator out, ClassInfo info) throws IOException {
        out.writeArrayFieldStart("fields");
        for (ClassInfo.Field field : info.fields()) {
            writeDeclaration(out, field.name(), field.descriptor(), field.access());
        }
        out.writeEndArray();
        out.writeArrayFieldStart("methods");
        for (ClassInfo.Method method : info.methods()) {
            writeDeclaration(out, method.name(), method.descriptor(), method.access());
        }
        out.writeEndArray();
    }

    private void writeDeclaration(JsonGenerator out, String name, String descriptor, int access) throws IOException {
        out.writeArray(new int[] {symbols.name(name), symbols.name(descriptor), access & CLASS_FILE_FLAGS}, 0, 3);
    }

    void writeSites(LineFile file) throws IOException {
        JsonGenerator out = file.out;
        for (Site site : fixpoint.sites()) {
            out.writeStartObject();
            out.writeNumberField("method", fixpoint.reached(site.method()).index());
            out.writeNumberField("statement", site.statementId());
            out.writeStringField("rule", site.rule());
            out.writeArrayFieldStart("stubs");
            for (JavaMethod stub : site.stubs()) {
                out.writeNumber(fixpoint.reached(stub).index());
            }
            out.writeEndArray();
            out.writeArrayFieldStart("assumptions");
            for (Assumption assumption : site.assumptions()) {
                out.writeString(assumption.id());
            }
            out.writeEndArray();
            out.writeBooleanField("blind", site.blindSpot() != null);
            JavaMethod resolved = site.resolved();
            out.writeNumberField("resolved", resolved == null ? -1 : symbols.member(resolved.member()));
            writeGrounds(out, site);
            out.writeEndObject();
            file.endLine();
        }
    }

    private void writeGrounds(JsonGenerator out, Site site) throws IOException {
        out.writeArrayFieldStart("guesses");
        for (JavaMethod stub : site.guessed()) {
            out.writeNumber(fixpoint.reached(stub).index());
        }
        out.writeEndArray();
        out.writeArrayFieldStart("witnesses");
        for (Witness witness : site.witnesses()) {
            out.writeStartArray();
            out.writeString(witness.kind());
            for (String term : witness.terms()) {
                out.writeString(term);
            }
            out.writeEndArray();
        }
        out.writeEndArray();
    }
}
