// The next-card heat map, the outs, and the price of a call.

import { Channel } from "../core/api.js";
import { fill, html, icon } from "../core/dom.js";
import {
  amount,
  capitalised,
  chanceText,
  counted,
  percent,
  plusMinus,
  signed,
} from "../core/format.js";
import { cardsIn, SUITS, spoken } from "../core/spelling.js";
import { inlineCards } from "../parts/cards.js";
import { dealBody } from "../parts/deal-editor.js";
import {
  button,
  hint,
  labelled,
  messages,
  methodBadge,
  numberInput,
  panel,
  setValue,
  stat,
} from "../parts/layout.js";
import { rove } from "../parts/roving.js";

/** @import { Call, Game, NextCard, OutsAnswer, Price, Problem } from "../core/answers.js" */
/** @typedef {import("../core/link.js").Parts["table"]} Table */

const ROUGH_ERROR = 0.01;
const MEANINGS = {
  nobody: "improve the hand",
  hands: "put player 1 ahead",
  ranges: "make player 1 the favourite",
};
/** @type {Record<string, string>} */
const KINDS = { out: "out", tie: "ties", tainted: "helps, but not enough" };

/**
 * @param {() => Table} part @param {(changes: Partial<Table>, gesture?: string) => void} change
 * @param {(problem?: Problem) => void} report
 */
export function nextCardPanels(part, change, report) {
  let ranks = "";
  const [badge, cards, price] = [
    html("span"),
    html("div", { class: "stack answer" }),
    html("div", { class: "answer" }),
  ];
  const pot = numberInput((text) => change({ pot: text }, "pot"), {
    title: "All the chips in the middle, the bet included",
  });
  const call = numberInput((text) => change({ call: text }, "call"));
  const cardPanel = panel("Next card", badge, cards);
  const pricePanel = panel(
    "Price of a call",
    [labelled("Pot with the bet", pot), labelled("To call", call)],
    price,
  );
  const channel = new Channel("outs", show, cardPanel, pricePanel);

  /** @param {import("../core/api.js").Reply<OutsAnswer>} reply */
  function show({ answer, problem, rough }) {
    const isAboutPrice = Boolean(problem && /\b(pot|call)\b/.test(problem.cause));
    report(isAboutPrice ? undefined : problem);
    fill(badge, answer && methodBadge(answer, rough));
    const hadFocus = cards.contains(document.activeElement);
    fill(
      cards,
      answer
        ? [heatMap(answer, ranks, deal), outsOf(answer)]
        : hint(capitalised(problem.cause), "."),
    );
    if (hadFocus) cards.querySelector("button")?.focus();
    if (isAboutPrice) fill(price, messages({ problem }));
    else
      fill(
        price,
        answer?.price
          ? priceOf(answer.price)
          : hint("Give the pot and the call to price player 1's call."),
      );
  }

  /** @param {string} card */
  function deal(card) {
    change({ board: part().board + card });
  }

  /** @param {Game} game */
  function update(game) {
    const table = part();
    ranks = game.ranks;
    setValue(pot, table.pot);
    setValue(call, table.call);
    cardPanel.hidden = !game.board_size;
    pricePanel.hidden = ![3, 4].includes(cardsIn(table.board).length);
    if (pricePanel.hidden) {
      channel.cancel();
      fill(badge);
      fill(
        cards,
        hint(
          "On a flop or a turn, every next card is shown here, with the outs and the price of a call.",
        ),
      );
      return;
    }
    const bet = table.pot.trim() && table.call.trim() ? { pot: table.pot, call: table.call } : {};
    channel.ask({ ...dealBody(table), ...bet }, ROUGH_ERROR);
  }

  return { elements: [cardPanel, pricePanel], channel, update };
}

/** @param {OutsAnswer} answer @param {string} ranks @param {(card: string) => void} deal */
function heatMap(answer, ranks, deal) {
  const byName = new Map(answer.cards.map((card) => [card.card, card]));
  const rows = [...SUITS].map((suit) =>
    [...ranks].map((rank) => heatCell(rank + suit, byName.get(rank + suit), deal)),
  );
  const map = html(
    "div",
    {
      class: "heat-map",
      role: "group",
      "aria-label": `Every ${answer.street} card`,
      "--columns": ranks.length,
    },
    rows,
  );
  rove(map, rows);
  return map;
}

/** @param {string} name @param {NextCard | undefined} card @param {(card: string) => void} deal */
function heatCell(name, card, deal) {
  const face = html("b", {}, name[0], icon(name[1]));
  if (!card)
    return button(face, () => {}, {
      class: "next",
      "aria-label": `${spoken(name)}, gone`,
      "aria-disabled": true,
    });
  const facts = [
    spoken(name),
    card.makes,
    KINDS[card.kind],
    card.equity && chanceText(card.equity),
  ];
  const label = facts.filter(Boolean).join(", ");
  const figure = card.equity && html("small", {}, (100 * card.equity.value).toFixed(0));
  return button([face, figure], () => deal(name), {
    class: "next",
    "data-card": name,
    "data-kind": card.kind,
    "data-heat": Boolean(card.equity) || card.kind === "out",
    "--heat": card.equity?.value ?? 1,
    "aria-label": label,
    title: `${label}. Click to deal it.`,
  });
}

/** @param {OutsAnswer} answer */
function outsOf(answer) {
  const errors = answer.cards.map((card) => card.equity?.stderr ?? 0);
  const within = answer.exact ? "" : `, each ${plusMinus(Math.max(...errors))} or better`;
  const total = html("b", { class: "out-count" }, counted(String(answer.outs.length), "out"));
  const figures = answer.equity && ` Figures are that player's equity in percent${within}.`;
  const groups = answer.groups
    .filter((group) => group.makes || group.kind !== "out")
    .map(({ kind, makes, cards }) => {
      const name = [makes, kind !== "out" && (kind === "tie" ? "tie" : "tainted")]
        .filter(Boolean)
        .join(", ");
      return stat(capitalised(name), inlineCards(cards));
    });
  const chances = answer.hitting.map(({ street, chance, rule }) =>
    stat(
      `By the ${street}`,
      percent(chance.value),
      html("small", {}, ` rule of thumb ${percent(rule, 0)}`),
    ),
  );
  return [
    hint(total, `, ringed, that ${MEANINGS[answer.against]}.`, figures),
    groups.length + chances.length > 0 && html("dl", { class: "out-groups" }, groups, chances),
  ];
}

/** @param {Price} price */
function priceOf(price) {
  const { needed, next_card: nextCard } = price;
  return [
    callOf(price, needed.value),
    nextCard && hint("If the call buys only the next card:"),
    nextCard && callOf(nextCard, needed.value),
  ];
}

/** @param {Call} call @param {number} needed */
function callOf({ decision, equity, expected, implied, basis }, needed) {
  const toWin = Number(implied) > 0 && stat("Must win later", amount(Number(implied)));
  return html(
    "dl",
    { class: "stats" },
    stat(
      "Decision",
      html("span", { class: "decision", "data-decision": decision }, capitalised(decision)),
    ),
    stat("Equity needed", percent(needed)),
    stat(basis === "showdown" ? "Equity held" : "Chance to hit", chanceText(equity)),
    stat("Worth of a call", signed(Number(expected))),
    toWin,
  );
}
