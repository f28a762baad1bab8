// Draws a method's flow graph, or as much of it as fits a screen around one value.

import { NONE } from "../base/collections.js";
import { html, svg } from "../base/dom.js";
import { count } from "../base/names.js";
import { connectedParts, neighbourhood, neighboursIn } from "../model/flow-graph.js";
import { layOut, NODE_HEIGHT, NODE_WIDTH } from "./layout.js";
import { arrow, boxText, drawing } from "./shapes.js";

/** @import { FlowNode } from "../model/values.js" */
/** @import { Graph } from "../model/flow-graph.js" */

const PART_GAP = 28;
const MAX_HEIGHT = 720;
const MAX_WHOLE_NODES = 60;
const MAX_NEAR_NODES = 24;
const MAX_BREADTH = 5;
const MARK = { width: 78, height: 16 };
const FLOW_KINDS = {
  source: "Objects start here",
  merge: "Branches merge",
  copy: "Cast or copy",
  field: "Field or element",
  call: "Call",
  exit: "Leaves the method",
};

/**
 * Lays the connected parts out one below another.
 * @param {Graph} graph
 */
function arranged(graph) {
  let top = 0;
  const parts = connectedParts(graph)
    .sort((a, b) => b.nodes.length - a.nodes.length)
    .map((connected) => {
      const part = { ...layOut(connected), top };
      top += part.height + PART_GAP;
      return part;
    });
  return { parts, width: Math.max(...parts.map((part) => part.width)), height: top - PART_GAP };
}

/**
 * The whole graph if it fits, or else what is nearest to one node.
 * @param {Graph} whole
 * @param {string} key
 */
export function drawablePart(whole, key) {
  let graph = whole;
  for (let limit = MAX_NEAR_NODES; graph.nodes.length > MAX_WHOLE_NODES || arranged(graph).height > MAX_HEIGHT;) {
    graph = neighbourhood(whole, key, limit--, MAX_BREADTH);
  }
  return graph;
}

/**
 * A node's two lines of text.
 * @param {FlowNode} node
 */
export function captionOf(node) {
  const place = node.line > 0 ? `line ${node.line}` : "";
  return node.value === NONE ? [node.text, place] : [[node.label, place].filter(Boolean).join(" · "), node.text];
}

/** @param {number} hidden */
function cutMark(hidden) {
  return svg(
    "g.cut",
    { transform: `translate(${NODE_WIDTH - MARK.width + 6} ${-MARK.height / 2 - 2})` },
    svg("rect", { ...MARK, rx: MARK.height / 2 }),
    svg("text", { x: MARK.width / 2, y: 12 }, `+${count(hidden)} more`),
  );
}

/**
 * Each value links to an address. The selected one and its edges stand out, and a node says how many of its
 * neighbours are not drawn.
 * @param {Graph} whole
 * @param {Graph} graph the part to draw
 * @param {string | undefined} selectedKey
 * @param {(value: number) => string} addressOf
 */
export function flowDrawing(whole, graph, selectedKey, addressOf) {
  const [allNeighbours, drawnNeighbours] = [neighboursIn(whole), neighboursIn(graph)];
  const box = (/** @type {{node: FlowNode, x: number, y: number}} */ { node, x, y }) => {
    const [title, text] = captionOf(node);
    const hidden = allNeighbours(node.key).length - drawnNeighbours(node.key).length;
    const shapes = [
      svg("title", `${title}\n${text}`),
      svg("rect.box", { width: NODE_WIDTH, height: NODE_HEIGHT, rx: 6 }),
      boxText("strong", title, 19, NODE_WIDTH),
      boxText("faint", text, 36, NODE_WIDTH),
      hidden > 0 && cutMark(hidden),
    ];
    const attributes = { transform: `translate(${x} ${y})`, "aria-current": node.key === selectedKey && "true" };
    return node.value === NONE
      ? svg(`g.node.${node.kind}`, attributes, shapes)
      : svg(`a.node.${node.kind}`, { ...attributes, href: addressOf(node.value), id: `node-${node.key}` }, shapes);
  };
  const { parts, width, height } = arranged(graph);
  const groups = parts.map((part) => {
    const arrows = part.edges.map(({ edge, points }) => {
      const isSelected = edge.from === selectedKey || edge.to === selectedKey;
      return arrow(points, (edge.isBase ? "base" : "flow") + (isSelected ? ".selected" : ""));
    });
    return svg("g", { transform: `translate(0 ${part.top})` }, arrows, part.nodes.map(box));
  });
  return drawing("Flow graph", width, height, groups);
}

/** @param {Graph} graph */
export function flowLegend(graph) {
  const kinds = Object.entries(FLOW_KINDS).filter(([kind]) => graph.nodes.some((node) => node.kind === kind));
  return html(
    "ul.legend",
    kinds.map(([kind, words]) => html("li", html(`span.swatch.${kind}`), words)),
  );
}
