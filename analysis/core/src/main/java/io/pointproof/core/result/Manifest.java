package io.pointproof.core.result;

import io.pointproof.core.input.Origin;
import io.pointproof.core.result.store.Json;
import io.pointproof.core.result.store.ResultException;
import io.pointproof.core.result.verdict.BlindSpots;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a certificate says about itself. Its blind spots are in {@link BlindSpots}.
 *
 * @param format a result of an earlier format lacks the files that came later
 */
public record Manifest(
        int format,
        String producer,
        String context,
        String heap,
        boolean completeClassPath,
        String jdkVersion,
        List<Source> sources,
        List<Container> containers,
        List<EntryPoint> entryPoints,
        List<Assumption> assumptions,
        Map<String, String> fileHashes) {

    private static final int FORMAT = 2;

    /** A file or folder that was analysed. */
    public record Source(String name, String kind, String sha256) {}

    /** A jar or folder of the class path; {@code coordinates} is {@code group:artifact:version}. */
    public record Container(
            int source,
            @Nullable String nested,
            String prefix,
            Origin role,
            String name,
            @Nullable String coordinates) {
        /** The coordinates, or else the file's name. */
        public String label() {
            return coordinates == null ? name : coordinates;
        }
    }

    /** The kind is {@code main}, {@code method} or {@code library}. */
    public record EntryPoint(
            String kind,
            @Nullable String className,
            @Nullable String method) {}

    /** Something that the result rests on; {@code user} if it comes from pointproof.yml. */
    public record Assumption(String id, String text, boolean user) {}

    /** Whether callers that the analysis never saw can enter the program. */
    public boolean openWorld() {
        return entryPoints.stream().anyMatch(entry -> !entry.kind().equals("main"));
    }

    /** What an answer that needs complete sets adds to its reason if it takes the user's word; otherwise empty. */
    public String userAssumptionsClause() {
        List<String> ids = assumptions.stream()
                .filter(Assumption::user)
                .map(Assumption::id)
                .toList();
        return ids.isEmpty() ? "" : "; this rests on your assumptions: " + String.join(", ", ids);
    }

    static Manifest read(Path file, Json json) {
        int format = json.get("format").integer();
        if (format < 1 || format > FORMAT) {
            throw new ResultException(
                    file + ": the result has format " + format + ", but this Pointproof reads formats 1 to " + FORMAT
                            + "; " + (format > FORMAT ? "upgrade Pointproof or analyse again" : "analyse again"));
        }
        Map<String, String> hashes = new LinkedHashMap<>();
        for (String name : json.get("files").keys()) {
            if (!name.matches("[a-z]+\\.jsonl\\.gz")) {
                throw json.damaged("it lists a file that is no table");
            }
            hashes.put(name, json.get("files").get(name).text());
        }
        Json options = json.get("options");
        return new Manifest(
                format,
                json.get("producer").text(),
                options.get("context").text(),
                options.get("heap").text(),
                options.get("completeClassPath").isTrue(),
                json.get("jdk").get("version").text(),
                json.get("sources").map(Manifest::source),
                json.get("classPath").map(Manifest::container),
                json.get("entryPoints").map(Manifest::entryPoint),
                json.get("assumptions").map(Manifest::assumption),
                hashes);
    }

    private static Source source(Json json) {
        return new Source(
                json.get("name").text(),
                json.get("kind").text(),
                json.get("sha256").text());
    }

    private static Container container(Json json) {
        return new Container(
                json.get("source").integer(),
                json.get("nested").textOrNull(),
                json.get("prefix").text(),
                json.get("role").constant(Origin.values()),
                json.get("name").text(),
                json.get("coordinates").textOrNull());
    }

    private static EntryPoint entryPoint(Json json) {
        return new EntryPoint(
                json.get("kind").text(),
                json.get("class").textOrNull(),
                json.get("method").textOrNull());
    }

    private static Assumption assumption(Json json) {
        return new Assumption(
                json.get("id").text(), json.get("text").text(), json.get("user").isTrue());
    }
}
