package io.pointproof.core.bound;

import com.fasterxml.jackson.core.JsonGenerator;
import io.pointproof.core.bound.Fact.Cause;
import io.pointproof.core.bound.Fact.Kind;
import io.pointproof.core.bound.Fact.Rule;
import io.pointproof.core.input.ClassPath;
import io.pointproof.core.input.ClassSource;
import io.pointproof.core.input.InputException;
import io.pointproof.core.input.Origin;
import io.pointproof.core.ir.Member;
import io.pointproof.core.ir.Types;
import java.io.IOException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.jar.JarFile;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * The outer bound of one program. It only ever grows, so most of it can be found before the solver has finished. One
 * thread at a time may use it. It throws an {@link InputException} if a file that it needs cannot be read.
 */
public final class OuterBound {
    /** As much as the checker reads. */
    private static final int RESOURCE_MIB = 64;

    private final ClassPath classPath;
    private final Closure closure;
    private final BooleanSupplier abandoned;

    /**
     * Finds all that follows from the jars themselves.
     *
     * @param abandoned whether nobody needs the bound any more
     */
    public OuterBound(ClassPath classPath, boolean openWorld, BooleanSupplier abandoned) {
        this(classPath, NamingRules.shipped(), openWorld, abandoned);
    }

    OuterBound(ClassPath classPath, NamingRules rules, boolean openWorld, BooleanSupplier abandoned) {
        this.classPath = classPath;
        this.abandoned = abandoned;
        closure = new Closure(classPath, rules, openWorld);
        closure.facts.add(Kind.RULES, rules.sha256(), Cause.START);
        rules.words("word").forEach(word -> closure.words.add(word, Cause.START));
        classPath.resources(path -> true).forEach(this::addResource);
        for (String name : classPath.ownClassNames()) {
            if (!abandoned.getAsBoolean() && isFoundAnywhere(name)) {
                closure.name(name, new Cause(Rule.SCAN, null));
            }
        }
        for (String name : classPath.applicationClassNames()) {
            ProgramClass type = closure.classes.own(name);
            if (type != null
                    && (type.incomplete
                            || closure.classes.isAnnotated(name)
                            || closure.classes.uses(type).hasAnnotatedMember)) {
                closure.name(name, new Cause(Rule.SCAN, null));
            }
        }
    }

    private boolean isFoundAnywhere(String name) {
        if (closure.rules.matches("loaded", name)) {
            return true;
        }
        ProgramClass type = closure.classes.isAnnotated(name) ? closure.classes.own(name) : null;
        return type != null
                && closure.classes.uses(type).annotations.stream()
                        .anyMatch(annotation -> closure.rules.matches("found", annotation));
    }

    private void addResource(ClassSource.Resource resource) {
        String path = resource.path();
        boolean application = classPath.containers().get(resource.container()).role() == Origin.APPLICATION;
        if (closure.rules.matches("skip", path, role -> role.equals("any") || !application)) {
            return;
        }
        closure.facts.add(Kind.RESOURCE, resource.container() + ":" + path, Cause.START, fact -> {
            byte[] bytes = resource.bytes();
            if (bytes.length > RESOURCE_MIB << 20) {
                throw new InputException(path + " is larger than " + RESOURCE_MIB + " MiB");
            }
            // Some frameworks list a class by an empty file of its name.
            String fileName = path.startsWith("META-INF/") ? '\n' + path.substring(path.lastIndexOf('/') + 1) : "";
            String text = path.equals(JarFile.MANIFEST_NAME)
                    ? Texts.attributes(bytes, closure.rules)
                    : Texts.decode(path, bytes) + fileName;
            boolean prose = !application && closure.rules.matches("prose", path);
            boolean isXml = !application && text.startsWith("<");
            closure.read(
                    isXml ? closure.rules.withoutRemarks(text) : text,
                    new Texts.Reading(Types.packageOf(path), prose, text.indexOf(0) >= 0, false),
                    application,
                    new Cause(Rule.TEXT, fact));
        });
    }

    /** Adds methods that run and classes that have objects, and all that follows. Those that are not own are ignored. */
    public void add(Collection<Member> methods, Collection<String> madeClasses) {
        for (Member member : methods) {
            ProgramMethod method = find(member);
            if (method != null) {
                closure.enter(method, Cause.START);
            }
        }
        madeClasses.forEach(name -> closure.make(closure.classes.own(name), Cause.START));
        closure.facts.close(abandoned);
    }

    /** Adds methods that the user says unseen code calls. One that is not static needs an object of its class. */
    public void addUnseenCalls(Collection<Member> methods) {
        for (Member member : methods) {
            ProgramMethod method = find(member);
            if (method != null) {
                closure.enter(method, Cause.START);
                closure.make(method.is(Opcodes.ACC_STATIC) ? null : method.owner, Cause.START);
                if (method.isVirtual()) {
                    closure.calls.virtual(method.owner, method.selector, Cause.START);
                }
            }
        }
    }

    private @Nullable ProgramMethod find(Member member) {
        ProgramClass owner = closure.classes.own(member.owner());
        return owner == null ? null : owner.methods().get(member.name() + member.descriptor());
    }

    /** Ends the bound, and writes the certificate's table of it. */
    public void write(JsonGenerator out) throws IOException {
        closure.streams.addTo(closure.facts);
        closure.facts.add(Kind.TOTAL, Integer.toString(closure.classes.methodCount()), Cause.START);
        Map<Enum<?>, String> words = new HashMap<>();
        for (Fact fact : facts()) {
            out.writeStartArray();
            out.writeString(words.computeIfAbsent(fact.kind(), OuterBound::wordOf));
            out.writeString(fact.subject());
            out.writeString(words.computeIfAbsent(fact.cause().rule(), OuterBound::wordOf));
            out.writeNumber(idOf(fact.cause().parent()));
            out.writeNumber(fact.cause().line());
            out.writeNumber(idOf(fact.cause().receiver()));
            out.writeEndArray();
            out.writeRaw('\n');
        }
    }

    private static String wordOf(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    List<Fact> facts() {
        return closure.facts.all();
    }

    private static int idOf(@Nullable Fact fact) {
        return fact == null ? -1 : fact.id();
    }
}
