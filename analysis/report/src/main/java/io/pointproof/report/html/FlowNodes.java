package io.pointproof.report.html;

import static io.pointproof.core.ir.Statement.NONE;

import io.pointproof.core.alias.BlockLines;
import io.pointproof.core.ir.Body;
import io.pointproof.core.ir.CallKind;
import io.pointproof.core.ir.Constant;
import io.pointproof.core.ir.Member;
import io.pointproof.core.ir.Operands;
import io.pointproof.core.ir.Statement;
import io.pointproof.core.ir.Types;
import io.pointproof.core.result.Method;
import io.pointproof.core.result.Variables;
import io.pointproof.core.text.JavaNames;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A body in words, as the nodes of its flow graph: each value, and each statement that takes objects and gives none. */
final class FlowNodes {
    private static final int[] NO_VALUES = {};

    private final Body body;
    private final BlockLines blockLines;
    private final List<Statement> statements;
    private final List<Variables.Variable> variables;
    private final List<String> parameters = new ArrayList<>();
    private final Map<String, Integer> valuesByName = new HashMap<>();
    private final @Nullable String[] labels;
    private final boolean hasReceiver;

    /** For each value, the statement that defines it and that statement's block. */
    private final int[] definitions;

    private final int[] blocks;

    FlowNodes(Method method, Body body) {
        this.body = body;
        blockLines = new BlockLines(body);
        statements = body.statements();
        variables = Variables.of(body);
        hasReceiver = !method.isStatic();
        if (hasReceiver) {
            parameters.add("receiver");
        }
        List<String> declared = Types.parameters(method.member().descriptor());
        for (int i = 0; i < declared.size(); i++) {
            if (Types.isReference(declared.get(i))) {
                parameters.add("parameter " + (i + 1) + ", " + simple(Types.nameOf(declared.get(i))));
            }
        }
        labels = new String[body.values()];
        definitions = new int[body.values()];
        blocks = new int[body.values()];
        Arrays.fill(definitions, NONE);
        for (int block = 0, id = 0; block < body.blocks().size(); block++) {
            for (Statement statement : body.blocks().get(block).statements()) {
                if (statement.result() != NONE && definitions[statement.result()] == NONE) {
                    definitions[statement.result()] = id;
                    blocks[statement.result()] = block;
                }
                id++;
            }
        }
        for (int value = 0; value < body.values(); value++) {
            String name = name(value);
            if (name != null) {
                valuesByName.merge(name, 1, Integer::sum);
            }
        }
    }

    /** Each is {@code [value, kind, label, text, line, statement, base, inputs, names]}. A statement's value is -1. */
    List<List<Object>> rows() {
        List<List<Object>> rows = new ArrayList<>();
        for (int value = 0; value < body.values(); value++) {
            List<String> names = variables.get(value).names();
            Statement definition = definition(value);
            if (value < body.parameters()) {
                rows.add(List.of(value, "source", label(value), text(value), NONE, NONE, NONE, NO_VALUES, names));
            } else if (definition != null) {
                int line = definition instanceof Statement.Phi ? blockLines.first(blocks[value]) : definition.line();
                rows.add(row(definitions[value], label(value), line, names));
            }
        }
        for (int id = 0; id < statements.size(); id++) {
            Statement statement = statements.get(id);
            if (statement.result() == NONE
                    && !(statement instanceof Statement.Branch)
                    && Operands.of(statement).length > 0) {
                rows.add(row(id, "", statement.line(), List.of()));
            }
        }
        return rows;
    }

    private List<Object> row(int id, String label, int line, List<String> names) {
        Statement statement = statements.get(id);
        int base = NONE;
        int[] inputs = Operands.of(statement);
        if (statement instanceof Statement.Load load) {
            base = load.base();
            inputs = NO_VALUES;
        } else if (statement instanceof Statement.Store store) {
            base = store.base();
            inputs = new int[] {store.value()};
        } else if (statement instanceof Statement.Phi phi) {
            inputs = phi.operands();
        }
        return List.of(statement.result(), kind(statement), label, text(statement), line, id, base, inputs, names);
    }

    /** Null for a parameter. */
    @Nullable
    Statement definition(int value) {
        return definitions[value] == NONE ? null : statements.get(definitions[value]);
    }

    Statement statement(int id) {
        return statements.get(id);
    }

    int block(int value) {
        return blocks[value];
    }

    BlockLines blockLines() {
        return blockLines;
    }

    /** A value's name for people. Its name in the IR follows if several values share the other. */
    String label(int value) {
        String label = labels[value];
        if (label == null) {
            String name = name(value);
            if (name == null) {
                label = "v" + value;
            } else {
                label = valuesByName.getOrDefault(name, 0) > 1 ? name + " (v" + value + ")" : name;
            }
            labels[value] = label;
        }
        return label;
    }

    /** A copy shares its source's value, so the earliest name is the one that the value was made for. */
    private @Nullable String name(int value) {
        List<String> names = variables.get(value).names();
        return !names.isEmpty() ? names.get(0) : value == 0 && hasReceiver ? "this" : null;
    }

    /** Where a value comes from, in a few words. */
    String text(int value) {
        if (value < body.parameters()) {
            return value < parameters.size() ? parameters.get(value) : "parameter";
        }
        Statement definition = definition(value);
        return definition == null ? "never assigned" : text(definition);
    }

    private static String kind(Statement statement) {
        if (statement instanceof Statement.Call || statement instanceof Statement.DynamicCall) {
            return "call";
        } else if (statement instanceof Statement.Load || statement instanceof Statement.Store) {
            return "field";
        } else if (statement instanceof Statement.Return || statement instanceof Statement.Throw) {
            return "exit";
        } else if (statement instanceof Statement.Phi) {
            return "merge";
        } else if (statement instanceof Statement.Null) {
            return "null";
        }
        return statement instanceof Statement.Assign ? "copy" : "source";
    }

    static String text(Statement statement) {
        if (statement instanceof Statement.Call call) {
            boolean dispatched = call.kind() == CallKind.VIRTUAL || call.kind() == CallKind.INTERFACE;
            return (dispatched ? "" : simple(call.method().owner())) + "."
                    + call.method().name() + "()";
        } else if (statement instanceof Statement.Load load) {
            return "read " + field(load.base(), load.field());
        } else if (statement instanceof Statement.Store store) {
            return "write " + field(store.base(), store.field());
        } else if (statement instanceof Statement.Const constant) {
            return text(constant.constant());
        } else if (statement instanceof Statement.New allocation) {
            return "new " + simple(allocation.type());
        } else if (statement instanceof Statement.Assign assign) {
            String filter = assign.filter();
            return filter == null ? "copy" : "cast to " + simple(filter);
        } else if (statement instanceof Statement.Some some) {
            return "some " + simple(some.type());
        } else if (statement instanceof Statement.DynamicCall call) {
            return switch (call.bootstrap().member().owner()) {
                case "java/lang/invoke/LambdaMetafactory" -> "new lambda";
                case "java/lang/invoke/StringConcatFactory" -> "concatenation";
                default -> "invokedynamic " + call.name();
            };
        } else if (statement instanceof Statement.Phi) {
            return "merge of branches";
        } else if (statement instanceof Statement.Catch) {
            return "caught exception";
        } else if (statement instanceof Statement.Null) {
            return "null";
        }
        return statement instanceof Statement.Throw ? "throw" : "return";
    }

    private static String text(Constant constant) {
        if (constant instanceof Constant.Text text) {
            return '"' + text.value() + '"';
        } else if (constant instanceof Constant.ClassLiteral literal) {
            return simple(literal.type()) + ".class";
        }
        return constant instanceof Constant.Handle ? "a method handle" : "a method type";
    }

    private static String field(int base, Member field) {
        if (base == NONE) {
            return simple(field.owner()) + "." + field.name();
        }
        if (field.equals(Member.ANY_FIELD) || field.equals(Member.SHARED_FIELD)) {
            return "any field";
        }
        return field.equals(Member.ELEMENT) ? "an element" : "." + field.name();
    }

    private static String simple(String type) {
        String name = type.startsWith("[") ? JavaNames.type(type) : type;
        return name.substring(Math.max(name.lastIndexOf('.'), name.lastIndexOf('/')) + 1);
    }
}
