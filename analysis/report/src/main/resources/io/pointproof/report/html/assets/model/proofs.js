// The steps of one method's alias proofs in words, each with the steps that it rests on and the merge to draw.

import { NONE, groupBy, required } from "../base/collections.js";

/** @import { Statement } from "./code.js" */
/** @import { Values } from "./values.js" */

/** @typedef {[p: number, q: number, rule: string]} Claim */
/** @typedef {[statement: number, tag: string, tagValue: number, touched: number]} Cell */
/** @typedef {{from: number, to: number, cells: Cell[]}} Edge */
/** @typedef {{steps: Claim[], edges: Edge[]}} AliasGraph A line of the certificate's alias table. */
/** @typedef {{block: number, line: number, incoming: {block: number, line: number, operands: string[]}[]}} Merge */
/** @typedef {{values: string, p: string, q: string, rule: string, reason: string, premises: number[], merge?: Merge}} ProofStep */
/** @typedef {{step: number, accesses: {text: string, line: number, base: string, touches: string}[]}} Pair */

export class Proofs {
  #values;
  /** @type {Map<string, number>} */
  #indexByPair;

  /**
   * @param {Values} values
   * @param {Claim[]} claims
   */
  constructor(values, claims) {
    this.#values = values;
    this.#indexByPair = new Map(
      claims.flatMap(([p, q], index) => [
        [`${p}-${q}`, index],
        [`${q}-${p}`, index],
      ]),
    );
    /** @type {ProofStep[]} */
    this.steps = claims.map(([p, q, rule]) => ({
      values: `${p}-${q}`,
      p: values.label(p),
      q: values.label(q),
      rule,
      ...this.#grounds([p, q, rule]),
    }));
  }

  /**
   * @param {number} p
   * @param {number} q
   */
  #index(p, q) {
    return required(this.#indexByPair.get(`${p}-${q}`));
  }

  /** @param {Claim} claim */
  #grounds([p, q, rule]) {
    const [ofP, ofQ] = [p, q].map((value) => this.#values.definition(value));
    if (rule === "copy" && ofP?.op === "assign") {
      const [source] = ofP.inputs;
      const reason = `${this.#values.label(p)} is a copy of ${this.#values.label(source)}`;
      return { reason, premises: [this.#index(source, q)] };
    }
    if ((rule === "same-edge" || rule === "each-edge") && ofP?.op === "phi") {
      return this.#byMerge([p, q, rule], ofP);
    }
    const distinct = ofP?.op === "null" || ofQ?.op === "null" ? "one is null" : "different allocations";
    return { reason: rule === "disjoint" ? "no object in common" : distinct, premises: [] };
  }

  /**
   * @param {Claim} claim
   * @param {Statement} phi
   */
  #byMerge([p, q, rule], { block, blocks, inputs }) {
    const { code } = this.#values;
    const line = code.firstLine(block);
    const other = rule === "same-edge" ? this.#values.definition(q) : undefined;
    const operands = blocks.map((from, i) => [
      inputs[i],
      other?.op === "phi" ? other.inputs[other.blocks.indexOf(from)] : q,
    ]);
    const incoming = blocks.map((from, i) => ({
      block: from,
      line: code.lastLine(from, line),
      operands: [this.#operand(p, operands[i][0]), this.#operand(q, operands[i][1])],
    }));
    return {
      reason: `apart on every edge into the merge${line === NONE ? "" : ` at line ${line}`}`,
      premises: operands.map(([first, second]) => this.#index(first, second)),
      merge: { block, line, incoming },
    };
  }

  /**
   * @param {number} variable
   * @param {number} value
   */
  #operand(variable, value) {
    const change = ` ← ${this.#values.label(value)}: ${this.#values.text(value)}`;
    return this.#values.label(variable) + (variable === value ? " is unchanged" : change);
  }

  /**
   * The loads and stores through one variable of a pair, and what each touches for each value of the tag.
   * @param {Edge} edge
   */
  #accesses({ from, cells }) {
    const touch = (/** @type {Cell} */ [, tag, tagValue, touched]) =>
      `${this.#values.label(touched)} when ${tag} = ${tagValue}`;
    return [...groupBy(cells, ([statement]) => statement)].map(([id, cases]) => {
      const { text, line } = this.#values.code.statements[id];
      return { text, line, base: this.#values.label(from), touches: cases.map(touch).join(", ") };
    });
  }

  /**
   * Each pair once, though the graph has an edge each way.
   * @param {Edge[]} edges
   * @returns {Pair[]}
   */
  pairs(edges) {
    return [...groupBy(edges, ({ from, to }) => this.#index(from, to))].map(([step, both]) => ({
      step,
      accesses: both.flatMap((edge) => this.#accesses(edge)),
    }));
  }
}
