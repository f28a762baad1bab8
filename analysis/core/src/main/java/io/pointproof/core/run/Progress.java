package io.pointproof.core.run;

/** Hears how a run is going, on any of its threads. Text may hold control characters from the analysed jars. */
public interface Progress {
    Progress SILENT = new Progress() {};

    default void started(Phase phase) {}

    /** Called again and again while solving. */
    default void reached(int methods) {}

    /**
     * Called every few seconds, on another thread.
     *
     * @param methods how many the solver has reached
     */
    default void stillAt(Phase phase, int methods) {}

    default void warning(String message) {}
}
