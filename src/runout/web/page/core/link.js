// The whole state, and how it is written in the address. docs/web.md describes the format.

/** @typedef {{game: string, hand: string[], board: string, dead: string}} Deal */
/**
 * @typedef {object} Parts
 * @property {Deal & {seat: string, pot: string, call: string}} table
 * @property {Deal & {keep1: string[], keep2: string[]}} flop
 * @property {Deal & {question: string, players: string}} ask
 * @property {{name: string, game: string, cards: string, by: string, players: string, against: string}} tables
 * @property {{hand: string, up: string, dead: string, rules: string}} oasis
 */
/** @typedef {keyof Parts} ViewName */
/** @typedef {Parts & {view: ViewName}} State */

const VERSION = "1";
const NO_DEAL = { game: "holdem", hand: [], board: "", dead: "" };

/** What a key means when a link leaves it out. @type {Parts} */
const BLANK = {
  table: { ...NO_DEAL, seat: "1", pot: "", call: "" },
  flop: { ...NO_DEAL, keep1: [], keep2: [] },
  ask: { ...NO_DEAL, question: "", players: "" },
  tables: { name: "preflop", game: "holdem", cards: "", by: "", players: "", against: "" },
  oasis: { hand: "", up: "", dead: "", rules: "oasis" },
};

/** @type {State} */
const EXAMPLE = {
  view: "table",
  table: {
    ...BLANK.table,
    hand: [
      "JhTh",
      "55+, A2s+, K9s+, Q9s+, J9s+, T8s+, 97s+, 87s, 76s, ATo+, KJo+, 65s:0.5, KTo:0.5, QJo:0.5",
    ],
    board: "Kh8h3c",
    seat: "2",
    pot: "150",
    call: "50",
  },
  flop: {
    ...BLANK.flop,
    hand: [
      "22+, A2s+, K8s+, Q9s+, J9s+, T8s+, 97s+, 87s, 76s, 65s, ATo+, KJo+, QJo",
      "TT-22, AJs-A2s, K5s+, Q7s+, J7s+, T7s+, 96s+, 85s+, 75s+, 64s+, 54s, AJo-A8o, KTo+, QTo+, JTo",
    ],
    board: "Kh9h7c",
  },
  ask: {
    ...BLANK.ask,
    question: "flush_draw(hero, flop) or has(flop, ranks(hero))",
    hand: ["AhKh"],
  },
  tables: BLANK.tables,
  oasis: { ...BLANK.oasis, hand: "AhKhQhJh2c", up: "7d" },
};

export const VIEW_NAMES = /** @type {ViewName[]} */ (Object.keys(BLANK));

/** A part that still holds its example is left out, unless it is the one in view. @param {State} state */
export function writeLink(state) {
  const pairs = [`v=${VERSION}`, `view=${state.view}`];
  for (const name of VIEW_NAMES) {
    const own = pairsOf(name, state[name]);
    if (name === state.view || String(own) !== String(pairsOf(name, EXAMPLE[name]))) {
      pairs.push(...own);
    }
  }
  return `#${pairs.join("&")}`;
}

/** @param {ViewName} name @param {Record<string, string | string[]>} part */
function pairsOf(name, part) {
  const pairs = [];
  for (const [key, value] of Object.entries(part)) {
    if (value === "") continue;
    for (const text of [value].flat()) pairs.push(`${name}.${key}=${escaped(text)}`);
  }
  return pairs;
}

/** Brackets are escaped too, since chat programs end a link at them. @param {string} text */
function escaped(text) {
  return encodeURIComponent(text.toWellFormed())
    .replace(/[()*!']/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`)
    .replace(/%2C|%2B|%3A/g, decodeURIComponent);
}

/** @param {string} hash @returns {{state: State, complaint: string}} */
export function readLink(hash) {
  // A plus is far too common in ranges to stand for a space.
  const pairs = new URLSearchParams(hash.slice(1).replaceAll("+", "%2B"));
  if (pairs.size === 0) return { state: EXAMPLE, complaint: "" };
  if (pairs.get("v") !== VERSION) {
    const complaint = `This link is not of version ${VERSION}, the one that this page reads. The example is shown instead.`;
    return { state: EXAMPLE, complaint };
  }
  const state = { ...EXAMPLE };
  const strays = [];
  for (const key of new Set(pairs.keys())) {
    if (key !== "v" && !take(state, key, pairs.getAll(key))) strays.push(key);
  }
  const listed = strays.join(", ").slice(0, 200);
  return { state, complaint: listed && `Part of this link was not understood: ${listed}.` };
}

/** @param {State} state @param {string} key @param {string[]} values @returns {boolean} whether understood */
function take(state, key, values) {
  const name = VIEW_NAMES.find((each) =>
    key === "view" ? each === values[0] : key.startsWith(`${each}.`),
  );
  if (!name) return false;
  if (key === "view") {
    state.view = name;
    return true;
  }
  const field = key.slice(name.length + 1);
  /** @type {Record<string, string | string[]>} */
  const part = state[name] === EXAMPLE[name] ? { ...BLANK[name] } : state[name];
  if (!Object.hasOwn(part, field)) return false;
  const isList = Array.isArray(part[field]);
  part[field] = isList ? values : values[0];
  Object.assign(state, { [name]: part });
  return isList || values.length === 1;
}
