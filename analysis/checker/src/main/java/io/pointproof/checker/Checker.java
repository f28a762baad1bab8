package io.pointproof.checker;

import io.pointproof.checker.alias.AliasPass;
import io.pointproof.checker.bound.BoundPass;
import io.pointproof.checker.closure.Closure;
import io.pointproof.checker.closure.ClosurePass;
import io.pointproof.checker.contracts.ContractsPass;
import io.pointproof.checker.fidelity.FidelityPass;
import io.pointproof.checker.framework.FrameworkPass;
import io.pointproof.checker.integrity.IntegrityPass;
import io.pointproof.checker.link.ClassPath;
import io.pointproof.checker.link.Hierarchy;
import io.pointproof.checker.link.Inputs;
import io.pointproof.checker.link.ObjectTypes;
import io.pointproof.checker.link.Program;
import io.pointproof.checker.model.ModelTables;
import io.pointproof.checker.read.Certificate;
import io.pointproof.checker.read.Certificate.MethodKind;
import io.pointproof.checker.read.CertificateReader;
import io.pointproof.checker.read.Manifest;
import io.pointproof.checker.witness.WitnessPass;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/** Checks certificates. A folder is a result folder, or the certificate folder inside one. */
public final class Checker {
    /**
     * Where the inputs are, if not where {@code inputs.json} says.
     *
     * @param sources jars and folders that stand in for the certificate's sources, matched by hash and then by name
     * @param jdk the JDK's home
     */
    public record Options(List<Path> sources, @Nullable Path jdk, int threads) {
        /** The inputs where they were, and every core. */
        public static Options defaults() {
            return new Options(List.of(), null, Runtime.getRuntime().availableProcessors());
        }
    }

    private final Path folder;
    private final Options options;
    private final Workers workers;
    private Pass pass = Pass.INTEGRITY;

    private Checker(Path folder, Options options) throws MissingInputException {
        Path nested = folder.resolve("certificate");
        this.folder = Files.isDirectory(nested) ? nested : folder;
        this.options = options;
        this.workers = new Workers(options.threads());
        if (!Files.isDirectory(nested) && !Files.exists(folder.resolve(Manifest.FILE))) {
            throw new MissingInputException(folder + ": no certificate is there");
        }
    }

    /** Runs every pass. */
    public static Verdict check(Path folder, Options options) throws MissingInputException {
        Checker checker = new Checker(folder, options);
        return checker.verdictOf(manifest -> checker.checkAll(manifest, ModelTables.of(manifest)));
    }

    static Verdict check(Path folder, Options options, ModelTables tables) throws MissingInputException {
        Checker checker = new Checker(folder, options);
        return checker.verdictOf(manifest -> checker.checkAll(manifest, tables));
    }

    /**
     * Checks alias proofs, each a line in the format of the {@code alias} file, and needs no inputs. It takes the
     * certificate's IR and sets as they are: the proofs hold if {@link #check} accepted the same manifest hash.
     */
    public static Verdict checkAliasProofs(Path folder, List<String> lines) throws MissingInputException {
        Checker checker = new Checker(folder, Options.defaults());
        return checker.verdictOf(manifest -> checker.checkProofs(manifest, lines));
    }

    private interface Check {
        Verdict run(Manifest manifest) throws IOException, MissingInputException;
    }

    private Verdict verdictOf(Check check) throws MissingInputException {
        try {
            return check.run(IntegrityPass.readManifest(folder));
        } catch (IOException e) {
            throw new MissingInputException("an input cannot be read: " + e);
        } catch (RuntimeException fault) {
            return Rejection.of(fault).verdict(pass);
        }
    }

    private Verdict checkAll(Manifest manifest, ModelTables tables) throws IOException, MissingInputException {
        FutureTask<Inputs> locating = new FutureTask<>(() -> Inputs.locate(folder, manifest, options));
        workers.start(locating);
        CertificateReader reader = IntegrityPass.open(folder, manifest, workers);
        IntegrityPass.checkModels(manifest, tables);
        Inputs inputs = resultOf(locating);
        Certificate certificate = reader.readAll(workers);
        IntegrityPass.checkReferences(certificate);
        List<String> ofSites = new ArrayList<>();
        try (ClassPath classPath = new ClassPath(manifest, inputs)) {
            Program program = Program.of(certificate, classPath, tables);
            pass = Pass.CONTRACTS;
            ContractsPass.checkCapabilities(certificate);
            pass = Pass.FIDELITY;
            new FidelityPass(program).run(workers);
            pass = Pass.CLOSURE;
            Closure closure = Closure.of(program);
            Map<Pass, Runnable> rest = new LinkedHashMap<>();
            rest.put(Pass.CLOSURE, () -> new ClosurePass(closure).run(workers));
            if (manifest.format() >= 2) {
                rest.put(Pass.WITNESSES, () -> ofSites.addAll(WitnessPass.run(closure)));
                rest.put(Pass.FRAMEWORKS, () -> new FrameworkPass(closure).run());
            }
            rest.put(Pass.BOUND, () -> BoundPass.run(program, reader.readBound(), workers));
            rest.put(Pass.ALIAS, () -> AliasPass.run(certificate, program.hierarchy(), closure.types(), workers));
            runTogether(rest);
        }
        return acceptance(certificate, trusted(certificate, ofSites));
    }

    private static Inputs resultOf(FutureTask<Inputs> task) throws IOException, MissingInputException {
        task.run();
        try {
            return task.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof MissingInputException missing) {
                throw missing;
            } else if (e.getCause() instanceof IOException unreadable) {
                throw unreadable;
            } else if (e.getCause() instanceof RuntimeException fault) {
                throw fault;
            }
            throw (Error) Objects.requireNonNull(e.getCause());
        }
    }

    /** For passes that change nothing that another reads. If several fail, the first in the order given is reported. */
    private void runTogether(Map<Pass, Runnable> passes) {
        List<Pass> order = List.copyOf(passes.keySet());
        Set<Pass> passed = ConcurrentHashMap.newKeySet();
        try {
            workers.forEach(order.size(), () -> job -> {
                Objects.requireNonNull(passes.get(order.get(job))).run();
                passed.add(order.get(job));
            });
        } finally {
            pass = order.stream()
                    .filter(each -> !passed.contains(each))
                    .findFirst()
                    .orElse(pass);
        }
    }

    private Verdict checkProofs(Manifest manifest, List<String> lines) throws IOException {
        Certificate certificate = IntegrityPass.open(folder, manifest, workers).readFor(lines, workers);
        pass = Pass.ALIAS;
        Hierarchy hierarchy = Hierarchy.listedIn(certificate);
        AliasPass.run(certificate, hierarchy, new ObjectTypes(certificate.objects, hierarchy), workers);
        return acceptance(certificate, List.of("the earlier acceptance of this certificate, and all that it trusted"));
    }

    private static List<String> trusted(Certificate certificate, List<String> ofSites) {
        List<String> trusted = new ArrayList<>(List.of(
                "the checker and its two libraries, ASM and Jackson",
                "the model tables",
                "the manifest's choice of entry points and class path",
                "the classes of JDK " + certificate.manifest.jdk().version() + " as installed"));
        trusted.addAll(ofSites);
        if (certificate.manifest.format() == 1 && !certificate.sites.isEmpty()) {
            trusted.add("the targets of reflective and dynamic calls (sites: " + certificate.sites.size() + ", stubs: "
                    + count(certificate, MethodKind.SITE) + ')');
        }
        if (certificate.manifest.sources().stream().anyMatch(source -> source.kind() == Manifest.SourceKind.JIMPLE)) {
            trusted.add("the IR of Jimple inputs, which have no bytecode (methods: "
                    + count(certificate, MethodKind.JIMPLE) + ')');
        }
        if (certificate.manifest.format() == 1) {
            trusted.add("the rules of certificate format 1, which are known to miss some calls through reflection, JDK"
                    + " summaries and a library's callers: analyse again before you rely on an \"unreachable\"");
        }
        return List.copyOf(trusted);
    }

    private static long count(Certificate certificate, MethodKind kind) {
        return certificate.methods.stream()
                .filter(method -> method.kind() == kind)
                .count();
    }

    private static Verdict acceptance(Certificate certificate, List<String> trusted) {
        Manifest manifest = certificate.manifest;
        List<Verdict.BlindSpot> open = new ArrayList<>();
        for (Manifest.BlindSpot spot : manifest.openBlindSpots()) {
            String method =
                    spot.method() < 0 ? null : certificate.method(spot.method()).toString();
            open.add(new Verdict.BlindSpot(spot.cause(), spot.subject(), method));
        }
        return new Verdict.Accepted(manifest.sha256(), trusted, List.copyOf(manifest.assumptions()), List.copyOf(open));
    }
}
