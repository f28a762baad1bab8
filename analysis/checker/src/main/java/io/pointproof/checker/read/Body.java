package io.pointproof.checker.read;

import io.pointproof.checker.read.Statement.Op;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A method's IR as the certificate gives it. Every value and block that it names is in range; nothing else is known.
 *
 * @param contracts by tag
 * @param dynamics its statements that stand for an invokedynamic
 */
public record Body(
        int parameters,
        int values,
        List<Block> blocks,
        List<Statement> statements,
        Map<String, Contract> contracts,
        List<LineState> lines,
        List<Statement> dynamics) {

    public enum BlockKind {
        ENTRY,
        CODE,
        LANDING,
        EDGE,
        BODY
    }

    /** Its statements are those from {@code first} up to, but not including, {@code end}. A frame is pairs of slot and value. */
    @SuppressWarnings("ArrayRecordComponent") // Objects for its slots would be a tenth of the IR.
    public record Block(
            BlockKind kind, int start, int count, int[] frame, List<Handler> handlers, int first, int end) {}

    /** With no type, it catches all. */
    public record Handler(@Nullable String type, int block) {}

    public record Contract(String block, String tag, int bits, List<Incoming> incoming) {}

    public record Incoming(String edge, String predecessor, int value) {}

    public record LineState(int block, int position, int line, List<Local> locals) {}

    public record Local(String name, int value) {}

    public static String tagOf(int block) {
        return "bb" + block + "_edge";
    }

    public Block block(int id) {
        return blocks.get(id);
    }

    public Statement statement(int id) {
        return statements.get(id);
    }

    public Statement terminator(int block) {
        return statement(block(block).end() - 1);
    }

    public List<Statement> statementsOf(int block) {
        return statements.subList(block(block).first(), block(block).end());
    }

    /** The id of a block's first statement that is no PHI. */
    public int pastPhis(int block) {
        int id = block(block).first();
        while (statement(id).op == Op.PHI) {
            id++;
        }
        return id;
    }

    public boolean isGenerated() {
        return block(0).kind() == BlockKind.BODY;
    }

    /** The block that an edge to {@code block} really leads to. */
    public int pastEdge(int block) {
        return block(block).kind() == BlockKind.EDGE ? terminator(block).blocks[0] : block;
    }

    /** The value that a handler's catch defines. */
    public int caughtBy(Handler handler) {
        int landing = pastEdge(handler.block());
        return statement(pastPhis(landing)).result;
    }
}
