package io.pointproof.core.model.templates;

import static io.pointproof.core.ir.Statement.NONE;

import io.pointproof.core.ir.Block;
import io.pointproof.core.ir.Body;
import io.pointproof.core.ir.CallKind;
import io.pointproof.core.ir.Constant;
import io.pointproof.core.ir.Member;
import io.pointproof.core.ir.ObjectKind;
import io.pointproof.core.ir.Statement;
import io.pointproof.core.ir.Types;
import java.util.ArrayList;
import java.util.List;

/** Builds a generated method's body. The parameters are the first values; the others are numbered as they are made. */
public final class BodyBuilder {
    private final int parameters;
    private final List<Statement> statements = new ArrayList<>();
    private int values;

    public BodyBuilder(int parameters) {
        this.parameters = parameters;
        this.values = parameters;
    }

    /** A static field of the type Object that belongs to no class. */
    public static Member vmField(String name) {
        return new Member(Member.VM, name, Types.OBJECT_DESCRIPTOR);
    }

    public int newValue() {
        return values++;
    }

    /** Adds a statement and returns its result. */
    public int add(Statement statement) {
        statements.add(statement);
        return statement.result();
    }

    /** How many statements there are, which is the id that the next one gets. */
    public int size() {
        return statements.size();
    }

    public int allocate(String type) {
        return allocate(newValue(), type);
    }

    public int allocate(int result, String type) {
        return add(new Statement.New(NONE, NONE, result, type, type.charAt(0) == '[' ? 1 : 0, false));
    }

    public int some(String type) {
        return add(new Statement.Some(newValue(), type, ObjectKind.OPAQUE));
    }

    /** The one object that stands for a class. */
    public int classLiteral(String type) {
        return add(new Statement.Const(NONE, NONE, newValue(), new Constant.ClassLiteral(type)));
    }

    public void copy(int result, int source) {
        add(new Statement.Assign(NONE, NONE, result, source, null));
    }

    public int cast(int source, String type) {
        return add(new Statement.Assign(NONE, NONE, newValue(), source, type));
    }

    /** Loads a field; a static one has the base {@link Statement#NONE}. */
    public int load(int base, Member field) {
        return add(new Statement.Load(NONE, NONE, newValue(), base, field));
    }

    public void store(int base, Member field, int value) {
        add(new Statement.Store(NONE, NONE, base, field, value, NONE));
    }

    /** Calls a method and returns its result, or {@link Statement#NONE} if that is no reference. */
    public int call(CallKind kind, Member method, int... arguments) {
        int result = Types.isReference(Types.result(method.descriptor())) ? newValue() : NONE;
        return add(new Statement.Call(NONE, NONE, result, kind, method, arguments, NONE));
    }

    public void callIgnoringResult(CallKind kind, Member method, int... arguments) {
        add(new Statement.Call(NONE, NONE, NONE, kind, method, arguments, NONE));
    }

    public void initialize(String type) {
        add(new Statement.Init(type));
    }

    /** Receives all that this body's calls throw, which then goes no further. */
    public int caught() {
        return add(new Statement.Catch(newValue()));
    }

    public void returns(int value) {
        add(new Statement.Return(NONE, NONE, value));
    }

    public void raises(int value) {
        add(new Statement.Throw(NONE, NONE, value));
    }

    public Body build() {
        Block block = new Block(Block.Kind.BODY, 0, 0, new int[0], List.of(), statements);
        return new Body(parameters, values, List.of(block), List.of(), List.of());
    }
}
