// Draws one step of an alias proof as its merge: each incoming edge, with the tag's value and the two operands.

import { svg } from "../base/dom.js";
import { plural } from "../base/names.js";
import { arrow, boxText, drawing } from "./shapes.js";

/** @import { Merge, ProofStep } from "../model/proofs.js" */

const EDGE_BOX = { x: 0, width: 372, height: 98, gap: 14 };
const MERGE_BOX = { x: EDGE_BOX.width + 220, width: 260, height: 98 };

/**
 * A block is known by its number only where the class file has no lines.
 * @param {{block: number, line: number}} place
 */
export function blockName({ block, line }) {
  return line > 0 ? `line ${line}` : block === 0 ? "the method's start" : `block bb${block}`;
}

/**
 * @param {string} className
 * @param {{x: number, y: number, width: number, height: number}} box
 * @param {string | undefined} address
 * @param {string[][]} lines each a style and its text
 */
function mergeBox(className, { x, y, width, height }, address, lines) {
  return svg(
    `${address ? "a" : "g"}.node.${className}`,
    { transform: `translate(${x} ${y})`, href: address },
    svg("title", lines.map(([, text]) => text).join("\n")),
    svg("rect.box", { width, height, rx: 8 }),
    lines.map(([style, text], i) => boxText(style, text, 21 + 21 * i, width)),
  );
}

/**
 * @param {ProofStep} step
 * @param {Merge} merge
 * @param {ProofStep[]} premises one for each incoming edge
 * @param {(line: number) => string | undefined} addressOf
 */
export function mergeDrawing(step, merge, premises, addressOf) {
  const pitch = EDGE_BOX.height + EDGE_BOX.gap;
  // With many edges the merge stays near the top, where it is seen without scrolling.
  const mergeY = ((Math.min(merge.incoming.length, 4) - 1) * pitch) / 2;
  const edges = merge.incoming.map((edge, i) => {
    const middle = i * pitch + EDGE_BOX.height / 2;
    const points = [
      [EDGE_BOX.width, middle],
      [MERGE_BOX.x - 70, middle],
      [MERGE_BOX.x, mergeY + MERGE_BOX.height / 2],
    ];
    return [
      arrow(points, "flow"),
      svg("text.tag", { x: EDGE_BOX.width + 14, y: middle - 8 }, `bb${merge.block}_edge = ${edge.block}`),
      mergeBox("incoming", { ...EDGE_BOX, y: i * pitch }, addressOf(edge.line), [
        ["place", `From ${blockName(edge)}`],
        ...edge.operands.map((operand) => ["strong", operand]),
        ["good", `✓ ${premises[i] === step ? "they differed in the round before" : premises[i].reason}`],
      ]),
    ];
  });
  const joined = mergeBox("merge", { ...MERGE_BOX, y: mergeY }, addressOf(merge.line), [
    ["place", `Merge at ${blockName(merge)}`],
    ["strong", step.p],
    ["strong", step.q],
    ["good", "✓ never the same object"],
  ]);
  const label = `The merge at ${blockName(merge)}, with ${plural(merge.incoming.length, "incoming edge")}`;
  return drawing(label, MERGE_BOX.x + MERGE_BOX.width, merge.incoming.length * pitch - EDGE_BOX.gap, edges, joined);
}
