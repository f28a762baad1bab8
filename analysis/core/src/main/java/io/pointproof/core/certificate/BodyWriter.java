package io.pointproof.core.certificate;

import io.pointproof.core.ir.Block;
import io.pointproof.core.ir.Body;
import io.pointproof.core.ir.Discriminator;
import io.pointproof.core.ir.LineState;
import io.pointproof.core.ir.Statement;
import io.pointproof.core.json.PlainLines;
import java.io.IOException;
import java.util.List;

/** Writes a method's IR exactly as it is given. It never reorders or repairs: that would hide a fault from the checker. */
final class BodyWriter {
    private final PlainLines out;
    private final Symbols symbols;
    private final StatementWriter statements;
    private final String[] blockKinds = Words.all(Block.Kind.values());
    private int leastLine;
    private List<LineState.Local> lastLocals = List.of();
    private int[] lastPairs = {};

    BodyWriter(PlainLines out, Symbols symbols) {
        this.out = out;
        this.symbols = symbols;
        this.statements = new StatementWriter(out, symbols);
    }

    /** Returns the least source line of its statements, or -1. */
    int write(Body body) throws IOException {
        leastLine = Integer.MAX_VALUE;
        out.openObject();
        out.key("parameters").number(body.parameters());
        out.key("values").number(body.values());
        out.key("blocks").openArray();
        for (Block block : body.blocks()) {
            block(block);
        }
        out.closeArray();
        if (!body.discriminators().isEmpty()) {
            out.key("phi_edge_discriminators").openArray();
            for (Discriminator contract : body.discriminators()) {
                contract(contract);
            }
            out.closeArray();
        }
        if (!body.lines().isEmpty()) {
            out.key("lines").openArray();
            for (LineState line : body.lines()) {
                line(line);
            }
            out.closeArray();
        }
        out.closeObject();
        return leastLine == Integer.MAX_VALUE ? Statement.NONE : leastLine;
    }

    private void block(Block block) throws IOException {
        out.openArray();
        out.word(blockKinds[block.kind().ordinal()]);
        out.number(block.start());
        out.number(block.count());
        out.array(block.frame());
        out.openArray();
        for (int i = 0; i < block.handlers().size(); i++) {
            Block.Handler handler = block.handlers().get(i);
            out.number(symbols.name(handler.type()));
            out.number(handler.target());
        }
        out.closeArray();
        out.openArray();
        for (int i = 0, count = block.statements().size(); i < count; i++) {
            int line = statements.write(block.statements().get(i));
            leastLine = line == Statement.NONE ? leastLine : Math.min(leastLine, line);
        }
        out.closeArray();
        out.closeArray();
    }

    private void contract(Discriminator contract) throws IOException {
        out.openObject();
        out.key("block").word(Words.block(contract.block()));
        out.key("tag").word(Words.tag(contract.block()));
        out.key("bits").number(Discriminator.TAG_BITS);
        out.key("incoming").openArray();
        for (Discriminator.Incoming incoming : contract.incoming()) {
            String predecessor = Words.block(incoming.predecessor());
            out.openObject();
            out.key("edge").word(predecessor + '_' + Words.block(contract.block()));
            out.key("predecessor").word(predecessor);
            out.key("value").number(incoming.predecessor());
            out.closeObject();
        }
        out.closeArray();
        out.closeObject();
    }

    @SuppressWarnings("ReferenceEquality") // Lines that follow each other mostly share one list.
    private void line(LineState line) throws IOException {
        out.openArray();
        out.number(line.block());
        out.number(line.position());
        out.number(line.line());
        if (line.locals() != lastLocals) {
            lastLocals = line.locals();
            lastPairs = new int[2 * lastLocals.size()];
            for (int i = 0; i < lastPairs.length; i += 2) {
                lastPairs[i] = symbols.name(lastLocals.get(i / 2).name());
                lastPairs[i + 1] = lastLocals.get(i / 2).value();
            }
        }
        for (int number : lastPairs) {
            out.number(number);
        }
        out.closeArray();
    }
}
