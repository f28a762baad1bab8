package io.pointproof.report.html;

import io.pointproof.core.json.JsonObject;
import io.pointproof.core.result.Manifest;
import io.pointproof.core.result.Method;
import io.pointproof.core.result.Result;
import io.pointproof.core.result.declared.Declaration;
import io.pointproof.core.result.declared.DeclaredClass;
import io.pointproof.core.work.Background;
import io.pointproof.report.html.output.Numbers;
import io.pointproof.report.html.output.Tables;
import io.pointproof.report.html.output.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Lists the classes and methods that the page knows: all of the application's and the dependencies', and the JDK's
 * that are loaded or reached. A reached method's row is its id in the certificate, so other tables need no other id.
 */
final class Catalogue {
    private final Result result;
    private final Words words = new Words();
    private final Shares shares = new Shares();
    private final Standings standings;
    private final List<DeclaredClass> classes = new ArrayList<>();
    private final Map<String, Integer> classIds = new HashMap<>();

    private Catalogue(Result result) {
        this.result = result;
        standings = new Standings(result.verdicts());
    }

    /** Writes it, with {@link #methods} as its rows, and returns the counts of those. */
    static Shares write(Result result, List<Method> methods, Tables tables, Background background) {
        Catalogue catalogue = new Catalogue(result);
        result.ownClasses().all().forEach(declared -> catalogue.classId(declared.type()));
        result.loadedClasses().all().forEach(catalogue::classId);
        // Every method needs its path, so the search is not cut short for the first.
        result.paths();
        Numbers methodRows = catalogue.methodRows(methods);
        Numbers classRows = catalogue.classRows();
        JsonObject words =
                new JsonObject().put("words", catalogue.words.all()).put("standings", catalogue.standings.all());
        background.run(() -> {
            tables.write("methods", methodRows);
            tables.write("classes", classRows);
            tables.write("catalogue", List.of(words));
        });
        return catalogue.shares;
    }

    private int classId(DeclaredClass type) {
        Integer id = classIds.get(type.name());
        if (id == null) {
            id = classes.size();
            classIds.put(type.name(), id);
            classes.add(type);
        }
        return id;
    }

    static List<Method> methods(Result result, List<Declaration> ownClasses) {
        List<Method> methods = new ArrayList<>(result.methods().all());
        for (Declaration declared : ownClasses) {
            for (Method method : declared.methods()) {
                if (!method.reached()) {
                    methods.add(method);
                }
            }
        }
        return methods;
    }

    /** A row is {@code [class, name, descriptor, access, line, standing, kind, role]}. An abstract one has no standing. */
    private Numbers methodRows(List<Method> methods) {
        int withInstances = result.store().table("methods").count();
        Numbers rows = new Numbers();
        for (Method method : methods) {
            addRow(method, method.id() >= withInstances, rows);
        }
        return rows;
    }

    private void addRow(Method method, boolean perSite, Numbers rows) {
        Standings.Standing standing = method.isAbstract() ? null : standings.of(method);
        if (standing != null) {
            shares.add(method, standing);
        }
        rows.add(classId(method.owner()))
                .add(words.id(method.member().name()))
                .add(words.id(method.member().descriptor()))
                .add(method.access())
                .add(method.line())
                .add(standing == null ? -1 : standing.id())
                .add(words.id(perSite ? "PER_SITE" : method.kind().name()))
                .add(words.id(method.role()))
                .endRow();
    }

    /** A row is {@code [name, origin, container, source file, superclass, interface...]}; an unlisted class is -1. */
    private Numbers classRows() {
        IdentityHashMap<Manifest.Container, Integer> containers = new IdentityHashMap<>();
        result.manifest().containers().forEach(container -> containers.put(container, containers.size()));
        Numbers rows = new Numbers();
        for (DeclaredClass type : classes) {
            rows.add(words.id(type.name()))
                    .add(words.id(type.origin().name().toLowerCase(Locale.ROOT)))
                    .add(containers.getOrDefault(type.container(), -1))
                    .add(words.id(type.sourceFile()))
                    .add(classIds.getOrDefault(type.superName(), -1));
            type.interfaces().forEach(name -> rows.add(classIds.getOrDefault(name, -1)));
            rows.endRow();
        }
        return rows;
    }
}
