// A method's variables with the objects that they may hold, as a list and as a flow graph.

import { NONE } from "../base/collections.js";
import { html } from "../base/dom.js";
import { count, plural } from "../base/names.js";
import { routeTo } from "../base/routes.js";
import { loadJson, loadNumbers } from "../base/tables.js";
import { badge, chooser, disclosure, emptyNote, link, pagedList } from "../base/widgets.js";
import { captionOf, drawablePart, flowDrawing, flowLegend } from "../draw/flow-drawing.js";
import { blindSpotsIn } from "../model/blind-spots.js";
import { bodyOf } from "../model/body.js";
import { downstreamOf, flowGraphOf, neighboursIn } from "../model/flow-graph.js";
import { union } from "../model/sets.js";
import { blindSpotLink } from "../parts/blind-spots.js";
import { objectList } from "./objects.js";
import { bodyLeftOutNote } from "./view.js";

/** @import { JsonTable } from "../base/tables.js" */
/** @import { Body } from "../model/body.js" */
/** @import { FlowNode } from "../model/values.js" */
/** @import { View } from "./view.js" */

const NEIGHBOURS_SHOWN = 10;

/**
 * @param {View} view
 * @param {Body} body
 */
async function contextsOf({ method, options }, { contexts }) {
  if (contexts.length === 1) {
    return { chosen: contexts, control: null };
  }
  /** @type {JsonTable<string>} */
  const names = await loadJson("contexts");
  const address = (/** @type {number | undefined} */ context) =>
    routeTo("method", method.signature, { ...options, context });
  const chosen = contexts.find(([id]) => String(id) === options.context);
  /** @type {[string, string][]} */
  const choices = contexts.map(([id]) => [address(id), names.row(id) || "the empty context"]);
  choices.unshift([address(undefined), `all ${count(contexts.length)} together`]);
  return {
    chosen: chosen ? [chosen] : contexts,
    control: chooser("context", "Context", choices, address(chosen?.[0])),
  };
}

/**
 * What both tabs need: the graph, the control that chooses a context, and what is said of a value in that context.
 * @param {View} view
 * @param {Body} body
 */
async function variablesOf(view, body) {
  const [sets, spots, { chosen, control }] = await Promise.all([
    loadNumbers("object-sets"),
    blindSpotsIn(view.method),
    contextsOf(view, body),
  ]);
  const graph = flowGraphOf(body.nodes);
  const blindNodes = body.nodes.filter((node) => spots.has(node.statement));
  const blindSources = downstreamOf(graph, blindNodes);

  function describe(/** @type {FlowNode} */ node) {
    const objects = union(
      sets,
      chosen.map(([, values]) => values[node.value]),
    );
    const source = blindSources.get(node.key);
    const spot = source && spots.get(source.statement);
    const copies = node.names.slice(1).join(", ");
    const isKnownEmpty = objects.length === 0 && (node.kind === "null" || (view.overview.setsComplete && !spot));
    const amount = objects.length > 0 ? plural(objects.length, "object") : isKnownEmpty ? "no object" : "none found";
    const summary = html(
      "span.row",
      html(
        "span",
        html("code", html("b", node.label)),
        html("span.muted", ` ${node.text}`, node.line > 0 && `, line ${node.line}`, copies && `; copied to ${copies}`),
      ),
      spot
        ? badge(objects.length > 0 ? `${amount}, or others` : "unknown", "warn")
        : badge(amount, objects.length > 0 ? "info" : "plain"),
    );
    const content = async () => [
      spot &&
        html(
          "p.blind",
          source === node ? "It is filled at " : "It depends on ",
          blindSpotLink(spot, view.catalogue),
          ", so it may hold objects that are not listed.",
        ),
      objects.length > 0
        ? await objectList(objects)
        : !spot &&
          emptyNote(
            isKnownEmpty
              ? "No object reaches it."
              : "No object was seen to reach it. An open blind spot could hide one.",
          ),
    ];
    return { summary, content };
  }

  return { graph, control, describe, values: body.nodes.filter((node) => node.value !== NONE) };
}

/** @param {View} view */
export async function variablesTab(view) {
  const body = await bodyOf(view.method);
  if (!body || body.nodes.length === 0) {
    return body ? emptyNote("It uses no object.") : bodyLeftOutNote();
  }
  const { control, describe, values } = await variablesOf(view, body);
  const row = (/** @type {FlowNode} */ node) => {
    const { summary, content } = describe(node);
    return html("li", disclosure(summary, content));
  };
  const isNameless = (/** @type {FlowNode} */ node) => Number(node.label === node.key);
  return [
    html(
      "p.muted",
      "The objects that each variable may hold. A variable has one entry for each assignment; v1, v2 and so on are values with no name in the class file.",
    ),
    control,
    pagedList(
      values.sort((a, b) => isNameless(a) - isNameless(b)),
      row,
    ),
  ];
}

/** @param {View} view */
export async function flowTab(view) {
  const body = await bodyOf(view.method);
  if (!body || body.nodes.length === 0) {
    return body ? emptyNote("It uses no object.") : bodyLeftOutNote();
  }
  const { graph: whole, control, describe, values } = await variablesOf(view, body);
  const addressOf = (/** @type {number} */ value) =>
    routeTo("method", view.method.signature, { ...view.options, value });
  const neighbours = neighboursIn(whole);
  const chosen = values.find((node) => String(node.value) === view.options.value);
  const centre = chosen ?? values.find((node) => neighbours(node.key).length > 0) ?? values[0];
  const graph = drawablePart(whole, centre.key);
  const isCut = graph !== whole;
  const selected = isCut ? centre : chosen;
  const selection = selected && describe(selected);
  const beside = new Set(neighbours(centre.key));
  const undrawn = whole.nodes.filter((node) => beside.has(node.key) && !graph.nodes.includes(node));
  const undrawnRow = (/** @type {FlowNode} */ node) => {
    const [title, text] = captionOf(node);
    return html(
      "li",
      node.value === NONE ? html("code", title) : link(addressOf(node.value), html("code", title)),
      html("span.muted", ` ${text}`),
    );
  };
  return [
    html(
      "p.muted",
      "How objects move through the method. A dashed arrow leads from the object whose field is used. Choose a variable to see what it may hold.",
    ),
    control,
    isCut &&
      chooser(
        "focus",
        `${count(graph.nodes.length)} of ${count(whole.nodes.length)} nodes are drawn, those nearest to`,
        values.map((node) => [addressOf(node.value), captionOf(node).join(": ")]),
        addressOf(centre.value),
      ),
    flowLegend(graph),
    flowDrawing(whole, graph, selected?.key, addressOf),
    selection && html("section.selection", html("h3", selection.summary), await selection.content()),
    undrawn.length > 0 &&
      html(
        "section.undrawn",
        html("h3", "Also joined to ", html("code", centre.label), ", but not drawn"),
        pagedList(undrawn, undrawnRow, NEIGHBOURS_SHOWN),
      ),
  ];
}
