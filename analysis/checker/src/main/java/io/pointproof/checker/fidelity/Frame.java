package io.pointproof.checker.fidelity;

import static io.pointproof.checker.Rejection.require;

import io.pointproof.checker.Rejection;
import io.pointproof.checker.read.Statement;
import io.pointproof.checker.read.TypeNames;
import java.util.Arrays;
import org.objectweb.asm.Type;

/** What is in each local and stack slot: a value, a return address, or {@link #NOTHING} that the IR can use. */
final class Frame {
    static final int NOTHING = -1;

    private final int locals;
    private final int[] slots;
    private int top;

    Frame(int locals, int stack) {
        this(locals, new int[locals + stack], locals);
        Arrays.fill(slots, NOTHING);
    }

    private Frame(int locals, int[] slots, int top) {
        this.locals = locals;
        this.slots = slots;
        this.top = top;
    }

    /** Turns a position into the return address that continues there, and back. */
    static int returnAddress(int position) {
        return -2 - position;
    }

    Frame copy() {
        return new Frame(locals, Arrays.copyOf(slots, slots.length), top);
    }

    Frame withEmptyStack() {
        return new Frame(locals, Arrays.copyOf(slots, slots.length), locals);
    }

    /** A frame whose stack is as deep, and that holds nothing. */
    Frame blank() {
        Frame blank = new Frame(locals, slots.length - locals);
        blank.top = top;
        return blank;
    }

    int depth() {
        return top - locals;
    }

    int get(int slot) {
        return slot < top ? slots[slot] : NOTHING;
    }

    void set(int slot, int content) {
        if (slot >= top) {
            throw new Rejection("slot %d does not exist", slot);
        }
        slots[slot] = content;
    }

    void push(int content) {
        if (top == slots.length) {
            throw new Rejection("the stack overflows");
        }
        slots[top++] = content;
    }

    int pop() {
        if (top == locals) {
            throw new Rejection("the stack underflows");
        }
        return slots[--top];
    }

    /** Pops the operand of a statement. */
    int popValue() {
        int content = pop();
        if (content < 0) {
            throw new Rejection("an operand is in a slot that holds no value of the IR");
        }
        return content;
    }

    /** Pops an operand of a type: its value if it is a reference, or else {@link Statement#NONE}. */
    int pop(Type type) {
        if (TypeNames.isReference(type)) {
            return popValue();
        }
        compute(type.getSize(), 0);
        return Statement.NONE;
    }

    /** Replaces words of the stack with ones that hold no reference. */
    void compute(int taken, int left) {
        for (int i = 0; i < taken; i++) {
            pop();
        }
        for (int i = 0; i < left; i++) {
            push(NOTHING);
        }
    }

    void swap() {
        int upper = pop();
        int lower = pop();
        push(upper);
        push(lower);
    }

    /** Copies the top {@code words} of the stack to below themselves and {@code under} more. */
    void duplicate(int words, int under) {
        require(depth() >= words + under, "the stack underflows");
        compute(0, words);
        int lowest = top - 2 * words - under;
        System.arraycopy(slots, lowest, slots, lowest + words, words + under);
        System.arraycopy(slots, top - words, slots, lowest, words);
    }
}
