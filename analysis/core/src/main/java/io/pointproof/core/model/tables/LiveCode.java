package io.pointproof.core.model.tables;

import io.pointproof.core.ir.Block;
import io.pointproof.core.ir.Body;
import io.pointproof.core.ir.Condition;
import io.pointproof.core.ir.Statement;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The blocks and edges of a method that remain when the model tables' constants decide its branches. */
public final class LiveCode {
    private final Body body;
    private final boolean[] live;

    /** For each block that ends in a decided branch, the target that is never taken. */
    private final int[] untaken;

    private LiveCode(Body body) {
        this.body = body;
        this.live = new boolean[body.blocks().size()];
        this.untaken = new int[live.length];
        Arrays.fill(untaken, Statement.NONE);
    }

    /** Everything, as in own and generated methods. */
    public static LiveCode whole(Body body) {
        LiveCode code = new LiveCode(body);
        Arrays.fill(code.live, true);
        return code;
    }

    /** What the constants leave of a method of the JDK. */
    public static LiveCode pruned(Body body, Statement[] definitions, ModelTable models) {
        LiveCode code = new LiveCode(body);
        IntArrayList pending = new IntArrayList();
        pending.add(0);
        while (!pending.isEmpty()) {
            int id = pending.popInt();
            if (!code.live[id]) {
                code.live[id] = true;
                code.follow(id, definitions, models, pending);
            }
        }
        return code;
    }

    private void follow(int id, Statement[] definitions, ModelTable models, IntArrayList pending) {
        Block block = body.blocks().get(id);
        for (int i = 0; i < block.handlers().size(); i++) {
            Block.Handler handler = block.handlers().get(i);
            pending.add(handler.target());
        }
        Statement last = block.terminator();
        if (last instanceof Statement.Goto jump) {
            pending.add(jump.target());
        } else if (last instanceof Statement.Switch choice) {
            pending.addElements(pending.size(), choice.targets());
        } else if (last instanceof Statement.Branch branch) {
            Boolean holds = decide(branch.condition(), definitions, models);
            if (holds == null || branch.whenTrue() == branch.whenFalse()) {
                pending.add(branch.whenTrue());
                pending.add(branch.whenFalse());
            } else {
                pending.add(holds ? branch.whenTrue() : branch.whenFalse());
                untaken[id] = holds ? branch.whenFalse() : branch.whenTrue();
            }
        }
    }

    private static @Nullable Boolean decide(@Nullable Condition condition, Statement[] definitions, ModelTable models) {
        if (condition instanceof Condition.Flag flag) {
            String value = models.constant(flag.member());
            return (value == null || value.equals("null")) ? null : Boolean.valueOf(value);
        }
        if (condition instanceof Condition.IsNull test) {
            Statement definition = definitions[test.value()];
            String value = null;
            if (definition instanceof Statement.Call call) {
                value = models.constant(call.method());
            } else if (definition instanceof Statement.Load load && load.base() == Statement.NONE) {
                value = models.constant(load.field());
            }
            return "null".equals(value) ? Boolean.TRUE : null;
        }
        return null;
    }

    public boolean isLive(int block) {
        return live[block];
    }

    /** Whether control can pass from a predecessor to a block, perhaps through an edge block. */
    public boolean isLive(int predecessor, int block) {
        int skipped = untaken[predecessor];
        if (skipped == Statement.NONE) {
            return live[predecessor];
        }
        Block first = body.blocks().get(skipped);
        int reached = first.kind() == Block.Kind.EDGE ? ((Statement.Goto) first.terminator()).target() : skipped;
        return reached != block;
    }
}
