// Every method that the report knows: all of the application's and the dependencies', and the JDK's that are reached.

import { NONE, once } from "../base/collections.js";
import { parseSignature } from "../base/names.js";
import { loadDocument, loadNumbers } from "../base/tables.js";
import { loadOverview } from "./overview.js";
import { loadSourceIndex } from "./sources.js";

/** @import { NumberTable } from "../base/tables.js" */
/** @import { Answer, Container, Overview, Share } from "./overview.js" */
/** @typedef {Answer & {possible: boolean}} Standing */
/** @typedef {{words: string[], standings: Standing[]}} Words */

/**
 * @typedef {object} Type
 * @property {string} name
 * @property {string} origin
 * @property {Container} [container] absent for the JDK's classes and for generated ones
 * @property {string} [sourceFile]
 * @property {boolean} hasSource whether the report holds it
 * @property {Type} [superclass]
 * @property {Type[]} interfaces
 * @property {number[]} methodIds
 */

/**
 * @typedef {object} Method
 * @property {number} id for a reached one, its id in the certificate
 * @property {string} signature
 * @property {string} owner
 * @property {string} name
 * @property {string} descriptor
 * @property {Type} type
 * @property {number} line its first
 * @property {boolean} isStatic
 * @property {boolean} isBridge
 * @property {boolean} isOverridable
 * @property {Standing} [standing] absent if it is abstract
 * @property {string} kind of its body, as in Method.Kind, or PER_SITE if every call to it is modelled at its site
 * @property {string} [role] what it stands for, if the analysis generated it
 */

const ACC_PRIVATE_OR_STATIC = 0x2 | 0x8;
const ACC_STATIC = 0x8;
const ACC_BRIDGE = 0x40;
const ORIGINS = ["application", "dependency", "jdk"];
const COLUMN = { type: 0, name: 1, descriptor: 2, standing: 5, role: 7 };

/** A service has hundreds of thousands of methods, so each becomes an object only when it is asked for. */
export class Catalogue {
  /** @type {Type[]} */
  types;
  #typesByName;
  #rows;
  #words;
  #standings;
  /** @type {Map<number, Method>} */
  #methods = new Map();

  /**
   * @param {Overview} overview
   * @param {Words} words
   * @param {NumberTable} classes
   * @param {NumberTable} methods
   * @param {Map<string, unknown>} sources
   */
  constructor(overview, { words, standings }, classes, methods, sources) {
    this.#rows = methods;
    this.#words = words;
    this.#standings = standings;
    this.types = Array.from({ length: classes.size }, (_, id) => ({
      name: words[classes.at(id, 0)],
      origin: words[classes.at(id, 1)],
      container: overview.containers[classes.at(id, 2)],
      sourceFile: words[classes.at(id, 3)],
      hasSource: sources.has(words[classes.at(id, 0)]),
      superclass: undefined,
      interfaces: [],
      methodIds: [],
    }));
    this.types.forEach((type, id) => {
      type.superclass = this.types[classes.at(id, 4)];
      for (const listed of classes.row(id).subarray(5)) {
        if (listed !== NONE) {
          type.interfaces.push(this.types[listed]);
        }
      }
    });
    for (let id = 0; id < methods.size; id++) {
      this.typeOf(id).methodIds.push(id);
    }
    this.#typesByName = new Map(this.types.map((type) => [type.name, type]));
  }

  /** @param {string} name */
  findType(name) {
    return this.#typesByName.get(name);
  }

  /** @param {string} signature */
  find(signature) {
    const { owner, name, descriptor } = parseSignature(signature);
    const type = this.findType(owner);
    return type && this.named(type, name).find((method) => method.descriptor === descriptor);
  }

  /**
   * @param {Type} type
   * @param {string} name
   */
  named(type, name) {
    return type.methodIds.filter((id) => this.nameOf(id) === name).map((id) => this.method(id));
  }

  /**
   * What a class declares, in the order of its source.
   * @param {Type} type
   */
  methodsOf(type) {
    return type.methodIds.map((id) => this.method(id)).sort((a, b) => a.line - b.line);
  }

  /** @param {number} id */
  method(id) {
    const method = this.#methods.get(id) ?? this.#read(id);
    this.#methods.set(id, method);
    return method;
  }

  /**
   * @param {number} id
   * @returns {Method}
   */
  #read(id) {
    const [, , , access, line, standing, kind, role] = this.#rows.row(id);
    const [type, name, descriptor] = [this.typeOf(id), this.nameOf(id), this.descriptorOf(id)];
    return {
      id,
      signature: `${type.name}.${name}:${descriptor}`,
      owner: type.name,
      name,
      descriptor,
      type,
      line,
      isStatic: (access & ACC_STATIC) !== 0,
      isBridge: (access & ACC_BRIDGE) !== 0,
      isOverridable: (access & ACC_PRIVATE_OR_STATIC) === 0,
      standing: this.#standings[standing],
      kind: this.#words[kind],
      role: this.#words[role],
    };
  }

  /** @param {number} id */
  typeOf(id) {
    return this.types[this.#rows.at(id, COLUMN.type)];
  }

  /** @param {number} id */
  nameOf(id) {
    return this.#words[this.#rows.at(id, COLUMN.name)];
  }

  /** @param {number} id */
  descriptorOf(id) {
    return this.#words[this.#rows.at(id, COLUMN.descriptor)];
  }

  /** @param {number} id */
  isGenerated(id) {
    return this.#rows.at(id, COLUMN.role) !== NONE;
  }

  /**
   * @param {Type[]} types
   * @returns {Share}
   */
  shareOf(types) {
    const share = { total: 0, reached: 0, possible: 0 };
    for (const id of types.flatMap((type) => type.methodIds)) {
      const standing = this.#standings[this.#rows.at(id, COLUMN.standing)];
      if (standing && !this.isGenerated(id)) {
        share.total++;
        if (standing.verdict === "reachable") {
          share.reached++;
        } else if (standing.verdict === "unknown" && standing.possible) {
          share.possible++;
        }
      }
    }
    return share;
  }
}

/**
 * An abstract method may be reached too, as the summary of what implements it out of sight.
 * @param {Method} method
 */
export function isReached(method) {
  return method.kind !== "UNREACHED";
}

/** @param {Method} method */
export function isModelled(method) {
  return method.kind === "MODEL" || method.kind === "PER_SITE";
}

/**
 * The application's come first, and the JDK's last.
 * @param {Type} a
 * @param {Type} b
 */
export function byOrigin(a, b) {
  return ORIGINS.indexOf(a.origin) - ORIGINS.indexOf(b.origin);
}

/**
 * @param {Method} a
 * @param {Method} b
 */
export function byOriginAndName(a, b) {
  return byOrigin(a.type, b.type) || (a.signature < b.signature ? -1 : 1);
}

export const loadCatalogue = once(async () => {
  /** @type {Promise<Words>} */
  const words = loadDocument("catalogue");
  return new Catalogue(
    ...(await Promise.all([loadOverview(), words, loadNumbers("classes"), loadNumbers("methods"), loadSourceIndex()])),
  );
});
