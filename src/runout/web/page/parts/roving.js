// A grid of buttons is one stop for the Tab key, and the arrow keys move within it.

/** @param {HTMLElement} container @param {HTMLElement[][]} rows */
export function rove(container, rows) {
  const all = rows.flat();
  const width = rows[0].length;
  /** @param {EventTarget | null} stop */
  const stopAt = (stop) => {
    for (const cell of all) cell.tabIndex = cell === stop ? 0 : -1;
  };
  stopAt(all[0]);
  container.addEventListener("focusin", (event) => stopAt(event.target));
  container.addEventListener("keydown", (event) => {
    const place = all.indexOf(/** @type {HTMLElement} */ (event.target));
    const [row, column] = [Math.floor(place / width), place % width];
    const next = {
      ArrowUp: [row - 1, column],
      ArrowDown: [row + 1, column],
      ArrowLeft: [row, column - 1],
      ArrowRight: [row, column + 1],
      Home: [row, 0],
      End: [row, width - 1],
    }[event.key];
    if (!next || event.altKey || event.metaKey) return; // with those, an arrow is Back
    event.preventDefault();
    rows[next[0]]?.[next[1]]?.focus();
  });
}
