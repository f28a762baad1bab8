package io.pointproof.core.certificate;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import io.pointproof.core.bound.OuterBound;
import io.pointproof.core.hierarchy.JavaMethod;
import io.pointproof.core.input.ClassPath;
import io.pointproof.core.input.Sha256;
import io.pointproof.core.json.LineFile;
import io.pointproof.core.json.PlainLines;
import io.pointproof.core.model.Program;
import io.pointproof.core.solver.Fixpoint;
import io.pointproof.core.solver.ReachedMethod;
import io.pointproof.core.solver.Statistics;
import io.pointproof.core.work.Background;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Writes a certificate: the methods while the solver is still at work, and the rest from its fixpoint. The bytes depend
 * on the fixpoint alone, never on the folder or the threads.
 */
public final class CertificateWriter implements Closeable {
    private static final int METHODS_AT_ONCE = 256;

    /** The fixpoint's measures, and how many pairs the alias graph proves. */
    public record Written(Statistics statistics, int aliasPairs) {}

    private interface Table<F> {
        void write(F file) throws IOException;
    }

    private final Path folder;
    private final Background methodTables;
    private final Background setTables;
    private final Runnable giveWay;
    private final Map<String, String> hashes = new ConcurrentSkipListMap<>();
    private final Symbols symbols = new Symbols();
    private final Capabilities capabilities = new Capabilities();
    private final CodeTables code;
    private List<CodeTables.Entry> waiting = new ArrayList<>();
    private int methods;
    private int aliasPairs;

    /** Creates the folder. */
    public CertificateWriter(Path folder, Executor helpers, Runnable giveWay) throws IOException {
        this.folder = Files.createDirectories(folder);
        code = new CodeTables(pathOf("methods"), pathOf("ir"), symbols, capabilities);
        this.giveWay = giveWay;
        methodTables = new Background(helpers);
        setTables = new Background(helpers);
    }

    /** Adds the reachable method with the next id. */
    public void add(JavaMethod method, Program.Code body) {
        waiting.add(new CodeTables.Entry(method, body));
        if (++methods % METHODS_AT_ONCE == 0) {
            handOver();
        }
    }

    private void handOver() {
        List<CodeTables.Entry> entries = waiting;
        waiting = new ArrayList<>();
        methodTables.run(() -> {
            for (CodeTables.Entry entry : entries) {
                giveWay.run();
                code.add(entry);
            }
        });
    }

    /**
     * Writes all the rest.
     *
     * @param bound waits for the outer bound, and gives null if there is none
     * @param producer the product's name and version
     */
    public Written finish(Fixpoint fixpoint, Supplier<@Nullable OuterBound> bound, ClassPath classes, String producer)
            throws IOException {
        for (ReachedMethod reached :
                fixpoint.methods().subList(methods, fixpoint.methods().size())) {
            add(reached.method(), fixpoint.program().code(reached.method()));
        }
        handOver();
        methodTables.run(() -> {
            code.close();
            hash("methods");
            hash("ir");
        });
        FlowTables flows = new FlowTables(fixpoint);
        // This thread has to itself what the fixpoint merges and counts. The other only reads the settled nodes.
        setTables.run(() -> {
            writePlain("sets", flows::writeSets);
            writePlain("instances", flows::writeInstances);
        });
        Statistics statistics = fixpoint.statistics();
        write("contexts", flows::writeContexts);
        write("alias", file -> aliasPairs = AliasTable.write(file, fixpoint));
        // From here on it has the symbols to itself too.
        methodTables.await();
        ProgramTables program = new ProgramTables(fixpoint, symbols);
        write("types", program::writeTypes);
        write("sites", program::writeSites);
        writePlain("objects", file -> flows.writeObjects(file, symbols));
        OuterBound outer = bound.get();
        if (outer != null) {
            write("bound", file -> outer.write(file.out));
        }
        setTables.await();
        writePlain("heap", file -> flows.writeHeap(file, symbols));
        writePlain("members", symbols::writeMembers);
        write("names", symbols::writeNames);
        try (JsonGenerator out =
                new JsonFactory().createGenerator(Files.newOutputStream(folder.resolve("manifest.json")))) {
            new ManifestWriter(out.useDefaultPrettyPrinter(), fixpoint, classes)
                    .write(producer, capabilities.used(), hashes);
        }
        return new Written(statistics, aliasPairs);
    }

    private void write(String name, Table<LineFile> table) throws IOException {
        try (LineFile file = new LineFile(pathOf(name))) {
            table.write(file);
        }
        hash(name);
    }

    private void writePlain(String name, Table<PlainLines> table) throws IOException {
        try (PlainLines file = new PlainLines(pathOf(name))) {
            table.write(file);
        }
        hash(name);
    }

    private void hash(String name) {
        hashes.put(name + LineFile.SUFFIX, Sha256.ofFile(pathOf(name)));
    }

    private Path pathOf(String name) {
        return folder.resolve(name + LineFile.SUFFIX);
    }

    /** Waits for the tasks in the background, so that nothing is written after this. */
    @Override
    public void close() throws IOException {
        try (code;
                setTables) {
            methodTables.close();
        }
    }
}
