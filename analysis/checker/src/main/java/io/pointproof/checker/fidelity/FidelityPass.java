package io.pointproof.checker.fidelity;

import static io.pointproof.checker.Rejection.require;

import io.pointproof.checker.Pass;
import io.pointproof.checker.Rejection;
import io.pointproof.checker.Workers;
import io.pointproof.checker.contracts.ContractsPass;
import io.pointproof.checker.form.ControlFlow;
import io.pointproof.checker.form.FormPass;
import io.pointproof.checker.framework.RuleEffects;
import io.pointproof.checker.link.ClassFiles;
import io.pointproof.checker.link.Hierarchy;
import io.pointproof.checker.link.Program;
import io.pointproof.checker.model.EntryTemplates;
import io.pointproof.checker.model.LambdaClass;
import io.pointproof.checker.model.ModelTables;
import io.pointproof.checker.model.Summaries;
import io.pointproof.checker.model.Template;
import io.pointproof.checker.read.Body;
import io.pointproof.checker.read.Certificate;
import io.pointproof.checker.read.Certificate.MethodEntry;
import io.pointproof.checker.read.Certificate.MethodKind;
import io.pointproof.checker.read.Certificate.ObjectEntry;
import io.pointproof.checker.read.Certificate.TypeEntry;
import io.pointproof.checker.read.ClassDef;
import io.pointproof.checker.read.ClassDef.Declaration;
import io.pointproof.checker.read.Manifest;
import io.pointproof.checker.read.Member;
import io.pointproof.checker.read.Statement;
import io.pointproof.checker.read.TypeNames;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodNode;

/** The hierarchy is the class files', and each body is the one that its bytecode or its model gives. */
public final class FidelityPass {
    /** ASM keeps flags of its own above these, and counts a Synthetic attribute as that flag. */
    private static final int COMPARED_FLAGS = 0xFFFF & ~Opcodes.ACC_SYNTHETIC;

    private final Program program;
    private final Certificate certificate;
    private final Hierarchy hierarchy;

    public FidelityPass(Program program) {
        this.program = program;
        this.certificate = program.certificate();
        this.hierarchy = program.hierarchy();
    }

    /** Checks the classes, and then each method: its form and contracts too, while the processor has the body at hand. */
    public void run(Workers workers) {
        List<TypeEntry> types = certificate.types;
        types.stream().filter(TypeEntry::spelledOut).forEach(type -> admit(type.definition()));
        workers.forEach(types.size(), () -> type -> checkClassFile(types.get(type)));
        IntConsumer deriveTemplates = this::deriveTemplates;
        Map<String, List<Integer>> byOwner = new LinkedHashMap<>();
        for (int method = 0; method < certificate.methods.size(); method++) {
            byOwner.computeIfAbsent(certificate.method(method).owner(), owner -> new ArrayList<>())
                    .add(method);
            certificate.checkMethod(method, deriveTemplates);
        }
        checkLambdaClasses();
        checkListed();
        List<List<Integer>> classes = List.copyOf(byOwner.values());
        workers.forEach(classes.size(), () -> owner -> checkMethods(classes.get(owner)));
    }

    /** Takes on trust a class from Jimple or a site's class. A lambda's is compared later. */
    private void admit(ClassDef listed) {
        Manifest manifest = program.manifest();
        ClassDef file = program.classPath().find(listed.name);
        listed.generated = listed.container < 0;
        require(
                listed.generated || manifest.isJimple(listed.container),
                "the members of %s are spelled out, and it is neither generated nor from Jimple",
                listed.name);
        require(
                listed.generated
                        || listed.origin
                                == manifest.classPath().get(listed.container).role(),
                "the origin of %s is not its container's",
                listed.name);
        require(
                !listed.name.equals(Member.VM)
                        && (file == null || (!listed.generated && listed.container < file.container)),
                "the members of %s are spelled out, and it has a class file",
                listed.name);
        hierarchy.add(listed);
    }

    private void checkClassFile(TypeEntry type) {
        ClassDef listed = type.definition();
        if (!type.spelledOut()) {
            ClassDef file = hierarchy.find(listed.name);
            if (file == null || file.classFile == null) {
                throw new Rejection("%s has no class file", listed.name);
            }
            compareHeaders(listed, file);
        }
    }

    private static void compareHeaders(ClassDef listed, ClassDef actual) {
        require(
                listed.origin == actual.origin && listed.container == actual.container,
                "%s comes from another container",
                actual.name);
        require(Objects.equals(listed.source, actual.source), "the source of %s is %s", actual.name, actual.source);
        require(sameFlags(listed.access, actual.access), "the access of %s is %#x", actual.name, actual.access);
        require(
                Objects.equals(listed.superName, actual.superName) && listed.interfaces.equals(actual.interfaces),
                "the supertypes of %s are %s, not %s",
                actual.name,
                actual.directSupertypes(),
                listed.directSupertypes());
    }

    /** The replay checks these statements afterwards. */
    private void deriveTemplates(int method) {
        Body body = certificate.bodies.get(method);
        if (body != null && !body.isGenerated()) {
            for (Statement statement : body.dynamics()) {
                Declaration host = program.declaration(certificate.method(method));
                if (host != null) {
                    program.bootstraps().derive(host, statement);
                }
            }
        }
    }

    private void checkLambdaClasses() {
        Map<String, ClassDef> derived = program.bootstraps().lambdaClasses();
        for (TypeEntry type : certificate.types) {
            ClassDef listed = type.definition();
            if (listed.generated && listed.name.contains(LambdaClass.MARK)) {
                ClassDef due = derived.get(listed.name);
                if (due == null) {
                    throw new Rejection("no reachable method makes the lambda's class %s", listed.name);
                }
                compareHeaders(listed, due);
                require(members(listed).equals(members(due)), "the members of %s are %s", due.name, members(due));
            }
        }
        for (ClassDef lambda : derived.values()) {
            require(hierarchy.findNamed(lambda.name) == null, "the lambda's class %s has a class file", lambda.name);
            hierarchy.add(lambda);
        }
    }

    private static List<String> members(ClassDef definition) {
        List<String> members = new ArrayList<>();
        definition.fields.forEach(field -> members.add(field.member() + " " + field.access()));
        definition.methods.forEach(method -> members.add(method.member() + " " + method.access()));
        return members;
    }

    /** Queries, and proofs that are checked later, know the hierarchy from this table alone. */
    private void checkListed() {
        Set<String> listed = new HashSet<>();
        Set<String> needed = new LinkedHashSet<>();
        for (TypeEntry type : certificate.types) {
            require(listed.add(type.definition().name), "the type %s is listed twice", type.definition().name);
            needed.addAll(type.definition().directSupertypes());
        }
        for (ObjectEntry object : certificate.objects) {
            needed.add(Objects.requireNonNullElse(TypeNames.innermost(object.type()), TypeNames.OBJECT));
        }
        needed.removeAll(listed);
        for (String name : needed) {
            require(hierarchy.find(name) == null, "the class %s is not among the types", name);
        }
    }

    /** The methods of one class, whose file is parsed once for all. */
    private void checkMethods(List<Integer> methods) {
        Set<Member> replayed = new HashSet<>();
        for (int method : methods) {
            if (certificate.methods.get(method).kind() == MethodKind.CODE) {
                replayed.add(certificate.method(method));
            }
        }
        ClassDef owner = hierarchy.find(certificate.method(methods.get(0)).owner());
        boolean hasCode = !replayed.isEmpty() && owner != null && owner.classFile != null;
        Map<Member, MethodNode> code = hasCode ? ClassFiles.code(Objects.requireNonNull(owner), replayed) : Map.of();
        for (int method : methods) {
            checkMethod(method, code.get(certificate.method(method)), owner != null && owner.isOwn());
        }
    }

    /** The replay relies on well-formed blocks and contracts, so those two passes go first. */
    private void checkMethod(int id, @Nullable MethodNode code, boolean own) {
        Body body = certificate.bodies.get(id);
        Pass pass = Pass.FORM;
        try {
            ControlFlow flow = body == null || body.isGenerated() ? null : FormPass.check(body);
            if (flow != null) {
                pass = Pass.CONTRACTS;
                ContractsPass.check(flow, program.manifest().capabilities());
            } else if (body != null) {
                FormPass.checkGenerated(body);
                pass = Pass.CONTRACTS;
                ContractsPass.checkGenerated(body);
            }
            pass = Pass.FIDELITY;
            checkKind(id);
            if (certificate.methods.get(id).kind() == MethodKind.CODE) {
                new Replay(Objects.requireNonNull(code), Objects.requireNonNull(flow), own).run();
            }
            checkLine(id);
            pass = Pass.FORM;
            if (flow != null) {
                FormPass.checkComplete(flow);
            }
        } catch (RuntimeException fault) {
            throw Rejection.of(fault).in(certificate.method(id)).during(pass);
        }
    }

    /** The class files and the tables dictate a method's kind, and so how far its body is trusted. */
    private void checkKind(int id) {
        MethodEntry method = certificate.methods.get(id);
        Member member = method.member();
        Body body = certificate.bodies.get(id);
        checkShape(method, body);
        Declaration declared = program.declaration(member);
        require(declared == null || sameFlags(method.access(), declared.access()), "its access is not the class's");
        Template derived = program.bootstraps().template(member);
        boolean merelyStatic = sameFlags(method.access(), Opcodes.ACC_STATIC);
        if (RuleEffects.isRoot(member) && merelyStatic) {
            // More statements only add to the sets. The frameworks pass looks for those that must be there.
            compare(id, MethodKind.DERIVED, null);
        } else if (member.isOfVm()) {
            ModelTables.Entry entry = program.tables().vmMethod(member);
            if (entry == null && derived == null && body != null) {
                derived = new EntryTemplates(program).template(member, body);
            }
            require(merelyStatic && (entry != null || derived != null), "the VM has no such static method");
            compare(
                    id,
                    entry == null ? MethodKind.DERIVED : MethodKind.MODEL,
                    entry == null ? derived : Template.of(entry, member, true));
        } else if (derived != null) {
            require(declared == null ? merelyStatic : declared.owner().generated, "it clashes with a template");
            compare(id, MethodKind.DERIVED, derived);
        } else if (declared == null || declared.owner().generated) {
            compare(id, MethodKind.SITE, null);
        } else {
            checkDeclared(id, declared);
        }
    }

    private void checkDeclared(int id, Declaration declared) {
        Member member = declared.member();
        boolean isNative = declared.is(Opcodes.ACC_NATIVE);
        ModelTables.Entry entry =
                declared.owner().isOwn() ? null : program.tables().body(member, isNative);
        if (declared.isAbstract() || (entry != null && entry.keyword().equals("opaque"))) {
            compare(id, MethodKind.MODEL, Summaries.opaque(declared, program));
        } else if (entry != null) {
            compare(id, MethodKind.MODEL, Template.of(entry, member, declared.isStatic()));
        } else if (isNative) {
            compare(id, MethodKind.NATIVE, null);
        } else if (certificate.methods.get(id).kind() != MethodKind.FAILED) {
            compare(id, declared.owner().classFile == null ? MethodKind.JIMPLE : MethodKind.CODE, null);
        }
    }

    private void compare(int id, MethodKind due, @Nullable Template template) {
        MethodKind kind = certificate.methods.get(id).kind();
        Body body = certificate.bodies.get(id);
        if (kind != due) {
            throw new Rejection("its kind is %s, not %s", due.label(), kind.label());
        }
        boolean generated = kind != MethodKind.CODE && kind != MethodKind.JIMPLE;
        require(body == null || body.isGenerated() == generated, "its blocks do not suit its kind");
        if (template != null && body != null) {
            template.compareWith(body);
        }
    }

    private static void checkShape(MethodEntry method, @Nullable Body body) {
        boolean bodiless = method.kind() == MethodKind.NATIVE || method.kind() == MethodKind.FAILED;
        require((body == null) == bodiless, "its kind and the presence of a body disagree");
        if (body != null) {
            int parameters = method.isStatic() ? 0 : 1;
            for (Type parameter : method.member().signature().parameters()) {
                parameters += TypeNames.isReference(parameter) ? 1 : 0;
            }
            require(body.parameters() == parameters, "its parameters are not those of its descriptor");
        }
    }

    private void checkLine(int method) {
        Body body = certificate.bodies.get(method);
        int least = -1;
        for (Statement statement : body == null ? List.<Statement>of() : body.statements()) {
            least = statement.line >= 0 && (least < 0 || statement.line < least) ? statement.line : least;
        }
        require(certificate.methods.get(method).line() == least, "its line is not the least of its statements");
    }

    private static boolean sameFlags(int listed, int actual) {
        return ((listed ^ actual) & COMPARED_FLAGS) == 0;
    }
}
