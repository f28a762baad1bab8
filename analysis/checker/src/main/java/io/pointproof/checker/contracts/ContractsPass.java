package io.pointproof.checker.contracts;

import static io.pointproof.checker.Rejection.require;

import io.pointproof.checker.Rejection;
import io.pointproof.checker.form.ControlFlow;
import io.pointproof.checker.read.Body;
import io.pointproof.checker.read.Body.BlockKind;
import io.pointproof.checker.read.Body.Contract;
import io.pointproof.checker.read.Body.Incoming;
import io.pointproof.checker.read.Certificate;
import io.pointproof.checker.read.Statement;
import io.pointproof.checker.read.Statement.Op;
import io.pointproof.checker.read.Statement.Tag;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Each tag really says by which edge its block was entered, and only such tags guard anything. */
public final class ContractsPass {
    public static final String DISCRIMINATOR = "bounded-shared-phi-edge-discriminator";
    public static final String POINTER_UNION = "bounded-pointer-union";
    public static final String CALL_DISPATCH = "bounded-indirect-call-dispatch";
    private static final int TAG_BITS = 32;
    private static final int MOST_EDGES = 256;

    private final Body body;
    private final ControlFlow flow;
    private final List<String> capabilities;

    /** The edge blocks that some contract accounts for. */
    private final BitSet registered = new BitSet();

    private ContractsPass(ControlFlow flow, List<String> capabilities) {
        this.body = flow.body;
        this.flow = flow;
        this.capabilities = capabilities;
    }

    public static void checkCapabilities(Certificate certificate) {
        List<String> capabilities = certificate.manifest.capabilities();
        boolean declared = capabilities.contains(DISCRIMINATOR);
        require(
                !declared || capabilities.contains(POINTER_UNION) || capabilities.contains(CALL_DISPATCH),
                "%s is declared without %s or %s",
                DISCRIMINATOR,
                POINTER_UNION,
                CALL_DISPATCH);
        require(
                !declared
                        || certificate.bodies.stream()
                                .anyMatch(body ->
                                        body != null && !body.contracts().isEmpty()),
                "%s is declared, and there is no contract",
                DISCRIMINATOR);
    }

    public static void checkGenerated(Body body) {
        boolean guarded = body.statements().stream().anyMatch(statement -> statement.guard != null);
        require(body.contracts().isEmpty() && !guarded, "a generated body has a contract or a guard");
    }

    public static void check(ControlFlow flow, List<String> capabilities) {
        new ContractsPass(flow, capabilities).checkAll();
    }

    private void checkAll() {
        require(
                body.contracts().isEmpty() || capabilities.contains(DISCRIMINATOR),
                "there is a contract, and the capability %s is not declared",
                DISCRIMINATOR);
        checkMerges();
        checkStatements();
    }

    private void checkMerges() {
        int contracted = 0;
        for (int block = 0; block < body.blocks().size(); block++) {
            int pastPhis = body.pastPhis(block);
            if (pastPhis > body.block(block).first() && flow.predecessors(block).length <= MOST_EDGES) {
                checkContract(block);
                contracted++;
            }
            for (int id = body.block(block).first(); id < pastPhis; id++) {
                Statement phi = body.statement(id);
                boolean matches = Arrays.equals(phi.blocks, flow.predecessors(block));
                require(matches && block > 0, "the PHI v%d has not one operand for each predecessor", phi.result);
            }
        }
        require(contracted == body.contracts().size(), "a contract is for no block with PHIs and at most 256 edges");
    }

    private void checkStatements() {
        boolean onlyFunctionPhis = !body.contracts().isEmpty() && !capabilities.contains(POINTER_UNION);
        BitSet receivers = new BitSet();
        for (int id = 0, count = body.statements().size(); id < count; id++) {
            Statement statement = body.statement(id);
            int block = flow.blockOf(id);
            if ((statement.op == Op.TAG || body.block(block).kind() == BlockKind.EDGE) && !registered.get(block)) {
                throw new Rejection("bb%d sets a tag or is an edge block, and is on no edge of a contract", block);
            }
            if (statement.guard != null) {
                checkGuard(statement, statement.guard);
            }
            if (onlyFunctionPhis && statement.op.hasReceiver() && flow.root(statement.uses[0]) != Statement.NONE) {
                receivers.set(flow.root(statement.uses[0]));
            }
        }
        if (onlyFunctionPhis) {
            checkOnlyFunctionPhis(receivers);
        }
    }

    private void checkContract(int block) {
        Contract contract = body.contracts().get(Body.tagOf(block));
        if (contract == null || !contract.block().equals(name(block))) {
            throw new Rejection("bb%d has PHIs and no contract", block);
        }
        require(contract.bits() == TAG_BITS, "the tag %s has %d bits, not 32", contract.tag(), contract.bits());
        Map<Integer, Integer> edgeFrom = new HashMap<>();
        for (int edge : flow.entering(block)) {
            require(body.block(edge).kind() == BlockKind.EDGE, "bb%d enters bb%d without an edge block", edge, block);
            require(flow.entering(edge).length == 1, "the edge block bb%d has not one predecessor", edge);
            int predecessor = flow.entering(edge)[0];
            require(edgeFrom.put(predecessor, edge) == null, "bb%d has two edges to bb%d", predecessor, block);
        }
        for (Incoming incoming : contract.incoming()) {
            require(
                    incoming.predecessor().equals(name(incoming.value())),
                    "the edge %s has the value %d, which is not the id of its predecessor",
                    incoming.edge(),
                    incoming.value());
            Integer edge = edgeFrom.remove(incoming.value());
            if (edge == null || !incoming.edge().equals(incoming.predecessor() + '_' + contract.block())) {
                throw new Rejection("the edge %s is repeated, or is no edge into bb%d", incoming.edge(), block);
            }
            List<Statement> statements = body.statementsOf(edge);
            Tag tag = statements.get(0).op == Op.TAG ? statements.get(0).subject(Tag.class) : null;
            require(
                    tag != null && tag.name().equals(contract.tag()) && tag.value() == incoming.value(),
                    "the edge %s does not set %s to %d",
                    incoming.edge(),
                    contract.tag(),
                    incoming.value());
            require(
                    statements.size() == 2 && body.block(edge).handlers().isEmpty(),
                    "the edge %s does more than set its tag and jump",
                    incoming.edge());
            registered.set(edge);
        }
        require(
                edgeFrom.isEmpty(),
                "the contract of bb%d lacks the edges from the blocks %s",
                block,
                edgeFrom.keySet());
    }

    private void checkGuard(Statement statement, String tag) {
        require(
                body.contracts().containsKey(tag),
                "`%s` is guarded by %s, which no contract registers",
                statement,
                tag);
        require(statement.op == Op.STORE || statement.op.hasReceiver(), "`%s` cannot have a guard", statement);
        boolean correlated = false;
        for (int i = 1; i < statement.uses.length; i++) {
            correlated |= flow.isPhiOf(flow.root(statement.uses[i]), tag);
        }
        require(
                correlated && flow.isPhiOf(flow.root(statement.uses[0]), tag),
                "the operands of `%s` are not PHIs of the block of %s",
                statement,
                tag);
        require(
                statement.op == Op.STORE || capabilities.contains(CALL_DISPATCH),
                "`%s` is guarded, and the capability %s is not declared",
                statement,
                CALL_DISPATCH);
    }

    private void checkOnlyFunctionPhis(BitSet receivers) {
        for (int value = 0; value < body.values(); value++) {
            if (flow.isPhiOf(value, Body.tagOf(flow.phiBlock(value)))) {
                require(
                        receivers.get(value) && capabilities.contains(CALL_DISPATCH),
                        "the PHI v%d needs the capability %s",
                        value,
                        POINTER_UNION);
            }
        }
    }

    private static String name(int block) {
        return "bb" + block;
    }
}
