package io.pointproof.cli;

import io.pointproof.cli.output.ExitStatus;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.List;
import java.util.ResourceBundle;
import java.util.ServiceLoader;
import java.util.function.Supplier;
import java.util.logging.Logger;

/** Runs the commands once on a small program, so that the JVM can list the classes that are worth archiving. */
public final class Rehearsal {
    private Rehearsal() {}

    /** Takes the jar that holds this class, and a result folder to write. */
    public static void main(String[] args) {
        String result = args[1];
        String main = Subject.class.getName() + ".main";
        List<List<String>> commandLines = List.of(
                List.of("analyze", args[0], "--main", Subject.class.getName(), "--out", result),
                List.of("verify", result),
                List.of("methods", result),
                List.of("reach", result, main),
                List.of("reach", result, Rehearsal.class.getName() + ".main", "--json"),
                List.of("callers", result, main),
                List.of("callees", result, main),
                List.of("ir", result, main),
                List.of("blind-spots", result),
                List.of("report", result),
                List.of("unused", result));
        PrintWriter ignored = new PrintWriter(Writer.nullWriter());
        for (List<String> commandLine : commandLines) {
            if (Main.run(ignored, ignored, commandLine.toArray(String[]::new)) != ExitStatus.DONE) {
                throw new IllegalStateException("failed: " + commandLine);
            }
        }
    }

    /** The analysed program, with a merge, a lambda, a handler, a blind spot and the usual kinds of reflection. */
    static final class Subject {
        private Subject() {}

        public static void main(String[] args) throws ReflectiveOperationException {
            Supplier<String> greeting = args.length == 0 ? () -> "hello" : args[0]::strip;
            try {
                System.out.println(greeting.get());
                Logger.getGlobal()
                        .info(ResourceBundle.getBundle(args[1]).getString(String.format("%s.title", args[2])));
                ServiceLoader.load(Runnable.class).forEach(Runnable::run);
                Runnable task = Class.forName(args[3] + "Task")
                        .asSubclass(Runnable.class)
                        .getConstructor()
                        .newInstance();
                task.getClass()
                        .getMethod("run")
                        .invoke(task.getClass().getField("next").get(task));
            } catch (IllegalStateException e) {
                System.loadLibrary(e.getMessage());
                System.out.println(
                        Class.forName("java.lang.Object").getConstructor().newInstance());
            }
        }
    }
}
