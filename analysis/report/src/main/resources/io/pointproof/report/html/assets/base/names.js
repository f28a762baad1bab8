// Writes the JVM's names, and numbers, as people do.

/** @typedef {{signature: string, owner: string, name: string, descriptor: string, role?: string}} Member */

/** @type {Record<string, string>} */
const PRIMITIVES = {
  B: "byte",
  C: "char",
  D: "double",
  F: "float",
  I: "int",
  J: "long",
  S: "short",
  V: "void",
  Z: "boolean",
  "?": "?",
};
const NUMBER_FORMAT = new Intl.NumberFormat("en-US");

/**
 * An internal name or an array's descriptor, as Java writes it.
 * @param {string} type
 * @returns {string}
 */
export function javaType(type) {
  return type.startsWith("[") ? describedType(type) : type.replaceAll("/", ".");
}

/** @param {string} descriptor */
function describedType(descriptor) {
  const component = descriptor.replace(/^\[+/, "");
  const name = component.startsWith("L") ? javaType(component.slice(1, -1)) : PRIMITIVES[component];
  return name + "[]".repeat(descriptor.length - component.length);
}

/** @param {string} javaName */
function withoutPackage(javaName) {
  return javaName.slice(javaName.lastIndexOf(".") + 1);
}

/** @param {string} type */
export function simpleType(type) {
  return withoutPackage(javaType(type));
}

/** @param {string} className */
export function packageOf(className) {
  return javaType(className.slice(0, Math.max(0, className.lastIndexOf("/"))));
}

/** @param {string} name */
export function packageLabel(name) {
  return name || "The default package";
}

/**
 * A class's name may hold brackets, so the types are read one by one from the start.
 * @param {string} descriptor
 */
function parameterDescriptors(descriptor) {
  return descriptor.slice(1).match(/\[*(?:L[^;]*;|[BCDFIJSZ])/gy) ?? [];
}

/** @param {string} descriptor */
export function parameterTypes(descriptor) {
  return parameterDescriptors(descriptor).map(describedType);
}

/** @param {string} descriptor */
export function referenceParameters(descriptor) {
  return parameterDescriptors(descriptor).flatMap((type, index) =>
    type.length === 1 ? [] : [{ index, type: type.startsWith("L") ? type.slice(1, -1) : type }],
  );
}

/**
 * Splits "pkg/Owner.name:(I)V". No internal class name holds a dot.
 * @param {string} signature
 * @returns {Member}
 */
export function parseSignature(signature) {
  const dot = signature.indexOf(".");
  const colon = signature.indexOf(":(", dot);
  return {
    signature,
    owner: signature.slice(0, dot),
    name: signature.slice(dot + 1, colon),
    descriptor: signature.slice(colon + 1),
  };
}

/** @param {Member} method */
export function parameterList(method) {
  return `(${parameterTypes(method.descriptor).map(withoutPackage).join(", ")})`;
}

/**
 * The name that the command line prints, which is also a pattern for it.
 * @param {Member} method
 */
export function qualifiedName(method) {
  return `${javaType(method.owner)}.${method.name}${parameterList(method)}`;
}

/**
 * Only for Pointproof's fixed wording. Text that could start with a name from the program keeps its case.
 * @param {string} text
 */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {number} n */
export function count(n) {
  return NUMBER_FORMAT.format(n);
}

/**
 * @param {number} n
 * @param {string} noun
 */
export function plural(n, noun, nouns = noun + "s") {
  return `${count(n)} ${n === 1 ? noun : nouns}`;
}

/**
 * Says 0% and 100% only when they are exact.
 * @param {number} part
 * @param {number} whole
 */
export function percent(part, whole) {
  if (part === 0 || part === whole) {
    return part === 0 ? "0%" : "100%";
  }
  const rounded = Math.round((100 * part) / whole);
  return rounded === 0 ? "<1%" : `${Math.min(99, rounded)}%`;
}
