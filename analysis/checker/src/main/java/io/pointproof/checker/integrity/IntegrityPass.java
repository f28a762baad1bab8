package io.pointproof.checker.integrity;

import static io.pointproof.checker.Rejection.require;

import io.pointproof.checker.Verdict;
import io.pointproof.checker.Workers;
import io.pointproof.checker.contracts.ContractsPass;
import io.pointproof.checker.framework.FrameworkPass;
import io.pointproof.checker.model.ModelTables;
import io.pointproof.checker.read.Bound;
import io.pointproof.checker.read.Certificate;
import io.pointproof.checker.read.Certificate.Site;
import io.pointproof.checker.read.CertificateReader;
import io.pointproof.checker.read.Limits;
import io.pointproof.checker.read.Manifest;
import io.pointproof.checker.read.Sha256;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** The certificate is whole, within the limits, and made with the format and the models that we know. */
public final class IntegrityPass {
    private static final Set<String> CAPABILITIES =
            Set.of(ContractsPass.DISCRIMINATOR, ContractsPass.POINTER_UNION, ContractsPass.CALL_DISPATCH);
    private static final Verdict.Assumption COMPLETE_CLASS_PATH = new Verdict.Assumption(
            "complete-class-path",
            "The class path is complete: a class that is missing here is missing at run time.",
            true);

    private IntegrityPass() {}

    public static Manifest readManifest(Path folder) throws IOException {
        return Manifest.read(bytes(folder, Manifest.FILE, Limits.MANIFEST_BYTES));
    }

    /** Each file is read once, so the bytes that are hashed are the bytes that are checked. */
    public static CertificateReader open(Path folder, Manifest manifest, Workers workers) throws IOException {
        for (String capability : manifest.capabilities()) {
            require(CAPABILITIES.contains(capability), "the capability %s is unknown", capability);
        }
        Set<String> unknown = new TreeSet<>(manifest.files().keySet());
        Map<String, byte[]> stored = new HashMap<>();
        List<Runnable> hashChecks = new ArrayList<>();
        List<String> tables = new ArrayList<>(CertificateReader.TABLES);
        if (manifest.format() >= 2 && unknown.contains(Bound.TABLE + CertificateReader.SUFFIX)) {
            tables.add(Bound.TABLE);
        }
        for (String table : tables) {
            String file = table + CertificateReader.SUFFIX;
            require(unknown.remove(file), "the manifest has no hash for %s", file);
            byte[] bytes = bytes(folder, file, Limits.STORED_BYTES);
            hashChecks.add(() -> require(
                    Sha256.of(bytes).equals(manifest.files().get(file)), "%s does not have the manifest's hash", file));
            stored.put(table, bytes);
        }
        workers.run(hashChecks);
        require(unknown.isEmpty(), "the manifest lists unknown files: %s", unknown);
        return new CertificateReader(manifest, stored);
    }

    /** The certificate rests on the checker's own tables, and says so. */
    public static void checkModels(Manifest manifest, ModelTables tables) {
        require(
                manifest.models().equals(tables.sha256()),
                "the certificate was made with other model tables than this checker's: use the version that made it");
        Set<Verdict.Assumption> listed = new HashSet<>(manifest.assumptions());
        for (Verdict.Assumption assumption : tables.assumptions()) {
            require(listed.contains(assumption), "the assumption %s is missing or reworded", assumption.id());
        }
    }

    public static void checkReferences(Certificate certificate) {
        Manifest manifest = certificate.manifest;
        Map<String, Boolean> byUser = new HashMap<>();
        for (Verdict.Assumption assumption : manifest.assumptions()) {
            require(byUser.put(assumption.id(), assumption.user()) == null, "two assumptions are %s", assumption.id());
        }
        require(
                !manifest.completeClassPath() || manifest.assumptions().contains(COMPLETE_CLASS_PATH),
                "the class path is declared complete without the assumption complete-class-path, as the user's and in"
                        + " its own words");
        for (Manifest.BlindSpot spot : manifest.blindSpots()) {
            require(spot.method() < certificate.methods.size(), "a blind spot's method is out of range");
            require(
                    spot.acceptedBy() == null
                            || byUser.getOrDefault(spot.acceptedBy(), false)
                            || (manifest.format() >= 2 && spot.acceptedBy().startsWith(FrameworkPass.MODEL)),
                    "a blind spot is accepted by %s, which is no assumption of the user's",
                    spot.acceptedBy());
        }
        for (Site site : certificate.sites) {
            for (String assumption : site.assumptions()) {
                require(byUser.containsKey(assumption), "a site's assumption %s is not in the manifest", assumption);
            }
        }
    }

    public static byte[] bytes(Path folder, String name, int limit) throws IOException {
        Path file = folder.resolve(name);
        require(Files.isRegularFile(file), "%s is missing", name);
        require(Files.size(file) <= limit, "%s is larger than the limit of %d MiB", name, limit >> 20);
        return Files.readAllBytes(file);
    }
}
