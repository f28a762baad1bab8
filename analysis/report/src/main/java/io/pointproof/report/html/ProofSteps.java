package io.pointproof.report.html;

import io.pointproof.core.alias.Proof;
import io.pointproof.core.alias.Step;
import io.pointproof.core.ir.Statement;
import io.pointproof.core.json.JsonObject;
import io.pointproof.core.result.store.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The steps of one method's alias proofs in words, each with the steps that it rests on and the merge to draw. */
final class ProofSteps {
    private final FlowNodes nodes;
    private final List<Claim> claims;
    private final Map<Long, Integer> indexByPair = new HashMap<>();
    // Steps repeat these many times over.
    private final Map<Long, String> operands = new HashMap<>();
    private final Map<Long, Integer> lastLines = new HashMap<>();

    private record Claim(int p, int q, String rule) {}

    private ProofSteps(FlowNodes nodes, List<Claim> claims) {
        this.nodes = nodes;
        this.claims = claims;
        for (int i = 0; i < claims.size(); i++) {
            Claim claim = claims.get(i);
            indexByPair.put(pair(claim.p(), claim.q()), i);
            indexByPair.put(pair(claim.q(), claim.p()), i);
        }
    }

    /** A rule's proof. Its first step claims the rule's pair. */
    static JsonObject of(Proof proof) {
        List<Claim> claims = proof.steps().stream()
                .map(step -> new Claim(step.p(), step.q(), step.rule().word()))
                .toList();
        return new ProofSteps(new FlowNodes(proof.method(), proof.body()), claims)
                .json()
                .put("method", proof.method().id());
    }

    /** A line of the certificate's alias graph, with each of its pairs once. */
    static JsonObject of(FlowNodes nodes, Json line) {
        ProofSteps steps = new ProofSteps(
                nodes,
                line.get("steps")
                        .map(step -> new Claim(
                                step.at(0).integer(),
                                step.at(1).integer(),
                                step.at(2).text())));
        Map<Integer, List<JsonObject>> accessesByStep = new LinkedHashMap<>();
        for (Json edge : line.get("edges").map(edge -> edge)) {
            accessesByStep
                    .computeIfAbsent(
                            steps.index(
                                    edge.get("from").integer(), edge.get("to").integer()),
                            absent -> new ArrayList<>())
                    .addAll(steps.accesses(edge));
        }
        List<JsonObject> pairs = new ArrayList<>();
        accessesByStep.forEach(
                (step, accesses) -> pairs.add(new JsonObject().put("step", step).put("accesses", accesses)));
        return steps.json().put("pairs", pairs);
    }

    private JsonObject json() {
        return new JsonObject().putEach("steps", claims, this::step);
    }

    private JsonObject step(Claim claim) {
        JsonObject step = new JsonObject()
                .put("values", claim.p() + "-" + claim.q())
                .put("p", nodes.label(claim.p()))
                .put("q", nodes.label(claim.q()))
                .put("rule", claim.rule());
        Statement definition = nodes.definition(claim.p());
        if (is(claim, Step.Rule.COPY) && definition instanceof Statement.Assign copy) {
            return step.put("reason", nodes.label(claim.p()) + " is a copy of " + nodes.label(copy.source()))
                    .put("premises", List.of(index(copy.source(), claim.q())));
        }
        if ((is(claim, Step.Rule.SAME_EDGE) || is(claim, Step.Rule.EACH_EDGE))
                && definition instanceof Statement.Phi phi) {
            return withMerge(step, claim, phi);
        }
        boolean hasNull = definition instanceof Statement.Null || nodes.definition(claim.q()) instanceof Statement.Null;
        String distinct = hasNull ? "one is null" : "different allocations";
        return step.put("reason", is(claim, Step.Rule.DISJOINT) ? "no object in common" : distinct)
                .put("premises", List.of());
    }

    private JsonObject withMerge(JsonObject step, Claim claim, Statement.Phi phi) {
        int block = nodes.block(claim.p());
        int line = nodes.blockLines().first(block);
        List<Integer> premises = new ArrayList<>();
        List<JsonObject> incoming = new ArrayList<>();
        for (int predecessor : phi.predecessors()) {
            int p = phi.operandFrom(predecessor);
            int q = is(claim, Step.Rule.SAME_EDGE) && nodes.definition(claim.q()) instanceof Statement.Phi other
                    ? other.operandFrom(predecessor)
                    : claim.q();
            premises.add(index(p, q));
            incoming.add(new JsonObject()
                    .put("block", predecessor)
                    .put(
                            "line",
                            lastLines.computeIfAbsent(
                                    pair(predecessor, line),
                                    key -> nodes.blockLines().last(predecessor, line)))
                    .put("operands", List.of(operand(claim.p(), p), operand(claim.q(), q))));
        }
        return step.put("reason", "apart on every edge into the merge" + (line < 0 ? "" : " at line " + line))
                .put("premises", premises)
                .put(
                        "merge",
                        new JsonObject().put("block", block).put("line", line).put("incoming", incoming));
    }

    private String operand(int variable, int value) {
        return operands.computeIfAbsent(
                pair(variable, value),
                key -> nodes.label(variable)
                        + (variable == value
                                ? " is unchanged"
                                : " ← " + nodes.label(value) + ": " + nodes.text(value)));
    }

    /** The loads and stores through one variable of a pair, and what each touches for each value of the tag. */
    private List<JsonObject> accesses(Json edge) {
        Map<Integer, List<String>> touched = new LinkedHashMap<>();
        for (Json cell : edge.get("cells").map(cell -> cell)) {
            touched.computeIfAbsent(cell.at(0).integer(), absent -> new ArrayList<>())
                    .add(nodes.label(cell.at(3).integer()) + " when "
                            + cell.at(1).text() + " = " + cell.at(2).integer());
        }
        List<JsonObject> accesses = new ArrayList<>();
        touched.forEach((statement, cases) -> accesses.add(new JsonObject()
                .put("text", FlowNodes.text(nodes.statement(statement)))
                .put("line", nodes.statement(statement).line())
                .put("base", nodes.label(edge.get("from").integer()))
                .put("touches", String.join(", ", cases))));
        return accesses;
    }

    private int index(int p, int q) {
        return Objects.requireNonNull(indexByPair.get(pair(p, q)), "a proof lacks a step");
    }

    /** Multiplied by an odd number, which loses nothing, since a Long's own hash would fold the halves together. */
    private static long pair(int first, int second) {
        return ((long) first << Integer.SIZE | Integer.toUnsignedLong(second)) * 0x9E3779B97F4A7C15L;
    }

    private static boolean is(Claim claim, Step.Rule rule) {
        return claim.rule().equals(rule.word());
    }
}
