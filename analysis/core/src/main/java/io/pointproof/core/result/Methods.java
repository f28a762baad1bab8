package io.pointproof.core.result;

import io.pointproof.core.input.Origin;
import io.pointproof.core.ir.Body;
import io.pointproof.core.ir.Member;
import io.pointproof.core.ir.Statement;
import io.pointproof.core.result.calls.ModelledCalls;
import io.pointproof.core.result.declared.Declaration;
import io.pointproof.core.result.declared.DeclaredClass;
import io.pointproof.core.result.declared.LoadedClasses;
import io.pointproof.core.result.store.Lazy;
import io.pointproof.core.result.store.LineCursor;
import io.pointproof.core.result.store.LineTable;
import io.pointproof.core.result.store.Outline;
import io.pointproof.core.result.store.Store;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * The reached methods, by their ids in the certificate. The ids past the certificate's are methods such as
 * {@code Class.forName}, whose every call is modelled at its site: they have neither a body nor an instance.
 */
public final class Methods {
    /** How a framework's root begins: {@code rule FRAMEWORK#N}, and perhaps a space and why it is called. */
    private static final String RULE = "rule ";

    private static final List<String> ENTRY_PREFIXES = List.of("main", "enter", "expose", "supply", "callback", RULE);
    private static final String LAMBDA = "$$Lambda$";
    private static final Method.Kind[] KINDS = Method.Kind.values();

    private final Store store;
    private final LoadedClasses classes;
    private final LineTable lines;
    private final @Nullable Method[] methods;
    private final int[][] statementLines;
    private final ModelledCalls modelledCalls;
    private final List<Member> members = new ArrayList<>();
    private final Map<Member, Integer> ids;
    private final Lazy<Map<String, List<Integer>>> idsByOwner = new Lazy<>(this::groupByOwner);

    Methods(Store store, LoadedClasses classes, int format) {
        this.store = store;
        this.classes = classes;
        lines = store.table("methods");
        modelledCalls = new ModelledCalls(store, format);
        ids = new HashMap<>(2 * lines.count());
        for (int id = 0; id < lines.count(); id++) {
            members.add(store.names().member(lines.cursor(id).open().next()));
            ids.put(members.get(id), id);
        }
        for (ModelledCalls.Call call : modelledCalls.all()) {
            if (ids.putIfAbsent(call.callee(), members.size()) == null) {
                members.add(call.callee());
            }
        }
        methods = new Method[members.size()];
        statementLines = new int[members.size()][];
    }

    /** How many there are, generated ones included. */
    public int count() {
        return methods.length;
    }

    public Method get(int id) {
        Method method = methods[id >= 0 && id < methods.length ? id : lines.checked(id)];
        if (method == null) {
            method = read(id);
            methods[id] = method;
        }
        return method;
    }

    /** The method, if it is reached. */
    public @Nullable Method find(Member member) {
        Integer id = ids.get(member);
        return id == null ? null : get(id);
    }

    /** The reached methods that a class file or Jimple text declares and that are not abstract, in order of id. */
    public List<Method> declared() {
        return all().stream()
                .filter(method -> !method.generated() && !method.isAbstract())
                .toList();
    }

    /** In order of id, generated ones included. */
    public List<Method> all() {
        return IntStream.range(0, count()).mapToObj(this::get).toList();
    }

    /** The contexts that a reached method is analysed in, sorted. One with no instance has the empty context. */
    public List<String> contexts(Method method) {
        int[] instances = store.instances().of(method.id());
        return instances.length == 0
                ? List.of("")
                : Arrays.stream(instances).mapToObj(store::contextOf).sorted().toList();
    }

    /** A method's IR; null if it is not reached, is native or could not be lowered. */
    public @Nullable Body body(Method method) {
        return method.reached() && method.id() < lines.count() ? store.body(method.id()) : null;
    }

    /** The source line of a statement, or -1. */
    public int line(Method method, int statement) {
        if (statement < 0 || method.line() < 0 || !method.reached()) {
            return Statement.NONE;
        }
        if (statementLines[method.id()] == null) {
            statementLines[method.id()] = Outline.of(store, method.id()).lines();
        }
        int[] known = statementLines[method.id()];
        if (statement >= known.length) {
            throw lines.damaged("method " + method.id() + " has no statement " + statement);
        }
        return known[statement];
    }

    /** The reached methods that a class declares. */
    public List<Method> declaredIn(String className) {
        return in(className).filter(method -> !method.generated()).toList();
    }

    /** A class's reached methods, generated ones included. */
    public Stream<Method> in(String className) {
        return idsByOwner.get().getOrDefault(className, List.of()).stream().map(this::get);
    }

    private Map<String, List<Integer>> groupByOwner() {
        Map<String, List<Integer>> byOwner = new HashMap<>();
        for (int id = 0; id < count(); id++) {
            byOwner.computeIfAbsent(members.get(id).owner(), owner -> new IntArrayList(4))
                    .add(id);
        }
        return byOwner;
    }

    /** The instances of some of the VM's methods, in order. */
    public int[] roots(Predicate<Method> wanted) {
        return in(Member.VM)
                .filter(wanted)
                .flatMapToInt(root -> Arrays.stream(store.instances().of(root.id())))
                .sorted()
                .toArray();
    }

    public ModelledCalls modelledCalls() {
        return modelledCalls;
    }

    public Method callee(ModelledCalls.Call call) {
        return Objects.requireNonNull(find(call.callee()));
    }

    /** The declaration, with the certificate's record in place of each method that is reached. */
    public Declaration markReached(Declaration declared) {
        List<Method> marked = declared.methods().stream()
                .map(method -> Objects.requireNonNullElse(find(method.member()), method))
                .toList();
        return new Declaration(declared.type(), marked);
    }

    public Method ofInstance(int instance) {
        return get(store.instances().method(instance));
    }

    /** Whether the method stands for the launcher, for a library's callers or for a framework's. */
    public static boolean isEntry(Method method) {
        Member member = method.member();
        return member.owner().equals(Member.VM) && ENTRY_PREFIXES.stream().anyMatch(member.name()::startsWith);
    }

    /** Whether the method stands for an event that people know by name, such as {@code GET /orders}. */
    public static boolean isRoute(Method method) {
        String name = method.member().name();
        return isEntry(method) && name.startsWith(RULE) && name.indexOf(' ', RULE.length()) > 0;
    }

    /** Whether the method is a stub or a root whose targets are guesses. */
    public boolean isGuess(Method method) {
        return method.generated()
                && (modelledCalls.isGuess(method.id()) || method.member().name().startsWith(RULE + "guesses#"));
    }

    public static boolean isVmStart(Method method) {
        return method.member().owner().equals(Member.VM)
                && method.member().name().equals("start");
    }

    private Method read(int id) {
        Member member = members.get(id);
        DeclaredClass owner = ownerOf(member);
        if (id >= lines.count()) {
            return new Method(id, member, Opcodes.ACC_PUBLIC, Method.Kind.MODEL, owner, Statement.NONE, null);
        }
        LineCursor line = lines.cursor(id).open();
        line.next();
        int access = line.next();
        Method.Kind kind = line.constant(KINDS);
        return new Method(id, member, access, kind, owner, line.next(), roleOf(id, member, kind));
    }

    /** A lambda's class counts as part of its host's jar. The VM's own methods belong to no class. */
    private DeclaredClass ownerOf(Member member) {
        DeclaredClass owner = classes.find(member.owner());
        if (owner == null) {
            return new DeclaredClass(member.owner(), Origin.JDK, null, 0, null, List.of(), null);
        }
        int suffix = owner.container() == null ? owner.name().lastIndexOf(LAMBDA) : -1;
        DeclaredClass host = suffix < 0 ? null : classes.find(owner.name().substring(0, suffix));
        return host == null
                ? owner
                : new DeclaredClass(
                        owner.name(),
                        owner.origin(),
                        host.container(),
                        owner.access(),
                        owner.superName(),
                        owner.interfaces(),
                        null);
    }

    private @Nullable String roleOf(int id, Member member, Method.Kind kind) {
        if (member.owner().equals(Member.VM)) {
            return vmRole(member.name());
        }
        if (kind == Method.Kind.SITE) {
            String rule = modelledCalls.ruleOf(id);

            return rule == null
                    ? "a class made at run time"
                    : (modelledCalls.isGuess(id) ? "a guessed" : "a modelled") + " call (" + rule + ")";
        }
        if (kind == Method.Kind.DERIVED) {
            return member.owner().contains(LAMBDA) ? "a lambda or method reference" : "a record's own method";
        }
        return null;
    }

    private static String vmRole(String name) {
        return switch (name.split(" ", 2)[0]) {
            case "main" -> "the launcher";
            case "enter", "expose", "supply", "outside" -> "an outside caller";
            case "rule" -> name.replaceFirst("^rule (\\S+ )?", "").replaceFirst("#\\d+$", "");
            case "callback", "give", "inspect" -> "summarised code of the JDK";
            case "concat" -> "string concatenation";
            default -> "the VM";
        };
    }
}
