// The one small table that the first screen needs, as Overview.java writes it.

import { loadDocument } from "../base/tables.js";

/** @import { Claim } from "./proofs.js" */
/** @import { EntryPoint } from "./entry-points.js" */
/** @import { FindingsSummary } from "./findings.js" */

/**
 * @typedef {object} Answer What the queries say of some methods.
 * @property {"reachable" | "unknown" | "unreachable"} verdict
 * @property {string} reason
 * @property {"application" | "dependency" | "guessed"} [evidence]
 * @property {boolean} closedWorldDecides
 * @property {boolean} restsOnClosedWorld
 */
/** @typedef {{method: string, line: number, via?: string}} NamedStep */
/** @typedef {Answer & {path: NamedStep[], how?: {start: string[], path: NamedStep[]}}} Reach */

/**
 * @typedef {object} Share Counts of the methods that have code.
 * @property {number} total
 * @property {number} reached
 * @property {number} possible unknown, and inside the outer bound
 */
/** @typedef {Share & {name: string, label: string, role: string}} Container */
/** @typedef {{cause: string, explanation: string, places: number}} BlindSpotGroup */

/**
 * @typedef {object} Rule
 * @property {string} id
 * @property {string} claim
 * @property {string} purpose
 * @property {string} [advisory]
 * @property {string} [dependency]
 * @property {string} [versions]
 * @property {string[]} jars
 * @property {string} status
 * @property {string} reason
 * @property {string[]} notes
 * @property {boolean} fails
 * @property {boolean} waived
 * @property {{reason: string, expires?: string}} [waiver]
 * @property {{method: number, steps: Claim[]}[]} proofs the first step of each claims the rule's pair
 * @property {Reach} [reach]
 */

/**
 * @typedef {object} Overview
 * @property {string} producer
 * @property {string} jdk
 * @property {string} context
 * @property {string} heap
 * @property {{kind: string, method?: string}[]} entryPoints
 * @property {{id: string, text: string, user: boolean}[]} assumptions
 * @property {{state: string, detail: string, sha256: string, trusted: string[]}} certificate
 * @property {boolean} completeClassPath
 * @property {boolean} closedWorld
 * @property {string} closedWorldText
 * @property {boolean} setsComplete
 * @property {boolean} hasBound
 * @property {Answer} outsideBound what is said of a method that nothing calls or names
 * @property {number} uncoveredBlindSpots the open ones that a closed world leaves open
 * @property {number} reachableMethods
 * @property {Container[]} containers
 * @property {(Share & {name: string})[]} packages
 * @property {{count: number, first: EntryPoint[]}} routes
 * @property {FindingsSummary} [findings] if the result keeps a triage
 * @property {Rule[]} rules
 * @property {BlindSpotGroup[]} blindSpots
 * @property {number} acceptedBlindSpots
 * @property {string[]} warnings
 */

/** @returns {Promise<Overview>} */
export function loadOverview() {
  return loadDocument("overview");
}

/** @param {Overview} overview */
export function openBlindSpots({ blindSpots }) {
  return blindSpots.reduce((sum, group) => sum + group.places, 0);
}

/**
 * @param {Share[]} shares
 * @returns {Share}
 */
export function sumOf(shares) {
  const sum = (/** @type {keyof Share} */ key) => shares.reduce((n, share) => n + share[key], 0);
  return { total: sum("total"), reached: sum("reached"), possible: sum("possible") };
}
