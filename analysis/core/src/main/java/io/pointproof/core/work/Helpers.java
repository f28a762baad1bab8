package io.pointproof.core.work;

import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The threads that a main thread leaves free, which take tasks in turn. With none, a task runs at once. */
public final class Helpers implements Executor, AutoCloseable {
    private final @Nullable ThreadPoolExecutor pool;

    /** {@code threads} includes the main one. */
    public Helpers(int threads) {
        pool = threads < 2
                ? null
                : new ThreadPoolExecutor(
                        threads - 1, threads, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), Helpers::daemon);
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "pointproof-helper");
        thread.setDaemon(true);
        return thread;
    }

    @Override
    public void execute(Runnable task) {
        if (pool == null) {
            task.run();
        } else {
            pool.execute(task);
        }
    }

    /** Adds a thread, for when all else waits for the tasks and the main one is no longer to be spared. */
    public void catchUp() {
        if (pool != null) {
            pool.setCorePoolSize(pool.getMaximumPoolSize());
        }
    }

    /** Lets the threads end, once the tasks so far have. */
    @Override
    public void close() {
        if (pool != null) {
            pool.shutdown();
        }
    }
}
