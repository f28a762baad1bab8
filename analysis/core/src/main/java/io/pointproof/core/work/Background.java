package io.pointproof.core.work;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;

/** Runs tasks one after the other, on an executor. Closing it waits for them, and throws what the first to fail threw. */
public final class Background implements Closeable {
    private final Executor executor;
    private CompletableFuture<Void> last = CompletableFuture.allOf();

    /** Writes some files. */
    public interface Task {
        void run() throws IOException;
    }

    public Background(Executor executor) {
        this.executor = executor;
    }

    public void run(Task task) {
        last = last.thenRunAsync(
                () -> {
                    try {
                        task.run();
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                },
                executor);
    }

    /** Waits for the tasks so far, and throws what the first to fail threw. */
    public void await() throws IOException {
        CompletableFuture<Void> all = last;
        last = CompletableFuture.allOf();
        await(all);
    }

    @Override
    public void close() throws IOException {
        await();
    }

    private static void await(CompletableFuture<Void> future) throws IOException {
        try {
            future.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof UncheckedIOException failure) {
                throw failure.getCause();
            } else if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }
}
