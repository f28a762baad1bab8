// A method's variables, flow graph and alias proofs, from the lines that BodyTables.java passes on.

import { once } from "../base/collections.js";
import { loadJson, loadNumbers } from "../base/tables.js";
import { Code } from "./code.js";
import { loadMembers, loadNames } from "./lines.js";
import { Values } from "./values.js";

/** @import { JsonTable } from "../base/tables.js" */
/** @import { Method } from "./catalogue.js" */
/** @import { StoredCode } from "./code.js" */
/** @import { AliasGraph } from "./proofs.js" */
/** @import { FlowNode } from "./values.js" */

/** @typedef {{alias?: AliasGraph, contexts: [context: number, sets: number[]][]}} Facts */
/** @typedef {Facts & {values: Values, nodes: FlowNode[]}} Body */

/** For each method whose body the report holds, where that is and how many pairs it has alias proofs of. */
export const loadBodyIndex = once(async () => {
  const table = await loadNumbers("bodies");
  const rows = Array.from({ length: table.size }, (_, id) => table.row(id));
  return new Map(rows.map(([method, chunk, row, pairs]) => [method, { chunk, row, pairs }]));
});

/**
 * @param {Method} method
 * @returns {Promise<Body | undefined>}
 */
export async function bodyOf(method) {
  const place = (await loadBodyIndex()).get(method.id);
  if (!place) {
    return undefined;
  }
  /** @type {Promise<JsonTable<Facts & {code: StoredCode}>>} */
  const table = loadJson(`body-${place.chunk}`);
  const [chunk, names, members] = await Promise.all([table, loadNames(), loadMembers()]);
  const { code, ...facts } = chunk.row(place.row);
  const values = new Values(method, new Code(code, { name: (id) => names.row(id), member: members.at }));
  return { ...facts, values, nodes: values.nodes() };
}
