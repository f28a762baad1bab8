package io.pointproof.checker.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.pointproof.checker.Rejection;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Queries read with Jackson what the checker read with its scanner, so the two must agree on all that it accepts. */
class JsonScannerTest {
    private static final String SAMPLE =
            "{\"ids\":[0,-1,70,2147483647,-2147483648],\"text\":[\"a\",\"\\\"\\\\\\u00e9\",\"é😀\",null],\"on\":true}";
    private static final byte[] SPICE = "{}[],:\"\\-+.0019eEnu \t\n\r\0é".getBytes(UTF_8);

    @Test
    void readsEachKindOfValue() {
        assertThat(scan(SAMPLE.getBytes(UTF_8)))
                .containsExactly(0, -1, 70, Integer.MAX_VALUE, Integer.MIN_VALUE, "a", "\"\\é", "é😀", null, true);
    }

    @Test
    void acceptsOnlyWhatJacksonReadsAlike() throws IOException {
        Random random = new Random(1);
        int accepted = 0;
        for (int round = 0; round < 20_000; round++) {
            byte[] text = change(SAMPLE.getBytes(UTF_8), random);
            text = random.nextBoolean() ? change(text, random) : text;
            List<Object> scanned;
            try {
                scanned = scan(text);
            } catch (Rejection rejected) {
                continue;
            }
            accepted++;
            assertThat(scanned).as(new String(text, UTF_8)).isEqualTo(parse(text));
        }
        assertThat(accepted).isBetween(500, 10_000);
    }

    /** Inserts, replaces or removes one byte. */
    private static byte[] change(byte[] text, Random random) {
        int at = random.nextInt(text.length);
        int removed = random.nextInt(2);
        int added = removed == 0 ? 1 : random.nextInt(2);
        byte[] changed = new byte[text.length - removed + added];
        System.arraycopy(text, 0, changed, 0, at);
        System.arraycopy(text, at + removed, changed, at + added, text.length - at - removed);
        if (added == 1) {
            changed[at] = SPICE[random.nextInt(SPICE.length)];
        }
        return changed;
    }

    private static List<Object> scan(byte[] text) {
        return JsonInput.document("sample", text, in -> {
            List<Object> values = new ArrayList<>(in.key("ids").list(in::integer));
            values.addAll(in.key("text").list(in::stringOrNull));
            values.add(in.key("on").bool());
            return values;
        });
    }

    private static List<Object> parse(byte[] text) throws IOException {
        List<Object> values = new ArrayList<>();
        try (JsonParser parser = new JsonFactory().createParser(text)) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                switch (token) {
                    case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> values.add(parser.getNumberValue());
                    case VALUE_STRING, VALUE_NULL -> values.add(parser.getValueAsString());
                    case VALUE_TRUE, VALUE_FALSE -> values.add(parser.getBooleanValue());
                    default -> {}
                }
            }
        }
        return values;
    }
}
