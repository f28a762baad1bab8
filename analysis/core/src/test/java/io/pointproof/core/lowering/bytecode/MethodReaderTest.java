package io.pointproof.core.lowering.bytecode;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.util.Textifier;
import org.objectweb.asm.util.TraceMethodVisitor;

class MethodReaderTest {
    /** These have bootstrap methods, annotations, no field and no interface among them. */
    @ParameterizedTest
    @ValueSource(strings = {"java/util/stream/Collectors", "java/util/Comparator", "java/lang/Object", "java/io/File"})
    void readsEachMethodAsAsmDoesInAnyOrder(String name) throws IOException {
        byte[] classFile;
        try (InputStream in = Object.class.getResourceAsStream('/' + name + ".class")) {
            classFile = in.readAllBytes();
        }
        byte[] original = classFile.clone();
        ClassNode whole = new ClassNode();
        new ClassReader(classFile).accept(whole, ClassReader.SKIP_FRAMES);
        List<MethodNode> methods = new ArrayList<>(whole.methods);
        methods.removeIf(method -> method.instructions.size() == 0);
        Collections.shuffle(methods, new Random(1));
        MethodReader reader = new MethodReader();
        assertThat(methods)
                .isNotEmpty()
                .allSatisfy(method -> assertThat(text(reader.read(classFile, whole.methods.indexOf(method))))
                        .isEqualTo(text(method)));
        assertThat(classFile).isEqualTo(original);
    }

    private static String text(MethodNode method) {
        Textifier text = new Textifier();
        method.accept(new TraceMethodVisitor(text));
        return method.name + method.desc + text.getText();
    }
}
