package io.pointproof.cli;

import io.pointproof.cli.analyze.ProjectCommand;
import io.pointproof.cli.output.ExitStatus;
import io.pointproof.cli.output.StandardOutput;
import io.pointproof.core.input.InputException;
import io.pointproof.core.ir.pattern.NearNames;
import io.pointproof.core.run.Analysis;
import io.pointproof.core.run.ExhaustedException;
import io.pointproof.core.run.RejectedException;
import io.pointproof.core.run.Version;
import io.pointproof.core.text.SafeText;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/** Picks the command, runs it, and turns whatever goes wrong into one line and an exit status. */
public final class Main {
    private static final String NAME = "pointproof";
    private static final int HELP_WIDTH = 100;

    private final PrintWriter out;
    private final PrintWriter err;
    private final Map<String, Class<?>> commands = Commands.byName();

    private Main(PrintWriter out, PrintWriter err) {
        this.out = out;
        this.err = err;
    }

    public static void main(String[] args) {
        if (System.getProperty(LogConfigurator.LEVEL_PROPERTY) == null) {
            // SootUp asks for a logger on the solver's critical path, and starting Logback takes a tenth of a second.
            System.setProperty("slf4j.provider", "org.slf4j.helpers.NOP_FallbackServiceProvider");
            System.setProperty("slf4j.internal.verbosity", "WARN");
        }
        if (args.length > 0 && args[0].equals("analyze")) {
            Analysis.prepare();
        }
        // picocli would search every jar for Groovy, and load converters for types that no option has.
        System.setProperty("picocli.disable.closures", "true");
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        PrintWriter out = new PrintWriter(
                new StandardOutput(new FileOutputStream(FileDescriptor.out)), false, StandardCharsets.UTF_8);
        PrintWriter err = new PrintWriter(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8);
        System.exit(run(out, err, args));
    }

    /** Runs one command line, and returns its exit status. */
    public static int run(PrintWriter out, PrintWriter err, String... args) {
        Main main = new Main(out, err);
        try {
            int status = main.dispatch(args);
            out.flush();
            return status;
        } catch (Exception | VirtualMachineError | LinkageError | AssertionError e) {
            return main.report(e);
        } finally {
            out.flush();
            err.flush();
        }
    }

    private int dispatch(String[] args) throws Exception {
        if (args.length == 0) {
            overview().usage(err);
            return ExitStatus.BAD_INPUT;
        }
        if (List.of("--version", "-V").contains(args[0])) {
            out.println(Version.producer());
            return ExitStatus.DONE;
        }
        if (List.of("--help", "-h", "help").contains(args[0])) {
            (args.length == 1 ? overview() : command(args[1])).usage(out);
            return ExitStatus.DONE;
        }
        CommandLine command = command(args[0]);
        if (command.parseArgs(Arrays.copyOfRange(args, 1, args.length)).isUsageHelpRequested()) {
            command.usage(out);
            return ExitStatus.DONE;
        }
        Callable<Integer> action = command.getCommand();
        return action.call();
    }

    private CommandLine command(String name) {
        Class<?> type = name.equals(ProjectCommand.NAME) ? ProjectCommand.class : commands.get(name);
        if (type == null) {
            String near = NearNames.suggest(name, commands.keySet());
            throw new InputException("unknown command " + name + (near.isEmpty() ? "; see " + NAME + " --help" : near));
        }
        CommandLine command = new CommandLine(type);
        CommandSpec spec = command.getCommandSpec().name(NAME + ' ' + name);
        spec.usageMessage().sortOptions(false).abbreviateSynopsis(true);
        if (spec.findOption("--help") == null) {
            spec.addOption(OptionSpec.builder("-h", "--help")
                    .usageHelp(true)
                    .description("Shows this help.")
                    .build());
        }
        return command.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setUsageHelpWidth(HELP_WIDTH)
                .setUsageHelpLongOptionsMaxWidth(HELP_WIDTH / 3)
                .setOut(out)
                .setErr(err);
    }

    private CommandLine overview() {
        CommandSpec spec = CommandSpec.create().name(NAME);
        spec.usageMessage()
                .customSynopsis(NAME + " COMMAND [--help] ARGUMENT...", "       " + NAME + " --version")
                .description("Whole-program pointer analysis for the JVM, with answers that can be checked.")
                .footerHeading("%nTo start:%n")
                .footer(
                        "  " + NAME + " analyze app.jar --classpath 'lib/*' --out result",
                        "  " + NAME + " reach result com.acme.Parser.parse");
        CommandLine overview = new CommandLine(spec);
        commands.forEach(overview::addSubcommand);
        return overview.setUsageHelpWidth(HELP_WIDTH);
    }

    private int report(Throwable failure) {
        if (failure instanceof ParameterException usage) {
            return fail(ExitStatus.BAD_INPUT, explain(usage));
        }
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof InputException) {
                int status = cause instanceof RejectedException ? ExitStatus.FAILED : ExitStatus.BAD_INPUT;
                return fail(status, String.valueOf(cause.getMessage()));
            }
            if (cause instanceof ExhaustedException) {
                return fail(ExitStatus.UNFINISHED, String.valueOf(cause.getMessage()));
            }
            if (cause instanceof OutOfMemoryError) {
                return fail(ExitStatus.UNFINISHED, "out of memory; " + ExhaustedException.moreMemory());
            }
        }
        LoggerFactory.getLogger(Main.class).debug("internal fault", failure);
        return fail(
                ExitStatus.UNFINISHED,
                "internal fault: " + failure + "; for a trace to report, set JAVA_OPTS=-D"
                        + LogConfigurator.LEVEL_PROPERTY + "=debug");
    }

    private static String explain(ParameterException usage) {
        CommandLine command = usage.getCommandLine();
        String near = usage instanceof CommandLine.UnmatchedArgumentException unmatched && unmatched.isUnknownOption()
                ? NearNames.suggest(
                        unmatched.getUnmatched().get(0),
                        command.getCommandSpec().optionsMap().keySet())
                : "";
        return usage.getMessage() + (near.isEmpty() ? "; see " + command.getCommandName() + " --help" : near);
    }

    private int fail(int status, String message) {
        out.flush();
        err.println(NAME + ": " + SafeText.terminal(message));
        return status;
    }
}
