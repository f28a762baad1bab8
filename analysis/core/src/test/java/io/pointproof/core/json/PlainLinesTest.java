package io.pointproof.core.json;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;

class PlainLinesTest {
    private static final int[] EDGES = {0, 9, 10, 99, 100, -1, -10, 1_000_000_000, Integer.MAX_VALUE, Integer.MIN_VALUE
    };

    private static final byte[] COPIED = "[[1,2]]".getBytes(StandardCharsets.US_ASCII);

    @Test
    void writesWhatJacksonWrites() throws IOException {
        Random random = new Random(1);
        ByteArrayOutputStream plain = new ByteArrayOutputStream();
        ByteArrayOutputStream expected = new ByteArrayOutputStream();
        try (PlainLines lines = new PlainLines(plain);
                LineFile reference = new LineFile(expected)) {
            for (int line = 0; line < 20_000; line++) {
                int[] numbers = line == 0
                        ? EDGES
                        : IntStream.generate(() -> random.nextInt() >> random.nextInt(Integer.SIZE))
                                .limit(random.nextInt(6))
                                .toArray();
                lines.openObject().key("ids").array(numbers).key("rest");
                lines.openArray().word("load").nothing().number(line).closeArray();
                lines.key("copied").verbatim(COPIED, 1, COPIED.length - 1);
                lines.closeObject().endLine();
                reference.add(JsonTrees.object(
                        "ids", numbers, "rest", Arrays.asList("load", null, line), "copied", new int[] {1, 2}));
            }
        }
        assertThat(inflate(plain)).hasSameContentAs(inflate(expected));
    }

    private static InputStream inflate(ByteArrayOutputStream stored) throws IOException {
        return new GZIPInputStream(new ByteArrayInputStream(stored.toByteArray()));
    }
}
