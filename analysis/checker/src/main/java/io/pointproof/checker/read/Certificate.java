package io.pointproof.checker.read;

import io.pointproof.checker.Rejection;
import io.pointproof.checker.Workers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** A certificate's tables. Ids that lead from one table to another are in range; nothing else is known. */
public final class Certificate {
    public enum MethodKind {
        CODE,
        JIMPLE,
        MODEL,
        DERIVED,
        SITE,
        NATIVE,
        FAILED;

        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public enum ObjectKind {
        PLAIN,
        EMPTY,
        OPAQUE,
        EXTENDED,
        OUTSIDE;

        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** {@code spelledOut} if the entry gives the members, as it does for a class with no class file. */
    public record TypeEntry(ClassDef definition, boolean spelledOut) {}

    public record MethodEntry(Member member, int access, MethodKind kind, int line) {
        public boolean isStatic() {
            return (access & Opcodes.ACC_STATIC) != 0;
        }
    }

    public record ObjectEntry(
            String type,
            ObjectKind kind,
            int method,
            int statement,
            @Nullable String text) {
        public boolean placeless() {
            return method < 0 && text == null;
        }
    }

    /** A method in a context. {@code inits} are pairs of a statement and an instance. */
    @SuppressWarnings("ArrayRecordComponent") // Read for every statement.
    public record Instance(
            int method, int context, IdSet[] values, IdSet returns, IdSet thrown, Call[] calls, int[] inits) {
        private static final List<IdSet> NO_TARGETS = List.of(IdSet.EMPTY);

        public IdSet pt(int value) {
            return value == Statement.NONE ? IdSet.EMPTY : values[value];
        }

        public boolean hasValues() {
            return values.length > 0;
        }

        /** A call with no entry has the empty set of targets. */
        public List<IdSet> targetsOf(int statement) {
            int low = 0;
            for (int high = calls.length; low < high; ) {
                int middle = (low + high) >>> 1;
                if (calls[middle].statement < statement) {
                    low = middle + 1;
                } else {
                    high = middle;
                }
            }
            return low < calls.length && calls[low].statement == statement ? calls[low].targets : NO_TARGETS;
        }
    }

    /** One set of instances, or one for each edge of the statement's guard. */
    public record Call(int statement, List<IdSet> targets) {}

    public record Site(
            int method,
            int statement,
            List<Integer> stubs,
            List<String> assumptions,
            boolean blind,
            @Nullable Member resolved,
            List<Integer> guessed,
            List<List<String>> witnesses) {}

    public record AliasLine(int method, List<AliasStep> steps, List<AliasEdge> edges) {}

    public record AliasStep(
            int p, int q, String rule, @Nullable String tag) {}

    public record AliasEdge(int from, int to, List<AliasCell> cells) {}

    public record AliasCell(int statement, String tag, int value, int operand) {}

    public final Manifest manifest;
    final Map<Member, Integer> memberIds = new HashMap<>();
    final Map<Member, Integer> methodIds = new HashMap<>();
    public final List<@Nullable Body> bodies = new ArrayList<>();
    public final List<Instance> instances = new ArrayList<>();
    public final List<List<Instance>> instancesByMethod = new ArrayList<>();
    public List<TypeEntry> types = List.of();
    public List<MethodEntry> methods = List.of();
    public List<ObjectEntry> objects = List.of();
    public List<String> contexts = List.of();
    public List<IdSet> sets = List.of();
    public Heap heap = new Heap(List.of(), 0);
    public List<Site> sites = List.of();
    public List<AliasLine> alias = List.of();

    /** The reader fills in the tables that it is asked for, and nothing changes them afterwards. */
    Certificate(Manifest manifest) {
        this.manifest = manifest;
    }

    public Member method(int id) {
        return methods.get(id).member();
    }

    /** The id of a reachable method, or -1. */
    public int methodId(Member method) {
        return methodIds.getOrDefault(method, -1);
    }

    /** The id of a member, or -1 if the certificate never names it. */
    public int memberId(Member member) {
        return memberIds.getOrDefault(member, -1);
    }

    public boolean isCall(int method, int statement) {
        Body body = bodies.get(method);
        return body != null
                && statement < body.statements().size()
                && body.statement(statement).op.isCall();
    }

    public IdSet cell(int object, int field) {
        return sets.get(heap.cell(object, field));
    }

    public IdSet staticCell(Member field) {
        return cell(Heap.STATICS, memberId(field));
    }

    public String describe(int object) {
        ObjectEntry entry = objects.get(object);
        return "object " + object + " (" + entry.kind().label() + ' ' + entry.type() + ')';
    }

    /** Runs a check of one method, and names the method if it fails. */
    public void checkMethod(int method, IntConsumer check) {
        try {
            check.accept(method);
        } catch (RuntimeException fault) {
            throw Rejection.of(fault).in(method(method));
        }
    }

    /** Checks every method. Each thread takes its own check from {@code checks}. */
    public void forEachMethod(Workers workers, Supplier<IntConsumer> checks) {
        workers.forEach(methods.size(), () -> {
            IntConsumer check = checks.get();
            return method -> checkMethod(method, check);
        });
    }
}
