package io.pointproof.checker.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TableTest {
    private static final int LINES = 100_000;

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void eachRecordKnowsItsLine(int threads) throws Exception {
        List<Integer> offsets = read(line -> "[" + line + "]", threads);
        assertThat(offsets).hasSize(LINES).containsOnly(0);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void aLineMayBeLongerThanAPart(int threads) throws Exception {
        String padding = ",1".repeat(100_000);
        assertThat(read(line -> "[" + line + (line % 40_000 == 7 ? padding : "") + "]", threads))
                .hasSize(LINES)
                .containsOnly(0);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void theFirstFaultIsReported(int threads) {
        assertThatThrownBy(() -> read(line -> line >= 50_000 ? "[x]" : "[" + line + "]", threads))
                .hasMessageContaining("near line 50001:");
    }

    /** Gives how far each line's first number is from the id that the table gave it. */
    private static List<Integer> read(IntFunction<String> lines, int threads) throws IOException, InterruptedException {
        ByteArrayOutputStream stored = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(stored)) {
            out.write(IntStream.range(0, LINES)
                    .mapToObj(lines)
                    .collect(Collectors.joining("\n", "", "\n"))
                    .getBytes(UTF_8));
        }
        Table<Integer> table = new Table<>("table", stored.toByteArray(), (in, id) -> in.integers(0, LINES)[0] - id);
        List<Thread> readers =
                Stream.generate(() -> new Thread(table::read)).limit(threads).toList();
        readers.forEach(Thread::start);
        for (Thread reader : readers) {
            reader.join();
        }
        return table.records();
    }
}
