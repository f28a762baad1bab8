package io.pointproof.core.model.site;

import io.pointproof.core.hierarchy.Hierarchy;
import io.pointproof.core.hierarchy.JavaType;
import io.pointproof.core.ir.Member;
import io.pointproof.core.model.AbstractObject;
import io.pointproof.core.model.BodyBuilder;
import io.pointproof.core.model.Program;
import io.pointproof.core.model.Solution;
import io.pointproof.core.model.Solution.Place;
import io.pointproof.core.model.site.catalog.ClassCatalog;
import io.pointproof.core.model.site.catalog.Mentions;
import io.pointproof.core.model.site.catalog.ReachabilityMetadata;
import io.pointproof.core.model.site.meta.ClassSet;
import io.pointproof.core.model.site.meta.Metaobjects;
import io.pointproof.core.model.site.slice.ArrayLengths;
import io.pointproof.core.model.site.slice.CodeIndex;
import io.pointproof.core.model.site.slice.NamePattern;
import io.pointproof.core.model.site.slice.NameSlicer;
import io.pointproof.core.model.site.slice.Names;
import io.pointproof.core.model.site.slice.UseSlicer;
import io.pointproof.core.model.site.slice.Uses;
import io.pointproof.core.model.site.slice.Value;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the models of all sites share. */
final class SiteContext implements NameSlicer.Surroundings {
    final Program program;
    final Hierarchy hierarchy;
    final Solution solution;
    final CodeIndex code;
    private final NameSlicer slicer;
    final ArrayLengths arrayLengths;
    final ClassCatalog catalog;
    final Mentions mentions;
    final Metaobjects metaobjects;

    /** The calls that load a class by an unknown name, and whose class some use has bounded. */
    final Set<Place> boundedLoads = new HashSet<>();

    private @Nullable ReachabilityMetadata metadata;
    private List<JavaType> mentionedTypes = List.of();
    private int mentionsLoaded;
    private int stubs;
    private int serial;
    private final Map<Value, Names> names = new HashMap<>();
    private final Map<Value, Uses> uses = new HashMap<>();

    SiteContext(Program program, Solution solution) {
        this.program = program;
        this.hierarchy = program.hierarchy();
        this.solution = solution;
        this.code = new CodeIndex(program, solution);
        this.slicer = new NameSlicer(code, this);
        this.arrayLengths = new ArrayLengths(code);
        this.catalog = new ClassCatalog(hierarchy);
        this.mentions = new Mentions(program, solution);
        this.metaobjects = new Metaobjects(hierarchy, solution, catalog);
    }

    /** The strings that a value may hold, as of the last {@link #forgetSlices}. */
    Names names(Value value) {
        Names known = names.get(value);
        if (known == null) {
            // Slicing may ask for a class's name, and so for other slices.
            known = slicer.names(value);
            names.put(value, known);
        }
        return known;
    }

    /** What is done with a value, as of the last {@link #forgetSlices}. */
    Uses uses(Value value) {
        return uses.computeIfAbsent(value, absent -> UseSlicer.uses(code, value));
    }

    void forgetSlices() {
        names.clear();
        uses.clear();
    }

    /** The mentioned classes that the JVM could load. Many sites ask in every round, and mentions only grow. */
    List<JavaType> mentionedTypes() {
        Set<String> mentioned = mentions.classes();
        if (mentioned.size() > mentionsLoaded) {
            mentionsLoaded = mentioned.size();
            mentionedTypes = List.copyOf(catalog.loadable(mentioned));
        }
        return mentionedTypes;
    }

    ReachabilityMetadata metadata() {
        if (metadata == null) {
            metadata = new ReachabilityMetadata(hierarchy, catalog);
        }
        return metadata;
    }

    void countStub() {
        stubs++;
    }

    int stubs() {
        return stubs;
    }

    /** A number for the name of a generated class or field. */
    int nextSerial() {
        return serial++;
    }

    /** A new static field, through which several stubs share values. */
    Member newPool(String purpose) {
        return BodyBuilder.vmField(purpose + '$' + nextSerial());
    }

    List<AbstractObject> objectsIn(Member pool) {
        return solution.objects(null, hierarchy.vmField(pool.name()));
    }

    @Override
    public @Nullable List<String> classNames(Value value) {
        ClassSet classes = metaobjects.classes(value);
        return classes.open().isEmpty() && !classes.hasPrimitive()
                ? classes.exact().stream().map(JavaType::name).toList()
                : null;
    }

    @Override
    public @Nullable Set<String> resourceWords(Names paths) {
        Set<String> words = new LinkedHashSet<>();
        for (NamePattern path : paths.patterns()) {
            Set<String> found = mentions.words(path);
            if (found == null) {
                return null;
            }
            words.addAll(found);
        }
        return words;
    }
}
