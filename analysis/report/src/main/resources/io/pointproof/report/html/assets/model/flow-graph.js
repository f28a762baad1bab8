// A method's part of the pointer flow graph.

import { groupBy } from "../base/collections.js";

/** @import { FlowNode } from "./values.js" */
/** @typedef {{from: string, to: string, isBase: boolean}} Edge */
/** @typedef {{nodes: FlowNode[], edges: Edge[]}} Graph */

/**
 * @param {FlowNode[]} nodes
 * @returns {Graph}
 */
export function flowGraphOf(nodes) {
  const keys = new Set(nodes.map((node) => node.key));
  const edges = nodes.flatMap(({ key, base, inputs }) =>
    [...new Set([base, ...inputs])]
      .map((source) => ({ from: `v${source}`, to: key, isBase: !inputs.includes(source) }))
      .filter(({ from }) => keys.has(from) && from !== key),
  );
  return { nodes, edges };
}

/**
 * Gives a function from a node to those that it has an edge with, its inputs first.
 * @param {Graph} graph
 */
export function neighboursIn(graph) {
  const outgoing = groupBy(graph.edges, (edge) => edge.from);
  const incoming = groupBy(graph.edges, (edge) => edge.to);
  return (/** @type {string} */ key) => [
    ...new Set([
      ...(incoming.get(key) ?? []).map((edge) => edge.from),
      ...(outgoing.get(key) ?? []).map((edge) => edge.to),
    ]),
  ];
}

/**
 * The nodes nearest to one, with the edges between them.
 * @param {Graph} graph
 * @param {string} key
 * @param {number} limit on all the nodes
 * @param {number} breadth a limit on those that any one brings, so that a much used value does not crowd out the rest
 * @returns {Graph}
 */
export function neighbourhood(graph, key, limit, breadth) {
  const neighbours = neighboursIn(graph);
  const kept = new Set([key]);
  for (const next of kept) {
    neighbours(next)
      .filter((other) => !kept.has(other))
      .slice(0, Math.min(breadth, limit - kept.size))
      .forEach((other) => kept.add(other));
  }
  return {
    nodes: graph.nodes.filter((node) => kept.has(node.key)),
    edges: graph.edges.filter((edge) => kept.has(edge.from) && kept.has(edge.to)),
  };
}

/** @param {Graph} graph */
export function connectedParts(graph) {
  const parts = [];
  const placed = new Set();
  for (const { key } of graph.nodes) {
    if (!placed.has(key)) {
      const part = neighbourhood(graph, key, Infinity, Infinity);
      part.nodes.forEach((node) => placed.add(node.key));
      parts.push(part);
    }
  }
  return parts;
}

/**
 * For each node that one of some others leads to, the first such other.
 * @param {Graph} graph
 * @param {FlowNode[]} starts
 */
export function downstreamOf(graph, starts) {
  const outgoing = groupBy(graph.edges, (edge) => edge.from);
  const found = new Map(starts.map((start) => [start.key, start]));
  for (const [key, start] of found) {
    outgoing.get(key)?.forEach(({ to }) => found.has(to) || found.set(to, start));
  }
  return found;
}
