package io.pointproof.core.lowering;

import java.util.IdentityHashMap;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Starts work on other threads before its result is needed. The one thread that asks helps instead of waiting. */
final class WorkAhead<K, V> implements AutoCloseable {
    private static final long PAUSE_NANOS = 3_000_000;

    private final BlockingQueue<Runnable> queue = new LinkedBlockingQueue<>();
    private final IdentityHashMap<K, FutureTask<V>> started = new IdentityHashMap<>();
    private final @Nullable ThreadPoolExecutor workers;

    WorkAhead(int helpers) {
        workers = helpers < 1
                ? null
                : new ThreadPoolExecutor(helpers, helpers, 0, TimeUnit.SECONDS, queue, WorkAhead::daemon);
    }

    void start(K key, Callable<V> work) {
        if (workers != null && !started.containsKey(key)) {
            FutureTask<V> task = new FutureTask<>(work);
            started.put(key, task);
            workers.execute(task);
        }
    }

    /** Lets a helper do something that the asking thread would otherwise do, or fail at, later. */
    void prepare(Runnable work) {
        if (workers != null) {
            workers.execute(new FutureTask<>(work, work));
        }
    }

    /** Waits until the helpers have taken all the work. */
    void giveWay() {
        while (!queue.isEmpty() && !Thread.currentThread().isInterrupted()) {
            LockSupport.parkNanos(PAUSE_NANOS);
        }
    }

    /** The result of the work started under a key, which is then forgotten; null if there is none. */
    @Nullable
    V take(K key) {
        FutureTask<V> task = started.remove(key);
        if (task == null) {
            return null;
        }
        // Running a task does nothing if another thread has begun it.
        Runnable next = task;
        while (next != null) {
            next.run();
            next = task.isDone() ? null : queue.poll();
        }
        try {
            return task.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted while lowering");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw new IllegalStateException(e.getCause());
        }
    }

    @Override
    public void close() {
        if (workers != null) {
            queue.clear();
            workers.shutdown();
        }
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "pointproof-lowering");
        thread.setDaemon(true);
        return thread;
    }
}
