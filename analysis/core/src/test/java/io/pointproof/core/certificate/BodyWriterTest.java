package io.pointproof.core.certificate;

import static org.assertj.core.api.Assertions.assertThat;

import io.pointproof.core.ir.Block;
import io.pointproof.core.ir.Body;
import io.pointproof.core.ir.Statement;
import io.pointproof.core.ir.verify.IrVerifier;
import io.pointproof.core.json.PlainLines;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;

class BodyWriterTest {
    @Test
    void malformedMethodComesOutInTheOrderItWentIn() throws IOException {
        List<Statement> disordered = List.of(
                new Statement.Return(3, 12, 1),
                new Statement.Assign(2, 11, 1, 0, "Late"),
                new Statement.Phi(2, new int[] {7, 0}, new int[] {1, 0}),
                new Statement.New(0, 10, 0, "Early", 0, false));
        Body body = new Body(
                0,
                3,
                List.of(
                        new Block(Block.Kind.ENTRY, 0, 0, new int[0], List.of(), List.of(new Statement.Goto(1))),
                        new Block(Block.Kind.CODE, 0, 4, new int[0], List.of(), disordered)),
                List.of(),
                List.of());
        assertThat(IrVerifier.firstFault(body)).isPresent();

        ByteArrayOutputStream stored = new ByteArrayOutputStream();
        try (PlainLines out = new PlainLines(stored)) {
            new BodyWriter(out, new Symbols()).write(body);
        }
        String text = new String(
                new GZIPInputStream(new ByteArrayInputStream(stored.toByteArray())).readAllBytes(),
                StandardCharsets.UTF_8);
        assertThat(text.replace('"', '\''))
                .isEqualTo("{'parameters':0,'values':3,'blocks':[['entry',0,0,[],[],[['goto',1]]],['code',0,4,[],[],["
                        + "['return',3,12,1],['assign',2,11,1,0,0],['phi',2,[7,1,0,0]],['new',0,10,0,1,0,0]]]]}");
    }
}
