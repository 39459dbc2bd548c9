// Sorts and filters the list of games, which is whole without this script.
const list = /** @type {HTMLElement} */ (document.getElementById("contents"));
const table = list.getElementsByTagName("table")[0];
const search = list.getElementsByTagName("input")[0];
const tally = list.getElementsByTagName("output")[0];
const headings = [...list.getElementsByTagName("th")];
const rowsInAPart = table.tBodies[0].rows.length;
const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });

/** @param {string} text */
const folded = (text) => text.normalize("NFKC").toLowerCase();

const games = [...table.rows].slice(1).map((row) => {
  const cells = [...row.cells];
  const keys = cells.map((cell) => (cell.dataset.key ?? "") + cell.textContent);
  const words = cells.slice(1).map((cell) => cell.textContent);
  return { row, keys, text: folded(words.join(" ")) };
});

/** @type {{ column: number, sign: number, filter: string }} */
const choice = { column: 0, sign: 1, filter: "", ...history.state?.list };

function sort() {
  const { column, sign } = choice;
  games.sort(
    ({ keys: a }, { keys: b }) =>
      Number(!a[column]) - Number(!b[column]) ||
      sign * collator.compare(a[column], b[column]) ||
      Number(a[0]) - Number(b[0]),
  );
  for (const heading of headings) heading.removeAttribute("aria-sort");
  headings[column].setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
}

function show() {
  const words = folded(choice.filter).split(/\s+/);
  const shown = games.filter((game) => words.every((word) => game.text.includes(word)));
  for (const part of [...table.tBodies]) part.remove();
  for (let i = 0; i < shown.length; i += rowsInAPart) {
    table.createTBody().append(...shown.slice(i, i + rowsInAPart).map((game) => game.row));
  }
  tally.value =
    shown.length < games.length ? `${shown.length} / ${games.length}` : `${games.length}`;
  // Back and reload find the list as it was left.
  history.replaceState({ ...history.state, list: choice }, "");
}

headings.forEach((heading, column) => {
  const button = document.createElement("button");
  button.append(...heading.childNodes);
  heading.append(button);
  button.addEventListener("click", () => {
    choice.sign = column === choice.column ? -choice.sign : 1;
    choice.column = column;
    sort();
    show();
  });
});
search.hidden = false;
search.value = choice.filter;
search.addEventListener("input", () => {
  choice.filter = search.value;
  show();
});
if (history.state?.list) {
  sort();
  show();
}
