package io.pointproof.maven;

import io.pointproof.core.result.Result;
import io.pointproof.core.result.verdict.BlindSpots;
import io.pointproof.core.rule.ResultText;
import io.pointproof.core.run.Analysis;
import io.pointproof.core.run.AnalysisRequest;
import io.pointproof.core.run.Outcome;
import io.pointproof.core.run.Reporter;
import io.pointproof.core.text.JavaNames;
import io.pointproof.report.Reports;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.maven.plugin.MojoFailureException;

/**
 * Runs an analysis if one is needed, and tells the log of its result.
 *
 * @param module what the module's goals remember during one build
 */
record ModuleAnalysis(BuildLog log, List<Path> sourceRoots, Path projectFolder, Map<String, Object> module) {
    static Path reportIn(Path resultFolder) {
        return resultFolder.resolve("report").resolve("index.html");
    }

    Result bringUpToDate(AnalysisRequest.Builder builder, String description) throws MojoFailureException {
        AnalysisRequest request = builder.build();
        Reporter reports = Reports.reporter(request.configuration(), sourceRoots, projectFolder, log::warning);
        log.info("Analysing " + description);
        // A result that is reused gets new reports, but once in a build is enough.
        boolean reported = module.put("reported " + request.out(), true) != null;
        Outcome outcome = Analysis.run(builder.reporter(staged -> {
                    if (!reported || !Files.exists(reportIn(staged.folder()))) {
                        reports.write(staged);
                    }
                })
                .build());
        Result result = Result.open(request.out());
        if (outcome.reused()) {
            log.info("The result is up to date: " + request.out());
        } else {
            summarise(result);
        }
        if (!result.certification().accepted()) {
            throw new MojoFailureException(
                    BuildLog.inMavenTerms(result.certification().detail()));
        }
        int open = result.blindSpots().openCount();
        if (request.strict() && open > 0) {
            throw new MojoFailureException("pointproof.strict is set, and there are open blind spots: "
                    + BuildLog.inMavenTerms(result.blindSpots().groups().get(0).summary()));
        }
        return result;
    }

    private void summarise(Result result) {
        log.info(JavaNames.count(result.summary().count("reachableMethods"), "reachable method") + "; "
                + result.certification().detail());
        BlindSpots spots = result.blindSpots();
        if (spots.openCount() > 0) {
            log.warning("With " + JavaNames.count(spots.openCount(), "open blind spot")
                    + (result.verdicts().closedWorld()
                            ? ", at most what lies outside the outer bound is"
                            : ", nothing is")
                    + " certified unreachable. The report shows how to close them.");
            ResultText.blindSpots(result).forEach(log::warning);
        }
        log.info("Report: " + reportIn(result.folder()));
    }
}
