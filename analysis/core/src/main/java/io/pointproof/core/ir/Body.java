package io.pointproof.core.ir;

import java.util.ArrayList;
import java.util.List;

/**
 * A method's pointer IR. Block 0 is the entry.
 *
 * @param parameters how many of the first values are the receiver, if any, and the reference parameters
 * @param values how many values there are
 * @param lines what the named locals hold; empty for the JDK and for code with no debug information
 */
public record Body(
        int parameters, int values, List<Block> blocks, List<Discriminator> discriminators, List<LineState> lines) {

    /** All statements, block after block. A statement's index in this list is its id. */
    public List<Statement> statements() {
        List<Statement> all = new ArrayList<>();
        for (Block block : blocks) {
            for (Statement statement : block.statements()) {
                all.add(statement);
            }
        }
        return all;
    }

    /** The statement with an id. */
    public Statement statement(int id) {
        int rest = id;
        for (Block block : blocks) {
            if (rest < block.statements().size()) {
                return block.statements().get(rest);
            }
            rest -= block.statements().size();
        }
        throw new IndexOutOfBoundsException(id);
    }
}
