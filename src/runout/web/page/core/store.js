// The one copy of the state, kept in step with the address and the browser's history.

import { readLink, writeLink } from "./link.js";

/** @import { Parts, ViewName } from "./link.js" */

const GESTURE_MS = 1200; // a pause this long in typing starts a new step of history
const WRITE_MS = 350; // Safari refuses more than 100 changes of address in 30 seconds

export class Store {
  #gesture = "";
  #changedAt = 0;
  #pendingWrite = 0;

  /** @param {() => void} render */
  constructor(render) {
    this.render = render;
    const { state, complaint } = readLink(location.hash);
    this.state = state;
    this.complaint = complaint;
    addEventListener("popstate", () => this.#restore());
    for (const ending of ["pointerup", "focusout"]) addEventListener(ending, () => this.#flush());
  }

  /**
   * @template {ViewName} Name
   * @param {Name} view the part to change, which also comes into view
   * @param {Partial<Parts[Name]>} changes
   * @param {string} gesture changes in a row with the same name make one step of history
   */
  change(view, changes, gesture = "") {
    const state = { ...this.state, view, [view]: { ...this.state[view], ...changes } };
    if (writeLink(state) === writeLink(this.state)) return;
    const isRecent = performance.now() - this.#changedAt < GESTURE_MS;
    if (gesture && gesture === this.#gesture && isRecent) {
      this.#pendingWrite ||= setTimeout(() => this.#flush(), WRITE_MS);
    } else {
      this.#flush();
      history.pushState(null, "", writeLink(state));
    }
    this.state = state;
    this.complaint = "";
    this.#gesture = gesture;
    this.#changedAt = performance.now();
    this.render();
  }

  #flush() {
    if (this.#pendingWrite) history.replaceState(null, "", writeLink(this.state));
    this.#dropPendingWrite();
  }

  #dropPendingWrite() {
    clearTimeout(this.#pendingWrite);
    this.#pendingWrite = 0;
  }

  #restore() {
    this.#dropPendingWrite();
    this.#gesture = "";
    Object.assign(this, readLink(location.hash));
    this.render();
  }
}
