package io.pointproof.report.html;

import io.pointproof.core.json.JsonObject;
import io.pointproof.core.result.Method;
import io.pointproof.core.result.Result;
import io.pointproof.core.result.declared.Declaration;
import io.pointproof.core.result.store.Store;
import io.pointproof.core.rule.RuleReport;
import io.pointproof.core.triage.TriageReport;
import io.pointproof.core.work.Background;
import io.pointproof.core.work.Helpers;
import io.pointproof.report.html.output.Page;
import io.pointproof.report.html.output.Tables;
import io.pointproof.report.source.SourceReader;
import io.pointproof.report.source.SourceRoots;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes the page, and the tables that it shows. */
public final class HtmlReport {
    public static final String PAGE = Page.NAME;

    /** All that is written into the report's folder. */
    public static final List<String> ENTRIES = List.of("assets", "data", PAGE);

    /** The certificate's lists of names, which the page only looks things up in. */
    private static final List<String> PASSED_ON = List.of("names", "members", "objects", "contexts");

    private HtmlReport() {}

    /**
     * Returns what had to be left out, a sentence each.
     *
     * @param allBodies whether every reached method gets its variables and flow graph, however long that takes
     */
    public static List<String> write(
            Result result,
            RuleReport rules,
            @Nullable TriageReport triage,
            SourceRoots roots,
            boolean allBodies,
            Path folder)
            throws IOException {
        Tables tables = new Tables(folder.resolve("data"));
        List<String> warnings = new ArrayList<>();
        // Half of the work needs only the store, which two threads can share.
        Store store = result.store();
        try (Helpers helpers = new Helpers(2);
                Background background = new Background(helpers)) {
            background.run(() -> {
                store.instances();
                store.sets();
                CallTables.writeLines(store, tables);
                Page.write(folder);
            });
            BodyTables bodies = new BodyTables(result, rules, allBodies, tables);
            int[][] modelledCalls = CallTables.modelledCalls(result.methods());
            background.run(() -> CallTables.writeCalls(store, modelledCalls, tables));
            List<Declaration> classes = result.ownClasses().all();
            List<Method> methods = Catalogue.methods(result, classes);
            background.run(() -> bodies.writeChunks(store));

            try (SourceReader reader = new SourceReader(roots, warnings::add)) {
                new SourceTables(tables, reader).write(classes, warnings::add);
            }
            Paths.write(result, tables);
            BoundTables.write(result, methods, tables);
            BoundTables.writeDataChoices(result, tables);
            JsonObject routes = EntryPointTable.write(result, tables);
            for (String table : PASSED_ON) {
                tables.copy(table, store.stored(table));
            }
            bodies.writeChunks(store);
            background.run(() -> bodies.writeIndex(store));
            // The rest needs the verdict, for which the checker may still be at work.
            UnusedTable.write(result, tables);
            Shares shares = Catalogue.write(result, methods, tables, background);
            BlindSpotTable.write(result, tables);
            JsonObject overview = Overview.of(result, shares, rules, warnings)
                    .put("routes", routes)
                    .put("findings", triage == null ? null : FindingsTable.write(triage, tables));
            tables.write("overview", List.of(overview));
        }
        return warnings;
    }
}
