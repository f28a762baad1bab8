package io.pointproof.core.run;

import io.pointproof.core.bound.OuterBound;
import io.pointproof.core.certificate.CertificateWriter;
import io.pointproof.core.config.Configuration;
import io.pointproof.core.hierarchy.JavaMethod;
import io.pointproof.core.input.ClassPath;
import io.pointproof.core.input.Duplicate;
import io.pointproof.core.input.InputException;
import io.pointproof.core.input.Jdk;
import io.pointproof.core.input.Sha256;
import io.pointproof.core.input.layout.Container;
import io.pointproof.core.inventory.JarIndex;
import io.pointproof.core.json.JsonObject;
import io.pointproof.core.json.JsonWriter;
import io.pointproof.core.lowering.Lowering;
import io.pointproof.core.model.BlindSpot;
import io.pointproof.core.model.EntryPoint;
import io.pointproof.core.model.Program;
import io.pointproof.core.result.Indexes;
import io.pointproof.core.result.Result;
import io.pointproof.core.result.bound.AcceptanceWarnings;
import io.pointproof.core.result.declared.DeclarationIndex;
import io.pointproof.core.rule.reference.ReferenceIndex;
import io.pointproof.core.run.entry.EntrySelection;
import io.pointproof.core.run.folder.ResultFolder;
import io.pointproof.core.run.folder.Reuse;
import io.pointproof.core.run.folder.Summary;
import io.pointproof.core.solver.Fixpoint;
import io.pointproof.core.solver.Growth;
import io.pointproof.core.solver.Solver;
import io.pointproof.core.solver.SolverListener;
import io.pointproof.core.solver.SolverOptions;
import io.pointproof.core.solver.Statistics;
import io.pointproof.core.solver.context.ContextMode;
import io.pointproof.core.solver.context.HeapModel;
import io.pointproof.core.work.Background;
import io.pointproof.core.work.Helpers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The part of a run that needs the class path and the solver: all up to a written certificate. */
final class Production {
    record Produced(
            List<EntryPoint> entryPoints,
            Counts counts,
            List<Container> containers,
            List<Duplicate> duplicates,
            List<String> warnings,
            String stamp,
            boolean reused) {}

    private final AnalysisRequest request;
    private final Supervisor supervisor;
    private final Path staged;
    private Configuration configuration;
    private final ContextMode context;
    private final HeapModel heap;
    private volatile boolean over;

    Production(AnalysisRequest request, Supervisor supervisor, Path staged) {
        this.request = request;
        this.supervisor = supervisor;
        this.staged = staged;
        Configuration given =
                request.closedWorld() ? request.configuration().withClosedWorld() : request.configuration();
        this.configuration = request.completeClassPath() ? given.withCompleteClassPath() : given;
        try {
            this.context = ContextMode.parse(request.context());
            this.heap = HeapModel.parse(request.heap());
        } catch (IllegalArgumentException e) {
            throw new InputException(String.valueOf(e.getMessage()), e);
        }
    }

    Produced run() throws IOException, InterruptedException, ExecutionException {
        Jdk jdk = request.jdk() == null ? Jdk.running() : Jdk.at(request.jdk());
        Lowering lowering = new Lowering(request.threads(), request.cache() ? CacheFolder.locate() : null);
        // Closing the lowering writes its cache. A task runs once: beside the emitter, or else on the way out.
        FutureTask<Boolean> closing = new FutureTask<>(lowering::close, true);
        try (ClassPath classPath = ClassPath.open(
                request.application(), request.dependencies(), jdk, lowering.jimple(), request.threads())) {
            lowering.keyOn(classPath);
            List<EntryPoint> entryPoints = EntrySelection.of(request, classPath);
            configuration = ConfigurationCheck.hints(configuration, classPath, request.progress());
            List<String> warnings = warn(classPath);
            if (Reuse.isUpToDate(request, classPath)) {
                return produced(classPath, entryPoints, Summary.countsOf(Result.open(request.out())), warnings, true);
            }
            Consumer<String> warn = warning -> {
                warnings.add(warning);
                request.progress().warning(warning);
            };
            supervisor.opened(classPath.containers());
            supervisor.enter(Phase.SOLVING);
            Runnable giveWay = () -> giveWay(lowering);
            try (Helpers helpers = new Helpers(request.threads());
                    BoundProduction bound = new BoundProduction(
                            classPath, entryPoints, configuration, helpers, giveWay, request.threads());
                    Background indexing = new Background(helpers);
                    CertificateWriter certificate =
                            new CertificateWriter(staged.resolve(ResultFolder.CERTIFICATE), helpers, giveWay)) {
                try {
                    indexing.run(() -> writeIndexes(classPath, giveWay));
                    Fixpoint fixpoint = solve(classPath, lowering, entryPoints, certificate);
                    helpers.catchUp();
                    helpers.execute(closing);
                    Counts counts = write(certificate, fixpoint, classPath, bound.complete(fixpoint, warn));
                    indexing.await();
                    sealIndexes();
                    if (!configuration.acceptances().isEmpty()) {
                        AcceptanceWarnings.of(Result.open(staged)).forEach(warn);
                    }
                    closing.get();
                    return produced(classPath, entryPoints, counts, warnings, false);
                } finally {
                    over = true;
                }
            }
        } finally {
            closing.run();
        }
    }

    /** Called often by the tasks beside the solver. It ends them once the run has failed, since closing waits for them. */
    private void giveWay(Lowering lowering) {
        lowering.giveWay();
        if (over) {
            throw new CancellationException();
        }
    }

    private Produced produced(
            ClassPath classPath, List<EntryPoint> entryPoints, Counts counts, List<String> warnings, boolean reused) {
        String stamp = Reuse.stamp(request, classPath);
        return new Produced(
                entryPoints, counts, classPath.containers(), classPath.duplicates(), warnings, stamp, reused);
    }

    private Fixpoint solve(
            ClassPath classPath, Lowering lowering, List<EntryPoint> entryPoints, CertificateWriter certificate) {
        SolverOptions options = new SolverOptions(entryPoints, context, heap, configuration);
        Fixpoint fixpoint = Solver.solve(classPath, lowering, options, new SolverListener() {
            @Override
            public void reached(int methods) {
                supervisor.reached(methods);
            }

            @Override
            public void tookIn(JavaMethod method, Program.Code code) {
                certificate.add(method, code);
            }

            @Override
            public void grew(Growth growth) {
                supervisor.grew(growth);
            }
        });
        ConfigurationCheck.acceptances(configuration, fixpoint.caveats().blindSpots());
        return fixpoint;
    }

    private Counts write(
            CertificateWriter certificate, Fixpoint fixpoint, ClassPath classPath, Supplier<@Nullable OuterBound> bound)
            throws IOException {
        supervisor.enter(Phase.WRITING);
        CertificateWriter.Written written = certificate.finish(fixpoint, bound, classPath, Version.producer());
        Statistics statistics = written.statistics();
        writeInputs(classPath);
        List<BlindSpot> blindSpots = fixpoint.caveats().blindSpots();
        int open = (int) blindSpots.stream().filter(BlindSpot::isOpen).count();
        return new Counts(
                statistics.reachableMethods(),
                statistics.callEdges(),
                statistics.ownPolymorphicSites(),
                statistics.ownCasts(),
                statistics.ownMayFailCasts(),
                written.aliasPairs(),
                open,
                blindSpots.size() - open);
    }

    private List<String> warn(ClassPath classPath) {
        List<String> warnings = new ArrayList<>(classPath.warnings());
        if (!classPath.duplicates().isEmpty()) {
            warnings.add(Summary.describe(classPath.duplicates(), classPath.containers()));
        }
        warnings.forEach(request.progress()::warning);
        return warnings;
    }

    /** The indexes of declarations and references need no solution, so they are written beside the solver. */
    private void writeIndexes(ClassPath classPath, Runnable giveWay) throws IOException {
        DeclarationIndex.write(classPath, staged, giveWay);
        ReferenceIndex.write(classPath, staged, giveWay);
        giveWay.run();
        JarIndex.write(classPath, staged);
    }

    private void sealIndexes() throws IOException {
        String inputs = Result.open(staged).indexes().inputsSha256();
        JsonObject seal = new JsonObject().put(Indexes.INPUTS, inputs);
        for (String index : List.of(DeclarationIndex.FILE, ReferenceIndex.FILE, JarIndex.FILE)) {
            seal.put(index, Sha256.ofFile(staged.resolve(index)));
        }
        JsonWriter.writeSpacious(seal, staged.resolve(Indexes.SEAL));
    }

    private void writeInputs(ClassPath classPath) throws IOException {
        JsonObject inputs = new JsonObject()
                .put("jdk", classPath.jdk().home().toString())
                .putEach("sources", classPath.sources(), source -> source.path().toString());
        JsonWriter.writeSpacious(inputs, staged.resolve(ResultFolder.INPUTS));
    }
}
