package io.pointproof.core.rule.unused;

import io.pointproof.core.result.Method;
import io.pointproof.core.result.Result;
import io.pointproof.core.result.bound.StoredBound;
import io.pointproof.core.result.declared.DeclaredClass;
import io.pointproof.core.result.verdict.Verdict;
import io.pointproof.core.rule.reference.ReferenceIndex;
import io.pointproof.core.text.JavaNames;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a program does not use of its own code and of its dependencies. In a closed world, all that is inside the outer
 * bound counts as used.
 *
 * @param doubts why nothing here is advice to remove anything; empty if it is
 * @param classes the application's classes that have no reached method
 * @param methods the unreached methods of the application's other classes
 * @param dependencies in the order of the class path
 */
public record Usage(
        List<String> doubts, List<UnusedClass> classes, List<UnusedMethod> methods, List<DependencyUse> dependencies) {

    /** A class none of whose code runs. Unless {@code need} is null, the program still needs the class itself. */
    public record UnusedClass(DeclaredClass type, @Nullable Need need) {}

    /** A method that never runs; {@code overrides} is the supertype that declares it too, if one does. */
    public record UnusedMethod(Method method, @Nullable String overrides) {}

    public static Usage of(Result result) {
        ReferenceIndex index = ReferenceIndex.read(result);
        Needs needs =
                new Needs(result, index.references(), result.verdicts().closedWorld() && StoredBound.isIn(result));
        UnusedCode code = new UnusedCode(result, index, needs);
        List<String> doubts = doubts(result, index);
        return new Usage(doubts, code.classes(), code.methods(), DependencyUses.of(result, needs, doubts.isEmpty()));
    }

    /** The verdict on the listed classes and methods. */
    public Verdict verdict() {
        return doubts.isEmpty() ? Verdict.UNREACHABLE : Verdict.UNKNOWN;
    }

    private static List<String> doubts(Result result, ReferenceIndex index) {
        List<String> doubts = new ArrayList<>(result.verdicts().doubts());
        if (!index.unread().isEmpty()) {
            doubts.add(JavaNames.count(index.unread().size(), "file") + " could not be searched for names, such as "
                    + index.unread().get(0));
        }
        return doubts;
    }
}
