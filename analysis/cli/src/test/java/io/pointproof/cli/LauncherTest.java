package io.pointproof.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the real scripts in a skeleton checkout, with a java that prints its arguments and an mvn that counts. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    private static final Path PROJECT = Path.of("../..");
    private static final String LAUNCHERS = "analysis/cli/src/distribution/bin";

    @TempDir
    private Path folder;

    private Path checkout;
    private Path link;

    @BeforeEach
    void layOut() throws IOException {
        checkout = folder.resolve("my checkout");
        for (String path : List.of("pom.xml", "config/jvm.options", "analysis/cli/pom.xml", "scripts/pointproof")) {
            copy(path);
        }
        try (Stream<Path> launchers = Files.list(PROJECT.resolve(LAUNCHERS))) {
            for (Path launcher : launchers.toList()) {
                copy(LAUNCHERS + '/' + launcher.getFileName());
            }
        }
        Files.createDirectories(checkout.resolve("analysis/cli/src/main"));
        script("java", "printf '%s\\n' \"$@\"");
        script("mvn", """
                cd "$CHECKOUT" && echo built >> builds.txt && echo noise
                [ ! -f broken ] || exit 1
                out=analysis/cli/target/pointproof-1/pointproof-1
                mkdir -p $out/lib && touch $out/lib/pointproof-cli-1.jar && cp -R %s config $out
                """.formatted(LAUNCHERS));
        link = Files.createSymbolicLink(folder.resolve("link"), Path.of("my checkout/scripts/pointproof"));
    }

    private void copy(String path) throws IOException {
        Files.createDirectories(checkout.resolve(path).getParent());
        Files.copy(PROJECT.resolve(path), checkout.resolve(path), StandardCopyOption.COPY_ATTRIBUTES);
    }

    private void script(String name, String body) throws IOException {
        Path file = Files.createDirectories(folder.resolve("jdk/bin")).resolve(name);
        assertThat(Files.writeString(file, "#!/bin/sh\n" + body).toFile().setExecutable(true))
                .isTrue();
    }

    private Process start(String javaOptions) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(link.toString(), "analyze", "my app.jar", "*");
        builder.environment().keySet().removeIf(name -> name.contains("JAVA"));
        builder.environment()
                .putAll(Map.of(
                        "JAVA_HOME",
                        folder.resolve("jdk").toString(),
                        "JAVA_OPTS",
                        javaOptions,
                        "CHECKOUT",
                        checkout.toString(),
                        "PATH",
                        folder.resolve("jdk/bin") + File.pathSeparator + System.getenv("PATH")));
        return builder.redirectError(ProcessBuilder.Redirect.DISCARD).start();
    }

    private static List<String> output(Process process) throws IOException {
        return new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
                .lines()
                .toList();
    }

    private List<String> builds() throws IOException {
        return Files.readAllLines(checkout.resolve("builds.txt"));
    }

    @Test
    void buildsOnceForConcurrentRunsAndAgainAfterAChange() throws IOException {
        for (Process run : List.of(start(""), start(""))) {
            assertThat(output(run)).endsWith("analyze", "my app.jar", "*").doesNotContain("noise");
        }
        assertThat(builds()).hasSize(1);

        Files.setLastModifiedTime(checkout.resolve("target/launcher/current/started"), FileTime.fromMillis(0));
        output(start(""));
        assertThat(builds()).hasSize(2);
    }

    @Test
    void javaOptsComeLastAndMayChooseTheCollector() throws IOException {
        assertThat(output(start("-Xmx1g"))).containsSubsequence("-XX:+UseParallelGC", "-Xmx1g", "-cp");
        assertThat(output(start("-Xmx1g -XX:+UseG1GC")))
                .filteredOn(word -> word.endsWith("GC"))
                .containsExactly("-XX:+UseG1GC");
    }

    @Test
    void theOptimisingCompilerIsNotDeniedItsThread() throws IOException {
        assertThat(output(start(""))).contains("-XX:CICompilerCount=1");
        assertThat(output(start("-XX:TieredStopAtLevel=4"))).doesNotContain("-XX:CICompilerCount=1");
    }

    @Test
    void aFailedOrKilledBuildDoesNotBlockTheNext() throws Exception {
        Path broken = Files.createFile(checkout.resolve("broken"));
        assertThat(start("").waitFor()).isEqualTo(3);

        Files.delete(broken);
        Files.createSymbolicLink(checkout.resolve("target/launcher/lock"), Path.of("999999999"));
        assertThat(output(start(""))).contains(Main.class.getName());
    }
}
