package io.pointproof.core.ir;

import java.util.AbstractList;
import java.util.Iterator;
import java.util.List;
import java.util.RandomAccess;

/** A block's statements. Every stage walks them, and the quick compiler can inline that only for one final class. */
public final class Statements extends AbstractList<Statement> implements RandomAccess {
    private final Statement[] all;

    /** Takes over an array, which is never changed again. */
    public Statements(Statement... all) {
        this.all = all;
    }

    static Statements copyOf(List<Statement> statements) {
        return new Statements(statements.toArray(new Statement[statements.size()]));
    }

    @Override
    public Statement get(int index) {
        return all[index];
    }

    @Override
    public int size() {
        return all.length;
    }

    @Override
    public boolean isEmpty() {
        return all.length == 0;
    }

    @Override
    public Iterator<Statement> iterator() {
        return new Walk(all);
    }

    private static final class Walk implements Iterator<Statement> {
        private final Statement[] all;
        private int next;

        Walk(Statement[] all) {
            this.all = all;
        }

        @Override
        public boolean hasNext() {
            return next < all.length;
        }

        @Override
        public Statement next() {
            return all[next++];
        }
    }
}
