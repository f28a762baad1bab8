package io.pointproof.core.alias;

import static io.pointproof.core.ir.Statement.NONE;

import io.pointproof.core.ir.Block;
import io.pointproof.core.ir.Body;
import io.pointproof.core.ir.LineState;
import io.pointproof.core.ir.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** The source lines by which people know a body's blocks; -1 where there is none. */
public final class BlockLines {
    private final Body body;
    // Each is filled at first need: most methods have no merge to name.
    private final Map<Integer, List<LineState>> entriesByBlock = new HashMap<>();
    private final NavigableMap<Integer, LineState> entriesByPosition = new TreeMap<>();
    private final Map<Integer, IntSummaryStatistics> linesByBlock = new HashMap<>();

    public BlockLines(Body body) {
        this.body = body;
    }

    /** The first line that runs once a block is entered. */
    public int first(int block) {
        int current = block;
        for (int hops = 0; hops < body.blocks().size(); hops++) {
            IntSummaryStatistics lines = linesOf(current);
            if (lines.getCount() > 0) {
                return lines.getMin();
            }
            if (!(body.blocks().get(current).terminator() instanceof Statement.Goto jump)) {
                break;
            }
            current = jump.target();
        }
        return NONE;
    }

    /** The last line of a block. One that the merge shares, such as a loop's header, says less than the one before. */
    public int last(int block, int mergeLine) {
        Block found = body.blocks().get(block);
        int end = found.start() + Math.max(1, found.count());
        return entriesOf(block).stream()
                .filter(entry -> entry.position() < end && entry.line() != mergeLine)
                .max(Comparator.comparingInt(LineState::position))
                .or(() ->
                        Optional.ofNullable(entriesByPosition().lowerEntry(end)).map(Map.Entry::getValue))
                .map(LineState::line)
                .orElseGet(() -> Math.max(NONE, linesOf(block).getMax()));
    }

    private NavigableMap<Integer, LineState> entriesByPosition() {
        if (entriesByPosition.isEmpty()) {
            body.lines().forEach(entry -> entriesByPosition.putIfAbsent(entry.position(), entry));
        }
        return entriesByPosition;
    }

    private List<LineState> entriesOf(int block) {
        if (entriesByBlock.isEmpty()) {
            for (LineState entry : body.lines()) {
                entriesByBlock
                        .computeIfAbsent(entry.block(), key -> new ArrayList<>())
                        .add(entry);
            }
        }
        return entriesByBlock.getOrDefault(block, List.of());
    }

    private IntSummaryStatistics linesOf(int block) {
        IntSummaryStatistics lines = linesByBlock.get(block);
        if (lines == null) {
            lines = new IntSummaryStatistics();
            for (Statement statement : body.blocks().get(block).statements()) {
                if (statement.line() != NONE) {
                    lines.accept(statement.line());
                }
            }
            for (LineState entry : entriesOf(block)) {
                lines.accept(entry.line());
            }
            linesByBlock.put(block, lines);
        }
        return lines;
    }
}
