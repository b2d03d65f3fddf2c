/** What every call throws when it fails. */
export class SinewError extends Error {
  name = "SinewError";

  constructor(kind, message, options) {
    super(message, options);
    this.kind = kind;
  }
}

/** The error for a bad value, in the engine's words. */
export function invalid(name, value, expected) {
  return new SinewError("invalid", `\`${name}\` is ${describe(value)}, but must be ${expected}`);
}

function describe(value) {
  if (value === undefined) return "missing";
  if (typeof value === "string") return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  if (isList(value)) return `a list of ${value.length}`;
  const name = value.constructor?.name ?? "Object";
  return name === "Object" ? `{ ${Object.keys(value).slice(0, 5).join(", ")} }` : `a ${name}`;
}

export function isList(value) {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}
