package io.pointproof.core.solver;

import io.pointproof.core.hierarchy.JavaMethod;
import io.pointproof.core.model.Program;

/** Hears how the solver is getting on. It may throw, to stop the analysis. */
@FunctionalInterface
public interface SolverListener {
    /** Called often, with how many methods are reachable so far. */
    void reached(int methods);

    /** Called for the reachable methods in the order of their indexes, as they are taken in. The last may be left out. */
    default void tookIn(JavaMethod method, Program.Code code) {}

    /** Called each time that a large analysis has grown by a part of itself. */
    default void grew(Growth growth) {}
}
