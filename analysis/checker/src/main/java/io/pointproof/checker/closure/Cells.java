package io.pointproof.checker.closure;

import io.pointproof.checker.Rejection;
import io.pointproof.checker.link.ObjectTypes;
import io.pointproof.checker.link.ObjectTypes.Filter;
import io.pointproof.checker.link.ObjectTypes.Shape;
import io.pointproof.checker.link.Program;
import io.pointproof.checker.read.Certificate.ObjectKind;
import io.pointproof.checker.read.ClassDef;
import io.pointproof.checker.read.ClassDef.Declaration;
import io.pointproof.checker.read.IdSet;
import io.pointproof.checker.read.Member;
import io.pointproof.checker.read.Statement;
import io.pointproof.checker.read.TypeNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** Which cells a load or a store touches. Safe for several threads. */
final class Cells {
    /**
     * One cell of an object.
     *
     * @param field its id among the certificate's members, or -1
     * @param stored what a store lets through
     */
    record Cell(Member member, int field, @Nullable String type, Filter stored) {}

    /**
     * A field as a statement names it.
     *
     * @param id of the member as it is named
     * @param declaration null for what belongs to the VM
     * @param preset whether the VM has put some object there
     */
    record Field(int id, @Nullable Declaration declaration, Cell cell, boolean preset) {
        boolean isWildcard() {
            return declaration == null
                    && (cell.member().equals(Member.ALL_CELLS) || cell.member().equals(Member.EXPOSED_CELLS));
        }

        boolean isStatic() {
            return declaration != null ? declaration.isStatic() : !isWildcard() && !isElements();
        }

        boolean isElements() {
            return declaration == null && cell.member().equals(Member.ELEMENTS);
        }
    }

    private final Program program;
    private final ObjectTypes types;
    private final Map<Member, Optional<Field>> fields = new ConcurrentHashMap<>();
    private final Function<Member, Optional<Field>> linker = this::link;
    private final Map<List<Integer>, List<Cell>> byShape = new ConcurrentHashMap<>();

    Cells(Program program, ObjectTypes types) {
        this.program = program;
        this.types = types;
    }

    /** Null if the statement fails to link. */
    @Nullable
    Field resolve(Statement access) {
        Field field = fields.computeIfAbsent(access.member(), linker).orElse(null);
        boolean suits = field != null && field.isStatic() == (access.uses[0] == Statement.NONE);
        if (!suits && access.member().isOfVm()) {
            throw new Rejection("`%s` uses a field of the VM in a way that has no rule", access);
        }
        return suits ? field : null;
    }

    private Optional<Field> link(Member named) {
        Declaration declaration = named.isOfVm() ? null : program.linker().resolveField(named);
        if (declaration == null && !named.isOfVm()) {
            return Optional.empty();
        }
        Member member = declaration == null ? named : declaration.member();
        boolean preset = (declaration != null && declaration.constantString())
                || (program.isModelled(member) && program.tables().isPreset(member));
        Cell cell = cell(member, member.referenceType(), types.byDeclared(member.referenceType()));
        return Optional.of(new Field(program.certificate().memberId(named), declaration, cell, preset));
    }

    /** The objects of a base that have a cell for the field. */
    IdSet holders(Field field, IdSet base) {
        Declaration declaration = field.declaration();
        if (declaration != null) {
            return types.by(declaration.owner().name).narrow(base);
        }
        return field.isElements() ? base.and(types.withElements) : base;
    }

    /** The cells that a field stands for in one of its holders. */
    List<Cell> of(Field field, Shape holder, boolean storing) {
        if (field.declaration() != null) {
            return List.of(field.cell());
        }
        List<Integer> key = List.of(field.id(), holder.id(), storing ? 1 : 0);
        return byShape.computeIfAbsent(key, unknown -> find(field, holder, storing));
    }

    private List<Cell> find(Field field, Shape holder, boolean storing) {
        List<Cell> cells = new ArrayList<>();
        if (field.isWildcard() && holder.kind() == ObjectKind.OUTSIDE) {
            return cells;
        }
        if (holder.hasElements()) {
            String component = holder.isUniversal() ? TypeNames.OBJECT : TypeNames.component(holder.type());
            cells.add(cell(Member.ELEMENTS, component, types.by(component)));
        }
        boolean exposedOnly = field.cell().member().equals(Member.EXPOSED_CELLS);
        for (ClassDef owner :
                field.isWildcard() ? program.hierarchy().superclasses(holder.type()) : List.<ClassDef>of()) {
            for (Declaration declared : owner.fields) {
                String type = declared.member().referenceType();
                boolean hidden = !declared.isAccessible() || (storing && declared.is(Opcodes.ACC_FINAL));
                if (type != null && !declared.isStatic() && !(exposedOnly && owner.isOwn() && hidden)) {
                    cells.add(cell(declared.member(), type, types.by(type)));
                }
            }
        }
        return cells;
    }

    private Cell cell(Member member, @Nullable String type, Filter stored) {
        return new Cell(member, program.certificate().memberId(member), type, stored);
    }
}
