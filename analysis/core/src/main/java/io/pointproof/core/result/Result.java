package io.pointproof.core.result;

import io.pointproof.core.input.InputException;
import io.pointproof.core.result.bound.StoredBound;
import io.pointproof.core.result.calls.CallGraph;
import io.pointproof.core.result.calls.PathTree;
import io.pointproof.core.result.declared.DeclarationIndex;
import io.pointproof.core.result.declared.DeclaredClass;
import io.pointproof.core.result.declared.LoadedClasses;
import io.pointproof.core.result.declared.OwnClasses;
import io.pointproof.core.result.find.LocalFinder;
import io.pointproof.core.result.find.Matches;
import io.pointproof.core.result.find.MethodFinder;
import io.pointproof.core.result.store.Json;
import io.pointproof.core.result.store.Lazy;
import io.pointproof.core.result.store.ResultException;
import io.pointproof.core.result.store.Store;
import io.pointproof.core.result.store.StoredFiles;
import io.pointproof.core.result.verdict.BlindSpots;
import io.pointproof.core.result.verdict.Reach;
import io.pointproof.core.result.verdict.Verdict;
import io.pointproof.core.result.verdict.Verdicts;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A result folder, opened for questions. Files are read when a question needs them, so any method may throw a
 * {@link ResultException}, as it does once another result has taken this one's place. One thread at a time may use it. The text that it gives comes from the analysed jars as it
 * is: pass it through {@link io.pointproof.core.text.SafeText} before showing it.
 */
public final class Result {
    private static final String CERTIFICATE = "certificate";

    private final Path folder;
    private final StoredFiles files;
    private final Store store;
    private final Indexes indexes;
    private final Manifest manifest;
    private final BlindSpots blindSpots;
    private final Lazy<Inputs> inputs = new Lazy<>(this::readInputs);
    private final Lazy<Certification> certification;
    private final Lazy<LoadedClasses> loadedClasses;
    private final Lazy<Methods> methods;
    private final Lazy<DeclarationIndex> declarationIndex;
    private final Lazy<OwnClasses> ownClasses;
    private final Lazy<CallGraph> calls;
    private final Lazy<Variables> variables;
    private final Lazy<StoredBound> bound = new Lazy<>(() -> new StoredBound(this));
    private final Verdicts verdicts;
    private final Set<String> started = new HashSet<>();
    private @Nullable PathTree paths;
    private boolean readsAhead;

    /** Where the JDK and the manifest's sources were when they were analysed. */
    public record Inputs(@Nullable String jdk, List<String> sources) {}

    private Result(Path folder, boolean closedWorld, @Nullable CompletableFuture<?> ownCheck) {
        this.folder = folder;
        Path manifestFile = folder.resolve(CERTIFICATE).resolve(Store.MANIFEST);
        files = new StoredFiles(folder, manifestFile);
        Json json = files.manifest();
        manifest = Manifest.read(manifestFile, json);
        store = new Store(folder.resolve(CERTIFICATE), files);
        indexes = new Indexes(folder, files);
        blindSpots = new BlindSpots(this::methods, this::paths, json.get("blindSpots"));
        certification = new Lazy<>(() -> readCertification(ownCheck));
        loadedClasses = new Lazy<>(() -> new LoadedClasses(store, manifest));
        methods = new Lazy<>(() -> new Methods(store, loadedClasses(), manifest.format()));
        declarationIndex = new Lazy<>(() -> new DeclarationIndex(indexes.table(DeclarationIndex.FILE), manifest));
        ownClasses = new Lazy<>(() -> {
            Methods reached = methods();
            return new OwnClasses(declarationIndex.get(), reached);
        });
        calls = new Lazy<>(() -> new CallGraph(store, methods()));
        variables = new Lazy<>(() -> new Variables(store, methods()));
        verdicts = new Verdicts(
                this, closedWorld || json.get("options").get("closedWorld").isTrue());
    }

    /** Opens the folder that {@code analyze} wrote, or the certificate folder inside it. */
    public static Result open(Path folder) {
        return open(folder, false);
    }

    /** The same. With {@code closedWorld}, verdicts accept the closed world even if the analysis did not. */
    public static Result open(Path folder, boolean closedWorld) {
        if (Files.isDirectory(folder.resolve(CERTIFICATE))) {
            return new Result(folder, closedWorld, null);
        }
        Path absolute = folder.toAbsolutePath().normalize();
        Path parent = absolute.getParent();
        if (parent != null && absolute.endsWith(CERTIFICATE) && Files.exists(folder.resolve(Store.MANIFEST))) {
            return new Result(parent, closedWorld, null);
        }
        String fault = Files.exists(folder) ? "not a result folder" : "no such folder";
        throw new ResultException(folder + ": " + fault + "; give the folder that `pointproof analyze` wrote");
    }

    /**
     * Opens a result in the run that has just written or hashed it, so that its tables need not be hashed once more.
     *
     * @param check is done once the checker's verdict is in the folder
     */
    public static Result openFresh(Path folder, CompletableFuture<?> check) {
        return new Result(folder, false, check);
    }

    private Certification readCertification(@Nullable CompletableFuture<?> ownCheck) {
        if (ownCheck != null) {
            ownCheck.join();
        }
        return files.whileCurrent(() -> Certification.read(
                folder.resolve("verdict.json"),
                files.manifestSha256(),
                () -> ownCheck != null
                        || store.firstChanged(manifest.fileHashes()).isEmpty()));
    }

    /** Lets other threads read the files that a verdict needs, each as soon as it is known to be needed. */
    public void readAhead() {
        readsAhead = true;
        aside("start", () -> {
            declarationIndex.get();
            store.table("instances").inflate();
            store.table("sets").inflate();
        });
    }

    /** Starts some reading, once. A fault is met again by the question itself, and reported then. */
    public void aside(String name, Runnable reading) {
        if (readsAhead && started.add(name)) {
            Thread thread = new Thread(new FutureTask<>(reading, true), "pointproof-read-" + name);
            thread.setDaemon(true);
            thread.start();
        }
    }

    public Path folder() {
        return folder;
    }

    public Manifest manifest() {
        return manifest;
    }

    /** The checker's recorded verdict, held against the certificate's bytes. */
    public Certification certification() {
        return certification.get();
    }

    public StoredSummary summary() {
        return files.whileCurrent(() -> StoredSummary.read(folder));
    }

    /** Empty if the folder does not say. */
    public Inputs inputs() {
        return inputs.get();
    }

    private Inputs readInputs() {
        Path file = folder.resolve("inputs.json");
        if (!Files.exists(file)) {
            return new Inputs(null, List.of());
        }
        Json json = files.whileCurrent(() -> Json.read(file));
        return new Inputs(json.get("jdk").textOrNull(), json.get("sources").map(Json::text));
    }

    public BlindSpots blindSpots() {
        return blindSpots;
    }

    public Methods methods() {
        return methods.get();
    }

    public OwnClasses ownClasses() {
        return ownClasses.get();
    }

    public LoadedClasses loadedClasses() {
        return loadedClasses.get();
    }

    public synchronized PathTree paths() {
        if (paths == null || !paths.isComplete()) {
            paths = new PathTree(store, methods(), List.of());
        }
        return paths;
    }

    /** The paths to some reached methods, and perhaps to no other. Only the first question gets to cut the search short. */
    public synchronized PathTree pathsTo(Collection<Method> targets) {
        aside("lines", () -> store.table("ir").inflate());
        if (paths == null) {
            paths = new PathTree(store, methods(), targets);
        }
        return paths.isComplete() || targets.stream().allMatch(paths::hasPath) ? paths : paths();
    }

    public CallGraph calls() {
        return calls.get();
    }

    public Variables variables() {
        return variables.get();
    }

    /** The certificate's tables, for what the other parts do not offer. */
    public Store store() {
        return store;
    }

    public Indexes indexes() {
        return indexes;
    }

    /** What other code, such as the checker, makes of the folder, provided that it still holds this result. */
    public <T> T readFolder(Function<Path, T> reader) {
        return files.whileCurrent(() -> reader.apply(folder));
    }

    /**
     * Runs a question. Tables are read on trust, which keeps queries quick, so an edited one can trip anything that reads
     * it; such a failure is reported as the damage that it is.
     */
    public <T> T answer(Supplier<T> question) {
        try {
            return question.get();
        } catch (InputException e) {
            throw e;
        } catch (RuntimeException e) {
            Optional<Path> edited = store.firstChanged(manifest.fileHashes());
            throw edited.isPresent() ? ResultException.damaged(edited.get(), "its hash is not the manifest's", e) : e;
        }
    }

    /** The methods that a pattern names, reached or not. */
    public Matches find(String pattern) {
        return find(pattern, type -> true);
    }

    /** The same, among the classes that a filter admits. What those inherit or are implemented by may lie elsewhere. */
    public Matches find(String pattern, Predicate<DeclaredClass> namedClass) {
        return MethodFinder.find(this, pattern, namedClass);
    }

    /** The values that {@code FILE:LINE:NAME,NAME...} names. */
    public Locals locals(String query) {
        return LocalFinder.find(this, query);
    }

    public StoredBound bound() {
        return bound.get();
    }

    public Verdicts verdicts() {
        return verdicts;
    }

    /** Whether any of some methods can run, and the best path if so. */
    public Reach reach(Collection<Method> asked) {
        return verdicts.of(asked);
    }

    /** The verdict on one method's own code, without the cost of finding its path. */
    public Verdict verdict(Method method) {
        return verdicts.of(method);
    }
}
