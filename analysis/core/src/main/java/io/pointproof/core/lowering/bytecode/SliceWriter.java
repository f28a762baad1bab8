package io.pointproof.core.lowering.bytecode;

import io.pointproof.core.ir.Statement;
import io.pointproof.core.lowering.LoweringException;
import io.pointproof.core.lowering.jimple.JimpleAdapter;
import org.objectweb.asm.Opcodes;

/** Writes normalised code a slice at a time: the adapter gets the Jimple of its form, with its variables bound. */
final class SliceWriter {
    private final JimpleForms forms;
    private final BytecodeSource source;
    private final JimpleAdapter adapter;
    private int references;

    SliceWriter(JimpleForms forms, BytecodeSource source, JimpleAdapter adapter) {
        this.forms = forms;
        this.source = source;
        this.adapter = adapter;
    }

    /** Says where the slices that follow come from. */
    void moveTo(int block, int position) {
        source.block = block;
        source.position = position;
    }

    /** Adds a reference to those that the next instruction takes. */
    void load(int variable) {
        if (variable == WordStack.OTHER) {
            throw new LoweringException(
                    "the instruction at position " + source.position + " takes a primitive for an object");
        }
        if (references == JimpleForms.MAX_REFERENCES) {
            throw new LoweringException("the call at position " + source.position + " has too many arguments");
        }
        source.bind(references++, variable);
    }

    void write(int opcode) {
        write(opcode, Form.Result.NOTHING, Statement.NONE);
    }

    /** Writes a jump on the boolean in a variable. */
    void test(int opcode, int flag) {
        write(opcode, Form.Result.NOTHING, flag);
    }

    void write(int opcode, Form.Result result, int target) {
        source.bind(references, target);
        adapter.add(forms.of(opcode, references, result));
        references = 0;
    }

    void copy(int from, int target) {
        load(from);
        write(Opcodes.NOP, Form.Result.OBJECT, target);
    }
}
