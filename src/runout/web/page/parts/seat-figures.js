// A seat's equity.

import { html } from "../core/dom.js";
import { percent, plusMinus } from "../core/format.js";
import { bar } from "./layout.js";

/**
 * With no equity it keeps its room, so that the page does not jump at each half-typed word.
 * @param {import("../core/answers.js").Chance | null} [equity] @param {string} [detail]
 */
export function seatFigures(equity, detail) {
  const figure = equity
    ? html("strong", { class: "equity" }, percent(equity.value))
    : html("strong", { class: "unknown" }, "–");
  const error =
    equity?.stderr !== undefined && html("small", { class: "error-bar" }, plusMinus(equity.stderr));
  return [
    html("p", {}, figure, error),
    bar(equity?.value ?? 0),
    html("small", {}, detail ?? "\u00a0"),
  ];
}
