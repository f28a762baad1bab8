package io.pointproof.core.input;

import io.pointproof.core.input.layout.ContainerFiles;
import io.pointproof.core.input.layout.Layout;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Decides which container supplies each class of the program. Only the application's classes are read for that. */
final class OwnClasses {
    private static final String SUFFIX = ".class";

    /** A class file that has not been read, or a class that has. */
    private record Place(
            int container,
            @Nullable ContainerFiles files,
            @Nullable ClassInfo info) {}

    private final Layout layout;
    private final JdkImage jdk;
    private final int threads;
    private final Map<String, Place> places = new LinkedHashMap<>();
    private final List<Duplicate> duplicates = new ArrayList<>();

    /** For each container, a class file that is not where its name says. */
    private final Map<Integer, String> misplaced = new HashMap<>();

    private int newestRelease;

    OwnClasses(Layout layout, JdkImage jdk, JimpleReader jimple, int threads) {
        this.layout = layout;
        this.jdk = jdk;
        this.threads = threads;
        for (int container = 0; container < layout.entries.size(); container++) {
            ContainerFiles files = layout.entries.get(container).files();
            if (files != null) {
                addClassFiles(container, files);
            }
        }
        // A checker finds class files by itself and Jimple by trust, so no Jimple class may hide a class file.
        for (int container = 0; container < layout.entries.size(); container++) {
            Layout.Entry entry = layout.entries.get(container);
            if (entry.files() == null) {
                Layout.Location file = layout.locations.get(entry.container().source());
                ClassInfo info = jimple.read(file.path(), entry.container().role(), container);
                add(info.name(), new Place(container, null, info));
            }
        }
    }

    private void addClassFiles(int container, ContainerFiles files) {
        List<String> names = new ArrayList<>();
        for (String path : files.paths()) {
            String name = path.endsWith(SUFFIX) ? path.substring(0, path.length() - SUFFIX.length()) : "";
            if (isClassName(name) && !name.startsWith("META-INF/") && !name.equals("module-info")) {
                names.add(name);
            }
        }
        if (roleOf(container) == Origin.APPLICATION) {
            addApplication(names, container, files);
        } else {
            Place unread = new Place(container, files, null);
            names.forEach(name -> add(name, unread));
        }
    }

    /** All else waits for these, so every thread reads them. A damaged one is read again, so that the first is reported. */
    private void addApplication(List<String> names, int container, ContainerFiles files) {
        @Nullable ClassInfo[] sound = new ClassInfo[names.size()];
        int shares = Math.min(threads, sound.length);
        IntStream.range(0, shares).parallel().forEach(share -> {
            for (int i = share; i < sound.length; i += shares) {
                sound[i] = parseIfSound(names.get(i), container, files);
            }
        });
        for (int i = 0; i < sound.length; i++) {
            String name = names.get(i);
            ClassInfo info = Objects.requireNonNullElseGet(sound[i], () -> parse(name, container, files));
            newestRelease = Math.max(newestRelease, ClassFileReader.release(Objects.requireNonNull(info.bytes())));
            if (name.equals(info.name())) {
                add(name, new Place(container, null, info));
            } else {
                misplaced.putIfAbsent(container, files.describe(name + SUFFIX) + " declares " + info.name());
            }
        }
    }

    private void add(String name, Place place) {
        Place earlier = places.get(name);
        if (earlier != null && read(name, earlier) != null) {
            duplicates.add(new Duplicate(name, earlier.container(), place.container()));
        } else if (jdk.read(name) != null) {
            duplicates.add(new Duplicate(name, -1, place.container()));
        } else {
            places.put(name, place);
        }
    }

    /** Whether text is an internal name, which has no dot to lead out of a folder. */
    static boolean isClassName(String name) {
        char previous = '/';
        for (int i = 0; i < name.length(); i++) {
            char next = name.charAt(i);
            if (next == '.' || next == ';' || next == '[' || next == 0 || (next == '/' && previous == '/')) {
                return false;
            }
            previous = next;
        }
        return previous != '/';
    }

    @Nullable
    ClassInfo read(String name) {
        Place place = places.get(name);
        return place == null ? null : read(name, place);
    }

    private @Nullable ClassInfo read(String name, Place place) {
        ContainerFiles files = place.files();
        if (files == null) {
            return place.info();
        }
        ClassInfo info = parse(name, place.container(), files);
        return name.equals(info.name()) ? info : null;
    }

    private ClassInfo parse(String name, int container, ContainerFiles files) {
        String path = name + SUFFIX;
        return ClassFileReader.read(files.read(path), files.describe(path), roleOf(container), container);
    }

    private @Nullable ClassInfo parseIfSound(String name, int container, ContainerFiles files) {
        try {
            return parse(name, container, files);
        } catch (InputException damaged) {
            return null;
        }
    }

    private Origin roleOf(int container) {
        return layout.entries.get(container).container().role();
    }

    boolean contains(String name) {
        return places.containsKey(name);
    }

    List<String> names() {
        return List.copyOf(places.keySet());
    }

    List<String> applicationNames() {
        return places.entrySet().stream()
                .filter(entry -> roleOf(entry.getValue().container()) == Origin.APPLICATION)
                .map(Map.Entry::getKey)
                .toList();
    }

    List<Duplicate> duplicates() {
        return List.copyOf(duplicates);
    }

    /** One example for each of the application's containers that has class files in the wrong place. */
    List<String> misplaced() {
        return misplaced.values().stream().sorted().toList();
    }

    /** The newest Java release that an application class was compiled for. */
    int newestRelease() {
        return newestRelease;
    }
}
