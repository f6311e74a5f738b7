// One seat's range: the grid with its equities, the brush, the slider and the single combos.

import { dress, fill, html } from "../core/dom.js";
import { amount, capitalised, chanceText, counted, percent } from "../core/format.js";
import { brush } from "./brush.js";
import { inlineCards } from "./cards.js";
import { bar, button, hint, labelled } from "./layout.js";
import { rangeGrid } from "./range-grid.js";
import { RangeModel } from "./range-model.js";

/** @import { Game, PlayerEquity } from "../core/answers.js" */
/** @import { Square } from "../core/spelling.js" */

/** @param {Game} firstGame @param {(text: string, gesture?: string) => void} write */
export function rangeEditor(firstGame, write) {
  let game = firstGame;
  /** @type {PlayerEquity | undefined} */
  let equities;
  /** @type {Square | null} */
  let chosen = null;
  /** @type {Square | null} */
  let hovered = null;

  const tool = brush();
  const grid = rangeGrid("Range", {
    paint: (square, isFirst) => paint(tool.reach(square.combos), isFirst),
    point,
  });
  const slider = html("input", { type: "range", min: 0, max: 100, step: 0.5 });
  dress(slider, { oninput: () => write(slider.value === "0" ? "" : `${slider.value}%`, "slider") });
  const size = html("output", { class: "range-size" });
  const combos = html("div", { class: "combos" });
  const top = html(
    "div",
    { class: "top-percent" },
    labelled("Top", slider),
    size,
    button("Clear", () => write("")),
  );
  const painting = html("div", { class: "stack" }, tool.element, grid.element, top, combos);
  const patterns = html("div", { class: "stack" });
  const element = html("div", {}, painting, patterns);
  const model = new RangeModel((text) => write(text, "paint"), draw, element);

  /** @param {string[]} reached @param {boolean} isFirst */
  function paint(reached, isFirst) {
    const weight = tool.weight();
    if (weight !== undefined) model.paint(reached, weight, isFirst);
  }

  /** @param {Square | null} square @param {boolean} stay */
  function point(square, stay) {
    if (square === hovered && !stay) return;
    hovered = stay ? null : square;
    if (stay) chosen = square;
    drawCombos();
  }

  /** @param {Square} square */
  function lookOf(square) {
    const weight = model.meanWeight(square.combos);
    // An empty seat is random: it has equities to show, and nothing painted.
    const equity = weight > 0 || !model.answer ? equities?.grid?.[square.label] : undefined;
    const words = [
      weight > 0 && `weight ${percent(weight, 0)}`,
      equity && `equity ${chanceText(equity, 1)}`,
    ];
    const figure = equity && (100 * equity.value).toFixed(0);
    return { weight, heat: equity?.value, figure, spoken: words.filter(Boolean).join(", ") };
  }

  function draw() {
    const { answer } = model;
    painting.hidden = game.hole_size !== 2;
    patterns.hidden = !painting.hidden;
    if (painting.hidden) return void fill(patterns, patternSummary(answer));
    grid.draw(game.ranks, lookOf);
    if (document.activeElement !== slider) slider.value = String(100 * (answer?.share.value ?? 0));
    fill(size, answer ? sizeOf(answer) : "Nothing painted");
    drawCombos();
  }

  function drawCombos() {
    const square = hovered ?? chosen;
    const focused =
      combos.contains(document.activeElement) && document.activeElement?.getAttribute("data-combo");
    const note = model.answer?.note;
    const help =
      "Drag to paint, and start on a painted square to erase. Point at a square for its combos.";
    fill(
      combos,
      square ? square.combos.map(comboButton) : hint(note && `${capitalised(note)}. `, help),
    );
    if (focused)
      [...combos.querySelectorAll("button")]
        .find((each) => each.dataset.combo === focused)
        ?.focus();
  }

  /** @param {string} combo */
  function comboButton(combo) {
    const weight = model.weights.get(combo) ?? 0;
    const equity = equities?.combos?.[combo]?.equity;
    const figure = equity ? chanceText(equity, 1) : weight && equities ? "blocked" : "";
    const lines = [
      inlineCards(combo),
      weight > 0 && weight < 1 && html("small", {}, `×${amount(weight, 3)}`),
      html("span", {}, figure),
    ];
    return button(lines, () => paint([combo], true), {
      class: "button combo",
      "data-combo": combo,
      "aria-pressed": weight > 0,
    });
  }

  /** @param {string} text @param {Game} newGame @param {PlayerEquity} [newEquities] */
  function update(text, newGame, newEquities) {
    if (newGame !== game) chosen = null;
    game = newGame;
    equities = newEquities;
    model.show(text, game.name);
    draw();
  }

  return { element, grid: grid.element, update };
}

/** @param {import("../core/answers.js").RangeAnswer} answer */
function sizeOf({ share, combos }) {
  return [html("b", {}, percent(share.value, 1)), ` · ${counted(combos, "combo")}`];
}

/** Hands of more than two cards have no grid. @param {import("../core/answers.js").RangeAnswer} [answer] */
function patternSummary(answer) {
  const code = (/** @type {string} */ text) => html("code", {}, text);
  const help = hint(
    "Pick cards, or type a pattern such as ",
    code("AA"),
    ", ",
    code("AA:$ds"),
    " or ",
    code("JT98-8765"),
    ".",
  );
  if (!answer?.ranks) return help;
  const rows = [..."AKQJT98765432"].map((rank) => {
    const share = answer.ranks?.[rank] ?? 0;
    return html("li", {}, html("b", {}, rank), bar(share), percent(share, 1));
  });
  const ranks = html(
    "ul",
    { class: "rank-shares", "aria-label": "How often the range holds each rank" },
    rows,
  );
  return [
    html("p", { class: "range-size" }, sizeOf(answer)),
    hint("How often it holds each rank:"),
    ranks,
    help,
  ];
}
