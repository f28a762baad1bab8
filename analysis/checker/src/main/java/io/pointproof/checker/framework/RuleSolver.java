package io.pointproof.checker.framework;

import static io.pointproof.checker.Rejection.require;

import io.pointproof.checker.framework.RuleTable.Clause;
import io.pointproof.checker.framework.RuleTable.Goal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The least set of facts that holds the given ones and is closed under the tables' rules. */
final class RuleSolver {
    /** A chain of variables and their values. */
    private record Scope(
            String variable, Object value, @Nullable Scope outer) {
        static final Scope EMPTY = new Scope("", "", null);

        @Nullable
        Object lookUp(String word) {
            if (word.startsWith(RuleTable.CONSTANT)) {
                return word.substring(1);
            }
            Scope scope = this;
            while (scope != null && !scope.variable.equals(word)) {
                scope = scope.outer;
            }
            return scope == null ? null : scope.value;
        }

        /** This scope, extended so that the words stand for the row. Empty if they cannot. */
        List<Scope> matching(List<String> words, List<? extends @Nullable Object> row) {
            Scope scope = this;
            for (int i = 0; i < words.size(); i++) {
                Object actual = row.get(i);
                Object due = scope.lookUp(words.get(i));
                if (actual != null && due == null && !words.get(i).equals("_")) {
                    scope = new Scope(words.get(i), actual, scope);
                } else if (actual != null && due != null && !due.equals(actual)) {
                    return List.of();
                }
            }
            return List.of(scope);
        }

        List<Object> row(List<String> words) {
            Object[] row = new Object[words.size()];
            for (int i = 0; i < row.length; i++) {
                row[i] = Objects.requireNonNull(lookUp(words.get(i)), words.get(i));
            }
            return List.of(row);
        }
    }

    /** A rule, as a new fact for one of its conditions sees it. */
    private record Use(Goal condition, Clause rest) {}

    private static final int MOST_FACTS = 10_000_000;

    private final RuleSelectors selectors;
    private final List<Clause> unconditional = new ArrayList<>();
    private final Map<String, List<Clause>> definitions = new HashMap<>();
    /** A definition rests on the selectors alone, so its answers never change. Those about a class are kept. */
    private final Map<List<Object>, List<List<Object>>> answered = new HashMap<>();

    private final Map<String, List<Use>> uses = new HashMap<>();
    private final Set<Map.Entry<String, List<Object>>> known = new HashSet<>();
    /** Each fact under its relation, and under its relation with each place and what stands there. */
    private final Map<List<Object>, List<List<Object>>> facts = new HashMap<>();

    private final List<Map.Entry<String, List<Object>>> agenda = new ArrayList<>();
    /** For each argument, what states its set. Few are ever asked about. */
    final Map<@Nullable Object, Runnable> unreadSets = new HashMap<>();

    private int cuts;

    RuleSolver(List<RuleTable> tables, RuleSelectors selectors) {
        this.selectors = selectors;
        Set<String> called = new HashSet<>();
        for (Clause clause :
                tables.stream().flatMap(table -> table.definitions.stream()).toList()) {
            String defined = clause.conclusions().get(0).relation();
            definitions.computeIfAbsent(defined, name -> new ArrayList<>()).add(clause);
            clause.conditions().forEach(goal -> called.add(goal.relation()));
            require(
                    clause.conditions().stream().allMatch(this::isFixed)
                            && (clause.conditions().isEmpty() || !called.contains(defined)),
                    "%s is not defined by what is above it",
                    defined);
        }
        tables.forEach(table -> table.rules.forEach(this::learn));
    }

    /** Cuts a rule before each condition that facts satisfy. What holds up to a cut is a relation, for that to join. */
    private void learn(Clause rule) {
        List<Goal> part = new ArrayList<>();
        Set<String> variables = new LinkedHashSet<>();
        for (Goal goal : rule.conditions()) {
            if (!isFixed(goal) && !part.isEmpty()) {
                Goal soFar = new Goal("#" + cuts++, false, List.of(List.copyOf(variables)));
                learnPart(part, List.of(soFar));
                part = new ArrayList<>(List.of(soFar));
            }
            part.add(goal);
            goal.forms().get(0).stream()
                    .filter(word -> !goal.negated() && Character.isLetter(word.charAt(0)))
                    .forEach(variables::add);
        }
        learnPart(part, rule.conclusions());
    }

    private void learnPart(List<Goal> conditions, List<Goal> conclusions) {
        if (isFixed(conditions.get(0))) {
            unconditional.add(new Clause(conditions, conclusions));
        }
        IntStream.range(0, conditions.size())
                .filter(i -> !isFixed(conditions.get(i)))
                .forEach(i -> {
                    List<Goal> others = new ArrayList<>(conditions);
                    Goal condition = others.remove(i);
                    uses.computeIfAbsent(condition.relation(), name -> new ArrayList<>())
                            .add(new Use(condition, new Clause(others, conclusions)));
                });
    }

    private boolean isFixed(Goal goal) {
        return RuleSelectors.NAMES.contains(goal.relation()) || definitions.containsKey(goal.relation());
    }

    /** The constants that the rules' conditions have as a relation's first argument, and "" for a variable. */
    Set<String> asked(String relation) {
        Set<String> subjects = new LinkedHashSet<>();
        for (Use use : uses.getOrDefault(relation, List.of())) {
            use.condition()
                    .forms()
                    .forEach(form -> subjects.add(Objects.toString(Scope.EMPTY.lookUp(form.get(0)), "")));
        }
        return subjects;
    }

    void state(String relation, List<Object> row) {
        if (known.add(Map.entry(relation, row))) {
            for (int place = -1; place < row.size(); place++) {
                List<Object> key = place < 0 ? List.of(relation) : List.of(relation, place, row.get(place));
                facts.computeIfAbsent(key, unseen -> new ArrayList<>(1)).add(row);
            }
            agenda.add(Map.entry(relation, row));
            require(agenda.size() <= MOST_FACTS, "the rules conclude more facts than the limit");
        }
    }

    /** All facts, each as its relation and its arguments. */
    List<Map.Entry<String, List<Object>>> solve() {
        unconditional.forEach(rule -> conclude(rule, List.of(Scope.EMPTY)));
        for (int next = 0; next < agenda.size(); next++) {
            List<Object> row = agenda.get(next).getValue();
            for (Use use : uses.getOrDefault(agenda.get(next).getKey(), List.of())) {
                use.condition().forms().forEach(form -> conclude(use.rest(), Scope.EMPTY.matching(form, row)));
            }
        }
        return agenda;
    }

    private void conclude(Clause rule, List<Scope> start) {
        for (Scope scope : satisfy(rule.conditions(), start)) {
            rule.conclusions().forEach(goal -> goal.forms().forEach(form -> state(goal.relation(), scope.row(form))));
        }
    }

    private List<Scope> satisfy(List<Goal> conditions, List<Scope> start) {
        List<Scope> scopes = start;
        for (int i = 0; i < conditions.size() && !scopes.isEmpty(); i++) {
            List<Scope> kept = new ArrayList<>();
            for (Scope scope : scopes) {
                List<Scope> answers = answers(conditions.get(i), scope);
                kept.addAll(!conditions.get(i).negated() ? answers : answers.isEmpty() ? List.of(scope) : List.of());
            }
            scopes = kept;
        }
        return scopes;
    }

    private List<Scope> answers(Goal goal, Scope scope) {
        List<Scope> answers = new ArrayList<>();
        for (List<String> form : goal.forms()) {
            List<@Nullable Object> given = new ArrayList<>();
            for (String word : form) {
                given.add(scope.lookUp(word));
            }
            for (List<Object> row : rows(goal.relation(), given)) {
                answers.addAll(scope.matching(form, row));
            }
        }
        return answers;
    }

    private Iterable<List<Object>> rows(String relation, List<@Nullable Object> given) {
        if (RuleSelectors.NAMES.contains(relation)) {
            return selectors.rows(relation, given);
        }
        if (!definitions.containsKey(relation)) {
            Runnable unread =
                    relation.equals("holds") || relation.equals("literal") ? unreadSets.remove(given.get(0)) : null;
            if (unread != null) {
                unread.run();
            }
            List<List<Object>> shortest = facts.getOrDefault(List.of(relation), List.of());
            for (int place = 0; place < given.size(); place++) {
                Object value = given.get(place);
                List<List<Object>> some =
                        value == null ? shortest : facts.getOrDefault(List.of(relation, place, value), List.of());
                shortest = some.size() < shortest.size() ? some : shortest;
            }
            return shortest;
        }
        if (!(given.get(0) instanceof String)) {
            return defined(relation, given);
        }
        List<Object> question = List.of(relation, given);
        List<List<Object>> rows = answered.get(question);
        if (rows == null) {
            rows = List.copyOf(defined(relation, given));
            answered.put(question, rows);
        }
        return rows;
    }

    private Set<List<Object>> defined(String relation, List<@Nullable Object> given) {
        Set<List<Object>> rows = new LinkedHashSet<>();
        for (Clause clause : Objects.requireNonNull(definitions.get(relation))) {
            for (List<String> form : clause.conclusions().get(0).forms()) {
                for (Scope scope : satisfy(clause.conditions(), Scope.EMPTY.matching(form, given))) {
                    rows.add(scope.row(form));
                }
            }
        }
        return rows;
    }
}
