package io.pointproof.core.run;

import io.pointproof.core.result.Result;
import java.io.IOException;

/** Adds reports to a result before it is published, so that they appear with it or not at all. */
@FunctionalInterface
public interface Reporter {
    Reporter NONE = result -> {};

    /**
     * Writes into the folder of a result that will still be moved. The checker may be at work on it meanwhile, and then
     * whatever needs the verdict waits for it, so that is best done last.
     */
    void write(Result result) throws IOException;
}
