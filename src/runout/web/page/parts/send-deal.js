// Buttons that carry a deal over to another view.

import { html } from "../core/dom.js";
import { titled } from "../core/format.js";
import { button } from "./layout.js";

/** @import { Question } from "../core/answers.js" */
/** @import { Deal } from "../core/link.js" */
/** @import { Store } from "../core/store.js" */

const FRESH = { table: { seat: "1" }, flop: { keep1: [], keep2: [] }, ask: { players: "" } };

/** @param {Store} store @param {() => Deal} deal @param {(keyof typeof FRESH)[]} views */
export function sendDeal(store, deal, ...views) {
  const buttons = views.map((view) => {
    function send() {
      const { game, hand, board, dead } = deal();
      store.change(view, { ...FRESH[view], game, hand, board, dead });
    }
    return button(titled(view), send, { "aria-label": `Open this deal in ${titled(view)}` });
  });
  const caption = html("span", { class: "caption" }, "Open in");
  return html("div", { class: "tools" }, caption, html("div", { class: "segments" }, buttons));
}

/** @param {Store} store @param {Question} asked */
export function sendQuestion(store, { question, hands, board, players, game }) {
  store.change("ask", {
    question,
    hand: hands,
    board,
    dead: "",
    players: String(players ?? ""),
    game,
  });
}
