package io.pointproof.core.input;

import io.pointproof.core.input.layout.Container;
import io.pointproof.core.input.layout.ContainerFiles;
import io.pointproof.core.input.layout.Launch;
import io.pointproof.core.input.layout.Layout;
import io.pointproof.core.input.layout.Packaging;
import io.pointproof.core.input.layout.Source;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A program and its JDK, opened for reading. The application's classes are validated when it is opened; the others
 * are read when asked for, and one that cannot be read is an {@link InputException}, never an absent class.
 */
public final class ClassPath implements ClassSource, AutoCloseable {
    private final Jdk jdk;
    private final JdkImage image;
    private final Layout layout;
    private final SourceHashes sources;
    private final OwnClasses own;
    private final List<String> ownNames;
    private final List<String> applicationNames;
    private final List<Container> containers;
    private final Map<String, Optional<ClassInfo>> classes = new ConcurrentHashMap<>(1 << 13);
    private final SupertypeLimit supertypeLimit;
    private @Nullable Providers ownProviders;
    private @Nullable Providers jdkProviders;

    private ClassPath(Jdk jdk, JdkImage image, Layout layout, JimpleReader jimple, int threads) {
        this.jdk = jdk;
        this.image = image;
        this.layout = layout;
        this.sources = new SourceHashes(layout.locations);
        this.own = new OwnClasses(layout, image, jimple, threads);
        this.ownNames = own.names();
        this.applicationNames = own.applicationNames();
        this.containers = layout.entries.stream().map(Layout.Entry::container).toList();
        this.supertypeLimit = new SupertypeLimit(own, this::load);
    }

    /** Opens the application and its dependencies, which are searched in this order, after the JDK. */
    public static ClassPath open(List<Input> application, List<Input> dependencies, Jdk jdk, JimpleReader jimple) {
        return open(application, dependencies, jdk, jimple, 1);
    }

    /** The same, with several threads to read the application's classes. */
    public static ClassPath open(
            List<Input> application, List<Input> dependencies, Jdk jdk, JimpleReader jimple, int threads) {
        JdkImage image = new JdkImage(jdk);
        Layout layout = new Layout(jdk.feature());
        try {
            layout.addAll(application, dependencies);
            ClassPath classPath = new ClassPath(jdk, image, layout, jimple, threads);
            classPath.requireClasses(application);
            classPath.supertypeLimit.checkAll(classPath.applicationNames);
            return classPath;
        } catch (RuntimeException | Error e) {
            layout.close();
            image.close();
            throw e;
        }
    }

    /** Opens class files alone, with the running JDK. */
    public static ClassPath open(List<Path> application, List<Path> dependencies) {
        return open(
                application.stream().map(Input::new).toList(),
                dependencies.stream().map(Input::new).toList(),
                Jdk.running(),
                JimpleReader.NONE);
    }

    private void requireClasses(List<Input> application) {
        // A jar may hold nothing but a manifest that names the main class and where it is, and a WAR no class at all.
        boolean launcherOnly =
                launches().stream().anyMatch(launch -> launch.mainClass() != null) && !ownNames.isEmpty();
        boolean pagesOnly = isWebApplication() && own.misplaced().isEmpty();
        if (application.isEmpty() || !applicationNames.isEmpty() || launcherOnly || pagesOnly) {
            return;
        }
        if (!own.misplaced().isEmpty()) {
            throw new InputException(own.misplaced().get(0) + "; give the folder or jar at the root of its package");
        }
        Path first = application.get(0).path();
        boolean holdsJars =
                Files.isDirectory(first) && !Input.expand(first + "/*").isEmpty();
        throw new InputException(
                first + ": holds no classes" + (holdsJars ? "; for the jars in it, give " + first + "/*" : ""));
    }

    @Override
    public @Nullable ClassInfo find(String name) {
        ClassInfo info = load(name);
        if (info != null && info.origin() == Origin.DEPENDENCY) {
            supertypeLimit.check(name);
        }
        return info;
    }

    private @Nullable ClassInfo load(String name) {
        Optional<ClassInfo> known = classes.get(name);
        if (known == null) {
            Optional<ClassInfo> read = Optional.ofNullable(read(name));
            Optional<ClassInfo> raced = classes.putIfAbsent(name, read);
            known = raced == null ? read : raced;
        }
        return known.orElse(null);
    }

    private @Nullable ClassInfo read(String name) {
        if (own.contains(name)) {
            return own.read(name);
        }
        byte[] bytes = OwnClasses.isClassName(name) ? image.read(name) : null;
        return bytes == null ? null : ClassFileReader.read(bytes, name + " in JDK " + jdk.version(), Origin.JDK, -1);
    }

    /** A dependency's file may turn out to declare another class than its path says; then {@link #find} is null. */
    @Override
    public List<String> ownClassNames() {
        return ownNames;
    }

    @Override
    public List<String> applicationClassNames() {
        return applicationNames;
    }

    @Override
    public List<String> jdkClassNames(String packageName) {
        return OwnClasses.isClassName(packageName) ? image.classNames(packageName) : List.of();
    }

    @Override
    public List<Resource> resources(Predicate<String> path) {
        List<Resource> resources = new ArrayList<>();
        for (int container = 0; container < layout.entries.size(); container++) {
            ContainerFiles files = layout.entries.get(container).files();
            if (files != null) {
                List<String> paths = files.paths().stream()
                        .filter(candidate -> !candidate.endsWith(".class") && path.test(candidate))
                        .sorted()
                        .toList();
                for (String found : paths) {
                    resources.add(new StoredResource(found, container, files));
                }
            }
        }
        return resources;
    }

    @Override
    public synchronized List<String> ownProviders(String service) {
        if (ownProviders == null) {
            ownProviders = Providers.ofProgram(layout.entries);
        }
        return ownProviders.of(service);
    }

    @Override
    public synchronized List<String> jdkProviders(String service) {
        if (jdkProviders == null) {
            jdkProviders = Providers.ofJdk(image);
        }
        return jdkProviders.of(service);
    }

    public Jdk jdk() {
        return jdk;
    }

    /** Waits for the hashes, which are computed in the background from the moment of opening. */
    public List<Source> sources() {
        return sources.all();
    }

    /**
     * What fixes a class's bytes, given its name: the hash of the JDK or of a dependency's jar, and how that is read.
     * Null for a class of the application, a folder or a jar within a jar, whose source's hash changes at every build.
     */
    public @Nullable String releaseOf(ClassInfo info) {
        if (info.origin() == Origin.JDK) {
            return jdk.sha256();
        } else if (info.origin() != Origin.DEPENDENCY) {
            return null;
        }
        Container container = containers.get(info.container());
        if (container.nested() != null
                || !container.prefix().isEmpty()
                || container.versioned()
                || layout.locations.get(container.source()).kind() != Source.Kind.JAR) {
            return null;
        }
        try {
            return sources.get(container.source()).sha256() + ' ' + jdk.feature();
        } catch (InputException unreadable) {
            // The run reports it, when it asks for the sources.
            return null;
        }
    }

    /** In lookup order. */
    public List<Container> containers() {
        return containers;
    }

    public List<Duplicate> duplicates() {
        return own.duplicates();
    }

    /** What each of the application's manifests launches. */
    public List<Launch> launches() {
        return List.copyOf(layout.launches);
    }

    /** Whether some of the application is laid out as a WAR. */
    public boolean isWebApplication() {
        return containers.stream().anyMatch(container -> container.prefix().equals(Packaging.WAR.classes()));
    }

    /** What is odd about the input without making it unusable, a line each. */
    public List<String> warnings() {
        List<String> warnings = new ArrayList<>(layout.warnings);
        own.misplaced().forEach(file -> warnings.add(file + ", so the JVM would not load it from there"));
        if (own.newestRelease() > jdk.feature()) {
            warnings.add("the application is compiled for Java " + own.newestRelease() + " but analysed with JDK "
                    + jdk.feature() + ", which may lack classes that it uses; choose another with --jdk");
        }
        if (jdk.feature() < Jdk.OLDEST || jdk.feature() > Jdk.NEWEST) {
            warnings.add("the models are written for JDK " + Jdk.OLDEST + " to " + Jdk.NEWEST + ", not for JDK "
                    + jdk.feature() + "; choose another with --jdk");
        }
        return warnings;
    }

    @Override
    public void close() {
        layout.close();
        image.close();
    }

    private record StoredResource(String path, int container, ContainerFiles files) implements Resource {
        @Override
        public byte[] bytes() {
            return files.read(path);
        }
    }
}
