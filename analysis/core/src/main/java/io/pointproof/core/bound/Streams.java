package io.pointproof.core.bound;

import io.pointproof.core.bound.Fact.Cause;
import io.pointproof.core.bound.Fact.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the methods of dependencies that deserialize bytes which the application hands them. */
final class Streams {
    /** How many calls, each of which passes bytes on, may lie between the two. */
    private static final int DEPTH = 4;

    private static final List<String> CARRIERS =
            List.of("[B", "InputStream;", "/ObjectInput;", "/ByteBuffer;", "/File;", "/Path;");

    private record Call(ProgramMethod caller, Cause cause) {}

    private final Map<ProgramMethod, List<Call>> callers = new HashMap<>();
    private final Set<ProgramMethod> readers = new LinkedHashSet<>();

    void note(ProgramMethod method, Use use, Classes classes, Cause cause) {
        if (use.kind() == Use.Kind.CHOICE && use.text().equals("deserialization")) {
            readers.add(method);
        } else if (takesBytes(use.selector())) {
            ProgramClass owner = classes.own(use.text());
            ProgramMethod callee = owner == null ? null : Calls.nearest(owner, use.selector());
            if (callee != null) {
                callers.computeIfAbsent(callee, absent -> new ArrayList<>(1)).add(new Call(method, cause));
            }
        }
    }

    private static boolean takesBytes(String selector) {
        int end = selector.indexOf(')');
        for (int i = 0; end > 0 && selector.charAt(end - 1) != '(' && i < CARRIERS.size(); i++) {
            int at = selector.indexOf(CARRIERS.get(i));
            if (at >= 0 && at < end) {
                return true;
            }
        }
        return false;
    }

    void addTo(Facts facts) {
        for (ProgramMethod reader : readers) {
            Cause handed = reader.owner.isApplication() ? null : applicationCallTo(reader, DEPTH);
            if (handed != null) {
                facts.add(Kind.HANDED, reader.toString(), handed);
            }
        }
    }

    private @Nullable Cause applicationCallTo(ProgramMethod method, int depth) {
        for (Call call : depth == 0 ? List.<Call>of() : callers.getOrDefault(method, List.of())) {
            Cause found =
                    call.caller().owner.isApplication() ? call.cause() : applicationCallTo(call.caller(), depth - 1);
            if (found != null) {
                return found;
            }
        }
        return null;
    }
}
