package io.pointproof.checker.read;

import io.pointproof.checker.read.Certificate.ObjectKind;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One statement of the pointer IR. {@link #NONE} stands for a value that is absent. */
public final class Statement {
    public static final int NONE = -1;
    public static final int[] NOTHING = {};

    public enum Op {
        NEW,
        CONST,
        NULL,
        ASSIGN,
        LOAD,
        STORE,
        STATIC,
        SPECIAL,
        VIRTUAL,
        INTERFACE,
        DYNAMIC,
        PHI,
        CATCH,
        TAG,
        SOME,
        INIT,
        GOTO,
        BRANCH,
        SWITCH,
        RETURN,
        THROW;

        public boolean isCall() {
            return this == STATIC || this == DYNAMIC || hasReceiver();
        }

        public boolean hasReceiver() {
            return this == SPECIAL || this == VIRTUAL || this == INTERFACE;
        }

        @SuppressWarnings("EnumOrdinal") // The terminators come last.
        public boolean isTerminator() {
            return ordinal() >= GOTO.ordinal();
        }

        String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public record Allocation(String type, int dimensions, boolean empty) {}

    public record Some(String type, ObjectKind kind) {}

    public record Tag(String name, int value) {}

    /** A null test has neither part, an {@code instanceof} has the type, and a flag has the member. */
    public record Condition(@Nullable String type, @Nullable Member flag) {}

    public final Op op;
    public final int position;
    public final int line;
    public final int result;

    /** In the order written: a store's base and value, a call's arguments, a PHI's operands. */
    public final int[] uses;

    /** A member, a type, one of the records above, or a constant as ASM represents it. */
    public final @Nullable Object subject;

    /** A terminator's successors, or the predecessor of each operand of a PHI, ascending. */
    public final int[] blocks;

    public final @Nullable String guard;

    public Statement(Op op, int result, @Nullable Object subject, int... uses) {
        this(op, NONE, NONE, result, subject, uses, NOTHING, null);
    }

    public Statement(
            Op op,
            int position,
            int line,
            int result,
            @Nullable Object subject,
            int[] uses,
            int[] blocks,
            @Nullable String guard) {
        this.op = op;
        this.position = position;
        this.line = line;
        this.result = result;
        this.subject = subject;
        this.uses = uses;
        this.blocks = blocks;
        this.guard = guard;
    }

    public <T> T subject(Class<T> sort) {
        return sort.cast(Objects.requireNonNull(subject));
    }

    public Member member() {
        return subject(Member.class);
    }

    /** A PHI's operand from a predecessor, or {@link #NONE}. */
    public int operandFrom(int predecessor) {
        int at = Arrays.binarySearch(blocks, predecessor);
        return at < 0 ? NONE : uses[at];
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(result == NONE ? "" : "v" + result + " = ").append(op.label());
        text.append(subject == null ? "" : " " + subject);
        for (int use : uses) {
            text.append(use == NONE ? " -" : " v" + use);
        }
        return text.append(line == NONE ? "" : " (line " + line + ')').toString();
    }
}
