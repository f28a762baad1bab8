package io.pointproof.checker;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/** Runs numbered jobs on several threads. The lowest job that fails is reported, whatever the timing. */
public final class Workers {
    private static final int MOST_THREADS = 8;

    private final int threads;

    Workers(int threads) {
        this.threads = Math.max(1, Math.min(threads, MOST_THREADS));
    }

    public int threads() {
        return threads;
    }

    /** Starts a task on another thread, if there is one. Whoever needs its result runs it, which then does nothing. */
    void start(FutureTask<?> task) {
        if (threads > 1) {
            startThread(task);
        }
    }

    public void run(List<Runnable> jobs) {
        forEach(jobs.size(), () -> job -> jobs.get(job).run());
    }

    /** Each thread takes its own action from {@code actions}, and stops using it once it has failed. */
    public void forEach(int jobs, Supplier<IntConsumer> actions) {
        AtomicInteger next = new AtomicInteger();
        SortedMap<Integer, Throwable> failures = Collections.synchronizedSortedMap(new TreeMap<>());
        Runnable worker = () -> {
            int job = -1;
            try {
                IntConsumer action = actions.get();
                while ((job = next.getAndIncrement()) < jobs) {
                    action.accept(job);
                }
            } catch (RuntimeException | Error failure) {
                // Every lower job is already taken, and will be finished.
                next.set(jobs);
                failures.put(job, failure);
            }
        };
        List<CompletableFuture<Void>> helpers = new ArrayList<>();
        for (int i = 1; i < Math.min(threads, jobs); i++) {
            helpers.add(CompletableFuture.runAsync(worker, Workers::startThread));
        }
        worker.run();
        // A verdict needs every job, and an interrupt does not end this wait.
        helpers.forEach(CompletableFuture::join);
        if (!failures.isEmpty()) {
            Throwable first = failures.values().iterator().next();
            if (first instanceof RuntimeException fault) {
                throw fault;
            }
            throw (Error) first;
        }
    }

    private static void startThread(Runnable task) {
        Thread thread = new Thread(task, "pointproof-checker");
        thread.setDaemon(true);
        thread.start();
    }
}
