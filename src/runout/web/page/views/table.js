// Table: who is ahead, with which combos, and what the next card does.

import { Channel } from "../core/api.js";
import { dress, fill, html } from "../core/dom.js";
import { percent, plusMinus } from "../core/format.js";
import { cardsIn, holeCardsIn } from "../core/spelling.js";
import { dealBody, dealEditor, gameOf, withHand } from "../parts/deal-editor.js";
import { bar, button, hint, messages, methodBadge, panel } from "../parts/layout.js";
import { rangeEditor } from "../parts/range-editor.js";
import { sendDeal } from "../parts/send-deal.js";
import { nextCardPanels } from "./table-next-card.js";

/** @import { Answers, PlayerEquity, Reference } from "../core/answers.js" */

const ROUGH_ERROR = 0.002;

/** @param {import("../core/store.js").Store} store @param {Reference} reference */
export function tableView(store, { games }) {
  const part = () => store.state.table;
  /** @param {Partial<ReturnType<typeof part>>} changes @param {string} [gesture] */
  const change = (changes, gesture) => store.change("table", changes, gesture);
  const chosenSeat = () =>
    Math.max(0, Math.min(Number.parseInt(part().seat, 10) || 1, part().hand.length) - 1);
  /** @type {Partial<import("../core/api.js").Reply<Answers["equity"]>>} */
  let reply = {};

  const deal = dealEditor({ games, deal: part, change, furnish: makeChoosable });
  const editor = rangeEditor(games[0], (text, gesture) =>
    change(withHand(part(), chosenSeat(), text), gesture),
  );
  const next = nextCardPanels(part, change, (problem) => {
    if (deal.seats.length === 1) show({ problem });
  });
  const [badge, notes, verdict, editorTitle] = [
    html("span"),
    html("div"),
    html("div"),
    html("span"),
  ];
  const legend = html(
    "span",
    { class: "legend" },
    "Equity 0",
    html("span", { class: "ramp" }),
    "100%",
  );
  const editorPanel = panel(editorTitle, legend, editor.element);
  const foot = html("footer", {}, deal.addButton, sendDeal(store, part, "flop", "ask"));
  const dealPanel = panel(
    "Equity",
    [badge, deal.gameMenu],
    deal.piles,
    deal.list,
    notes,
    verdict,
    foot,
  );
  const element = html(
    "div",
    { class: "view table-view" },
    dealPanel,
    dress(editorPanel, { "data-area": "range" }),
    next.elements,
  );

  const equity = new Channel("equity", show, dealPanel, editor.grid);
  const showdown = new Channel(
    "hand",
    ({ answer }) =>
      void fill(
        verdict,
        answer?.reasons.map((reason) => hint(reason)),
      ),
    verdict,
  );

  /** @param {import("../parts/deal-editor.js").Seat} seat @param {number} place */
  function makeChoosable(seat, place) {
    const choose = () => change({ seat: String(place + 1) }, "seat");
    const traits = { class: "seat-number", "aria-label": `Show player ${place + 1}'s range` };
    const chooser = button(String(place + 1), choose, traits);
    seat.number.replaceWith(chooser);
    seat.number = chooser;
    for (const area of [seat.cards.field, seat.figures]) area.addEventListener("click", choose);
    seat.cards.field.addEventListener("input", () => place === chosenSeat() || choose());
  }

  /** @param {typeof reply} newReply */
  function show(newReply) {
    reply = newReply;
    fill(badge, reply.answer && methodBadge(reply.answer, reply.rough));
    fill(notes, messages(reply));
    draw();
  }

  function draw() {
    const place = chosenSeat();
    deal.update(reply.problem);
    const players = reply.answer?.players.length === deal.seats.length ? reply.answer.players : [];
    for (const [each, seat] of deal.seats.entries()) {
      seat.number.ariaPressed = String(each === place);
      fill(seat.figures, players[each] && figuresOf(players[each]));
    }
    fill(editorTitle, `Player ${place + 1}'s range`);
    editorPanel.dataset.seat = String(place % 6);
    legend.hidden = !players[place]?.grid;
    editor.update(part().hand[place] ?? "", gameOf(games, part()), players[place]);
  }

  function update() {
    const [body, game] = [dealBody(part()), gameOf(games, part())];
    if (body.hands.length > 1) {
      equity.ask({ ...body, by_combo: game.hole_size === 2 }, ROUGH_ERROR);
      draw();
    } else {
      equity.cancel();
      show({});
    }
    const allKnown = body.hands.every(
      (hand) => holeCardsIn(hand, game.hole_size).length === game.hole_size,
    );
    if (allKnown && cardsIn(body.board).length === game.board_size) {
      showdown.ask({ hands: body.hands, board: body.board, game: body.game });
    } else {
      showdown.cancel();
      fill(
        verdict,
        body.hands.length === 1 &&
          hint("Add a player for equity. Alone, a hand has only its outs."),
      );
    }
    next.update(game);
  }

  return { element, update, channels: [equity, next.channel] };
}

/** @param {PlayerEquity} player */
function figuresOf({ equity, win, tie }) {
  const error =
    equity.stderr !== undefined && html("small", { class: "error-bar" }, plusMinus(equity.stderr));
  return [
    html("p", {}, html("strong", { class: "equity" }, percent(equity.value)), error),
    bar(equity.value),
    html("small", {}, `win ${percent(win.value)} · tie ${percent(tie.value)}`),
  ];
}
