package io.pointproof.checker.link;

import io.pointproof.checker.Rejection;
import io.pointproof.checker.read.ClassDef;
import io.pointproof.checker.read.ClassDef.Origin;
import io.pointproof.checker.read.Limits;
import io.pointproof.checker.read.Manifest;
import io.pointproof.checker.read.TypeNames;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.net.URI;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds class files as the JVM does: in the JDK, and then in each container in turn. */
public final class ClassPath implements Closeable {
    private static final String SUFFIX = ".class";

    private final Manifest manifest;
    private final List<Closeable> opened = new ArrayList<>();

    /** By index in the manifest's class path. A Jimple source has none. */
    private final SortedMap<Integer, Container> containers = new TreeMap<>();

    private final Map<String, List<Path>> modulesByPackage = new ConcurrentHashMap<>();
    /** The running JDK is read by package, since the file system of an image is several times slower. */
    private final Map<String, ModuleReader> runningByPackage = new HashMap<>();

    private final @Nullable FileSystem jdk;
    private @Nullable List<Resource> resources;

    public ClassPath(Manifest manifest, Inputs inputs) throws IOException {
        this.manifest = manifest;
        if (Files.isSameFile(inputs.jdk(), Inputs.runningJdk())) {
            jdk = null;
            for (ModuleReference module : ModuleFinder.ofSystem().findAll()) {
                ModuleReader reader = module.open();
                opened.add(reader);
                for (String name : module.descriptor().packages()) {
                    runningByPackage.put(name.replace('.', '/'), reader);
                }
            }
        } else {
            jdk = FileSystems.newFileSystem(
                    URI.create("jrt:/"), Map.of("java.home", inputs.jdk().toString()));
            opened.add(jdk);
        }
        try {
            for (int i = 0; i < manifest.classPath().size(); i++) {
                Manifest.ClassPathEntry entry = manifest.classPath().get(i);
                if (!manifest.isJimple(i)) {
                    Container container = Container.of(
                            inputs.sources().get(entry.source()),
                            entry,
                            manifest.jdk().feature());
                    containers.put(i, container);
                    opened.add(container);
                }
            }
        } catch (IOException | RuntimeException e) {
            close();
            throw e;
        }
    }

    public @Nullable ClassDef find(String name) {
        if (name.indexOf('\\') >= 0) {
            // Legal in a class's name, but the JDK's file system takes it for a separator.
            return findOwn(name);
        }
        try {
            byte[] bytes = jdk == null ? readRunning(name) : read(jdk, name);
            return bytes == null ? findOwn(name) : ClassFiles.define(name, bytes, Origin.JDK, -1);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InvalidPathException e) {
            // The JDK has no class with such a name, but a jar may.
            return findOwn(name);
        }
    }

    private byte @Nullable [] readRunning(String name) throws IOException {
        ModuleReader module = runningByPackage.get(TypeNames.packageOf(name));
        try (InputStream in = module == null ? null : module.open(name + SUFFIX).orElse(null)) {
            return in == null ? null : in.readAllBytes();
        }
    }

    private byte @Nullable [] read(FileSystem image, String name) throws IOException {
        for (Path module : modulesByPackage.computeIfAbsent(TypeNames.packageOf(name), key -> modulesOf(image, key))) {
            Path file = module.resolve(name + SUFFIX);
            if (Files.isRegularFile(file)) {
                return Files.readAllBytes(file);
            }
        }
        return null;
    }

    private @Nullable ClassDef findOwn(String name) {
        String file = name + SUFFIX;
        for (Map.Entry<Integer, Container> container : containers.entrySet()) {
            Manifest.ClassPathEntry entry = manifest.classPath().get(container.getKey());
            try (InputStream in = container.getValue().open(entry.prefix().isEmpty() ? file : entry.prefix() + file)) {
                ClassDef found = in == null
                        ? null
                        : ClassFiles.define(
                                name, in.readNBytes(Limits.CLASS_FILE_BYTES), entry.role(), container.getKey());
                if (found != null) {
                    return found;
                }
            } catch (IOException e) {
                throw new Rejection("the class file of %s cannot be read: %s", name, e.getMessage());
            }
        }
        return null;
    }

    /** The names that the containers of a role have an entry for. An earlier container may hold the same class. */
    public SortedSet<String> namesIn(Origin role) {
        SortedSet<String> names = new TreeSet<>();
        containers.forEach((index, container) -> {
            String prefix = manifest.classPath().get(index).prefix();
            if (manifest.classPath().get(index).role() == role) {
                for (String entry : container.entries()) {
                    if (entry.endsWith(SUFFIX)
                            && entry.substring(0, entry.length() - SUFFIX.length())
                                    .startsWith(prefix)) {
                        names.add(entry.substring(prefix.length(), entry.length() - SUFFIX.length()));
                    }
                }
            }
        });
        return names;
    }

    /** The files other than class files whose paths match, by container and then by path. */
    public synchronized List<Resource> resources(Predicate<String> path) {
        if (resources == null) {
            resources = Resource.in(manifest.classPath(), containers);
        }
        return resources.stream().filter(resource -> path.test(resource.path())).toList();
    }

    private static List<Path> modulesOf(FileSystem jdk, String packageName) {
        Path links = jdk.getPath("/packages", packageName.replace('/', '.'));
        List<Path> modules = new ArrayList<>();
        if (!packageName.isEmpty() && Files.isDirectory(links)) {
            try (DirectoryStream<Path> entries = Files.newDirectoryStream(links)) {
                entries.forEach(link -> modules.add(jdk.getPath("/modules", String.valueOf(link.getFileName()))));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return modules;
    }

    @Override
    public void close() throws IOException {
        for (Closeable resource : opened) {
            resource.close();
        }
    }
}
