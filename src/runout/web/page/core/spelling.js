// How cards and the squares of the grid are spelled, for drawing them. The server judges all input.

export const RANKS = "AKQJT98765432";
export const SUITS = "shdc";
/** @type {Record<string, string>} */
export const SUIT_NAMES = { s: "spades", h: "hearts", d: "diamonds", c: "clubs" };

const RANK_NAMES = "ace king queen jack ten nine eight seven six five four three two".split(" ");
const SYMBOLS = "♠♥♦♣♤♡♢♧";

/** The cards of a text that is nothing but cards, and perhaps stars for unknown ones. @param {string} text */
export function cardsIn(text) {
  const plain = text
    .replace(/[\s,;[\]]|\ufe0e|\ufe0f/g, "")
    .replaceAll("10", "T")
    .replace(/[♠♥♦♣♤♡♢♧]/g, (symbol) => SUITS[SYMBOLS.indexOf(symbol) % 4]);
  if (!/^(?:[2-9tjqka][shdc])*\**$/i.test(plain)) return [];
  return (plain.match(/[^*]{2}/g) ?? []).map(
    (card) => card[0].toUpperCase() + card[1].toLowerCase(),
  );
}

/** A player's known cards: none if the text is a range. @param {string} text @param {number} size */
export function holeCardsIn(text, size) {
  const cards = cardsIn(text);
  return cards.length <= size ? cards : [];
}

/** @param {string[]} cards @param {number} size */
export function holeText(cards, size) {
  return cards.length ? cards.join("") + "*".repeat(size - cards.length) : "";
}

/** @param {string} card */
export function spoken(card) {
  return `${RANK_NAMES[RANKS.indexOf(card[0])]} of ${SUIT_NAMES[card[1]]}`;
}

/** A row for each suit. @param {string} ranks */
export function deckOf(ranks) {
  return [...SUITS].map((suit) => [...ranks].map((rank) => rank + suit));
}

/** @typedef {{label: string, combos: string[]}} Square */

/** Aces first, and suited hands above the diagonal. @param {string} ranks @returns {Square[][]} */
export function gridOf(ranks) {
  return [...ranks].map((_, row) => [...ranks].map((_, column) => squareAt(ranks, row, column)));
}

/** @param {string} ranks @param {number} row @param {number} column */
function squareAt(ranks, row, column) {
  const [high, low] = [ranks[Math.min(row, column)], ranks[Math.max(row, column)]];
  const kind = row === column ? "" : row < column ? "s" : "o";
  const combos = [];
  for (const [first, highSuit] of [...SUITS].entries()) {
    for (const [second, lowSuit] of [...SUITS].entries()) {
      const fits = { "": first < second, s: first === second, o: first !== second }[kind];
      if (fits) combos.push(high + highSuit + low + lowSuit);
    }
  }
  return { label: high + low + kind, combos };
}
