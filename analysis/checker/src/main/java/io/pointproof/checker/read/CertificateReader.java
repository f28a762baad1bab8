package io.pointproof.checker.read;

import static io.pointproof.checker.Rejection.require;

import io.pointproof.checker.Rejection;
import io.pointproof.checker.Workers;
import io.pointproof.checker.read.Certificate.AliasCell;
import io.pointproof.checker.read.Certificate.AliasEdge;
import io.pointproof.checker.read.Certificate.AliasLine;
import io.pointproof.checker.read.Certificate.AliasStep;
import io.pointproof.checker.read.Certificate.Instance;
import io.pointproof.checker.read.Certificate.MethodEntry;
import io.pointproof.checker.read.Certificate.MethodKind;
import io.pointproof.checker.read.Certificate.ObjectEntry;
import io.pointproof.checker.read.Certificate.ObjectKind;
import io.pointproof.checker.read.Certificate.Site;
import io.pointproof.checker.read.Certificate.TypeEntry;
import io.pointproof.checker.read.ClassDef.Declaration;
import io.pointproof.checker.read.ClassDef.Origin;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads the tables from their stored bytes, and checks that every id that leads to another table is in range. */
public final class CertificateReader {
    public static final List<String> TABLES =
            List.of("names members types methods ir objects contexts sets instances heap sites alias".split(" "));
    public static final String SUFFIX = ".jsonl.gz";
    private static final int ANY = Limits.ELEMENTS;
    private static final int ACCESS_LIMIT = 1 << 16;
    private static final Certificate.Call[] NO_CALLS = {};
    private static final MethodKind[] METHOD_KINDS = MethodKind.values();
    private static final ObjectKind[] OBJECT_KINDS = ObjectKind.values();

    private final Map<String, byte[]> stored;
    private final Certificate certificate;
    private final List<String> names;
    private final List<Member> members;
    private int lastInstanceNamed = -1;

    /** Reads the tables that the others refer to. */
    public CertificateReader(Manifest manifest, Map<String, byte[]> stored) {
        this.stored = stored;
        certificate = new Certificate(manifest);
        names = read("names", (in, id) -> in.string());
        require(new HashSet<>(names).size() == names.size(), "a name is listed twice");
        members = read("members", this::member);
        certificate.methods = read("methods", this::method);
    }

    public Certificate readAll(Workers workers) {
        readBeside(method -> true, workers, () -> {
            readSolution(method -> true);
            certificate.heap = new Heap(read("heap", (in, id) -> heapLine(in)), certificate.objects.size());
            certificate.sites = read("sites", (in, id) -> in.object(() -> site(in)));
            certificate.alias = read("alias", (in, id) -> in.object(() -> aliasLine(in)));
        });
        return certificate;
    }

    /** Reads only what these alias proofs need, and puts them in place of the alias graph. */
    public Certificate readFor(List<String> proofs, Workers workers) {
        List<AliasLine> lines = new ArrayList<>();
        BitSet withBody = new BitSet();
        BitSet withSets = new BitSet();
        for (String proof : proofs) {
            AliasLine line = JsonInput.document("the proof", proof.getBytes(StandardCharsets.UTF_8), this::aliasLine);
            lines.add(line);
            withBody.set(line.method());
            if (line.steps().stream().anyMatch(step -> step.rule().equals("disjoint"))) {
                withSets.set(line.method());
            }
        }
        certificate.alias = lines;
        readBeside(withBody::get, workers, () -> {
            if (!withSets.isEmpty()) {
                readSolution(withSets::get);
            }
        });
        return certificate;
    }

    /** The outer bound, if the certificate has one. */
    public @Nullable Bound readBound() {
        byte[] table = stored.get(Bound.TABLE);
        return table == null ? null : new Bound(table);
    }

    private <T> List<T> read(String table, Table.LineReader<T> reader) {
        return open(table, reader).records();
    }

    private <T extends @Nullable Object> Table<T> open(String table, Table.LineReader<T> reader) {
        return new Table<>(table + SUFFIX, Objects.requireNonNull(stored.get(table)), reader);
    }

    private Member member(JsonInput in, int id) {
        Member member = new Member(in.beginArray().entryOf(names), in.entryOf(names), in.entryOf(names));
        in.endArray();
        in.check(TypeNames.isType(member.owner()) && TypeNames.isDescriptor(member.descriptor()), "a malformed member");
        in.check(certificate.memberIds.put(member, id) == null, "a member is listed twice");
        return member;
    }

    private MethodEntry method(JsonInput in, int id) {
        Member member = in.beginArray().entryOf(members);
        in.check(member.isMethod() && certificate.methodIds.put(member, id) == null, "a field, or a repeated method");
        MethodEntry method = new MethodEntry(member, in.integer(0, ACCESS_LIMIT), in.word(METHOD_KINDS), in.integer());
        in.endArray();
        return method;
    }

    /** Reads the wanted bodies, on every thread that the other tables leave free. */
    private void readBeside(IntPredicate wanted, Workers workers, Runnable otherTables) {
        Table<@Nullable Body> bodies = open("ir", (in, id) -> body(in, wanted.test(id)));
        workers.forEach(1 + workers.threads(), () -> job -> (job == 0 ? otherTables : (Runnable) bodies::read).run());
        certificate.bodies.addAll(bodies.records());
        require(certificate.bodies.size() == certificate.methods.size(), "the ir file has not one line a method");
    }

    private @Nullable Body body(JsonInput in, boolean wanted) {
        if (!wanted) {
            in.skipRecord();
            return null;
        }
        return in.takeNull() ? null : new BodyReader(in, names, members).body();
    }

    private TypeEntry type(JsonInput in) {
        String name = in.key("name").entryOf(names);
        in.check(!name.isEmpty() && !TypeNames.isArray(name), "a type is not a class");
        ClassDef definition = new ClassDef(
                name,
                in.key("origin").word(Origin.values()),
                in.key("container").integer(-1, certificate.manifest.classPath().size()),
                in.key("access").integer(0, ACCESS_LIMIT),
                in.key("super").optionalEntryOf(names),
                in.key("interfaces").list(() -> in.entryOf(names)));
        definition.source = in.key("source").optionalEntryOf(names);
        boolean spelledOut = in.optionalKey("fields");
        if (spelledOut) {
            in.arrays(() -> declaration(in, definition, false));
            in.key("methods").arrays(() -> declaration(in, definition, true));
        }
        return new TypeEntry(definition, spelledOut);
    }

    private Declaration declaration(JsonInput in, ClassDef owner, boolean method) {
        String name = in.entryOf(names);
        String descriptor = in.entryOf(names);
        in.check(TypeNames.isDescriptor(descriptor) && descriptor.startsWith("(") == method, "a malformed member");
        return owner.declare(name, descriptor, in.integer(0, ACCESS_LIMIT), false);
    }

    private void readSolution(IntPredicate wanted) {
        certificate.types = read("types", (in, id) -> in.object(() -> type(in)));
        certificate.contexts = read("contexts", (in, id) -> in.string());
        require(certificate.contexts.indexOf("") == 0, "context 0 is not the empty one");
        certificate.objects = read("objects", (in, id) -> object(in.beginArray()));
        certificate.sets = sets(read("sets", (in, id) -> in.integers(0, ANY)));
        certificate.methods.forEach(method -> certificate.instancesByMethod.add(new ArrayList<>(1)));
        int count = read("instances", (in, id) -> {
                    int method = in.beginArray().integer(0, certificate.methods.size());
                    if (wanted.test(method)) {
                        Instance instance = instance(in, method);
                        certificate.instances.add(instance);
                        certificate.instancesByMethod.get(method).add(instance);
                        in.endArray();
                    } else {
                        in.skipRecord();
                    }
                    return id;
                })
                .size();
        require(lastInstanceNamed < count, "instance %d is out of range", lastInstanceNamed);
    }

    private ObjectEntry object(JsonInput in) {
        String type = in.entryOf(names);
        ObjectKind kind = in.word(OBJECT_KINDS);
        in.check(TypeNames.isType(type), "a type is malformed");
        int method = in.integer(-1, certificate.methods.size());
        int statement = in.integer(-1, ANY);
        in.integer(0, certificate.contexts.size());
        String text = in.optionalEntryOf(names);
        in.endArray();
        return new ObjectEntry(type, kind, method, statement, text);
    }

    /** Works out how far the sets could expand before it builds any. */
    private static List<IdSet> sets(List<int[]> lines) {
        require(!lines.isEmpty() && Arrays.equals(lines.get(0), new int[] {0}), "set 0 is not the empty one");
        int[] widths = new int[lines.size()];
        int[] lasts = new int[lines.size()];
        long total = 0;
        for (int id = 1; id < lines.size(); id++) {
            int[] line = lines.get(id);
            require(line.length > 0 && line[0] < id, "set %d is not built on an earlier one", id);
            for (int i = 2; i < line.length; i++) {
                if (line[i] == 0 || (line[i] += line[i - 1]) >= ANY) {
                    throw new Rejection("set %d has a gap of 0, or a member that is out of range", id);
                }
            }
            lasts[id] = Math.max(lasts[line[0]], line.length > 1 ? line[line.length - 1] : 0);
            widths[id] = Math.min(widths[line[0]] + line.length - 1, (lasts[id] >>> IdSet.CHUNK_SHIFT) + 1);
            total += widths[id];
        }
        require(total <= Limits.SET_CHUNKS, "the sets expand beyond the limit");
        List<IdSet> sets = new ArrayList<>(List.of(IdSet.EMPTY));
        for (int[] line : lines.subList(1, lines.size())) {
            sets.add(sets.get(line[0]).plus(Arrays.copyOfRange(line, 1, line.length), sets.size()));
        }
        return sets;
    }

    private Instance instance(JsonInput in, int method) {
        int context = in.integer(0, certificate.contexts.size());
        int[] ids = in.integers(0, certificate.sets.size());
        IdSet[] values = new IdSet[ids.length];
        for (int value = 0; value < ids.length; value++) {
            values[value] = objectSet(in, ids[value]);
        }
        IdSet returns = objectSet(in, in.integer(0, certificate.sets.size()));
        IdSet thrown = objectSet(in, in.integer(0, certificate.sets.size()));
        List<Certificate.Call> calls = new ArrayList<>();
        for (in.beginArray(); in.hasNext(calls); in.endArray()) {
            Certificate.Call call = call(in.beginArray());
            in.check(
                    calls.isEmpty() || calls.get(calls.size() - 1).statement() < call.statement(),
                    "the calls are out of order");
            calls.add(call);
        }
        in.endArray();
        int[] inits = in.integers(0, ANY);
        in.check(inits.length % 2 == 0, "a statement of `inits` has no instance");
        for (int i = 1; i < inits.length; i += 2) {
            lastInstanceNamed = Math.max(lastInstanceNamed, inits[i]);
        }
        return new Instance(method, context, values, returns, thrown, calls.toArray(NO_CALLS), inits);
    }

    private Certificate.Call call(JsonInput in) {
        int statement = in.integer(0, ANY);
        IdSet first = targetSet(in);
        if (!in.hasNext()) {
            return new Certificate.Call(statement, List.of(first));
        }
        List<IdSet> targets = new ArrayList<>(List.of(first));
        while (in.hasNext(targets)) {
            targets.add(targetSet(in));
        }
        return new Certificate.Call(statement, targets);
    }

    private IdSet targetSet(JsonInput in) {
        IdSet set = in.entryOf(certificate.sets);
        lastInstanceNamed = Math.max(lastInstanceNamed, set.last);
        return set;
    }

    private IdSet objectSet(JsonInput in, int id) {
        IdSet set = certificate.sets.get(id);
        in.check(set.last < certificate.objects.size(), "an object is out of range");
        return set;
    }

    private int[] heapLine(JsonInput in) {
        int[] line = in.integers(Heap.STATICS, ANY);
        for (int i = 2; i < line.length; i += 2) {
            in.check(line[i - 1] >= 0 && line[i - 1] < members.size(), "a field is out of range");
            in.check(line[i] >= 0 && line[i] < certificate.sets.size(), "a set is out of range");
            in.check(certificate.sets.get(line[i]).last < certificate.objects.size(), "an object is out of range");
        }
        return line;
    }

    private Site site(JsonInput in) {
        int methods = certificate.methods.size();
        return new Site(
                in.key("method").integer(0, methods),
                in.key("statement").integer(0, ANY),
                in.skipText("rule").key("stubs").list(() -> in.integer(0, methods)),
                in.key("assumptions").list(in::string),
                in.key("blind").bool(),
                in.key("resolved").optionalEntryOf(members),
                in.optionalKey("guesses") ? in.list(() -> in.integer(0, methods)) : List.of(),
                in.optionalKey("witnesses") ? in.list(() -> in.list(in::string)) : List.of());
    }

    private AliasLine aliasLine(JsonInput in) {
        Supplier<AliasStep> step = () ->
                new AliasStep(in.integer(0, ANY), in.integer(0, ANY), in.string(), in.hasNext() ? in.string() : null);
        Supplier<AliasCell> cell = () -> new AliasCell(in.integer(0, ANY), in.string(), in.integer(), in.integer());
        Supplier<AliasEdge> edge = () -> new AliasEdge(
                in.key("from").integer(),
                in.key("to").integer(),
                in.key("cells").arrays(cell));
        int method = in.key("method").integer(0, certificate.methods.size());
        return new AliasLine(
                method, in.key("steps").arrays(step), in.key("edges").objects(edge));
    }
}
