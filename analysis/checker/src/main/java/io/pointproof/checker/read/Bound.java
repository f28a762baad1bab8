package io.pointproof.checker.read;

import static io.pointproof.checker.Rejection.require;

import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The facts that a certificate's outer bound lists. Their reasons are for people, and only their form is checked. */
public final class Bound {
    public static final String TABLE = "bound";

    public enum Kind {
        RULES,
        METHOD,
        INITIALISED,
        MADE,
        NAMED,
        PACKAGE,
        SCANNED,
        WORD,
        RESOURCE,
        CHOICE,
        HANDED,
        TOTAL
    }

    private record Fact(Kind kind, String subject, int parent) {}

    private final Map<Kind, Set<String>> subjects = new EnumMap<>(Kind.class);

    Bound(byte[] stored) {
        Kind[] kinds = Kind.values();
        List<Fact> facts = new Table<>(TABLE + CertificateReader.SUFFIX, stored, (in, id) -> {
                    Kind kind = in.beginArray().word(kinds);
                    String subject = in.string();
                    in.string();
                    Fact fact = new Fact(kind, subject, in.integer(-1, id));
                    in.integer(-1, Limits.ELEMENTS);
                    in.integer(-1, id);
                    in.endArray();
                    return fact;
                })
                .records();
        for (Kind kind : Kind.values()) {
            subjects.put(kind, new HashSet<>());
        }
        for (Fact fact : facts) {
            String subject = fact.subject();
            if (fact.kind() == Kind.CHOICE) {
                require(
                        fact.parent() >= 0 && facts.get(fact.parent()).kind() == Kind.METHOD,
                        "a choice is in no method");
                subject += " in " + facts.get(fact.parent()).subject();
            }
            all(fact.kind()).add(subject);
        }
    }

    public Set<String> all(Kind kind) {
        return Objects.requireNonNull(subjects.get(kind));
    }

    public boolean has(Kind kind, String subject) {
        return all(kind).contains(subject);
    }
}
