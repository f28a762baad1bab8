package io.pointproof.core.framework;

import io.pointproof.core.input.InputException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Draws all conclusions from the facts so far. Each new fact tries only the rules that can use it, once. */
final class Engine {
    /** {@code table} is the framework on whose behalf it was concluded. */
    record Fact(String relation, List<Object> values, String table) {
        Object get(int index) {
            return values.get(index);
        }

        String text(int index) {
            return values.get(index).toString();
        }
    }

    private record Trigger(Rule rule, Atom atom) {}

    private static final class Stored {
        final Set<List<Object>> known = new HashSet<>();
        final List<List<Object>> rows = new ArrayList<>();
        final List<Trigger> triggers = new ArrayList<>();
        /** By column, for those that have been searched. */
        private final Map<Integer, Map<Object, List<List<Object>>>> indexes = new HashMap<>();

        void add(List<Object> row) {
            rows.add(row);
            indexes.forEach((column, index) -> enter(index, column, row));
        }

        private static void enter(Map<Object, List<List<Object>>> index, int column, List<Object> row) {
            index.computeIfAbsent(row.get(column), value -> new ArrayList<>(2)).add(row);
        }

        /** The fewest rows that one of the known values selects. */
        List<List<Object>> rowsWith(@Nullable Object[] values) {
            List<List<Object>> fewest = rows;
            for (int column = 0; column < values.length && fewest.size() > 1; column++) {
                if (values[column] != null) {
                    List<List<Object>> found =
                            indexes.computeIfAbsent(column, this::index).getOrDefault(values[column], List.of());
                    fewest = found.size() < fewest.size() ? found : fewest;
                }
            }
            return fewest;
        }

        private Map<Object, List<List<Object>>> index(int column) {
            Map<Object, List<List<Object>>> index = new HashMap<>();
            rows.forEach(row -> enter(index, column, row));
            return index;
        }
    }

    private static final int MAX_FACTS = 5_000_000;

    private final Selectors selectors;
    private final Map<String, Table> tables = new HashMap<>();
    private final Map<String, List<Rule>> definitions = new HashMap<>();
    private final Map<List<Object>, List<List<Object>>> answers = new HashMap<>();
    private final Map<String, Stored> stored = new HashMap<>();
    private final List<Rule> unconditional = new ArrayList<>();
    private final Deque<Fact> pending = new ArrayDeque<>();
    private final Set<Thing> askedAbout = new LinkedHashSet<>();
    private int facts;
    private int splits;

    Engine(List<Table> loaded, Selectors selectors) {
        this.selectors = selectors;
        for (Table table : loaded) {
            tables.put(table.name(), table);
            table.content.rules().forEach(this::index);
        }
    }

    private void index(Rule rule) {
        if (rule.definition()) {
            definitions
                    .computeIfAbsent(rule.heads().get(0).relation(), name -> new ArrayList<>())
                    .add(rule);
            return;
        }
        List<Atom> body = rule.body();
        for (int at = 1; at < body.size(); at++) {
            if (isStored(body.get(at)) && (at > 1 || !isStored(body.get(0)))) {
                split(rule, at);
                return;
            }
        }
        body.stream()
                .filter(this::isStored)
                .forEach(atom -> stored(atom.relation()).triggers.add(new Trigger(rule, atom)));
        if (!isStored(body.get(0))) {
            unconditional.add(rule);
        }
    }

    private boolean isStored(Atom atom) {
        return !Vocabulary.isSelector(atom.relation()) && !definitions.containsKey(atom.relation());
    }

    /** Keeps what the conditions before one find as a relation, so that a new fact for that one only looks it up. */
    private void split(Rule rule, int at) {
        List<Atom> before = rule.body().subList(0, at);
        List<Atom.Term> terms = new ArrayList<>();
        before.stream()
                .filter(atom -> !atom.negated())
                .flatMap(atom -> atom.terms().stream())
                .filter(term -> term.constant() == null && !term.written().equals("_"))
                .distinct()
                .forEach(terms::add);
        Atom found = new Atom("#" + splits++, false, List.of(terms));
        List<Atom> rest = new ArrayList<>(List.of(found));
        rest.addAll(rule.body().subList(at, rule.body().size()));
        index(new Rule(rule.table(), rule.line(), false, before, List.of(found), rule.variables()));
        index(new Rule(rule.table(), rule.line(), false, rest, rule.heads(), rule.variables()));
    }

    private Stored stored(String relation) {
        return stored.computeIfAbsent(relation, name -> new Stored());
    }

    boolean uses(String relation) {
        return !stored(relation).triggers.isEmpty();
    }

    /** The constants that conditions give a relation as its first argument. */
    List<String> subjectsOf(String relation) {
        return stored(relation).triggers.stream()
                .flatMap(trigger -> trigger.atom().variants().stream())
                .map(variant -> variant.get(0).constant())
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    /** The arguments whose sets a rule has asked about. Only those are worth reading. */
    Set<Thing> askedAbout() {
        return askedAbout;
    }

    void observe(String relation, Object... values) {
        add(new Fact(relation, List.of(values), Tables.COMMON));
    }

    private void add(Fact fact) {
        if (stored(fact.relation()).known.add(fact.values())) {
            facts++;
            pending.add(fact);
        }
    }

    /** Concludes all that follows, and shows each new fact to the listener. */
    void run(Consumer<Fact> listener) {
        unconditional.forEach(rule -> fire(rule, null, null));
        unconditional.clear();
        for (Fact fact = pending.poll(); fact != null; fact = pending.poll()) {
            Stored relation = stored(fact.relation());
            relation.add(fact.values());
            listener.accept(fact);
            for (Trigger trigger : relation.triggers) {
                fire(trigger.rule(), trigger.atom(), fact);
            }
        }
    }

    private void fire(Rule rule, @Nullable Atom matched, @Nullable Fact cause) {
        String table = cause != null && rule.table().equals(Tables.COMMON) ? cause.table() : rule.table();
        Predicate<@Nullable Object[]> conclude = values -> {
            for (Atom head : rule.heads()) {
                head.variants().forEach(terms -> add(new Fact(head.relation(), row(terms, values), table)));
            }
            if (facts > MAX_FACTS) {
                throw new Selectors.Runaway("the rules conclude over " + MAX_FACTS + " facts");
            }
            return false;
        };
        try {
            @Nullable Object[] none = new Object[rule.variables()];
            if (matched == null || cause == null) {
                solve(rule.body(), 0, null, none, conclude);
                return;
            }
            for (List<Atom.Term> terms : matched.variants()) {
                @Nullable Object[] values = unify(terms, cause.values(), none);
                if (values != null) {
                    solve(rule.body(), 0, matched, values, conclude);
                }
            }
        } catch (Selectors.Runaway e) {
            InputException error =
                    Objects.requireNonNull(tables.get(rule.table())).error(rule.line(), String.valueOf(e.getMessage()));
            error.addSuppressed(e);
            throw error;
        }
    }

    /** Offers each way to satisfy the body to {@code found}, and stops if that says true. */
    @SuppressWarnings("ReferenceEquality") // A body may hold two equal atoms, of which one is matched.
    private boolean solve(
            List<Atom> body,
            int at,
            @Nullable Atom matched,
            @Nullable Object[] values,
            Predicate<@Nullable Object[]> found) {
        if (at == body.size()) {
            return found.test(values);
        }
        Atom atom = body.get(at);
        if (atom == matched) {
            return solve(body, at + 1, matched, values, found);
        }
        for (List<Atom.Term> terms : atom.variants()) {
            for (List<Object> row : candidates(atom.relation(), terms, values)) {
                @Nullable Object[] extended = unify(terms, row, values);
                if (extended != null && atom.negated()) {
                    return false;
                }
                if (extended != null && solve(body, at + 1, matched, extended, found)) {
                    return true;
                }
            }
        }
        return atom.negated() && solve(body, at + 1, matched, values, found);
    }

    private List<List<Object>> candidates(String relation, List<Atom.Term> terms, @Nullable Object[] values) {
        @Nullable Object[] known = new Object[terms.size()];
        for (int i = 0; i < known.length; i++) {
            known[i] = valueOf(terms.get(i), values);
        }
        List<Rule> clauses = definitions.get(relation);
        if (clauses != null) {
            return known[0] instanceof String
                    ? remembered(relation, clauses, Arrays.asList(known))
                    : defined(clauses, Arrays.asList(known));
        }
        if ((relation.equals("holds") || relation.equals("literal")) && known[0] instanceof Thing subject) {
            askedAbout.add(subject);
        }
        Stored table = stored.get(relation);
        if (table == null) {
            return selectors.select(relation, known);
        }
        return table.rowsWith(known);
    }

    /** A definition's answers never change, and those about a class are asked for at each mention of it. */
    private List<List<Object>> remembered(String relation, List<Rule> clauses, List<@Nullable Object> known) {
        List<Object> question = List.of(relation, known);
        List<List<Object>> rows = answers.get(question);
        if (rows == null) {
            rows = List.copyOf(defined(clauses, known));
            answers.put(question, rows);
        }
        return rows;
    }

    private List<List<Object>> defined(List<Rule> clauses, List<@Nullable Object> known) {
        List<List<Object>> rows = new ArrayList<>();
        boolean test = !known.contains(null);
        for (Rule clause : clauses) {
            for (List<Atom.Term> head : clause.heads().get(0).variants()) {
                @Nullable Object[] start = unify(head, known, new Object[clause.variables()]);
                if (start != null
                        && solve(clause.body(), 0, null, start, values -> rows.add(row(head, values)) && test)) {
                    return rows;
                }
            }
        }
        return rows.size() < 2 ? rows : rows.stream().distinct().toList();
    }

    /** The values with the terms' variables bound to the row's entries, or null if they disagree. */
    private static @Nullable Object @Nullable [] unify(
            List<Atom.Term> terms, List<? extends @Nullable Object> row, @Nullable Object[] values) {
        @Nullable Object[] result = values;
        boolean copied = false;
        for (int i = 0; i < terms.size(); i++) {
            Object entry = row.get(i);
            Object bound = valueOf(terms.get(i), result);
            if (bound == null) {
                result = copied ? result : Arrays.copyOf(result, result.length);
                copied = true;
                result[terms.get(i).variable()] = entry;
            } else if (entry != null && !bound.equals(entry)) {
                return null;
            }
        }
        return result;
    }

    private static @Nullable Object valueOf(Atom.Term term, @Nullable Object[] values) {
        return term.constant() != null ? term.constant() : values[term.variable()];
    }

    private static List<Object> row(List<Atom.Term> terms, @Nullable Object[] values) {
        Object[] row = new Object[terms.size()];
        for (int i = 0; i < row.length; i++) {
            row[i] = Objects.requireNonNull(valueOf(terms.get(i), values));
        }
        return List.of(row);
    }
}
