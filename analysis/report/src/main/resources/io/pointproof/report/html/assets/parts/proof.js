// An alias proof, drawn and told step by step.

import { html } from "../base/dom.js";
import { plural } from "../base/names.js";
import { badge, pagedList } from "../base/widgets.js";
import { blockName, mergeDrawing } from "../draw/merge-drawing.js";
import { lineAddress, lineLink } from "./methods.js";

/** @import { Merge, ProofStep } from "../model/proofs.js" */
/** @import { Method } from "../model/catalogue.js" */

const MAX_DRAWN_MERGES = 6;

/** @param {ProofStep} step */
function pairWords({ p, q }) {
  return [html("code", p), " and ", html("code", q)];
}

/**
 * @param {Method} method
 * @param {ProofStep} step
 * @param {Merge} merge
 * @param {ProofStep[]} premises
 */
function mergeExplanation(method, step, merge, premises) {
  const edges = [`${plural(premises.length, "edge")} that merge at `, lineLink(method, merge.line) || blockName(merge)];
  const tag = html("code", `bb${merge.block}_edge`);
  const words =
    step.rule === "same-edge"
      ? [
          " take their values together, from one of the ",
          edges,
          ". The tag ",
          tag,
          " records which, and it cannot have two values at once.",
        ]
      : [": the second is set before the merge, and the first takes its value from one of the ", edges, "."];
  return [
    html("p", pairWords(step), words, " On each edge the two differ:"),
    mergeDrawing(step, merge, premises, (line) => lineAddress(method, line)),
  ];
}

/**
 * @param {Method} method
 * @param {ProofStep[]} steps all of the method's
 * @param {ProofStep} claim
 */
export function proofView(method, steps, claim) {
  const premisesOf = (/** @type {ProofStep} */ step) => step.premises.map((index) => steps[index]);
  // A proof around a loop leans on itself, and lists each step once.
  const used = new Set([claim]);
  used.forEach((step) => premisesOf(step).forEach((premise) => used.add(premise)));
  const merges = [...used].filter((step) => step.merge);
  const stepRow = (/** @type {ProofStep} */ step) =>
    html("li.row", html("span", pairWords(step), `: ${step.reason}`), badge(step.rule, "plain"));
  return [
    html("h2", pairWords(claim), " never hold the same object"),
    merges
      .slice(0, MAX_DRAWN_MERGES)
      .map((step) => step.merge && mergeExplanation(method, step, step.merge, premisesOf(step))),
    merges.length > MAX_DRAWN_MERGES &&
      html("p.muted", `${plural(merges.length - MAX_DRAWN_MERGES, "more merge")} not drawn.`),
    html("h3", "Every step"),
    html(
      "p.muted",
      "The proof holds within one call of the method. Around a loop a step may lean on itself, since that speaks of the round before.",
    ),
    pagedList([...used], stepRow),
  ];
}
