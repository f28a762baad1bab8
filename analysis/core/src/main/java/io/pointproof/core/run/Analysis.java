package io.pointproof.core.run;

import io.pointproof.checker.Checker;
import io.pointproof.checker.Verdict;
import io.pointproof.core.config.Configuration;
import io.pointproof.core.input.InputException;
import io.pointproof.core.input.Jdk;
import io.pointproof.core.input.Sha256;
import io.pointproof.core.lowering.Lowering;
import io.pointproof.core.model.tables.ModelTable;
import io.pointproof.core.result.Result;
import io.pointproof.core.rule.Rules;
import io.pointproof.core.run.folder.Reuse;
import io.pointproof.core.run.folder.Staging;
import io.pointproof.core.run.folder.Summary;
import io.pointproof.core.work.Background;
import io.pointproof.core.work.Helpers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/** Runs one analysis: solves, writes the certificate, has it checked, and publishes the result folder. */
public final class Analysis {
    private static final long WORTH_COLLECTING = 128L << 20;

    private final AnalysisRequest request;
    private final Supervisor supervisor;
    private final Path staged;
    private final long usedAtStart = usedMemory();

    private Analysis(AnalysisRequest request, Supervisor supervisor, Path staged) {
        this.request = request;
        this.supervisor = supervisor;
        this.staged = staged;
    }

    /**
     * Either returns with the whole result in place, or throws and leaves an earlier result as it was.
     *
     * @throws InputException if an input, the configuration or an option is wrong
     * @throws ExhaustedException if time or memory runs out
     */
    public static Outcome run(AnalysisRequest request) {
        if (request.application().isEmpty()) {
            throw new InputException("there is no jar or class folder to analyse");
        }
        if (request.threads() < 1) {
            throw new InputException("threads must be at least 1, not " + request.threads());
        }
        Rules.validate(request.configuration());
        Supervisor supervisor = new Supervisor(request);
        try (Staging staging =
                Staging.beside(request.out(), request.configuration().file())) {
            Outcome outcome = supervisor.run(new Analysis(request, supervisor, staging.folder())::stage);
            if (!outcome.reused()) {
                staging.publish(outcome);
            }
            return outcome;
        }
    }

    /** Loads on another thread what every analysis needs first, for a caller that has other work to do before it. */
    public static void prepare() {
        // The task keeps a failure to itself: the analysis meets it again.
        Thread thread = new Thread(
                new FutureTask<>(() -> {
                    Jdk.running();
                    Lowering.startSootUp();
                    return ModelTable.shipped();
                }),
                "pointproof-preparing");
        thread.setDaemon(true);
        thread.start();
    }

    private Outcome stage() throws InterruptedException, ExecutionException {
        try {
            supervisor.enter(Phase.READING);
            Summary.StoredConfiguration configuration = storeConfiguration();
            // Nothing that this returns refers to the solver, whose memory the checker can then use.
            Production.Produced produced = new Production(request, supervisor, staged).run();
            if (produced.reused()) {
                return reuse(produced);
            }
            Summary summary = new Summary(
                    produced.counts(),
                    produced.containers(),
                    produced.duplicates(),
                    produced.warnings(),
                    configuration,
                    produced.stamp());
            summary.write(staged, supervisor.timings());
            Verdict verdict = checkAndReport();
            summary.write(staged, supervisor.timings());
            return outcome(produced, verdict);
        } catch (IOException e) {
            throw InputException.of(request.out() + ": the result cannot be written", e);
        } catch (UncheckedIOException e) {
            throw InputException.of(request.out() + ": the result cannot be written", e);
        }
    }

    /** The reports are written again, since they depend on the sources and the date too. */
    private Outcome reuse(Production.Produced produced) throws IOException {
        if (!request.reporter().equals(Reporter.NONE)) {
            supervisor.enter(Phase.REPORTING);
            request.reporter().write(Result.openFresh(request.out(), CompletableFuture.allOf()));
        }
        return outcome(produced, Reuse.verdictOn(Result.open(request.out())));
    }

    private Outcome outcome(Production.Produced produced, @Nullable Verdict verdict) {
        return new Outcome(
                request.out(),
                produced.entryPoints(),
                produced.counts(),
                verdict,
                request.strict(),
                supervisor.elapsed(),
                produced.reused());
    }

    private Summary.@Nullable StoredConfiguration storeConfiguration() throws IOException {
        Path original = request.configuration().file();
        if (original == null) {
            return null;
        }
        Path copy = Files.write(staged.resolve(Configuration.FILE_NAME), Files.readAllBytes(original));
        return new Summary.StoredConfiguration(original.toAbsolutePath().normalize(), Sha256.ofFile(copy));
    }

    private static long usedMemory() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    /** Most of the reports need no verdict, and fill the time in which the checker leaves a core idle. */
    private @Nullable Verdict checkAndReport() throws IOException {
        if (request.verify()) {
            supervisor.enter(Phase.CHECKING);
            releaseSolver();
        }
        if (request.reporter().equals(Reporter.NONE)) {
            return check();
        }
        CompletableFuture<Void> checked = new CompletableFuture<>();
        Background.Task reports = () -> request.reporter().write(Result.openFresh(staged, checked));
        try (Helpers helpers = new Helpers(request.threads());
                Background reporting = new Background(helpers)) {
            boolean beside = request.threads() > 1;
            try {
                if (beside) {
                    reporting.run(reports);
                }
                Verdict verdict = check();
                checked.complete(null);
                supervisor.enter(Phase.REPORTING);
                if (!beside) {
                    reports.run();
                }
                return verdict;
            } finally {
                // Without a verdict the reports must end too, since closing waits for them.
                checked.cancel(false);
            }
        }
    }

    private void releaseSolver() {
        if (usedMemory() - usedAtStart > Math.max(WORTH_COLLECTING, usedAtStart)) {
            // Nearly everything is dead, so this is quick, and it spares the checker the cost of fresh pages.
            System.gc();
        }
    }

    private @Nullable Verdict check() throws IOException {
        if (!request.verify()) {
            return null;
        }
        Verdict verdict = Verification.check(staged, new Checker.Options(List.of(), null, request.threads()));
        Verification.record(staged, verdict);
        return verdict;
    }
}
