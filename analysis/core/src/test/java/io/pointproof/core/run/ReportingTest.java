package io.pointproof.core.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pointproof.core.input.Input;
import io.pointproof.core.input.InputException;
import io.pointproof.core.input.TestJar;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** With a thread to spare, the reports start while the checker is at work. */
class ReportingTest {
    @TempDir
    private Path folder;

    @TempDir
    private Path elsewhere;

    private final List<Boolean> accepted = new ArrayList<>();
    private Path classes;

    @BeforeEach
    void write() throws IOException {
        classes = new TestJar().type("A", "").writeFolder(folder.resolve("classes"));
    }

    private AnalysisRequest.Builder request(int threads) {
        return AnalysisRequest.builder(List.of(new Input(classes)), folder.resolve("result"))
                .library(true)
                .threads(threads)
                .reporter(result -> accepted.add(result.certification().accepted()));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aReportWaitsForTheVerdict(int threads) {
        Analysis.run(request(threads).build());
        assertThat(accepted).containsExactly(true);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void withNoCheckItHasNothingToWaitFor(int threads) {
        Analysis.run(request(threads).verify(false).build());
        assertThat(accepted).containsExactly(false);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aCheckThatGivesNoVerdictEndsTheReports(int threads) {
        Progress remover = new Progress() {
            @Override
            public void warning(String message) {}

            @Override
            public void started(Phase phase) {
                if (phase == Phase.CHECKING) {
                    assertThat(classes.toFile()
                                    .renameTo(elsewhere.resolve("moved").toFile()))
                            .isTrue();
                }
            }
        };
        assertThatThrownBy(() -> Analysis.run(request(threads).progress(remover).build()))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("classes");
        assertThat(accepted).isEmpty();
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aReportThatFailsPublishesNothing(int threads) {
        Reporter failing = result -> {
            throw new IOException("disk full");
        };
        assertThatThrownBy(() -> Analysis.run(request(threads).reporter(failing).build()))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("the result cannot be written", "disk full");
        assertThat(folder.toFile().list()).containsExactly("classes");
    }
}
