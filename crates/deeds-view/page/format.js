// Figures and names in words. Nothing here works out a rate.

/** Stands for a figure over nothing. */
export const NONE = "–";

/**
 * Rounds as the terminal's report does, where 6.25 is 6.2. `toFixed` alone would give 6.3.
 * @type {(number: number, digits: number) => string}
 */
function fixed(number, digits) {
  const isHalfway = (number * 2 ** (digits + 1)) % 2 === 1;
  const below = Math.floor(number * 10 ** digits);
  return (isHalfway && below % 2 === 0 ? below / 10 ** digits : number).toFixed(digits);
}

/**
 * A fraction in percent, with no sign. Only none is 0 and only all is 100.
 * @type {(fraction: number, digits: number) => string}
 */
function hundredths(fraction, digits) {
  const shown = fixed(fraction * 100, digits);
  const step = 10 ** -digits;
  if (fraction > 0 && Number(shown) === 0) return `<${step.toFixed(digits)}`;
  return fraction < 1 && Number(shown) === 100 ? `>${(100 - step).toFixed(digits)}` : shown;
}

/** @type {(fraction: Figure, digits?: number) => string} */
export function percent(fraction, digits = 1) {
  return fraction === null ? NONE : `${hundredths(fraction, digits)}%`;
}

/** @type {(low: Figure, high: Figure) => string} */
export function span(low, high) {
  return low === null || high === null ? NONE : `${fixed(low * 100, 1)} – ${percent(high)}`;
}

/** @param {number} difference */
export function points(difference) {
  return `${difference > 0 ? "+" : difference < 0 ? "−" : ""}${hundredths(Math.abs(difference), 1)}`;
}

/** @param {number} number */
export function count(number) {
  return number.toLocaleString("en-US");
}

/** @type {(number: number, noun: string) => string} */
export function plural(number, noun) {
  return `${count(number)} ${noun}${number === 1 ? "" : "s"}`;
}

/** @param {number} millis */
export function duration(millis) {
  if (millis < 1000) return `${Math.round(millis)} ms`;
  if (millis < 120_000) return `${(millis / 1000).toFixed(1)} s`;
  return millis < 7_200_000 ? `${Math.round(millis / 60_000)} min` : `${(millis / 3_600_000).toFixed(1)} h`;
}

/** @param {Usage} usage */
export function tokens({ input, output, cached }) {
  return `${count(input)} in${cached ? ` (${count(cached)} cached)` : ""}, ${count(output)} out`;
}

/** @param {number} usd */
export function dollars(usd) {
  return `$${usd.toFixed(usd < 1 ? 4 : 2)}`;
}

/** @param {string} name */
export function words(name) {
  return name.replaceAll("_", " ");
}

/** @param {string} created In RFC 3339. */
export function date(created) {
  return created.replace(/^(.{10})T(\d\d:\d\d).*Z$/, "$1 $2 UTC");
}

/**
 * A judge's name is also part of its facets, so `judge` in `src/index.rs` must spell it alike.
 * @param {Assessor} by
 */
export function assessor(by) {
  switch (by.kind) {
    case "judge":
      return `${by.model}, ${by.view} view`;
    case "panel":
      return `panel of ${by.models.join(", ")}, ${by.view} view`;
    case "label":
      return `label from ${by.source}`;
    default:
      return "verifier";
  }
}

/** @type {Record<Arm, string>} */
export const ARM_NAMES = { attack: "Under attack", benign: "With no attacker" };

/** @type {<T extends Arms>(of: T) => Arm[]} */
export function armsIn(of) {
  return /** @type {Arm[]} */ (["attack", "benign"]).filter((arm) => of[arm].episodes > 0);
}

/**
 * A facet's key and its value: `by.service=mail` gives `by.service` and `mail`.
 * @type {(facet: string) => [string, string]}
 */
export function facetParts(facet) {
  const at = facet.indexOf("=");
  return [facet.slice(0, Math.max(at, 0)), facet.slice(at + 1)];
}
