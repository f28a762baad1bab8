package io.pointproof.core.run;

import io.pointproof.core.bound.OuterBound;
import io.pointproof.core.config.Configuration;
import io.pointproof.core.config.LocatedPattern;
import io.pointproof.core.hierarchy.JavaType;
import io.pointproof.core.input.ClassInfo;
import io.pointproof.core.input.ClassPath;
import io.pointproof.core.input.InputException;
import io.pointproof.core.input.PatternSearch;
import io.pointproof.core.input.layout.Source;
import io.pointproof.core.ir.Member;
import io.pointproof.core.ir.pattern.MemberPattern;
import io.pointproof.core.model.BlindSpot;
import io.pointproof.core.model.EntryPoint;
import io.pointproof.core.solver.Fixpoint;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds the outer bound beside the solver, and completes it beside the certificate's other tables. */
final class BoundProduction implements AutoCloseable {
    /** With fewer classes, a bound is found too quickly to be worth starting before it is known to be needed. */
    private static final int CLASSES_FOR_A_HEAD_START = 2000;

    private final ClassPath classPath;
    private final List<EntryPoint> entryPoints;
    private final Executor aside;
    private final Runnable giveWay;
    private final List<Member> unseenCalls;
    private @Nullable CompletableFuture<OuterBound> fromTheJars;
    private volatile boolean abandoned;

    BoundProduction(
            ClassPath classPath,
            List<EntryPoint> entryPoints,
            Configuration configuration,
            Executor aside,
            Runnable giveWay,
            int threads) {
        this.classPath = classPath;
        this.entryPoints = entryPoints;
        this.aside = aside;
        this.giveWay = giveWay;
        unseenCalls = unseenCalls(configuration, new PatternSearch(classPath));
        if (threads > 1 && classPath.ownClassNames().size() >= CLASSES_FOR_A_HEAD_START) {
            fromTheJars = start();
        }
    }

    private static List<Member> unseenCalls(Configuration configuration, PatternSearch search) {
        List<Member> methods = new ArrayList<>();
        for (LocatedPattern located : configuration.unseenCalls()) {
            MemberPattern pattern = located.pattern();
            List<Member> matches = search.methods(pattern);
            if (matches.isEmpty() && !ConfigurationCheck.mayBeElsewhere(configuration, search, pattern)) {
                throw configuration.error(
                        located.line(),
                        "the unseen call " + pattern + " matches no method" + search.suggestion(pattern));
            }
            methods.addAll(matches);
        }
        return methods;
    }

    private CompletableFuture<OuterBound> start() {
        List<Member> mains = entryPoints.stream()
                .filter(EntryPoint.Main.class::isInstance)
                .map(entry -> ((EntryPoint.Main) entry).method())
                .toList();
        return CompletableFuture.supplyAsync(
                () -> {
                    OuterBound bound =
                            new OuterBound(classPath, mains.size() < entryPoints.size(), this::isAbandonedAfterPause);
                    bound.addUnseenCalls(unseenCalls);
                    bound.add(mains, List.of());
                    return bound;
                },
                aside);
    }

    private boolean isAbandonedAfterPause() {
        giveWay.run();
        return abandoned;
    }

    /** Starts to add the solution. The supplier waits for the bound, and gives null if none is needed or possible. */
    Supplier<@Nullable OuterBound> complete(Fixpoint fixpoint, Consumer<String> warnings) {
        if (fixpoint.caveats().blindSpots().stream().noneMatch(BoundProduction::needsBound)
                || classPath.sources().stream().anyMatch(source -> source.kind() == Source.Kind.JIMPLE)) {
            close();
            return () -> null;
        }
        List<Member> reached = fixpoint.methods().stream()
                .map(method -> method.method().member())
                .toList();
        Set<String> made = madeClasses(fixpoint);
        CompletableFuture<OuterBound> whole = (fromTheJars == null ? start() : fromTheJars)
                .thenApplyAsync(
                        bound -> {
                            bound.add(reached, made);
                            return bound;
                        },
                        aside);
        return () -> await(whole, warnings);
    }

    /** What an acceptance hides is bounded too, unless it only says that a missing class stays missing. */
    private static boolean needsBound(BlindSpot spot) {
        String acceptance = spot.acceptedBy();
        return acceptance == null || !(acceptance.equals("complete-class-path") || acceptance.startsWith("model:"));
    }

    private static Set<String> madeClasses(Fixpoint fixpoint) {
        Set<JavaType> types = new LinkedHashSet<>();
        fixpoint.objects().forEach(object -> types.add(object.type()));
        Set<String> names = new LinkedHashSet<>();
        for (JavaType type : types) {
            ClassInfo info = type.info();
            if (info != null && info.bytes() == null) {
                names.add(String.valueOf(info.superName()));
                names.addAll(info.interfaces());
            } else {
                names.add(type.name());
            }
        }
        return names;
    }

    private static @Nullable OuterBound await(CompletableFuture<OuterBound> bound, Consumer<String> warnings) {
        try {
            return bound.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof InputException unreadable) {
                warnings.accept(
                        "there is no outer bound, so a closed world decides nothing: " + unreadable.getMessage());
                return null;
            }
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e;
        }
    }

    @Override
    public void close() {
        abandoned = true;
    }
}
