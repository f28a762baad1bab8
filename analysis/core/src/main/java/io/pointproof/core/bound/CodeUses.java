package io.pointproof.core.bound;

import io.pointproof.core.bound.Use.Kind;
import io.pointproof.core.ir.Types;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Lists what one method's instructions use. */
final class CodeUses extends MethodVisitor {
    private static final String LANG = "java/lang/";
    private static final String LAMBDAS = "java/lang/invoke/LambdaMetafactory";
    private static final String CONCATENATION = "java/lang/invoke/StringConcatFactory";

    private final ProgramClass owner;
    private final NamingRules rules;
    private final boolean continuesStream;
    private final List<Use> uses = new ArrayList<>();
    private final List<Use> fragments = new ArrayList<>();
    private final Set<String> sought = new HashSet<>();
    private int line = -1;
    private Last last = Last.OTHER;

    /** What the last instructions were. A constant is then the last of the uses. */
    private enum Last {
        STRING,
        LITERAL,
        LITERAL_AND_LOCAL,
        OTHER
    }

    CodeUses(ProgramClass owner, String name, NamingRules rules) {
        super(Opcodes.ASM9);
        this.owner = owner;
        this.rules = rules;
        continuesStream = rules.matches("continues", name);
    }

    List<Use> uses() {
        if (sought.isEmpty()) {
            return List.copyOf(uses);
        }
        List<Use> all = new ArrayList<>(uses);
        if (sought.contains("members")) {
            fragments.forEach(fragment -> all.add(fragment.as(Kind.MEMBER_PREFIX, fragment.text())));
        }
        boolean packages = sought.contains("packages");
        if (packages && owner.isApplication()) {
            all.add(new Use(Kind.PACKAGE, owner.packageName()));
        }
        for (Use use : uses) {
            if (use.kind() == Kind.CLASS && packages) {
                all.add(use.as(Kind.PACKAGE, Types.packageOf(use.text())));
                all.add(use.as(Kind.UNFINISHED_STRING, Types.packageOf(use.text()) + '/'));
            } else if ((use.kind() == Kind.STRING || use.kind() == Kind.UNFINISHED_STRING)
                    && sought.contains("classes")) {
                all.add(use.as(Kind.CLASS_SUFFIX, use.text()));
            }
        }
        return all;
    }

    @Override
    public void visitLineNumber(int number, Label start) {
        line = number;
    }

    @Override
    public void visitMethodInsn(int opcode, String type, String name, String descriptor, boolean isInterface) {
        if (last == Last.STRING) {
            takeString(name);
        } else if (last != Last.OTHER) {
            String position = last == Last.LITERAL ? "last" : "receiver";
            if (rules.matches("harmless", type + '.' + name + descriptor, position::equals)) {
                removeConstant();
            }
        }
        last = Last.OTHER;
        boolean toSuperclass =
                opcode == Opcodes.INVOKESPECIAL && !isInterface && !name.equals("<init>") && !type.equals(owner.name);
        call(
                opcode == Opcodes.INVOKEVIRTUAL || opcode == Opcodes.INVOKEINTERFACE,
                toSuperclass ? Objects.requireNonNullElse(owner.info.superName(), type) : type,
                name,
                descriptor);
    }

    private void takeString(String callee) {
        if (rules.matches("lengthens", callee)) {
            addUnfinished(removeConstant().text());
        } else if (rules.matches("begins", callee)) {
            fragments.add(owner.isApplication() ? uses.get(uses.size() - 1) : removeConstant());
        }
    }

    private Use removeConstant() {
        return uses.remove(uses.size() - 1);
    }

    private void addUnfinished(String text) {
        add(Kind.UNFINISHED_STRING, text);
        fragments.add(uses.get(uses.size() - 1));
    }

    private void call(boolean virtual, String type, String name, String descriptor) {
        // No class loader may define a class of these packages, so such a call runs only what the JDK may call anyway.
        if (!type.startsWith("java/")) {
            uses.add(new Use(virtual ? Kind.VIRTUAL_CALL : Kind.DIRECT_CALL, type, name.concat(descriptor), line));
        } else if (type.startsWith(LANG) && !type.startsWith("String", LANG.length())) {
            sought.addAll(rules.soughtBy(type.substring(LANG.length()) + '.' + name));
        }
        String choice = rules.dataKind(type, name);
        if (choice != null && !(continuesStream && choice.equals("deserialization"))) {
            add(Kind.CHOICE, choice);
        }
    }

    @Override
    public void visitTypeInsn(int opcode, String type) {
        last = Last.OTHER;
        if (opcode == Opcodes.NEW) {
            add(Kind.NEW, type);
        } else if (opcode == Opcodes.CHECKCAST && owner.isApplication()) {
            addClass(Type.getObjectType(type));
        }
    }

    @Override
    public void visitFieldInsn(int opcode, String type, String name, String descriptor) {
        last = Last.OTHER;
        if (opcode == Opcodes.GETSTATIC || opcode == Opcodes.PUTSTATIC) {
            add(Kind.STATIC_FIELD, type);
        }
    }

    @Override
    public void visitLdcInsn(Object value) {
        constant(value);
        boolean literal = value instanceof Type type && type.getSort() == Type.OBJECT;
        last = literal ? Last.LITERAL : value instanceof String ? Last.STRING : Last.OTHER;
    }

    @Override
    public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
        constant(bootstrap);
        boolean lambda = bootstrap.getOwner().equals(LAMBDAS);
        Type result = Type.getReturnType(descriptor);
        if (result.getSort() == Type.OBJECT) {
            add(Kind.NEW, result.getInternalName());
        }
        for (Object argument : arguments) {
            if (argument instanceof String recipe && bootstrap.getOwner().equals(CONCATENATION)) {
                String[] pieces = recipe.split("\u0001", -1);
                for (int i = 0; i < pieces.length - 1; i++) {
                    addUnfinished(pieces[i]);
                }
                add(Kind.STRING, pieces[pieces.length - 1]);
            } else if (argument instanceof Type type && bootstrap.getOwner().startsWith(LANG)) {
                // A lambda's further interface, or the class of a record, an enum or a case.
                if (type.getSort() == Type.OBJECT) {
                    add(lambda ? Kind.NEW : Kind.STATIC_FIELD, type.getInternalName());
                }
            } else {
                constant(argument);
            }
        }
        if (!bootstrap.getOwner().startsWith(LANG)) {
            add(Kind.STRING, name);
        }
        last = Last.OTHER;
    }

    private void constant(Object value) {
        if (value instanceof String text) {
            add(Kind.STRING, text);
        } else if (value instanceof Type type) {
            addClass(type);
        } else if (value instanceof ConstantDynamic dynamic) {
            constant(dynamic.getBootstrapMethod());
            add(Kind.STRING, dynamic.getName());
            addClass(Type.getType(dynamic.getDescriptor()));
            for (int i = 0; i < dynamic.getBootstrapMethodArgumentCount(); i++) {
                constant(dynamic.getBootstrapMethodArgument(i));
            }
        } else if (value instanceof Handle handle) {
            int tag = handle.getTag();
            if (tag == Opcodes.H_NEWINVOKESPECIAL) {
                add(Kind.NEW, handle.getOwner());
            }
            if (tag >= Opcodes.H_INVOKEVIRTUAL) {
                boolean virtual = tag == Opcodes.H_INVOKEVIRTUAL || tag == Opcodes.H_INVOKEINTERFACE;
                call(virtual, handle.getOwner(), handle.getName(), handle.getDesc());
            } else if (tag == Opcodes.H_GETSTATIC || tag == Opcodes.H_PUTSTATIC) {
                add(Kind.STATIC_FIELD, handle.getOwner());
            }
        }
    }

    private void addClass(Type type) {
        Type element = type.getSort() == Type.ARRAY ? type.getElementType() : type;
        if (element.getSort() == Type.OBJECT) {
            add(Kind.CLASS, element.getInternalName());
        }
    }

    private void add(Kind kind, String text) {
        uses.add(new Use(kind, text, "", line));
    }

    @Override
    public void visitInsn(int opcode) {
        last = Last.OTHER;
    }

    @Override
    public void visitIntInsn(int opcode, int operand) {
        last = Last.OTHER;
    }

    @Override
    public void visitVarInsn(int opcode, int variable) {
        last = last == Last.LITERAL && opcode == Opcodes.ALOAD ? Last.LITERAL_AND_LOCAL : Last.OTHER;
    }

    @Override
    public void visitJumpInsn(int opcode, Label target) {
        if ((opcode == Opcodes.IF_ACMPEQ || opcode == Opcodes.IF_ACMPNE) && last != Last.STRING && last != Last.OTHER) {
            removeConstant();
        }
        last = Last.OTHER;
    }

    @Override
    public void visitIincInsn(int variable, int increment) {
        last = Last.OTHER;
    }

    @Override
    public void visitTableSwitchInsn(int min, int max, Label otherwise, Label... targets) {
        last = Last.OTHER;
    }

    @Override
    public void visitLookupSwitchInsn(Label otherwise, int[] keys, Label[] targets) {
        last = Last.OTHER;
    }

    @Override
    public void visitMultiANewArrayInsn(String descriptor, int dimensions) {
        last = Last.OTHER;
    }
}
