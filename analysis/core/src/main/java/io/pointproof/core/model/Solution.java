package io.pointproof.core.model;

import io.pointproof.core.hierarchy.JavaField;
import io.pointproof.core.hierarchy.JavaMethod;
import io.pointproof.core.hierarchy.JavaType;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the solver has found so far, with contexts merged. Everything in it only grows. */
public interface Solution {
    /** A statement of a method. */
    record Place(JavaMethod method, int statement) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Place that && method.equals(that.method) && statement == that.statement;
        }

        @Override
        public int hashCode() {
            return method.id() * 1021 + statement;
        }

        @Override
        public String toString() {
            return method.owner().name() + '.' + method.name() + '#' + statement;
        }
    }

    /** The methods whose bodies the solver has taken in, in that order. The list grows. */
    List<JavaMethod> methods();

    /** Whether a statement of one of those methods survives pruning. */
    boolean isLive(JavaMethod method, int statement);

    List<AbstractObject> objects(JavaMethod method, int value);

    /** Whether a value holds only objects of a final class. */
    boolean holdsOnly(JavaMethod method, int value, JavaType type);

    /** A number that is cheap to get, is 0 while a value holds nothing, and grows whenever its objects do. */
    int size(JavaMethod method, int value);

    /** The same for a field; a static one has no base. */
    int size(@Nullable AbstractObject base, JavaField field);

    /** Each call of the result gives the objects that a value has gained since the last. */
    Supplier<List<AbstractObject>> arrivals(JavaMethod method, int value);

    /** The objects in a field; a static one has no base. */
    List<AbstractObject> objects(@Nullable AbstractObject base, JavaField field);

    List<AbstractObject> elements(AbstractObject array);

    /** Every object so far, in the order of its id. The list grows. */
    List<? extends AbstractObject> heap();

    /** The calls that reach a method. A stub's site is not among them. */
    List<Place> callers(JavaMethod method);

    List<JavaMethod> callees(JavaMethod method, int statement);
}
