// A method's values in words, and the nodes of its flow graph.

import { NONE, groupBy } from "../base/collections.js";
import { referenceParameters, simpleType } from "../base/names.js";

/** @import { Method } from "./catalogue.js" */
/** @import { Code } from "./code.js" */

/**
 * @typedef {object} FlowNode A value, or a statement that takes objects and gives none.
 * @property {string} key
 * @property {number} value -1 for a statement
 * @property {string} kind
 * @property {string} label
 * @property {string} text
 * @property {number} line
 * @property {number} statement
 * @property {number} base the value whose field it uses, or -1
 * @property {number[]} inputs the values whose objects it takes
 * @property {string[]} names the locals that hold it
 */

export class Values {
  #parameters;
  #labels;
  /** @type {Map<number, number>} For each value, the first statement that defines it. */
  #definitions = new Map();

  /**
   * @param {Method} method
   * @param {Code} code
   */
  constructor(method, code) {
    this.code = code;
    const hasReceiver = !method.isStatic;
    this.#parameters = [
      ...(hasReceiver ? ["receiver"] : []),
      ...referenceParameters(method.descriptor).map(({ index, type }) => `parameter ${index + 1}, ${simpleType(type)}`),
    ];
    // A copy shares its source's value, so the earliest name is the one that the value was made for.
    const names = code.names.map((all, value) => all.at(0) ?? (value === 0 && hasReceiver ? "this" : undefined));
    const namesakes = groupBy(names, (name) => name);
    this.#labels = names.map((name, value) =>
      name === undefined ? `v${value}` : namesakes.get(name)?.length === 1 ? name : `${name} (v${value})`,
    );
    code.statements.forEach(({ result }, id) => {
      if (result !== NONE && !this.#definitions.has(result)) {
        this.#definitions.set(result, id);
      }
    });
  }

  /**
   * A value's name for people. Its name in the IR follows if several values share the other.
   * @param {number} value
   */
  label(value) {
    return this.#labels[value];
  }

  /** @param {number} value */
  definition(value) {
    const id = this.#definitions.get(value);
    return id === undefined ? undefined : this.code.statements[id];
  }

  /**
   * Where a value comes from, in a few words.
   * @param {number} value
   */
  text(value) {
    return value < this.code.parameters
      ? (this.#parameters[value] ?? "parameter")
      : (this.definition(value)?.text ?? "never assigned");
  }

  /**
   * @param {number} id
   * @returns {FlowNode}
   */
  #statementNode(id) {
    const { op, kind, text, block, line, base, inputs } = this.code.statements[id];
    const place = { line: op === "phi" ? this.code.firstLine(block) : line, statement: id };
    return { key: `s${id}`, value: NONE, kind, label: "", text, ...place, base, inputs, names: [] };
  }

  /**
   * @param {number} value
   * @returns {FlowNode[]} none if it is never assigned
   */
  #valueNode(value) {
    const named = { key: `v${value}`, value, label: this.label(value), names: this.code.names[value] };
    if (value < this.code.parameters) {
      return [
        { ...named, kind: "source", text: this.text(value), line: NONE, statement: NONE, base: NONE, inputs: [] },
      ];
    }
    const id = this.#definitions.get(value);
    return id === undefined ? [] : [{ ...this.#statementNode(id), ...named }];
  }

  nodes() {
    const sinks = this.code.statements.flatMap(({ result, base, inputs }, id) =>
      result === NONE && [base, ...inputs].some((value) => value !== NONE) ? [this.#statementNode(id)] : [],
    );
    return [...this.#labels.flatMap((_, value) => this.#valueNode(value)), ...sinks];
  }
}
