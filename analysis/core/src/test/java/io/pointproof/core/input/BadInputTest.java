package io.pointproof.core.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

class BadInputTest {
    private static final int CRC_IN_DIRECTORY = 16;
    private static final int SIZE_IN_DIRECTORY = 24;

    @TempDir
    private Path folder;

    private static void assertRefused(Path input, String cause) {
        assertThatThrownBy(() -> ClassPath.open(List.of(input), List.of()))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith(input.toString())
                .hasMessageContaining(cause)
                .hasMessageNotContaining("\n");
    }

    private Path file(byte[] bytes) throws IOException {
        return Files.write(folder.resolve("app.jar"), bytes);
    }

    @Test
    void ofManyDamagedClassesTheFirstIsNamedWithAnyNumberOfThreads() throws IOException {
        TestJar jar = new TestJar().type("A", "");
        for (int i = 10; i < 100; i++) {
            jar.text("B" + i + ".class", "damaged");
        }
        List<Input> inputs = List.of(new Input(file(jar.bytes())));
        for (int threads : new int[] {1, 2, 7}) {
            assertThatThrownBy(() -> ClassPath.open(inputs, List.of(), Jdk.running(), JimpleReader.NONE, threads))
                    .hasMessageEndingWith("B10.class: not a class file");
        }
    }

    /** Overwrites one number of every entry in the jar's central directory. */
    private static byte[] declaring(TestJar jar, int offset, int value) {
        byte[] bytes = jar.bytes();
        String text = new String(bytes, StandardCharsets.ISO_8859_1);
        for (int at = text.indexOf("PK\1\2"); at >= 0; at = text.indexOf("PK\1\2", at + 1)) {
            ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(at + offset, value);
        }
        return bytes;
    }

    @ParameterizedTest
    @CsvSource({
        "app.jar, '', the file is empty",
        "app.jar, '\uFEFF <!DOCTYPE html>', web page",
        "app.jar, 404 Not Found, not a jar",
        "App.java, class App {}, source code",
        "App.class, x, give the folder"
    })
    void aFileOfAnotherKind(String name, String content, String cause) throws IOException {
        assertRefused(Files.writeString(folder.resolve(name), content), cause);
    }

    @Test
    void aMissingJar() {
        assertRefused(folder.resolve("gone.jar"), "no such file");
    }

    @Test
    void aTruncatedJar() throws IOException {
        byte[] jar = new TestJar().type("A", "").bytes();
        assertRefused(file(Arrays.copyOf(jar, jar.length / 2)), "truncated");
    }

    @Test
    void inputWithNoClasses() throws IOException {
        assertRefused(file(new TestJar().text("A.java", "").bytes()), "holds no classes");
        assertRefused(folder, "for the jars in it, give " + folder + "/*");
    }

    @ParameterizedTest
    @CsvSource({
        "ui.aar, AndroidManifest.xml, classes.jar, an Android library; unzip it and give its classes.jar",
        "shop.ear, lib/a.jar, shop.war, an enterprise archive; unzip it and give its WARs",
        "shop.jar, META-INF/application.xml, shop.war, an enterprise archive",
        "shop.zip, bin/run, lib/a.jar, such as lib/a.jar; unzip it"
    })
    void anArchiveOfArchives(String name, String first, String second, String advice) throws IOException {
        Path bundle = new TestJar().text(first, "").text(second, "").writeJar(folder.resolve(name));
        assertRefused(bundle, advice);
        Path app = file(new TestJar().type("A", "").bytes());
        assertThatThrownBy(() -> ClassPath.open(List.of(app, bundle), List.of()))
                .hasMessageContaining(advice);
        try (ClassPath path = ClassPath.open(List.of(app), List.of(bundle))) {
            assertThat(path.warnings()).singleElement().asString().contains("adds no class", advice);
        }
    }

    private static TestJar chain(int depth) {
        TestJar jar = new TestJar();
        for (int i = 1; i <= depth; i++) {
            ClassWriter writer = new ClassWriter(0);
            writer.visit(Opcodes.V17, 0, "p/C" + i, null, i == 1 ? "java/lang/Object" : "p/C" + (i - 1), null);
            jar.entry("p/C" + i + ".class", writer.toByteArray());
        }
        return jar;
    }

    @Test
    void aHierarchyPastTheLimitIsRefusedWhenItIsRead() throws IOException {
        Path deep = chain(10_000).writeJar(folder.resolve("deep.jar"));
        String message = "p.C10000 has 10,000 supertypes, over the limit of 4,095";
        assertThatThrownBy(() -> ClassPath.open(List.of(deep), List.of())).hasMessage(message);
        try (ClassPath path =
                ClassPath.open(List.of(file(new TestJar().type("A", "").bytes())), List.of(deep))) {
            assertThatThrownBy(() -> path.find("p/C10000")).hasMessage(message);
            assertThatThrownBy(() -> path.find("p/C4096")).hasMessageContaining("has 4,096 supertypes");
            assertThat(path.find("p/C4095")).isNotNull();
        }
    }

    @Test
    void aSupertypeCountsOnceHoweverManyPathsLeadToIt() throws IOException {
        TestJar jar = new TestJar();
        for (int i = 0; i < 200; i++) {
            String[] above = i < 2 ? null : new String[] {"I" + (i - 1), "I" + (i - 2)};
            ClassWriter writer = new ClassWriter(0);
            writer.visit(
                    Opcodes.V17,
                    Opcodes.ACC_INTERFACE | Opcodes.ACC_ABSTRACT,
                    "I" + i,
                    null,
                    "java/lang/Object",
                    above);
            jar.entry("I" + i + ".class", writer.toByteArray());
        }
        try (ClassPath path = ClassPath.open(List.of(file(jar.bytes())), List.of())) {
            assertThat(path.applicationClassNames()).hasSize(200);
        }
    }

    @Test
    void aFolderAboveThePackageRoot() throws IOException {
        assertRefused(new TestJar().type("classes/", "a/A", "").writeFolder(folder), "A.class declares a/A");
    }

    @Test
    void aClassCutShortAnywhere() throws IOException {
        byte[] whole = TestJar.classFile("A", "A.java");
        for (int length = 0; length < whole.length; length++) {
            assertRefused(
                    file(new TestJar()
                            .entry("A.class", Arrays.copyOf(whole, length))
                            .bytes()),
                    "!/A.class: ");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "A, run, (I",
        "A, run, ()",
        "A, run, (V)V",
        "A, run, ()VV",
        "A, run, (L;)V",
        "A, a.b, ()V",
        "[, run, ()V"
    })
    void aMalformedReference(String owner, String name, String descriptor) throws IOException {
        ClassWriter writer = new ClassWriter(0);
        new ClassReader(TestJar.classFile("A", "")).accept(writer, 0);
        writer.newMethod(owner, name, descriptor, false);
        assertRefused(file(new TestJar().entry("A.class", writer.toByteArray()).bytes()), "truncated or damaged");
    }

    @Test
    void classFilesAreReadUpToJava25() throws IOException {
        byte[] bytes = TestJar.classFile("A", "");
        bytes[7] = 69;
        try (ClassPath path = ClassPath.open(
                List.of(file(new TestJar().entry("A.class", bytes).bytes())), List.of())) {
            assertThat(path.applicationClassNames()).containsExactly("A");
        }
        bytes[7] = 70;
        assertRefused(file(new TestJar().entry("A.class", bytes).bytes()), "version 70 (Java 26) is too new");
    }

    @Test
    void aDamagedDependencyIsNeverTakenAsAbsent() throws IOException {
        Path library = new TestJar().text("B.class", "not a class at all").writeJar(folder.resolve("lib.jar"));
        try (ClassPath path =
                ClassPath.open(List.of(file(new TestJar().type("A", "").bytes())), List.of(library))) {
            assertThatThrownBy(() -> path.find("B")).hasMessage(library + "!/B.class: not a class file");
        }
    }

    @Test
    void anEntryThatIsNotAsDeclared() throws IOException {
        TestJar jar = new TestJar().type("A", "");
        assertRefused(file(declaring(jar, CRC_IN_DIRECTORY, 1)), "the entry is damaged");
        assertRefused(file(declaring(jar, SIZE_IN_DIRECTORY, 20)), "the entry is damaged");
    }

    @Test
    void sizesPastTheLimits() throws IOException {
        TestJar jar = new TestJar().type("A", "").type("B", "").type("C", "");
        assertRefused(file(declaring(jar, SIZE_IN_DIRECTORY, Limits.ENTRY_BYTES + 1)), "65 MiB, over the limit of 64");
        assertRefused(file(declaring(jar, SIZE_IN_DIRECTORY, Integer.MAX_VALUE)), "over the limit of 4096 MiB");
    }

    @Test
    void nestingPastTheLimit() throws IOException {
        byte[] jar = new TestJar().type("A", "").bytes();
        for (int depth = 0; depth <= Limits.NESTING; depth++) {
            ClassPath.open(List.of(file(jar)), List.of()).close();
            jar = new TestJar()
                    .type("WEB-INF/classes/", "A", "")
                    .entry("WEB-INF/lib/inner.jar", jar)
                    .bytes();
        }
        assertRefused(file(jar), "nested deeper than the limit");
    }

    @Test
    void aDamagedNestedJarIsNamed() throws IOException {
        assertRefused(
                file(new TestJar().text("BOOT-INF/lib/l.jar", "").bytes()), "!/BOOT-INF/lib/l.jar: the file is empty");
    }

    @Test
    void aHomeThatIsNoModernJdk() throws IOException {
        assertThatThrownBy(() -> Jdk.at(folder)).hasMessageContaining("not the home of a JDK");
        Files.writeString(folder.resolve("release"), "JAVA_VERSION=\"1.8.0_392\"\n");
        assertThatThrownBy(() -> Jdk.at(folder)).hasMessageContaining("JDK 1.8.0_392 has no lib/modules");
    }
}
