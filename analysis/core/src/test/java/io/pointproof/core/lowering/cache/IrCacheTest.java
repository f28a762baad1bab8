package io.pointproof.core.lowering.cache;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pointproof.core.input.ClassInfo;
import io.pointproof.core.input.ClassPath;
import io.pointproof.core.input.Origin;
import io.pointproof.core.input.Sha256;
import io.pointproof.core.input.TestJar;
import io.pointproof.core.ir.Body;
import io.pointproof.core.lowering.Assembler;
import io.pointproof.core.lowering.ClassFiles;
import io.pointproof.core.lowering.Lowering;
import io.pointproof.core.lowering.Names;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.math.BigInteger;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.util.Printer;

class IrCacheTest {
    private static final String RARE_SHAPES = """
            try from to to E
            from: line 1; condy O; astore 0; jsr sub; aload 0; iconst_0; aaload; to: areturn
            sub: astore 4; iload 3; switch end other; other: nop; end: ret 4
            local \uD800é 0 from end
            """;

    private static final String PADDING = "b".repeat(96);

    @TempDir
    private Path folder;

    @Test
    void bodiesAreTheSameWithAnyCacheAndAnyThreads() throws IOException {
        List<ClassInfo> classes = pinnedClasses();
        classes.add(resource("java/util/concurrent/CompletableFuture"));
        classes.add(resource("java/util/stream/Collectors"));
        List<String> plain = run(1, null, classes);
        assertThat(run(3, folder, classes)).isEqualTo(plain);
        List<Path> written = files();
        assertThat(run(3, folder, classes)).isEqualTo(plain);
        assertThat(files())
                .as("a run that lowers nothing writes nothing")
                .hasSize(1)
                .isEqualTo(written);
    }

    @Test
    void aRunThatTheCacheServesNeedsNoSootUp() throws Exception {
        List<String> expected = run(1, folder, small(0, 1));
        List<URL> withoutSootUp = new ArrayList<>();
        for (Class<?> part : List.of(
                IrCacheTest.class,
                Lowering.class,
                IntArrayList.class,
                ClassReader.class,
                ClassNode.class,
                Printer.class,
                Analyzer.class,
                Assertions.class)) {
            withoutSootUp.add(part.getProtectionDomain().getCodeSource().getLocation());
        }
        try (URLClassLoader loader =
                new URLClassLoader(withoutSootUp.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            Method run = loader.loadClass(IrCacheTest.class.getName()).getDeclaredMethod("runFirst", Path.class);
            run.setAccessible(true);
            assertThat(run.invoke(null, folder)).isEqualTo(expected);
            assertThatThrownBy(() -> run.invoke(null, folder.resolve("empty")))
                    .hasCauseInstanceOf(NoClassDefFoundError.class);
        }
    }

    @Test
    void theVersionChangesWithTheLowering() throws IOException {
        run(1, folder, pinnedClasses());
        String checksum = Sha256.ofFile(files().get(0)).substring(0, 8);
        assertThat(IrCache.VERSION)
                .as("Packs that earlier builds wrote are now stale: set IrCache.VERSION to %s", checksum)
                .isEqualTo(checksum);
    }

    @Test
    void aChangedClassOrRoleIsLoweredAgain() {
        byte[] first = Assembler.assemble("line 1; aload 0; areturn");
        byte[] second = Assembler.assemble("line 1; aload 1; areturn");
        for (ClassInfo each : List.of(
                ClassFiles.info(first, Origin.JDK),
                ClassFiles.info(first, Origin.DEPENDENCY),
                ClassFiles.info(second, Origin.DEPENDENCY))) {
            assertThat(run(1, folder, List.of(each))).isEqualTo(run(1, null, List.of(each)));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void jarsWhoseClassHasTheSameSizeAndChecksumsAreToldApart(boolean dependency, @TempDir Path jars)
            throws IOException {
        String padding = "; local " + PADDING + " 0 from from";
        byte[] first = Assembler.assemble("from: aload 0; areturn" + padding);
        byte[] second = withChecksumsOf(first, Assembler.assemble("from: aload 1; areturn" + padding));
        assertThat(second).hasSameSizeAs(first);
        assertThat(checksums(second)).isEqualTo(checksums(first));
        Path one = new TestJar().entry("T.class", first).writeJar(jars.resolve("one/t.jar"));
        Path other = new TestJar().entry("T.class", second).writeJar(jars.resolve("other/t.jar"));

        String firstBody = lowerFrom(one, dependency, folder);
        assertThat(lowerFrom(other, dependency, folder))
                .isEqualTo(lowerFrom(other, dependency, null))
                .isNotEqualTo(firstBody);
        assertThat(lowerFrom(one, dependency, folder)).isEqualTo(firstBody);
        assertThat(files()).as("the last run was served by the cache").hasSize(2);
    }

    @Test
    void aRebuiltApplicationKeepsItsUnchangedClasses(@TempDir Path jars) throws IOException {
        TestJar jar = new TestJar().entry("T.class", Assembler.assemble("aload 0; areturn"));
        lowerFrom(jar.writeJar(jars.resolve("app.jar")), false, folder);
        lowerFrom(jar.type("Added", "Added.java").writeJar(jars.resolve("app.jar")), false, folder);
        assertThat(files()).hasSize(1);
    }

    @Test
    void anEmptyCacheAsksForNoHashUntilItIsSaved() {
        ClassInfo owner = small(0, 1).get(0);
        ClassInfo.Method method = owner.methods().get(0);
        List<ClassInfo> asked = new ArrayList<>();
        IrCache cache = new IrCache(folder, new Names());
        cache.useReleases(info -> String.valueOf(asked.add(info)));
        assertThat(cache.find(owner, method)).isNull();
        cache.add(owner, method, Assembler.lower("aload 0; areturn"));
        assertThat(asked).isEmpty();
        cache.save();
        assertThat(asked).containsExactly(owner);
    }

    @Test
    void aDamagedPackIsRebuilt() throws IOException {
        List<ClassInfo> classes = List.of(ClassFiles.info(Assembler.assemble(RARE_SHAPES), Origin.APPLICATION));
        List<String> expected = run(1, folder, classes);
        byte[] intact = Files.readAllBytes(files().get(0));
        Random random = new Random(1);
        for (int offset = 0; offset < intact.length; offset++) {
            byte[] damaged = random.nextInt(4) == 0 ? Arrays.copyOf(intact, offset) : intact.clone();
            if (damaged.length > offset) {
                damaged[offset] ^= (byte) (1 << random.nextInt(Byte.SIZE));
            }
            for (Path file : files()) {
                Files.delete(file);
            }
            Files.write(folder.resolve("ir-" + IrCache.VERSION + "-" + offset + ".pack"), damaged);
            assertThat(run(1, folder, classes)).isEqualTo(expected);
            assertThat(files()).anySatisfy(file -> assertThat(file).hasBinaryContent(intact));
        }
    }

    @Test
    void aFolderThatCannotBeMadeIsHarmless() throws IOException {
        Path file = Files.writeString(folder.resolve("file"), "kept");
        assertThat(run(2, file.resolve("cache"), small(0, 2))).isEqualTo(run(1, null, small(0, 2)));
        assertThat(files()).containsExactly(file);
    }

    @Test
    void concurrentRunsShareAFolder() {
        List<String> expected = run(1, null, small(0, 100));
        List<List<String>> results = IntStream.range(0, 100)
                .parallel()
                .mapToObj(i -> run(2, folder, small(i, Math.min(100, i + 2))))
                .toList();
        assertThat(results).map(result -> result.get(0)).isEqualTo(expected);
        assertThat(run(1, folder, small(0, 100))).isEqualTo(expected);
    }

    @Test
    void manySmallPacksAreMergedIntoOne() throws IOException {
        int count = IrCache.MAX_PACKS_USED + 1;
        for (int i = 0; i < count; i++) {
            run(1, folder, small(i, i + 1));
        }
        List<Path> scattered = files();
        run(1, folder, small(0, count));
        for (Path file : scattered) {
            Files.delete(file);
        }
        List<Path> merged = files();
        assertThat(run(1, folder, small(0, count))).isEqualTo(run(1, null, small(0, count)));
        assertThat(files()).hasSize(1).isEqualTo(merged);
    }

    @Test
    void pruningDeletesTheLongestUnusedAndWhatAKilledRunLeft() throws IOException {
        Path foreign = aged("notes.pack", 0);
        aged("ir-old-1.pack", 1);
        Path second = aged("ir-new-2.pack", 2);
        Path third = aged("ir-new-3.pack", 3);
        aged("ir-new-4.partial", 4);
        Path inProgress = Files.createFile(folder.resolve("ir-new-5.partial"));
        PackFolder byCount = new PackFolder(folder, "new", 2, 1000);
        assertThat(byCount.packs()).containsExactly(third, second);
        byCount.prune();
        assertThat(files()).containsExactlyInAnyOrder(foreign, second, third, inProgress);
        byCount.markUsed(second);
        new PackFolder(folder, "new", 2, 199).prune();
        assertThat(files()).containsExactlyInAnyOrder(foreign, second, inProgress);
    }

    private static String lowerFrom(Path jar, boolean dependency, Path cache) {
        List<Path> jars = List.of(jar);
        try (ClassPath classPath = ClassPath.open(dependency ? List.of() : jars, dependency ? jars : List.of());
                Lowering lowering = new Lowering(1, cache)) {
            lowering.keyOn(classPath);
            ClassInfo owner = classPath.find("T");
            assertThat(classPath.releaseOf(owner) != null).isEqualTo(dependency);
            return dump(Assembler.bodyOf(lowering.lower(owner, owner.methods().get(0))));
        }
    }

    /** A CRC is linear, so elimination finds which letters of the padding to change from b to c. */
    private static byte[] withChecksumsOf(byte[] model, byte[] classFile) {
        int start = new String(classFile, StandardCharsets.ISO_8859_1).indexOf(PADDING);
        Map<Integer, BigInteger> changesByTopBit = new TreeMap<>();
        for (int letter = 0; letter < PADDING.length(); letter++) {
            byte[] changed = classFile.clone();
            changed[start + letter]++;
            BigInteger change = reduce(difference(classFile, changed).setBit(letter), changesByTopBit);
            if (change.bitLength() > PADDING.length()) {
                changesByTopBit.put(change.bitLength(), change);
            }
        }
        BigInteger letters = reduce(difference(classFile, model), changesByTopBit);
        byte[] result = classFile.clone();
        IntStream.range(0, PADDING.length()).filter(letters::testBit).forEach(letter -> result[start + letter]++);
        return result;
    }

    private static BigInteger reduce(BigInteger change, Map<Integer, BigInteger> changesByTopBit) {
        BigInteger known = changesByTopBit.get(change.bitLength());
        return known == null ? change : reduce(change.xor(known), changesByTopBit);
    }

    /** The bits in which the checksums differ, above one bit for each letter of the padding. */
    private static BigInteger difference(byte[] one, byte[] other) {
        return checksums(one).xor(checksums(other)).shiftLeft(PADDING.length());
    }

    private static BigInteger checksums(byte[] bytes) {
        BigInteger both = BigInteger.ZERO;
        for (Checksum checksum : List.of(new CRC32(), new CRC32C())) {
            checksum.update(bytes);
            both = both.shiftLeft(Integer.SIZE).add(BigInteger.valueOf(checksum.getValue()));
        }
        return both;
    }

    private Path aged(String name, int day) throws IOException {
        Path file = Files.write(folder.resolve(name), new byte[100]);
        return Files.setLastModifiedTime(file, FileTime.fromMillis(day * 86_400_000L));
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }

    static List<String> runFirst(Path cache) {
        return run(2, cache, small(0, 1));
    }

    private static List<ClassInfo> small(int from, int to) {
        return IntStream.range(from, to)
                .mapToObj(i -> ClassFiles.info(Assembler.assemble("new C" + i + "; areturn"), Origin.APPLICATION))
                .toList();
    }

    /** Classes whose bytes the build pins, whatever the JDK. */
    private static List<ClassInfo> pinnedClasses() throws IOException {
        return new ArrayList<>(List.of(
                resource("org/objectweb/asm/ClassReader"),
                resource("org/objectweb/asm/tree/analysis/Analyzer"),
                ClassFiles.info(resource("sootup/core/graph/ControlFlowGraph").bytes(), Origin.JDK),
                ClassFiles.info(Assembler.assemble(RARE_SHAPES), Origin.APPLICATION)));
    }

    private static ClassInfo resource(String name) throws IOException {
        try (InputStream in = IrCacheTest.class.getResourceAsStream("/" + name + ".class")) {
            return ClassFiles.info(in.readAllBytes(), Origin.DEPENDENCY);
        }
    }

    private static List<String> run(int threads, Path cache, List<ClassInfo> classes) {
        List<String> bodies = new ArrayList<>();
        try (Lowering lowering = new Lowering(threads, cache)) {
            classes.forEach(owner -> owner.methods().forEach(method -> lowering.prefetch(owner, method)));
            for (ClassInfo owner : classes) {
                for (ClassInfo.Method method : owner.methods()) {
                    Body body = Assembler.bodyOf(lowering.lower(owner, method));
                    bodies.add(dump(body));
                }
            }
        }
        return bodies;
    }

    /** Every component of every record, so that one that the cache forgets is noticed. */
    private static String dump(Object value) {
        if (value instanceof int[] numbers) {
            return Arrays.toString(numbers);
        } else if (value instanceof List<?> list) {
            return list.stream().map(IrCacheTest::dump).toList().toString();
        } else if (!(value instanceof Record)) {
            return String.valueOf(value);
        }
        List<Object> components = new ArrayList<>();
        for (RecordComponent component : value.getClass().getRecordComponents()) {
            try {
                components.add(component.getAccessor().invoke(value));
            } catch (ReflectiveOperationException e) {
                throw new LinkageError(component.toString(), e);
            }
        }
        return value.getClass().getSimpleName() + dump(components);
    }
}
