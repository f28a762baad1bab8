package io.pointproof.core.lowering.bytecode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.objectweb.asm.Opcodes;
import sootup.core.jimple.common.Local;
import sootup.core.jimple.common.stmt.JAssignStmt;
import sootup.core.types.UnknownType;

/** What lowering assumes of SootUp beyond its API. After an upgrade, a failure here names what to mend in the seam. */
class SootUpSeamTest {
    private final SootUpSeam seam = new SootUpSeam();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            NOP           | 1 | OBJECT  | l1 = l0
            ICONST_0      | 0 | NUMBER  | l0 = 0
            AASTORE       | 2 | NOTHING | l0[0] = l1
            PUTFIELD      | 2 | NOTHING | l0.<C: int[] m> = l1
            INSTANCEOF    | 1 | FLAG    | l1 = l0 instanceof C
            INVOKEVIRTUAL | 2 | OBJECT  | l2 = virtualinvoke l0.<C: int[] m(int[])>(l1)
            INVOKESTATIC  | 1 | FLAG    | l1 = staticinvoke <C: boolean m(int[])>(l0)
            IFNONNULL     | 1 | NOTHING | if l0 != null
            IFEQ          | 0 | NOTHING | if l0 == 0
            ATHROW        | 1 | NOTHING | throw l0
            """)
    void aFormBecomesOneStatementOverItsOwnLocals(String opcode, int references, Form.Result result, String jimple)
            throws ReflectiveOperationException {
        assertThat(seam.convert(new Form(Opcodes.class.getField(opcode).getInt(null), references, result)))
                .as("convert needs the package-private constructor and setDeclaringClass of AsmMethodSource")
                .hasToString(jimple);
    }

    @Test
    void aLocalIsNamedAfterItsSlot() {
        int most = JimpleForms.MAX_REFERENCES;
        JAssignStmt call = (JAssignStmt) seam.convert(new Form(Opcodes.INVOKESTATIC, most, Form.Result.OBJECT));
        assertThat(SootUpSeam.slotOf((Local) call.getLeftOp())).isEqualTo(most);
        assertThat(call.getInvokeExpr().orElseThrow().getArgs())
                .map(argument -> SootUpSeam.slotOf((Local) argument))
                .isEqualTo(IntStream.range(0, most).boxed().toList());
    }

    @Test
    void anyOtherNameStopsTheRun() {
        assertThatThrownBy(() -> SootUpSeam.slotOf(new Local("r0", UnknownType.getInstance())))
                .isInstanceOf(LinkageError.class)
                .hasMessageContaining("needs SootUp 3.0.1");
    }
}
