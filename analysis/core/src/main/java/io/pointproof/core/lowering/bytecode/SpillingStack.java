package io.pointproof.core.lowering.bytecode;

/**
 * The operand stack of the original code, with each reference kept in a variable. The normalised code then has an
 * empty stack between its statements, which is what keeps SootUp from losing or inventing flows.
 */
final class SpillingStack {
    private final Variables variables;
    private final SliceWriter out;
    private final WordStack words;
    private int variableCount;

    SpillingStack(Variables variables, int maxStack, SliceWriter out) {
        this.variables = variables;
        this.out = out;
        words = new WordStack(maxStack);
        variableCount = variables.stack(0) + 1;
    }

    /** For each word, the variable that holds it, or {@link WordStack#OTHER} for a primitive. */
    WordStack words() {
        return words;
    }

    int variableCount() {
        return variableCount;
    }

    /** Pops words, and writes a load of each reference among them. Returns how many that were. */
    int loadReferences(int count) {
        int references = 0;
        for (int i = words.below(count); i < words.depth(); i++) {
            if (words.get(i) != WordStack.OTHER) {
                out.load(words.get(i));
                references++;
            }
        }
        words.drop(count);
        return references;
    }

    /** Writes an instruction whose result may be needed later, and pushes that. */
    void push(int opcode, Form.Result result) {
        int temporary = freeTemporary();
        out.write(opcode, result, temporary);
        words.push(temporary);
    }

    void storeTop(int local) {
        if (words.get(words.below(1)) != local) {
            rescue(local);
            out.copy(words.get(words.below(1)), local);
        }
        words.pop();
    }

    /** Moves aside the words that a variable holds, before it is overwritten. */
    void rescue(int variable) {
        if (words.contains(variable)) {
            int temporary = freeTemporary();
            out.copy(variable, temporary);
            words.replace(variable, temporary);
        }
    }

    /** Moves all but the top words to their own variables, where every path into a block leaves them. */
    void spill(int kept) {
        for (int word = 0; word < words.below(kept); word++) {
            int home = variables.stack(word);
            if (words.get(word) != WordStack.OTHER && words.get(word) != home) {
                rescue(home);
                out.copy(words.get(word), home);
                words.set(word, home);
                variableCount = Math.max(variableCount, home + 1);
            }
        }
    }

    private int freeTemporary() {
        int index = 0;
        while (words.contains(variables.temporary(index))) {
            index++;
        }
        int temporary = variables.temporary(index);
        variableCount = Math.max(variableCount, temporary + 1);
        return temporary;
    }
}
