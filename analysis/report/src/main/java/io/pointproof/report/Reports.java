package io.pointproof.report;

import io.pointproof.core.config.Configuration;
import io.pointproof.core.input.InputException;
import io.pointproof.core.result.Result;
import io.pointproof.core.rule.RuleReport;
import io.pointproof.core.rule.Rules;
import io.pointproof.core.run.Reporter;
import io.pointproof.core.triage.StoredTriage;
import io.pointproof.core.triage.TriageReport;
import io.pointproof.report.html.HtmlReport;
import io.pointproof.report.sarif.SarifLog;
import io.pointproof.report.source.SourceRoots;
import io.pointproof.report.vex.Vex;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Writes the HTML report, the SARIF log and, if a rule or a stored triage names an advisory, VEX. */
public final class Reports {
    private static final String HTML_FOLDER = "report";
    private static final String SARIF = "pointproof.sarif";
    private static final String VEX = "pointproof.openvex.json";
    private static final String CYCLONE_DX = "pointproof.cdx.json";

    private Reports() {}

    /**
     * What was written.
     *
     * @param files the HTML page first
     * @param warnings what had to be left out, a sentence each, not yet safe for a terminal
     */
    public record Written(List<Path> files, List<String> warnings) {}

    /** The last step of an analysis: applies the configuration's rules, and writes the reports into the result. */
    public static Reporter reporter(
            Configuration configuration, List<Path> sourceRoots, Path projectFolder, Consumer<String> warnings) {
        return result -> {
            Path folder = result.folder();
            new SourcePlaces(sourceRoots, projectFolder).write(folder);
            RuleReport rules = Rules.check(result, configuration, Rules.today());
            write(result, rules, sourceRoots, projectFolder, folder).warnings().forEach(warnings);
        };
    }

    /**
     * Replaces the reports in a folder. The earlier ones stay if the new ones cannot be written.
     *
     * @param sourceRoots folders of source files; those that do not exist are ignored
     * @param projectFolder SARIF's paths are relative to the Git work tree that holds it or the sources, or else to itself
     * @throws InputException if the result is damaged or the folder cannot be written
     */
    public static Written write(
            Result result, RuleReport rules, List<Path> sourceRoots, Path projectFolder, Path folder) {
        return write(result, rules, sourceRoots, projectFolder, false, folder);
    }

    /** The same. With {@code allBodies}, the HTML has the variables and flow graph of every reached method. */
    public static Written write(
            Result result,
            RuleReport rules,
            List<Path> sourceRoots,
            Path projectFolder,
            boolean allBodies,
            Path folder) {
        List<Path> inputs =
                result.inputs().sources().stream().map(result.folder()::resolve).toList();
        SourceRoots roots = new SourceRoots(inputs, sourceRoots);
        Path htmlFolder = folder.resolve(HTML_FOLDER);
        try (Staging staging = new Staging(htmlFolder)) {
            TriageReport triage = StoredTriage.decide(result, rules.configuration(), Rules.today())
                    .orElse(null);
            List<String> warnings = HtmlReport.write(result, rules, triage, roots, allBodies, staging.folder());
            SarifLog.of(result, rules, triage, roots, projectFolder)
                    .write(staging.folder().resolve(SARIF));
            Optional<Vex> vex = Vex.of(result, rules, triage, Instant.now());
            if (vex.isPresent()) {
                vex.get().openVex().write(staging.folder().resolve(VEX));
                if (triage != null) {
                    vex.get().cycloneDx().write(staging.folder().resolve(CYCLONE_DX));
                }
            }
            staging.publish(HtmlReport.ENTRIES, htmlFolder);
            staging.publish(List.of(SARIF, VEX, CYCLONE_DX), folder);
            List<Path> files = Stream.of(
                            htmlFolder.resolve(HtmlReport.PAGE),
                            folder.resolve(SARIF),
                            folder.resolve(VEX),
                            folder.resolve(CYCLONE_DX))
                    .filter(Files::exists)
                    .toList();
            return new Written(files, List.copyOf(warnings));
        } catch (IOException e) {
            throw InputException.of(e instanceof FileSystemException system ? system.getFile() : folder, e);
        }
    }
}
