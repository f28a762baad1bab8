package io.pointproof.core.work;

import org.jspecify.annotations.Nullable;
import java.util.concurrent.Executor;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;

/** Runs tasks in order on one other thread. Closing it waits for them, and throws what the first to fail threw. */
public final class Background implements Closeable {
    private final @Nullable ExecutorService thread;
    private final Executor executor;
    private CompletableFuture<Void> last = CompletableFuture.allOf();

    /** Writes some files. */
    public interface Task {
        void run() throws IOException;
    }

    /** Unless it is {@code threaded}, each task runs at once, though its failure is still kept for later. */
    public Background(boolean threaded) {
        thread = threaded ? Executors.newSingleThreadExecutor(Background::daemon) : null;
        executor = thread == null ? Runnable::run : thread;
    }

    private static Thread daemon(Runnable work) {
        Thread daemon = new Thread(work, "pointproof-background");
        daemon.setDaemon(true);
        return daemon;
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
        try {
            await();
        } finally {
            if (thread != null) {
                thread.shutdown();
            }
        }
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
