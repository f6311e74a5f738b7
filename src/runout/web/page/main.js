// Starts the page: the tabs, the theme, and whichever view the link names.

import { dress, fill, html } from "./core/dom.js";
import { titled } from "./core/format.js";
import { VIEW_NAMES, writeLink } from "./core/link.js";
import { Store } from "./core/store.js";
import { copyButton, iconButton, message } from "./parts/layout.js";
import { askView } from "./views/ask.js";
import { flopView } from "./views/flop.js";
import { oasisView } from "./views/oasis.js";
import { tableView } from "./views/table.js";
import { tablesView } from "./views/tables.js";

/** @import { Reference } from "./core/answers.js" */
/** @import { ViewName } from "./core/link.js" */
/** @typedef {{element: HTMLElement, update: () => void, channels: {pause: () => void}[]}} View */

const MAKERS = {
  table: tableView,
  flop: flopView,
  ask: askView,
  tables: tablesView,
  oasis: oasisView,
};

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Reference} */
const reference = await (await fetch("api/reference")).json();
const store = new Store(render);
/** @type {Map<ViewName, View>} */
const views = new Map();
const tabs = VIEW_NAMES.map(tab);
/** @type {View | undefined} */
let shown;

/** @param {ViewName} name */
function tab(name) {
  /** @param {MouseEvent} event */
  function onclick(event) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return; // for a new tab or window
    event.preventDefault();
    store.change(name, {});
  }
  return html("a", { onclick }, titled(name));
}

function render() {
  const { state, complaint } = store;
  const view = views.get(state.view) ?? MAKERS[state.view](store, reference);
  views.set(state.view, view);
  if (view !== shown) {
    for (const channel of shown?.channels ?? []) channel.pause();
    shown = view;
    fill(byId("view"), view.element);
    scrollTo(0, 0);
  }
  for (const [place, name] of VIEW_NAMES.entries()) {
    dress(tabs[place], {
      href: writeLink({ ...state, view: name }),
      "aria-current": name === state.view ? "page" : null,
    });
  }
  document.title = `${titled(state.view)} · runout`;
  fill(byId("complaint"), complaint && message("warning", complaint));
  view.update();
}

function switchTheme() {
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const theme = (root.dataset.theme || system) === "dark" ? "light" : "dark";
  root.dataset.theme = theme === system ? "" : theme;
  localStorage.setItem("theme", root.dataset.theme);
}

addEventListener("retry", render);
fill(byId("tabs"), tabs);
fill(
  byId("actions"),
  copyButton("Copy link", () => new URL(writeLink(store.state), location.href).href),
  iconButton("theme", "Switch between light and dark", switchTheme),
);
render();
