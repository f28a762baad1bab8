// The alias proofs of one method.

import { required } from "../base/collections.js";
import { html } from "../base/dom.js";
import { capitalised, plural } from "../base/names.js";
import { routeTo } from "../base/routes.js";
import { chooser, pagedList } from "../base/widgets.js";
import { bodyOf } from "../model/body.js";
import { Proofs } from "../model/proofs.js";
import { lineLink } from "../parts/methods.js";
import { proofView } from "../parts/proof.js";

/** @import { Pair } from "../model/proofs.js" */
/** @import { View } from "./view.js" */

/** @param {View} view */
export async function proofsTab({ method, options }) {
  const body = required(await bodyOf(method));
  const alias = required(body.alias);
  const proofs = new Proofs(body.values, alias.steps);
  const [steps, pairs] = [proofs.steps, proofs.pairs(alias.edges)];
  const addressOf = (/** @type {Pair} */ { step }) =>
    routeTo("method", method.signature, { tab: "proofs", pair: steps[step].values });
  const pair = pairs.find(({ step }) => steps[step].values === options.pair) ?? pairs[0];
  const accessRow = (/** @type {Pair["accesses"][0]} */ { text, line, base, touches }) =>
    html(
      "li.row",
      html("div", capitalised(text), " of ", html("code", base), html("p.muted", `Touches ${touches}`)),
      lineLink(method, line),
    );
  return [
    pairs.length > 1 &&
      chooser(
        "pair",
        `${plural(pairs.length, "pair")} in this method`,
        pairs.map((other) => [addressOf(other), `${steps[other.step].p} and ${steps[other.step].q}`]),
        addressOf(pair),
      ),
    proofView(method, steps, steps[pair.step]),
    pair.accesses.length > 0 && [html("h3", "The accesses that it keeps apart"), pagedList(pair.accesses, accessRow)],
  ];
}
