package io.pointproof.core.result.bound;

import io.pointproof.core.ir.Member;
import io.pointproof.core.result.Method;
import io.pointproof.core.result.Result;
import io.pointproof.core.result.declared.Declaration;
import io.pointproof.core.result.store.LineCursor;
import io.pointproof.core.result.store.LineTable;
import io.pointproof.core.result.verdict.DataChoice;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The facts of a certificate's outer bound, by their ids. A result that has no bound has none. */
public final class StoredBound {
    private static final String TABLE = "bound";
    private static final Kind[] KINDS = Kind.values();
    private static final Rule[] RULES = Rule.values();

    enum Kind {
        METHOD,
        INITIALISED,
        MADE,
        NAMED,
        WORD,
        PACKAGE,
        SCANNED,
        RESOURCE,
        CHOICE,
        HANDED,
        RULES,
        TOTAL
    }

    enum Rule {
        START,
        CODE,
        JDK,
        CLASS,
        TEXT,
        ANNOTATION,
        SIGNATURE,
        COMPANION,
        SCAN,
        CONSTRUCTOR,
        ANNOTATED,
        CONVENTION,
        WORD
    }

    /** A line of the table; {@code line} is the parent's. */
    record Fact(Kind kind, String subject, Rule rule, int parent, int line, int receiver) {}

    private final Result result;
    private final LineTable lines;
    private final int count;
    private final Object2IntOpenHashMap<String> methods;
    private final Set<String> initialised = new HashSet<>();
    private final Set<String> handed = new HashSet<>();
    private final IntList choices = new IntArrayList();
    private int total = -1;

    public StoredBound(Result result) {
        this.result = result;
        lines = result.store().table(TABLE);
        count = isIn(result) ? lines.count() : 0;
        methods = new Object2IntOpenHashMap<>(count);
        methods.defaultReturnValue(-1);
        for (int id = 0; id < count; id++) {
            LineCursor line = lines.cursor(id).open();
            switch (line.constant(KINDS)) {
                case METHOD -> methods.put(line.string(), id);
                case INITIALISED -> initialised.add(line.string());
                case HANDED -> handed.add(line.string());
                case CHOICE -> choices.add(id);
                case TOTAL -> total = id;
                default -> {}
            }
        }
    }

    /** Whether a result has a bound, which is known without reading it. */
    public static boolean isIn(Result result) {
        return result.manifest().fileHashes().containsKey(TABLE + ".jsonl.gz");
    }

    public int count() {
        return count;
    }

    /** The fact that a method is inside, or -1. */
    public int id(Method method) {
        return methods.getInt(method.toString());
    }

    /** Whether an own method is inside. An abstract one is if anything that could implement it is in use. */
    public boolean holds(Method method) {
        return method.isAbstract() ? holdsClass(method.owner().name()) : id(method) >= 0;
    }

    /** Whether a class may be initialised. */
    public boolean holdsClass(String name) {
        return initialised.contains(name);
    }

    /** How many own methods, the abstract ones aside, are outside. */
    public int outside() {
        return total < 0 ? 0 : Integer.parseInt(fact(total).subject()) - methods.size();
    }

    /** Whether the application hands a method the bytes that it deserializes. */
    boolean isHandedBytes(Method method) {
        return handed.contains(method.toString());
    }

    /** The places inside where data can choose a class, those of the application first. */
    public List<DataChoice> dataChoices() {
        List<DataChoice> found = new ArrayList<>();
        for (int id : choices) {
            Fact choice = fact(id);
            Method place = method(choice.parent());
            if (place != null) {
                found.add(new DataChoice(choice.subject(), place, choice.line()));
            }
        }
        return found.stream()
                .distinct()
                .sorted(Comparator.comparing(
                                (DataChoice choice) -> choice.method().origin())
                        .thenComparing(DataChoice::kind)
                        .thenComparing(DataChoice::method, Method.BY_NAME))
                .toList();
    }

    /** The method that a fact is about; null for any other fact. */
    public @Nullable Method method(int id) {
        Fact fact = id < 0 ? null : fact(id);
        if (fact == null || fact.kind() != Kind.METHOD) {
            return null;
        }
        Member member = Member.parse(fact.subject());
        Method reached = result.methods().find(member);
        Declaration owner = reached == null ? result.ownClasses().find(member.owner()) : null;
        for (Method declared : owner == null ? List.<Method>of() : owner.methods()) {
            if (declared.member().equals(member)) {
                return declared;
            }
        }
        return reached;
    }

    /** The earlier fact that best explains one; -1 at a start, or at a method that has a call path. */
    public int parent(int id) {
        return isReached(id) ? -1 : parent(fact(id), this::isReached);
    }

    static int parent(Fact fact, IntPredicate isReached) {
        // Where code with a call path makes the call, what needs explaining is its receiver.
        return fact.rule() == Rule.CODE && fact.receiver() >= 0 && isReached.test(fact.parent())
                ? fact.receiver()
                : fact.parent();
    }

    /** A clause that says how a fact follows. It is not yet safe for a terminal. */
    public String describe(int id) {
        return new Clauses(result, this).of(id);
    }

    boolean isReached(int id) {
        Fact fact = id < 0 ? null : fact(id);
        return fact != null
                && fact.kind() == Kind.METHOD
                && result.methods().find(Member.parse(fact.subject())) != null;
    }

    Fact fact(int id) {
        LineCursor line = lines.cursor(id).open();
        Fact fact = new Fact(
                line.constant(KINDS), line.string(), line.constant(RULES), line.next(), line.next(), line.next());
        if (fact.parent() >= id || fact.receiver() >= id) {
            throw lines.damaged("fact " + id + " does not follow from an earlier one");
        }
        return fact;
    }
}
