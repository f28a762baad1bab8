package io.pointproof.core.reflection.names;

import io.pointproof.core.hierarchy.JavaField;
import io.pointproof.core.hierarchy.JavaMethod;
import io.pointproof.core.hierarchy.JavaType;
import io.pointproof.core.ir.Block;
import io.pointproof.core.ir.Body;
import io.pointproof.core.ir.Constant;
import io.pointproof.core.ir.Member;
import io.pointproof.core.ir.ObjectKind;
import io.pointproof.core.ir.Operands;
import io.pointproof.core.ir.Statement;
import io.pointproof.core.ir.Types;
import io.pointproof.core.model.AbstractObject;
import io.pointproof.core.model.Program;
import io.pointproof.core.model.Solution;
import io.pointproof.core.model.Solution.Place;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The reachable code, indexed for slicing. Each index is built when first asked for, and grows with the solution. */
public final class CodeIndex {
    private record Access(Member field, Value value, boolean store) {}

    private static final class Accesses {
        final List<Value> stored = new ArrayList<>(1);
        final List<Value> loaded = new ArrayList<>(1);
        int read;
    }

    private static final int MAX_OBJECTS = 20_000;

    private final Program program;
    private final Solution solution;
    private final Map<JavaMethod, MethodCode> codes = new HashMap<>();
    private final Map<JavaMethod, Place> stubSites = new HashMap<>();
    private final Map<String, List<Access>> accessesByFieldName = new HashMap<>();
    private final Map<JavaField, Accesses> accessesByField = new HashMap<>();
    private final Map<JavaMethod, List<Place>> callers = new HashMap<>();
    private final Map<Place, List<JavaMethod>> callees = new HashMap<>();
    private final Map<Value, Boolean> onlyStrings = new HashMap<>();
    private final List<Value> basesOfRawStores = new ArrayList<>();
    private final List<Value> basesOfRawLoads = new ArrayList<>();
    private final Bytecode bytecode = new Bytecode();
    private @Nullable Set<AbstractObject> rawlyWritten;
    private @Nullable Set<JavaType> rawlyRead;
    private int indexedMethods;

    public CodeIndex(Program program, Solution solution) {
        this.program = program;
        this.solution = solution;
    }

    /** Drops what was read from the solution, which has grown. */
    public void forgetSolution() {
        callers.clear();
        callees.clear();
        onlyStrings.clear();
        rawlyWritten = null;
        rawlyRead = null;
    }

    Bytecode bytecode() {
        return bytecode;
    }

    public MethodCode of(JavaMethod method) {
        MethodCode code = codes.get(method);
        if (code == null) {
            code = new MethodCode(program.code(method).body());
            codes.put(method, code);
        }
        return code;
    }

    Statement statement(Place place) {
        return of(place.method()).statement(place.statement());
    }

    public void addStub(JavaMethod stub, Place site) {
        stubSites.put(stub, site);
    }

    /** The call that a stub serves, or null for any other method. */
    public @Nullable Place siteOf(JavaMethod stub) {
        return stubSites.get(stub);
    }

    List<Place> callers(JavaMethod method) {
        Place site = stubSites.get(method);
        return site == null ? callers.computeIfAbsent(method, solution::callers) : List.of(site);
    }

    List<JavaMethod> callees(JavaMethod method, int statement) {
        return callees.computeIfAbsent(new Place(method, statement), call -> solution.callees(method, statement));
    }

    boolean holdsOnlyStrings(Value value) {
        return onlyStrings.computeIfAbsent(
                value,
                absent -> value.id() < 0
                        || (isSmall(value)
                                && solution.holdsOnly(
                                        value.method(),
                                        value.id(),
                                        program.hierarchy().type(Types.STRING))));
    }

    /** Whether a value's objects are few enough to look at, once for each step of a slice. */
    boolean isSmall(Value value) {
        return value.id() < 0 || solution.size(value.method(), value.id()) <= MAX_OBJECTS;
    }

    boolean isLive(JavaMethod method, int statement) {
        return solution.isLive(method, statement);
    }

    List<AbstractObject> objects(Value value) {
        return value.id() < 0 ? List.of() : solution.objects(value.method(), value.id());
    }

    /** The strings in a value, if it holds only constants of its own method; otherwise null. */
    public @Nullable Names constants(Value start) {
        MethodCode code = of(start.method());
        Names names = new Names();
        Set<Integer> seen = new HashSet<>();
        for (Deque<Integer> pending = new ArrayDeque<>(List.of(start.id())); !pending.isEmpty(); ) {
            int value = pending.remove();
            if (!seen.add(value)) {
                continue;
            }
            Statement definition = code.isParameter(value) ? null : code.definition(value);
            if (definition instanceof Statement.Const load && load.constant() instanceof Constant.Text text) {
                names.add(NamePattern.of(text.value()));
            } else if (definition instanceof Statement.Phi phi) {
                Arrays.stream(phi.operands()).forEach(pending::add);
            } else if (!(definition instanceof Statement.Null)) {
                return null;
            }
        }
        return names;
    }

    /** What the callers pass for a parameter. */
    List<Value> arguments(Value parameter) {
        List<Value> passed = new ArrayList<>();
        for (Place caller : callers(parameter.method())) {
            int[] arguments = Operands.of(statement(caller));
            if (parameter.id() < arguments.length && arguments[parameter.id()] >= 0) {
                passed.add(new Value(caller.method(), arguments[parameter.id()]));
            }
        }
        return passed;
    }

    /** What a call's targets return, or null if one of them has no body. */
    @Nullable
    List<Value> returned(JavaMethod method, int call) {
        return returnedBy(callees(method, call));
    }

    /** What the {@code run} methods of the privileged actions in a value return, or null if that is not known. */
    @Nullable
    List<Value> returnedByActions(Value actions) {
        Set<JavaMethod> runs = new LinkedHashSet<>();
        for (AbstractObject action : objects(actions)) {
            if (action.kind() != ObjectKind.PLAIN) {
                return null;
            }
            for (JavaType type : action.type().supertypes()) {
                JavaMethod run = program.hierarchy().declaredMethod(type, "run", "()Ljava/lang/Object;");
                if (run != null && !run.isAbstract()) {
                    runs.add(run);
                }
            }
        }
        return returnedBy(runs);
    }

    private @Nullable List<Value> returnedBy(Collection<JavaMethod> methods) {
        List<Value> returned = new ArrayList<>();
        for (JavaMethod callee : methods) {
            List<Statement> statements = of(callee).statements();
            if (statements.isEmpty()) {
                return null;
            }
            for (Statement statement : statements) {
                if (statement instanceof Statement.Return exit && exit.value() >= 0) {
                    returned.add(new Value(callee, exit.value()));
                }
            }
        }
        return returned;
    }

    /** The field, if the index holds all of its loads and stores: those of the program, and the JDK's strings. */
    @Nullable
    JavaField tracked(Member member) {
        JavaField field =
                member.owner().equals(Member.VM) ? null : program.linker().resolveField(member);
        return field != null && (field.owner().isOwn() || isText(member)) ? field : null;
    }

    /** Whether a load may see a value that no store of the reachable code put there. */
    boolean hasHiddenStores(JavaField field, Value base) {
        if (field.info().constantText() == null && program.models().isPreset(field)) {
            return true;
        }
        for (AbstractObject object : objects(base)) {
            if (object.kind() == ObjectKind.OPAQUE
                    || object.kind() == ObjectKind.OUTSIDE
                    || (field.owner().isOwn() && rawlyWritten().contains(object))) {
                return true;
            }
        }
        return !field.isFinal() && isOpenToCallers(field);
    }

    /** The objects that a store may change without naming a field, as through Unsafe. */
    private Set<AbstractObject> rawlyWritten() {
        if (rawlyWritten == null) {
            indexNewMethods();
            Set<AbstractObject> found = new HashSet<>();
            basesOfRawStores.forEach(base -> found.addAll(objects(base)));
            rawlyWritten = found;
        }
        return rawlyWritten;
    }

    /** Whether something other than its {@link #loaded loads} may get what a field holds, and so change that. */
    boolean hasHiddenLoads(JavaField field) {
        if (rawlyRead == null) {
            indexNewMethods();
            Set<JavaType> found = new HashSet<>();
            basesOfRawLoads.forEach(base -> objects(base).forEach(object -> found.add(object.type())));
            rawlyRead = found;
        }
        return isOpenToCallers(field)
                || (!field.isStatic() && rawlyRead.stream().anyMatch(type -> type.isSubtypeOf(field.owner())));
    }

    /** Whether a library's callers can reach a field. */
    private boolean isOpenToCallers(JavaField field) {
        return field.isAccessible() && solution.size(null, program.hierarchy().vmField("escaped")) > 0;
    }

    /** The values that are stored to a tracked field. */
    List<Value> stored(JavaField field) {
        return accesses(field).stored;
    }

    /** The values that are loaded from a tracked field. */
    List<Value> loaded(JavaField field) {
        return accesses(field).loaded;
    }

    private boolean names(Member member, JavaField field) {
        return member.descriptor().equals(field.info().descriptor())
                && field.equals(program.linker().resolveField(member));
    }

    /** Many fields share a name, so each sorts out its own accesses, once. */
    private Accesses accesses(JavaField field) {
        indexNewMethods();
        Accesses accesses = accessesByField.computeIfAbsent(field, absent -> new Accesses());
        List<Access> named = accessesByFieldName.getOrDefault(field.info().name(), List.of());
        for (; accesses.read < named.size(); accesses.read++) {
            Access access = named.get(accesses.read);
            if (names(access.field(), field)) {
                (access.store() ? accesses.stored : accesses.loaded).add(access.value());
            }
        }
        return accesses;
    }

    private void indexNewMethods() {
        List<JavaMethod> methods = solution.methods();
        for (; indexedMethods < methods.size(); indexedMethods++) {
            indexAccesses(methods.get(indexedMethods));
        }
    }

    private void indexAccesses(JavaMethod method) {
        Body body = program.code(method).body();
        for (Block block : body == null ? List.<Block>of() : body.blocks()) {
            for (Statement statement : block.statements()) {
                if (statement instanceof Statement.Load load && load.field().equals(Member.ANY_FIELD)) {
                    basesOfRawLoads.add(new Value(method, load.base()));
                } else if (statement instanceof Statement.Load load) {
                    index(method, load.field(), load.result(), false);
                } else if (statement instanceof Statement.Store store
                        && store.field().equals(Member.ANY_FIELD)) {
                    basesOfRawStores.add(new Value(method, store.base()));
                } else if (statement instanceof Statement.Store store) {
                    index(method, store.field(), store.value(), true);
                }
            }
        }
    }

    private void index(JavaMethod method, Member field, int value, boolean store) {
        // The JDK reaches the program's fields through its own reflective calls, as in an updater's updateAndGet.
        boolean mayBeTracked = method.owner().isOwn() || isText(field) || stubSites.containsKey(method);
        if (value >= 0 && !field.owner().equals(Member.VM) && mayBeTracked) {
            accessesByFieldName
                    .computeIfAbsent(field.name(), name -> new ArrayList<>(2))
                    .add(new Access(field, new Value(method, value), store));
        }
    }

    private static boolean isText(Member field) {
        return field.descriptor().equals("Ljava/lang/String;");
    }
}
