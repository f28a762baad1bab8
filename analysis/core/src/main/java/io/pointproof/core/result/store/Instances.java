package io.pointproof.core.result.store;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/** The methods in their contexts, each with its values' sets and its calls. */
public final class Instances {
    private static final byte[] END_OF_ARRAY = {']'};

    private final LineTable lines;
    private final int[] methods;
    private final Multimap byMethod;

    Instances(LineTable lines, LineTable methodLines) {
        this.lines = lines;
        methods = new int[lines.count()];
        Multimap.Builder builder = new Multimap.Builder();
        for (int instance = 0; instance < methods.length; instance++) {
            methods[instance] =
                    methodLines.checked(lines.cursor(instance).open().next());
            builder.put(methods[instance], instance);
        }
        byMethod = builder.build();
    }

    /** The sets of one instance: one for each value, and those of what it returns and throws. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Sets(int[] values, int returned, int thrown) {}

    /** Receives the calls of an instance, in the order of their statements, and then the classes it initialises. */
    public interface CallVisitor {
        /** A guarded call may be reported several times, each with one edge's targets. */
        void call(int statement, int targetSet);

        default void initialise(int statement, int initialiser) {}
    }

    public int count() {
        return methods.length;
    }

    public int method(int instance) {
        return methods[lines.checked(instance)];
    }

    public int context(int instance) {
        LineCursor line = lines.cursor(instance).open();
        line.next();
        return line.next();
    }

    /** A method's instances; none for the id -1. */
    public int[] of(int method) {
        return byMethod.get(method);
    }

    public Sets sets(int instance) {
        LineCursor line = lines.cursor(instance).open();
        line.next();
        line.next();
        return new Sets(line.open().rest(), line.next(), line.next());
    }

    /** The set of one value in each instance of a method. */
    public int[] setsOf(int method, int value) {
        IntArrayList sets = new IntArrayList();
        for (int instance : of(method)) {
            int[] values = sets(instance).values();
            if (value >= values.length) {
                throw lines.damaged("instance " + instance + " lacks a set for value " + value);
            }
            sets.add(values[value]);
        }
        return sets.toIntArray();
    }

    public void visitCalls(int instance, CallVisitor visitor) {
        LineCursor line = lines.cursor(instance);
        line.skipPast(END_OF_ARRAY);
        line.next();
        line.next();
        for (line.open(); line.more(); ) {
            int statement = line.open().next();
            while (line.more()) {
                visitor.call(statement, line.next());
            }
        }
        for (line.open(); line.more(); ) {
            visitor.initialise(line.next(), lines.checked(line.next()));
        }
    }
}
