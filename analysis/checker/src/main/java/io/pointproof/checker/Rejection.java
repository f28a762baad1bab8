package io.pointproof.checker;

import io.pointproof.checker.read.Member;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A fact that does not hold. It ends the check. */
public final class Rejection extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final int LONGEST_FACT = 1000;

    private final @Nullable String method;
    private final String fact;
    private @Nullable Pass pass;

    public Rejection(String format, @Nullable Object... arguments) {
        this(String.format(Locale.ROOT, format, arguments), null, null);
    }

    private Rejection(String fact, @Nullable String method, @Nullable Throwable cause) {
        super(fact, cause);
        this.method = method;
        this.fact = fact.length() > LONGEST_FACT ? fact.substring(0, LONGEST_FACT) + "..." : fact;
    }

    public static void require(boolean holds, String format, @Nullable Object... arguments) {
        if (!holds) {
            throw new Rejection(format, arguments);
        }
    }

    /** Any other fault rejects too: what the checker cannot get through, it has not verified. */
    public static Rejection of(RuntimeException fault) {
        return fault instanceof Rejection known ? known : new Rejection("not understood: " + fault, null, fault);
    }

    public Rejection in(Member place) {
        return method == null ? new Rejection(fact, place.toString(), this) : this;
    }

    /** Names the pass, where several take turns. */
    public Rejection during(Pass turn) {
        pass = turn;
        return this;
    }

    Verdict.Rejected verdict(Pass running) {
        return new Verdict.Rejected(pass == null ? running : pass, method, fact);
    }
}
