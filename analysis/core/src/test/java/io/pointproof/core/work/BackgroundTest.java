package io.pointproof.core.work;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BackgroundTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 4})
    void tasksRunInOrder(int threads) throws IOException {
        List<Integer> done = new ArrayList<>();
        List<Integer> tasks = IntStream.range(0, 1000).boxed().toList();
        try (Helpers helpers = new Helpers(threads);
                Background background = new Background(helpers)) {
            tasks.forEach(task -> background.run(() -> done.add(task)));
        }
        assertThat(done).isEqualTo(tasks);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aFailureStopsLaterTasksAndReachesTheCaller(int threads) {
        IOException full = new IOException("the disk is full");
        List<String> done = new ArrayList<>();
        try (Helpers helpers = new Helpers(threads)) {
            Background background = new Background(helpers);
            background.run(() -> {
                throw full;
            });
            background.run(() -> done.add("later"));
            assertThatThrownBy(background::close).isSameAs(full);
        }
        assertThat(done).isEmpty();
    }
}
