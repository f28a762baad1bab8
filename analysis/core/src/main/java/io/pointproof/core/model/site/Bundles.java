package io.pointproof.core.model.site;

import io.pointproof.core.hierarchy.JavaMethod;
import io.pointproof.core.hierarchy.JavaType;
import io.pointproof.core.ir.CallKind;
import io.pointproof.core.ir.Member;
import io.pointproof.core.ir.Statement;
import io.pointproof.core.ir.Types;
import io.pointproof.core.model.AbstractObject;
import io.pointproof.core.model.BodyBuilder;
import io.pointproof.core.model.site.slice.NamePattern;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** {@code ResourceBundle.getBundle}: the program's classes for a base name and its locales, and a properties file. */
final class Bundles implements SiteModel {
    private static final String BUNDLE = "java/util/ResourceBundle";
    private static final String CONTROL = BUNDLE + "$Control";

    /** The bundles that may be in the JDK's cache under any name: properties files, and what a Control chose. */
    private static final Member ANY_NAME = BodyBuilder.vmField("bundles");

    private final SiteCall call;
    private final SiteContext context;
    private final Member pool;
    private final Set<NamePattern> bases = new HashSet<>();
    private final Set<JavaType> done = new HashSet<>();
    private boolean renames;

    Bundles(SiteCall call) {
        this.call = call;
        this.context = call.context;
        this.pool = context.newPool("bundles");
        Stub stub = call.newStub();
        BodyBuilder body = stub.body();
        body.store(Statement.NONE, pool, stub.cached(ANY_NAME, body.allocate("java/util/PropertyResourceBundle")));
        int all = body.load(Statement.NONE, pool);
        int own = body.cast(all, BUNDLE);
        body.call(CallKind.VIRTUAL, new Member(BUNDLE, "setParent", "(Ljava/util/ResourceBundle;)V"), own, own);
        body.returns(all);
        stub.mayThrow("java/util/MissingResourceException");
        call.add(stub);
    }

    @Override
    public void update() {
        Stub stub = call.newStub();
        for (JavaType type : candidates()) {
            if (type.isSubtypeOf(context.hierarchy.type(BUNDLE)) && done.add(type)) {
                make(stub, type, pool);
            }
        }
        int control = call.indexOf(CONTROL);
        for (AbstractObject object : control < 0 ? List.<AbstractObject>of() : call.objects(control)) {
            for (JavaType type : object.type().supertypes()) {
                if (type.isOwn() && done.add(type)) {
                    callControl(stub, type, control);
                }
            }
        }
        if (stub.body().size() > 0) {
            call.add(stub);
        }
    }

    private void make(Stub stub, JavaType type, Member into) {
        JavaMethod constructor = context.hierarchy.declaredMethod(type, "<init>", "()V");
        if (constructor != null && !type.isAbstract()) {
            Member cache = BodyBuilder.vmField("bundle$" + type.name().replace('/', '$'));
            int made = stub.invoke(constructor, Statement.NONE, Statement.NONE);
            stub.body().store(Statement.NONE, into, stub.cached(cache, made));
        }
    }

    private List<JavaType> candidates() {
        List<String> names = new ArrayList<>();
        for (NamePattern base : call.names(0).patterns()) {
            NamePattern name = base.internal();
            if (!name.exact() && !call.isOwn()) {
                call.assume(Assumptions.JDK);
                for (JavaType mentioned : context.mentionedTypes()) {
                    if (mentioned.isSubtypeOf(context.hierarchy.type(BUNDLE))) {
                        names.addAll(variants(NamePattern.of(mentioned.name())));
                    }
                }
            } else if (bases.add(name)) {
                names.addAll(name.exact() ? variants(name) : context.catalog.subtypes(BUNDLE));
            }
        }
        return context.catalog.loadable(names);
    }

    /** A bundle's class, and those for its locales. The JDK's own bundles hold only text, as a properties file does. */
    private List<String> variants(NamePattern base) {
        List<String> names = new ArrayList<>(context.catalog.matching(base));
        names.addAll(context.catalog.matching(NamePattern.startingWith(base.prefix() + '_')));
        names.removeIf(name -> !context.catalog.isOwn(name));
        return names;
    }

    private void callControl(Stub stub, JavaType type, int control) {
        JavaType base = context.hierarchy.type(CONTROL);
        BodyBuilder body = stub.body();
        for (JavaMethod method : context.catalog.declaredMethods(type)) {
            JavaMethod hook = context.hierarchy.declaredMethod(base, method.name(), method.descriptor());
            if (hook != null && !hook.isStatic() && !hook.name().startsWith("<")) {
                int result = stub.invoke(
                        hook, false, (index, descriptor) -> index == 0 ? control : body.some(Types.nameOf(descriptor)));
                if (hook.name().equals("newBundle")) {
                    body.store(Statement.NONE, ANY_NAME, result);
                } else if (hook.name().equals("toBundleName") && !renames) {
                    renames = true;
                    context.catalog
                            .loadableSubtypes(context.hierarchy.type(BUNDLE))
                            .forEach(bundle -> make(stub, bundle, ANY_NAME));
                }
            }
        }
    }
}
