package io.pointproof.core.result.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LineTableTest {
    @TempDir
    private Path folder;

    @Test
    void linesOfAnyLengthSurviveTheChunks() throws IOException {
        Random random = new Random(1);
        List<int[]> lines = Stream.generate(
                        () -> random.ints(random.nextInt(100) == 0 ? 60_000 : random.nextInt(50), -1, 1 << 30)
                                .toArray())
                .limit(500)
                .toList();
        LineTable table = table(lines.stream().map(Arrays::toString).toArray(String[]::new));
        assertThat(table.count()).isEqualTo(lines.size());
        for (int id = 0; id < lines.size(); id++) {
            assertThat(table.cursor(id).open().rest()).isEqualTo(lines.get(id));
        }
    }

    @Test
    void stringsAreDecoded() throws IOException {
        LineCursor line =
                table("[\"é\", \"a\\\"\\\\\", \"\\ud800\", \"\"]").cursor(0).open();
        assertThat(List.of(line.string(), line.string(), line.string(), line.string()))
                .containsExactly("é", "a\"\\", String.valueOf((char) 0xd800), "");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "[1", "[1,x]", "[2147483648]", "[99999999999999999999999]", "[-]"})
    void aMalformedLineIsDamage(String line) throws IOException {
        LineTable table = table(line);
        assertThatExceptionOfType(ResultException.class)
                .isThrownBy(() -> table.cursor(0).open().rest())
                .withMessageContaining("line 1");
    }

    @Test
    void aSharedBaseIsExpandedOnce() throws IOException {
        SetTable sets = new SetTable(table("[0]", "[0,3,4]", "[1,0,5]", "[1,9]"));
        assertThat(sets.members(2)).containsExactlyInAnyOrder(0, 3, 5, 7);
        List<Integer> visited = new ArrayList<>();
        BitSet expanded = new BitSet();
        sets.expand(2, expanded, visited::add);
        sets.expand(3, expanded, visited::add);
        assertThat(visited).containsExactly(0, 5, 3, 7, 9);
    }

    @ParameterizedTest
    @ValueSource(strings = {"[1,2]", "[0,-1]", "[0,2,0]", "[0,2147483647,1]"})
    void aSetThatLoopsOrDoesNotAscendIsDamage(String set) throws IOException {
        SetTable sets = new SetTable(table("[0]", set));
        assertThatExceptionOfType(ResultException.class).isThrownBy(() -> sets.members(1));
    }

    private LineTable table(String... lines) throws IOException {
        Path file = folder.resolve("table.jsonl.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
            out.write(String.join("\n", lines).getBytes(StandardCharsets.UTF_8));
        }
        return new LineTable(file);
    }
}
