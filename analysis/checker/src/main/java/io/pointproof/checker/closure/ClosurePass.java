package io.pointproof.checker.closure;

import static io.pointproof.checker.Rejection.require;

import io.pointproof.checker.Rejection;
import io.pointproof.checker.Workers;
import io.pointproof.checker.link.Program;
import io.pointproof.checker.model.EntryTemplates;
import io.pointproof.checker.model.ModelTables;
import io.pointproof.checker.model.Summaries;
import io.pointproof.checker.read.Body;
import io.pointproof.checker.read.Certificate;
import io.pointproof.checker.read.Certificate.Instance;
import io.pointproof.checker.read.Certificate.MethodEntry;
import io.pointproof.checker.read.Certificate.MethodKind;
import io.pointproof.checker.read.Certificate.ObjectEntry;
import io.pointproof.checker.read.Certificate.ObjectKind;
import io.pointproof.checker.read.ClassDef;
import io.pointproof.checker.read.ClassDef.Declaration;
import io.pointproof.checker.read.ClassDef.Origin;
import io.pointproof.checker.read.Manifest;
import io.pointproof.checker.read.Member;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Opcodes;

/** The entry points are reachable, every rule holds for every live statement, and no blind spot is hidden. */
public final class ClosurePass {
    private final Closure closure;
    private final Program program;
    private final Certificate certificate;

    public ClosurePass(Closure closure) {
        this.closure = closure;
        this.program = closure.program();
        this.certificate = program.certificate();
    }

    public void run(Workers workers) {
        certificate.forEachMethod(workers, () -> this::checkInstances);
        checkEntryPoints();
        checkOpaqueCells();
        checkFrameworks();
        certificate.forEachMethod(workers, () -> {
            MethodRules.Worker worker = MethodRules.Worker.of(closure);
            return method -> checkRules(method, worker);
        });
    }

    /** The instances fit the body, so that the rules can be read off them. */
    private void checkInstances(int method) {
        Body body = certificate.bodies.get(method);
        require(!certificate.instancesByMethod.get(method).isEmpty(), "it has no instance");
        for (Instance instance : certificate.instancesByMethod.get(method)) {
            require(instance.values().length == (body == null ? 0 : body.values()), "an instance lacks a set a value");
            for (Certificate.Call call : instance.calls()) {
                require(certificate.isCall(method, call.statement()), "targets are listed for what is no call");
            }
            int[] inits = instance.inits();
            for (int i = 0; i < inits.length; i += 2) {
                Member started = certificate.method(
                        certificate.instances.get(inits[i + 1]).method());
                boolean placed = body != null && inits[i] < body.statements().size();
                require(placed && started.isInitialiser(), "an entry of `inits` is no statement and initialiser");
            }
        }
    }

    private void checkRules(int method, MethodRules.Worker worker) {
        Body body = certificate.bodies.get(method);
        MethodEntry entry = certificate.methods.get(method);
        if (body == null) {
            String cause = entry.kind() == MethodKind.NATIVE ? "native-method" : "lowering-failed";
            closure.requireBlindSpot(cause, entry.member().toString(), method);
        } else {
            new MethodRules(closure, worker, method, body).check();
        }
        if (entry.member().isInitialiser()) {
            for (Instance instance : certificate.instancesByMethod.get(method)) {
                worker.facts().within(instance.thrown(), worker.raising().thrown, closure.types().any, "<vm>.thrown");
            }
        }
    }

    private void checkFrameworks() {
        Set<String> signs = new HashSet<>();
        for (ClassDef own : program.classesOf(Origin.APPLICATION)) {
            signs.addAll(own.directSupertypes());
            own.annotations.forEach(descriptor -> signs.add(descriptor.replaceFirst("^L", "")));
        }
        for (ModelTables.Entry framework : program.tables().frameworks()) {
            if (signs.stream()
                    .anyMatch(sign -> sign.startsWith(framework.words().get(2)))) {
                closure.requireBlindSpot("framework", framework.words().get(1), -1);
            }
        }
    }

    /** Two opaque objects of one type can stand for one run-time object, so what one is given, the other must have. */
    private void checkOpaqueCells() {
        Map<String, Integer> firstOfType = new HashMap<>();
        for (int object = 0; object < certificate.objects.size(); object++) {
            ObjectEntry entry = certificate.objects.get(object);
            Integer first = entry.kind() == ObjectKind.OPAQUE ? firstOfType.putIfAbsent(entry.type(), object) : null;
            if (first != null && !certificate.heap.haveSameCells(first, object)) {
                throw new Rejection(
                        "%s has other cells than %s", certificate.describe(object), certificate.describe(first));
            }
        }
    }

    private void checkEntryPoints() {
        Manifest manifest = certificate.manifest;
        closure.reachable(EntryTemplates.START);
        Summaries.callbacks(program).forEach(closure::reachable);
        for (Manifest.EntryPoint entry : manifest.entryPoints()) {
            if (entry instanceof Manifest.MainEntry launch) {
                closure.reachable(EntryTemplates.main(launch));
            } else if (entry instanceof Manifest.MethodEntryPoint called) {
                closure.reachable(EntryTemplates.enter(called.method()));
            }
        }
        for (ClassDef own : manifest.isLibrary() ? program.classesOf(Origin.APPLICATION) : List.<ClassDef>of()) {
            if (own.is(Opcodes.ACC_PUBLIC)) {
                checkLibraryClass(own);
            }
        }
        if (manifest.isOpenWorld()) {
            closure.reachable(EntryTemplates.SUPPLY);
            checkEscaped(manifest.isLibrary());
        }
    }

    private void checkLibraryClass(ClassDef accessible) {
        for (ClassDef supertype : ownSupertypes(accessible.name)) {
            closure.reachable(EntryTemplates.expose(supertype.name));
        }
        for (ClassDef owner : program.hierarchy().superclasses(accessible.name)) {
            for (Declaration method : owner.isOwn() ? owner.methods : List.<Declaration>of()) {
                boolean callable = method.isConstructor()
                        ? owner == accessible
                        : method.isStatic() && !method.member().isInitialiser();
                if (callable && method.isAccessible()) {
                    closure.reachable(EntryTemplates.enter(method.member()));
                }
            }
        }
    }

    /** Outside code can call what is accessible on any object that it holds. */
    private void checkEscaped(boolean library) {
        Set<ClassDef> held = new LinkedHashSet<>();
        for (int object : certificate.staticCell(Member.ESCAPED).members()) {
            ObjectEntry entry = certificate.objects.get(object);
            for (ClassDef supertype : ownSupertypes(entry.type())) {
                if (entry.kind() != ObjectKind.OUTSIDE || (library && supertype.origin == Origin.APPLICATION)) {
                    held.add(supertype);
                }
            }
        }
        for (ClassDef owner : held) {
            for (Declaration method : owner.methods) {
                if (method.isAccessible() && !method.isStatic() && !method.isAbstract() && !method.isConstructor()) {
                    closure.reachable(EntryTemplates.enter(method.member()));
                }
            }
        }
    }

    private List<ClassDef> ownSupertypes(String type) {
        List<ClassDef> own = new ArrayList<>();
        for (String name : program.hierarchy().supertypes(type)) {
            ClassDef supertype = program.hierarchy().find(name);
            if (supertype != null && supertype.isOwn()) {
                own.add(supertype);
            }
        }
        return own;
    }
}
