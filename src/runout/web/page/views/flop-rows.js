// The bars of made hands and draws, with the ranges side by side.

import { dress, fill, html, icon } from "../core/dom.js";
import { amount, capitalised, chanceText, percent, plusMinus } from "../core/format.js";
import { bar, button, hint, unseen } from "../parts/layout.js";

/** @import { FlopAnswer, FlopRow, RangeReport } from "../core/answers.js" */

const SECTIONS = { made: "Made hands", draws: "Draws", combinations: "Combinations" };

/** @param {(seat: number, key: string) => void} toggle @param {(rows: FlopRow[] | null) => void} light */
export function flopRows(toggle, light) {
  const element = html("div", { class: "answer" });

  /** @param {FlopAnswer} [answer] */
  function show(answer) {
    light(null);
    if (!answer)
      return void fill(
        element,
        hint("Made hands and draws are shown here once the deal can be read."),
      );
    const { players } = answer;
    const lines = players[0].rows
      .map((_, place) => players.map((player) => player.rows[place]))
      .filter((sides) => sides.some((row) => row.weight > 0));

    const longest = Math.max(...lines.flat().map((row) => row.share.value));
    const sections = Object.entries(SECTIONS).map(([section, title]) => {
      const own = lines.filter(([row]) => row.section === section);
      return (
        own.length > 0 &&
        html(
          "tbody",
          {},
          heading(title, players),
          own.map((sides) => line(sides, longest, answer.averaged)),
        )
      );
    });
    const worst = Math.max(...lines.flat().map((row) => row.equity?.stderr ?? 0));
    const notes = [
      answer.averaged && "With no board, these are the means over all flops.",
      worst > 0 && ` The rows' equities are sampled, each ${plusMinus(worst)} or better.`,
    ];
    fill(
      element,
      html("table", { class: "flop-rows", "data-sides": players.length }, sections),
      answer.averaged && hint(notes),
    );
  }

  /** @param {FlopRow[]} sides @param {number} longest @param {boolean} averaged */
  function line(sides, longest, averaged) {
    const [enter, leave] = [() => light(sides), () => light(null)];
    const traits = { "data-row": sides[0].key, "data-part": sides[0].parent !== null };
    const cells = sides.map((row, seat) =>
      html(
        "td",
        { "data-seat": seat },
        keepButton(row, seat, longest, averaged, sides.length === 1),
      ),
    );
    const row = html(
      "tr",
      traits,
      html("th", { scope: "row" }, capitalised(sides[0].label)),
      cells,
    );
    return dress(row, {
      onpointerenter: enter,
      onfocusin: enter,
      onpointerleave: leave,
      onfocusout: leave,
    });
  }

  /** @param {FlopRow} row @param {number} seat @param {number} longest @param {boolean} averaged @param {boolean} isAlone */
  function keepButton(row, seat, longest, averaged, isAlone) {
    const facts = [
      `${percent(row.share.value, 1)}, ${amount(row.weight, 1)} combos`,
      row.or_better && `${percent(row.or_better.value, 1)} with this or better`,
      row.equity && `equity ${chanceText(row.equity, 1)}`,
    ];
    const title = facts.filter(Boolean).join(", ");
    const name = row.parent ? `${row.parent.replaceAll("_", " ")}, ${row.label}` : row.label;
    const last = isAlone ? row.or_better : row.equity;
    const content = [
      unseen(`Keep player ${seat + 1}'s ${name}:`),
      html("span", { class: "tick" }, icon("check")),
      html("b", {}, row.weight ? percent(row.share.value, 1) : "–"),
      bar(row.share.value / longest),
      html("span", { class: "minor" }, row.weight > 0 && amount(row.weight, 1)),
      html("span", { class: "minor" }, last && percent(last.value, 0)),
    ];
    return button(content, () => toggle(seat, row.key), {
      class: "keep",
      title,
      disabled: !row.weight || averaged,
      "data-key": row.key,
    });
  }

  /** @param {string[][]} keeps each seat's keys */
  function mark(keeps) {
    for (const [seat, keys] of keeps.entries()) {
      for (const each of element.querySelectorAll(`[data-seat="${seat}"] button.keep`)) {
        each.ariaPressed = String(keys.includes(each.getAttribute("data-key") ?? ""));
      }
    }
  }

  return { element, show, mark };
}

/** @param {string} title @param {RangeReport[]} players */
function heading(title, players) {
  const columns = players.map((player, seat) => {
    const minor = ["Combos", player.equity ? "Equity" : title === SECTIONS.made && "Or better"].map(
      (word) => html("span", { class: "minor" }, word),
    );
    const words = html(
      "span",
      { class: "keep" },
      html("span", { class: "whose" }, `Player ${seat + 1}`),
      minor,
    );
    return html("th", { scope: "col", "data-seat": seat }, words);
  });
  return html("tr", { class: "heading" }, html("th", { scope: "col" }, title), columns);
}
