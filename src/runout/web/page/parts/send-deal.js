// Buttons that carry a deal over to another view.

import { dress, html } from "../core/dom.js";
import { titled } from "../core/format.js";
import { button } from "./layout.js";

/** @import { Game, Question } from "../core/answers.js" */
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
  const segments = html("div", { class: "segments" }, buttons);

  /** @param {Game} game */
  function update(game) {
    const fits = game.hole_size === 2 && deal().hand.length <= 2;
    dress(buttons[views.indexOf("flop")], {
      disabled: !fits,
      title: !fits && "Flop takes one or two players, with two cards each",
    });
  }

  return { element: html("div", { class: "tools" }, caption, segments), update };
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
