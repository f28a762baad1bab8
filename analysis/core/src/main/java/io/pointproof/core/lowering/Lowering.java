package io.pointproof.core.lowering;

import io.pointproof.core.input.ClassInfo;
import io.pointproof.core.input.ClassPath;
import io.pointproof.core.input.JimpleReader;
import io.pointproof.core.ir.Body;
import io.pointproof.core.ir.Member;
import io.pointproof.core.ir.verify.IrVerifier;
import io.pointproof.core.lowering.bytecode.BytecodeLowering;
import io.pointproof.core.lowering.cache.IrCache;
import io.pointproof.core.lowering.jimple.JimpleFile;
import io.pointproof.core.lowering.jimple.JimpleMethod;
import io.pointproof.core.lowering.jimple.TextSource;
import io.pointproof.core.lowering.ssa.Draft;
import io.pointproof.core.lowering.ssa.SsaBuilder;
import java.nio.file.Path;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Lowers methods to verified pointer IR, on demand. A result depends on neither the threads nor the cache. */
public final class Lowering implements BodySource, AutoCloseable {
    private final Names names = new Names();
    private final WorkAhead<ClassInfo.Method, Lowered> ahead;
    private final @Nullable IrCache cache;

    private final Map<ClassInfo.Method, JimpleMethod> jimpleBodies =
            Collections.synchronizedMap(new IdentityHashMap<>());
    private @Nullable BytecodeLowering bytecode;

    /**
     * Makes a lowering for one analysis.
     *
     * @param threads how many threads may work, the asking one included
     * @param cacheFolder where lowered methods are kept between runs, or null to keep none
     */
    public Lowering(int threads, @Nullable Path cacheFolder) {
        ahead = new WorkAhead<>(threads - 1);
        cache = cacheFolder == null ? null : new IrCache(cacheFolder, names);
        if (cache == null || cache.isEmpty()) {
            // SootUp starts while the class path is being indexed.
            ahead.prepare(this::bytecode);
        }
    }

    /** Loads SootUp, so that a later lowering need not wait for it. */
    public static void startSootUp() {
        BytecodeLowering.start(new Names());
    }

    /** Reads Jimple files, whose methods this lowering can then supply. */
    public JimpleReader jimple() {
        return (file, origin, container) -> {
            // Another thread may be initialising SootUp's classes.
            bytecode();
            return new JimpleFile(file).read(origin, container, jimpleBodies::put);
        };
    }

    /** Keys the cache on the hashes that the class path has of its jars and its JDK. Call it before lowering. */
    public void keyOn(ClassPath classPath) {
        if (cache != null) {
            cache.useReleases(classPath::releaseOf);
        }
    }

    @Override
    public void prefetch(ClassInfo owner, ClassInfo.Method method) {
        ahead.start(method, () -> compute(owner, method));
    }

    @Override
    public Lowered lower(ClassInfo owner, ClassInfo.Method method) {
        Lowered prefetched = ahead.take(method);
        return prefetched == null ? compute(owner, method) : prefetched;
    }

    /** Waits while methods are queued. Work that the solver does not wait for calls this often, to stay out of its way. */
    public void giveWay() {
        ahead.giveWay();
    }

    /** Stops the workers and writes the cache. Any thread may do this, once nothing more will be asked. */
    @Override
    public void close() {
        ahead.close();
        if (cache != null) {
            cache.save();
        }
    }

    private Lowered compute(ClassInfo owner, ClassInfo.Method method) {
        if (cache == null || owner.bytes() == null) {
            return lowerAfresh(owner, method);
        }
        Body cached = cache.find(owner, method);
        if (cached != null) {
            return new Success(cached);
        }
        Lowered lowered = lowerAfresh(owner, method);
        if (lowered instanceof Success success) {
            cache.add(owner, method, success.body());
        }
        return lowered;
    }

    private Lowered lowerAfresh(ClassInfo owner, ClassInfo.Method method) {
        try {
            Body body = SsaBuilder.build(draft(owner, method));
            Optional<String> fault = IrVerifier.firstFault(body);
            return fault.isPresent() ? failure(owner, method, fault.get()) : new Success(body);
        } catch (LoweringException e) {
            return failure(owner, method, String.valueOf(e.getMessage()));
        } catch (RuntimeException | StackOverflowError e) {
            // ASM and SootUp meet malformed code with whatever exception comes first. Its message is left out,
            // because the JVM drops it from hot code, and the result must not vary.
            return failure(
                    owner, method, "its code is malformed (" + e.getClass().getSimpleName() + ")");
        }
    }

    private Draft draft(ClassInfo owner, ClassInfo.Method method) {
        byte[] classFile = owner.bytes();
        if (classFile != null) {
            return bytecode().draft(classFile, method.index(), owner.origin().isOwn());
        }
        JimpleMethod text = jimpleBodies.get(method);
        if (text == null) {
            throw new LoweringException("it has no code");
        }
        return TextSource.draft(method, text, names);
    }

    /** Made at first need, so that a run served by the cache never waits for SootUp. */
    private synchronized BytecodeLowering bytecode() {
        if (bytecode == null) {
            bytecode = BytecodeLowering.start(names);
        }
        return bytecode;
    }

    private static Failure failure(ClassInfo owner, ClassInfo.Method method, String problem) {
        return new Failure(new Member(owner.name(), method.name(), method.descriptor()) + ": " + problem);
    }
}
