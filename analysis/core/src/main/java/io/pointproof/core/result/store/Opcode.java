package io.pointproof.core.result.store;

/** The first word of a statement in the IR table, the commonest first. */
enum Opcode {
    GOTO,
    LOAD,
    VIRTUAL,
    BRANCH,
    RETURN,
    STORE,
    TAG,
    NEW,
    STATIC,
    SPECIAL,
    CONST,
    PHI,
    ASSIGN,
    INTERFACE,
    NULL,
    THROW,
    CATCH,
    INIT,
    SWITCH,
    DYNAMIC,
    SOME
}
