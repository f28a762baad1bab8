// The source line of each statement, and the method that each call names.

import { NONE, once } from "../base/collections.js";
import { loadJson, loadNumbers } from "../base/tables.js";

/** @import { JsonTable, NumberTable } from "../base/tables.js" */
/** @import { Method } from "./catalogue.js" */

export class Lines {
  #table;

  /** @param {NumberTable} table */
  constructor(table) {
    this.#table = table;
  }

  /**
   * The statements of a method that call, or that start another line.
   * @param {number} methodId
   */
  #entries(methodId) {
    const row = this.#table.row(methodId);
    const entries = [];
    for (let i = 0, statement = 0, line = NONE; i < row.length; i += 3) {
      statement += row[i];
      line += row[i + 1];
      entries.push({ statement, line, member: row[i + 2] });
    }
    return entries;
  }

  /**
   * With no statement, the method's first line.
   * @param {Method} method
   * @param {number} statement
   */
  of(method, statement) {
    return statement === NONE
      ? method.line
      : (this.#entries(method.id).findLast((entry) => entry.statement <= statement)?.line ?? NONE);
  }

  /** @param {number} methodId */
  callsIn(methodId) {
    return this.#entries(methodId).filter((entry) => entry.member !== NONE);
  }

  /**
   * The calls that name a member.
   * @param {number} member
   */
  callsNaming(member) {
    const { numbers, starts, size } = this.#table;
    const calls = [];
    for (let method = 0; method < size; method++) {
      for (let i = starts[method], statement = 0; i < starts[method + 1]; i += 3) {
        statement += numbers[i];
        if (member !== NONE && numbers[i + 2] === member) {
          calls.push({ method, statement });
        }
      }
    }
    return calls;
  }
}

export const loadLines = once(async () => new Lines(await loadNumbers("lines")));

/** @returns {Promise<JsonTable<string>>} */
export function loadNames() {
  return loadJson("names");
}

/** Members as statements name them: one by its id, or the id of one. */
export const loadMembers = once(async () => {
  /** @type {Promise<JsonTable<number[]>>} */
  const table = loadJson("members");
  const [names, members] = await Promise.all([loadNames(), table]);
  return {
    at(/** @type {number} */ id) {
      const [owner, name, descriptor] = members.row(id).map((part) => names.row(part));
      return { signature: `${owner}.${name}:${descriptor}`, owner, name, descriptor };
    },
    idOf(/** @type {Method} */ { owner, name, descriptor }) {
      return members.indexOf([owner, name, descriptor].map((part) => names.indexOf(part)));
    },
  };
});
