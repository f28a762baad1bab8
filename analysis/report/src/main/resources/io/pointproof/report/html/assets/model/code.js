// A method's statements, read from its line of the certificate's IR. docs/certificate.md has the format.

import { NONE, groupBy } from "../base/collections.js";
import { simpleType } from "../base/names.js";

/** @import { Member } from "../base/names.js" */

/** @typedef {[op: string, ...operands: unknown[]]} StatementRow */
/** @typedef {[kind: string, start: number, count: number, frame: number[], handlers: number[], StatementRow[]]} BlockRow */
/** @typedef {[block: number, position: number, line: number, ...namesAndValues: number[]]} LineRow */
/** @typedef {{parameters: number, values: number, blocks: BlockRow[], lines?: LineRow[]}} StoredCode */
/** @typedef {{name: (id: number) => string, member: (id: number) => Member}} Symbols */
/**
 * @typedef {object} Statement
 * @property {string} op
 * @property {string} kind how a flow graph draws it
 * @property {string} text
 * @property {number} block
 * @property {number} line
 * @property {number} result the value that it defines, or -1
 * @property {number} base the value whose field it uses, or -1
 * @property {number[]} inputs the values whose objects it takes
 * @property {number[]} blocks where a merge's inputs come from, or where a goto leads
 */

/** @type {Record<string, string>} */
const BOOTSTRAPS = {
  "java/lang/invoke/LambdaMetafactory": "new lambda",
  "java/lang/invoke/StringConcatFactory": "concatenation",
};

/** @type {Record<string, string>} */
const VM_FIELDS = { "*": "any field", "+": "any field", "[]": "an element" };

/**
 * @param {number} base
 * @param {Member} field
 */
function fieldWords(base, { owner, name }) {
  if (base === NONE) {
    return `${simpleType(owner)}.${name}`;
  }
  return owner === "<vm>" && Object.hasOwn(VM_FIELDS, name) ? VM_FIELDS[name] : `.${name}`;
}

/**
 * @param {[string, number]} constant
 * @param {Symbols} symbols
 */
function constantWords([kind, id], { name }) {
  if (kind === "string" || kind === "class") {
    return kind === "string" ? `"${name(id)}"` : `${simpleType(name(id))}.class`;
  }
  return kind === "handle" ? "a method handle" : "a method type";
}

/**
 * A statement that no instruction stands for, and so has no line.
 * @param {StatementRow} row
 * @param {Symbols} symbols
 * @returns {Partial<Statement> | undefined}
 */
function unplaced([op, ...operands], { name }) {
  const [first, type] = /** @type {number[]} */ (operands);
  switch (op) {
    case "phi": {
      const pairs = /** @type {number[]} */ (operands[1]);
      const [blocks, inputs] = [0, 1].map((side) => pairs.filter((_, i) => i % 2 === side));
      return { kind: "merge", text: "merge of branches", result: first, blocks, inputs };
    }
    case "catch":
      return { text: "caught exception", result: first };
    case "some":
      return { text: `some ${simpleType(name(type))}`, result: first };
    case "goto":
      return { blocks: [first] };
    default:
      return op === "tag" || op === "init" ? {} : undefined;
  }
}

/**
 * @param {string} op
 * @param {unknown[]} operands those after the position and the line
 * @param {Symbols} symbols
 * @returns {Partial<Statement>}
 */
function call(op, operands, { name, member }) {
  const [result, callee] = /** @type {number[]} */ (operands);
  if (op === "dynamic") {
    const [handle, , inputs] = /** @type {number[][]} */ (operands.slice(3));
    const { owner } = member(handle[2]);
    const text = Object.hasOwn(BOOTSTRAPS, owner) ? BOOTSTRAPS[owner] : `invokedynamic ${name(callee)}`;
    return { kind: "call", text, result, inputs };
  }
  const method = member(callee);
  const owner = op === "virtual" || op === "interface" ? "" : simpleType(method.owner);
  return { kind: "call", text: `${owner}.${method.name}()`, result, inputs: /** @type {number[]} */ (operands[2]) };
}

/**
 * @param {string} op
 * @param {unknown[]} operands those after the position and the line
 * @param {Symbols} symbols
 * @returns {Partial<Statement>}
 */
function instruction(op, operands, symbols) {
  const [first, second, third] = /** @type {number[]} */ (operands);
  switch (op) {
    case "new":
      return { text: `new ${simpleType(symbols.name(second))}`, result: first };
    case "const":
      return { text: constantWords(/** @type {[string, number]} */ (operands[1]), symbols), result: first };
    case "null":
      return { kind: "null", text: "null", result: first };
    case "assign": {
      const text = third === NONE ? "copy" : `cast to ${simpleType(symbols.name(third))}`;
      return { kind: "copy", text, result: first, inputs: [second] };
    }
    case "load":
      return { kind: "field", text: `read ${fieldWords(second, symbols.member(third))}`, result: first, base: second };
    case "store":
      return {
        kind: "field",
        text: `write ${fieldWords(first, symbols.member(second))}`,
        base: first,
        inputs: [third],
      };
    case "return":
    case "throw":
      return { kind: "exit", text: op, inputs: [first] };
    case "branch":
    case "switch":
      return {};
    default:
      return call(op, operands, symbols);
  }
}

/**
 * @param {StatementRow} row
 * @param {number} block
 * @param {Symbols} symbols
 * @returns {Statement}
 */
function statementOf(row, block, symbols) {
  const [op, , line, ...operands] = row;
  const own = unplaced(row, symbols) ?? { line: Number(line), ...instruction(op, operands, symbols) };
  return { op, kind: "source", text: "", block, line: NONE, result: NONE, base: NONE, inputs: [], blocks: [], ...own };
}

export class Code {
  #stored;
  #statementsByBlock;
  #linesByBlock;

  /**
   * @param {StoredCode} stored
   * @param {Symbols} symbols
   */
  constructor(stored, symbols) {
    this.#stored = { lines: [], ...stored };
    this.#statementsByBlock = stored.blocks.map((block, id) => block[5].map((row) => statementOf(row, id, symbols)));
    this.#linesByBlock = groupBy(this.#stored.lines, ([block]) => block);
    this.parameters = stored.parameters;
    this.statements = this.#statementsByBlock.flat();
    const locals = Array.from({ length: stored.values }, () => /** @type {Set<number>} */ (new Set()));
    for (const row of this.#stored.lines) {
      for (let i = 3; i < row.length; i += 2) {
        locals[row[i + 1]]?.add(row[i]);
      }
    }
    /** For each value, the locals that hold it somewhere. */
    this.names = locals.map((ids) => [...ids].map(symbols.name));
  }

  /** @param {number} block */
  #linesOf(block) {
    const starts = (this.#linesByBlock.get(block) ?? []).map(([, , line]) => line);
    return [...this.#statementsByBlock[block].map(({ line }) => line).filter((line) => line !== NONE), ...starts];
  }

  /**
   * The first line that runs once a block is entered.
   * @param {number} block
   */
  firstLine(block) {
    const ahead = new Set([block]);
    for (const id of ahead) {
      const lines = this.#linesOf(id);
      if (lines.length > 0) {
        return Math.min(...lines);
      }
      const last = this.#statementsByBlock[id].at(-1);
      ahead.add(last?.op === "goto" ? last.blocks[0] : id);
    }
    return NONE;
  }

  /**
   * The last line of a block. One that the merge shares, such as a loop's header, says less than the one before.
   * @param {number} block
   * @param {number} mergeLine
   */
  lastLine(block, mergeLine) {
    const [, start, count] = this.#stored.blocks[block];
    const latest = (/** @type {LineRow[]} */ rows) =>
      rows
        .filter(([, position]) => position < start + Math.max(1, count))
        .sort((a, b) => b[1] - a[1])
        .at(0)?.[2];
    const own = (this.#linesByBlock.get(block) ?? []).filter(([, , line]) => line !== mergeLine);
    return latest(own) ?? latest(this.#stored.lines) ?? Math.max(NONE, ...this.#linesOf(block));
  }
}
