package io.pointproof.core.lowering.bytecode;

import io.pointproof.core.ir.Types;
import io.pointproof.core.lowering.Names;
import io.pointproof.core.lowering.jimple.JimpleAdapter;
import io.pointproof.core.lowering.ssa.Draft;
import io.pointproof.core.lowering.ssa.Draft.DraftBlock;
import java.util.Arrays;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodNode;

/** Takes a method from bytecode, through the normaliser and SootUp, to a draft. Safe for use by several threads. */
public final class BytecodeLowering {
    private final JimpleForms forms = new JimpleForms();
    private final MethodReader reader = new MethodReader();
    private final Names names;

    private BytecodeLowering(Names names) {
        this.names = names;
    }

    /** One thread at a time initialises SootUp's classes, before several can block one another on them. */
    public static synchronized BytecodeLowering start(Names names) {
        BytecodeLowering lowering = new BytecodeLowering(names);
        lowering.forms.of(Opcodes.INVOKEVIRTUAL, 1, Form.Result.OBJECT);
        lowering.forms.of(Opcodes.IFNULL, 1, Form.Result.NOTHING);
        return lowering;
    }

    public Draft draft(byte[] classFile, int index, boolean withLines) {
        MethodNode method = reader.read(classFile, index);
        MethodCode code = new MethodCode(method);
        BlockLayout layout = new BlockLayout(code, names);
        List<DraftBlock> blocks = layout.blocks();
        Variables variables = new Variables(code.usedLocals(), method.maxLocals);
        NamedLocals namedLocals = withLines ? new NamedLocals(code, names) : null;

        BytecodeSource source = new BytecodeSource(code, layout, names);
        JimpleAdapter adapter = new JimpleAdapter(source, blocks, method.desc);
        int used = new Normaliser(code, layout, variables, new SliceWriter(forms, source, adapter))
                .write(namedLocals == null ? List.of() : namedLocals.all());
        adapter.finish();
        if (namedLocals != null) {
            namedLocals.addLines(blocks);
        }
        return new Draft(blocks, used, referenceParameters(method), variables);
    }

    /** The locals that hold the receiver and the reference parameters. */
    private static int[] referenceParameters(MethodNode method) {
        List<String> declared = Types.parameters(method.desc);
        int[] locals = new int[declared.size() + 1];
        int count = (method.access & Opcodes.ACC_STATIC) == 0 ? 1 : 0;
        int local = count;
        for (String parameter : declared) {
            if (Types.isReference(parameter)) {
                locals[count++] = local;
            }
            local += Instructions.words(parameter);
        }
        return Arrays.copyOf(locals, count);
    }
}
