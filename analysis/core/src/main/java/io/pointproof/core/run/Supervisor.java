package io.pointproof.core.run;

import io.pointproof.core.input.InputException;
import io.pointproof.core.input.layout.Container;
import io.pointproof.core.solver.Growth;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * Runs the work on a thread of its own and times its phases. The calling thread gives up when time or memory runs
 * out, so that this never depends on the work noticing.
 */
final class Supervisor {
    private static final long STACK_BYTES = 64L << 20;
    private static final Duration WATCH_INTERVAL = Duration.ofSeconds(20);
    private static final Duration TIME_TO_STOP = Duration.ofSeconds(2);

    /** A heap that is nearly full makes the JVM collect for many minutes before it admits to being out of memory. */
    private static final double HOPELESS_COLLECTION_SHARE = 0.95;

    private static final double NEARLY_FULL = 0.7;

    private final AnalysisRequest request;
    private final Duration heartbeatInterval;
    private final long start = System.nanoTime();
    private final Map<Phase, Duration> finished = new EnumMap<>(Phase.class);
    private long phaseStart = start;
    private volatile Phase phase = Phase.READING;
    private volatile boolean stopped;
    private volatile int reached;
    private volatile @Nullable Growth growth;
    private volatile List<Container> containers = List.of();

    Supervisor(AnalysisRequest request) {
        this(request, Heartbeat.INTERVAL);
    }

    Supervisor(AnalysisRequest request, Duration heartbeatInterval) {
        this.heartbeatInterval = heartbeatInterval;
        this.request = request;
    }

    /** Called by the work as it moves on. */
    void enter(Phase next) {
        stopIfAbandoned();
        long now = System.nanoTime();
        finished.merge(phase, Duration.ofNanos(now - phaseStart), Duration::plus);
        phaseStart = now;
        phase = next;
        request.progress().started(next);
    }

    /** Called by the work once it has opened the class path. */
    void opened(List<Container> classPath) {
        containers = classPath;
    }

    void grew(Growth latest) {
        growth = latest;
    }

    private ExhaustedException.Standing standing() {
        return new ExhaustedException.Standing(request, phase, growth, containers);
    }

    void reached(int methods) {
        stopIfAbandoned();
        reached = methods;
        request.progress().reached(methods);
    }

    private void stopIfAbandoned() {
        if (stopped) {
            throw new CancellationException();
        }
    }

    /** The time of each phase so far. */
    Map<Phase, Duration> timings() {
        Map<Phase, Duration> timings = new EnumMap<>(finished);
        timings.merge(phase, Duration.ofNanos(System.nanoTime() - phaseStart), Duration::plus);
        return Collections.unmodifiableMap(timings);
    }

    Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - start);
    }

    <T> T run(Callable<T> work) {
        FutureTask<T> task = new FutureTask<>(work);
        Thread worker = new Thread(null, task, "pointproof-analysis", STACK_BYTES);
        worker.setDaemon(true);
        worker.start();
        Heartbeat heartbeat =
                new Heartbeat(heartbeatInterval, () -> request.progress().stillAt(phase, reached));
        try (heartbeat) {
            return await(task);
        } catch (ExecutionException e) {
            throw translate(e);
        } catch (OutOfMemoryError e) {
            stop(worker);
            throw ExhaustedException.ofMemory(standing());
        } catch (InterruptedException e) {
            stop(worker);
            Thread.currentThread().interrupt();
            throw new CancellationException("the analysis was interrupted");
        } finally {
            if (!stopped && !task.isDone()) {
                stop(worker);
            }
        }
    }

    private <T> T await(FutureTask<T> task) throws InterruptedException, ExecutionException {
        Duration limit = request.timeout();
        // The first look sets the baseline, so that a short run never loads the management classes.
        long collectedBefore = -1;
        while (true) {
            long watchStart = System.nanoTime();
            Duration left = limit == null ? WATCH_INTERVAL : limit.minus(elapsed());
            try {
                return task.get(
                        (left.compareTo(WATCH_INTERVAL) < 0 ? left : WATCH_INTERVAL).toNanos(), TimeUnit.NANOSECONDS);
            } catch (TimeoutException e) {
                if (limit != null && elapsed().compareTo(limit) >= 0) {
                    throw ExhaustedException.ofTime(limit, standing());
                }
                long collected = collectionNanos();
                double share = (double) (collected - collectedBefore) / (System.nanoTime() - watchStart);
                if (collectedBefore >= 0 && share > HOPELESS_COLLECTION_SHARE && isHeapNearlyFull()) {
                    throw ExhaustedException.ofMemory(standing());
                }
                collectedBefore = collected;
            }
        }
    }

    private static long collectionNanos() {
        return TimeUnit.MILLISECONDS.toNanos(ManagementFactory.getGarbageCollectorMXBeans().stream()
                // Concurrent collectors also report their cycles, during which the work goes on.
                .filter(collector -> !collector.getName().endsWith("Cycles"))
                .mapToLong(GarbageCollectorMXBean::getCollectionTime)
                .sum());
    }

    private static boolean isHeapNearlyFull() {
        Runtime runtime = Runtime.getRuntime();
        return runtime.totalMemory() - runtime.freeMemory() > NEARLY_FULL * runtime.maxMemory();
    }

    private void stop(Thread worker) {
        stopped = true;
        worker.interrupt();
        try {
            worker.join(TIME_TO_STOP.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private RuntimeException translate(ExecutionException failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof OutOfMemoryError) {
                return ExhaustedException.ofMemory(standing());
            }
            if (cause instanceof InputException bad) {
                return bad;
            }
        }
        return failure.getCause() instanceof RuntimeException fault
                ? fault
                : new IllegalStateException("the analysis failed while " + phase.activity(), failure.getCause());
    }
}
