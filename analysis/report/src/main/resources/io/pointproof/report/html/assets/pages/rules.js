// The rules of pointproof.yml, and what became of each.

import { required } from "../base/collections.js";
import { html } from "../base/dom.js";
import { routeTo } from "../base/routes.js";
import { facts, heading, later, link, notFound, pagedList, panel, snippet } from "../base/widgets.js";
import { bodyOf } from "../model/body.js";
import { loadCatalogue } from "../model/catalogue.js";
import { loadOverview } from "../model/overview.js";
import { Proofs } from "../model/proofs.js";
import { causeList } from "../parts/blind-spots.js";
import { breadcrumbs } from "../parts/breadcrumbs.js";
import { methodLink } from "../parts/methods.js";
import { reachView } from "../parts/path.js";
import { proofView } from "../parts/proof.js";
import { ruleBadge, ruleRow, worstFirst } from "../parts/rules.js";

/** @import { Route } from "../base/routes.js" */
/** @import { Overview, Rule } from "../model/overview.js" */

const EXAMPLE_RULE = `rules:
  - id: no-jndi-lookup
    unreachable: org.apache.logging.log4j.core.net.JndiManager.lookup
    reason: Log messages must not load remote code.
    advisory: CVE-2021-44228`;

/** @param {Rule["proofs"][0]} proof */
async function ruleProof({ method: id, steps: claims }) {
  const method = (await loadCatalogue()).method(id);
  const { steps } = new Proofs(required(await bodyOf(method)).values, claims);
  return [html("p", "In ", methodLink(method)), proofView(method, steps, steps[0])];
}

/** @param {Rule} rule */
function ruleFacts(rule) {
  const { waiver, jars, notes } = rule;
  return facts(
    ["Rule", rule.claim],
    ["Why", rule.purpose],
    ["Advisory", rule.advisory],
    ["Dependency", rule.dependency],
    ["Versions", rule.versions ?? (rule.dependency && "any")],
    ["Found in", jars.length > 0 && jars.map((jar) => html("p", link(routeTo("jar", jar), jar)))],
    ["Outcome", [`It ${rule.fails ? "fails" : "passes"} the build: ${rule.reason}.`]],
    ["Waiver", waiver && waiver.reason + (waiver.expires ? ` (expires ${waiver.expires})` : "")],
    ["Notes", notes.length > 0 && notes.map((note) => html("p", note))],
  );
}

/**
 * @param {Rule} rule
 * @param {Overview} overview
 */
function rulePage(rule, overview) {
  const { reach } = rule;
  return [
    heading([rule.id, " ", ruleBadge(rule)]),
    panel(null, ruleFacts(rule)),
    reach?.verdict === "reachable" && panel("The call path that breaks it", later(reachView(reach))),
    reach?.how && panel("How it could be broken", later(reachView(reach))),
    rule.proofs.map((proof) => panel(null, later(ruleProof(proof)))),
    rule.status === "unknown" && overview.blindSpots.length > 0 && panel("Open blind spots", causeList(overview)),
    rule.status === "holds" && html("p", link(routeTo("certificate"), "See what the proof assumes")),
  ];
}

/** @param {Route} route */
export async function rulesPage({ subject }) {
  const overview = await loadOverview();
  if (subject) {
    const rule = overview.rules.find(({ id }) => id === subject);
    return [breadcrumbs(["Rules", routeTo("rules")]), rule ? rulePage(rule, overview) : notFound("rule", subject)];
  }
  return [
    heading("Rules", "What must hold of the program: that a method is unreachable, or that two variables never alias."),
    overview.rules.length > 0
      ? panel(null, pagedList(worstFirst(overview.rules), ruleRow))
      : panel(
          "No rule is set",
          html("p", "Add one to ", html("code", "pointproof.yml"), ", such as:"),
          snippet(EXAMPLE_RULE),
        ),
  ];
}
