package io.pointproof.report.html;

import io.pointproof.core.alias.AliasAnswer;
import io.pointproof.core.alias.Proof;
import io.pointproof.core.config.Waiver;
import io.pointproof.core.json.JsonObject;
import io.pointproof.core.result.Certification;
import io.pointproof.core.result.Manifest;
import io.pointproof.core.result.Result;
import io.pointproof.core.result.bound.StoredBound;
import io.pointproof.core.result.verdict.BlindSpots;
import io.pointproof.core.result.verdict.Reach;
import io.pointproof.core.result.verdict.Verdicts;
import io.pointproof.core.rule.RuleOutcome;
import io.pointproof.core.rule.RuleReport;
import io.pointproof.report.text.Wording;
import java.util.List;
import java.util.Locale;

/** All that the first screen shows, so that it needs no other table. */
final class Overview {
    private Overview() {}

    static JsonObject of(Result result, Shares shares, RuleReport rules, List<String> warnings) {
        Manifest manifest = result.manifest();
        BlindSpots spots = result.blindSpots();
        Verdicts verdicts = result.verdicts();
        return new JsonObject()
                .put("producer", manifest.producer())
                .put("jdk", manifest.jdkVersion())
                .put("context", manifest.context())
                .put("heap", manifest.heap())
                .putEach("entryPoints", manifest.entryPoints(), Overview::entryPoint)
                .putEach("assumptions", verdicts.assumptions(), Overview::assumption)
                .put("certificate", certificate(result.certification()))
                .put("completeClassPath", manifest.completeClassPath())
                .put("closedWorld", verdicts.closedWorld())
                .put("closedWorldText", Verdicts.CLOSED_WORLD.text())
                .put("setsComplete", verdicts.setsComplete())
                .put("hasBound", StoredBound.isIn(result))
                .put("outsideBound", Standings.json(verdicts.of(List.of())))
                .put("uncoveredBlindSpots", verdicts.uncovered().size())
                .put("reachableMethods", result.methods().declared().size())
                .putEach("containers", manifest.containers(), container -> container(container, shares))
                .put("packages", shares.largestPackages())
                .putEach("rules", rules.outcomes(), Overview::rule)
                .putEach("blindSpots", spots.groups(), Overview::blindSpots)
                .put("acceptedBlindSpots", spots.all().size() - spots.openCount())
                .put("warnings", warnings);
    }

    private static JsonObject entryPoint(Manifest.EntryPoint entry) {
        return new JsonObject().put("kind", entry.kind()).put("method", entry.method());
    }

    private static JsonObject assumption(Manifest.Assumption assumption) {
        return new JsonObject()
                .put("id", assumption.id())
                .put("text", assumption.text())
                .put("user", assumption.user());
    }

    private static JsonObject certificate(Certification certification) {
        return new JsonObject()
                .put("state", certification.state().name().toLowerCase(Locale.ROOT))
                .put("detail", certification.detail())
                .put("sha256", certification.manifestSha256())
                .put("trusted", certification.trusted());
    }

    private static JsonObject container(Manifest.Container container, Shares shares) {
        return shares.of(container)
                .put("name", container.name())
                .put("label", container.label())
                .put("role", container.role().name().toLowerCase(Locale.ROOT));
    }

    private static JsonObject rule(RuleOutcome outcome) {
        Reach reach = outcome.reach();
        AliasAnswer alias = outcome.alias();
        Waiver waiver = outcome.waiver();
        return new JsonObject()
                .put("id", outcome.rule().id())
                .put("claim", outcome.claim())
                .put("purpose", outcome.rule().reason())
                .put("advisory", outcome.rule().advisory())
                .put("dependency", outcome.rule().dependency())
                .put("versions", outcome.rule().versions())
                .putEach("jars", outcome.containers(), Manifest.Container::label)
                .put("status", outcome.status().word())
                .put("reason", outcome.reason())
                .put("notes", outcome.notes())
                .put("fails", outcome.fails())
                .put("waived", outcome.waived())
                .put("waiver", waiver == null ? null : waiver(waiver))
                .putEach("proofs", alias == null ? List.of() : alias.proofs(), Overview::proof)
                .put("reach", reach == null ? null : Standings.withPaths(reach));
    }

    private static JsonObject proof(Proof proof) {
        return new JsonObject()
                .put("method", proof.method().id())
                .putEach(
                        "steps",
                        proof.steps(),
                        step -> List.of(step.p(), step.q(), step.rule().word()));
    }

    private static JsonObject waiver(Waiver waiver) {
        return new JsonObject()
                .put("reason", waiver.reason())
                .put(
                        "expires",
                        waiver.expires() == null ? null : waiver.expires().toString());
    }

    private static JsonObject blindSpots(BlindSpots.Group group) {
        return new JsonObject()
                .put("cause", group.cause())
                .put("explanation", Wording.explainCause(group.cause()))
                .put("places", group.spots().size());
    }
}
