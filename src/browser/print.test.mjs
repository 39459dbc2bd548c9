// Prints the figures of commented games to PDF, and reads back what stands on each page.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { close, kifu, open, save } from "./browser.mjs";

after(close);

/** Returns the text of each page, without blanks. */
async function printed(file, format, ...options) {
  const page = await open(kifu("render", file, "--template", "figures", ...options));
  const pdf = save("pdf", await page.pdf({ format }));
  assert.deepEqual(page.faults, []);
  const text = execFileSync("pdftotext", ["-raw", pdf, "-"], { encoding: "utf8" });
  return text.split("\f").map((sheet) => sheet.replace(/\s/g, ""));
}

function pageOf(pages, words) {
  const index = pages.findIndex((text) => text.includes(words));
  assert.notEqual(index, -1, `${words} is printed`);
  return index;
}

/** Comments of many lengths, so that the pages end at many places. */
const comment = (name, lines) => `${name}begins.\n${"A remark.\n".repeat(lines)}${name}ends.`;
const LENGTHS = [70, 2, 25, 9, 30, 1, 16, 90, 5, 22];

test("after a long header, the first comment waits for its figure", async () => {
  const pages = await printed(save("sgf", `(;GC[${"A long story. ".repeat(350)}];B[aa]C[Opening.])`), "A4");
  assert.equal(pageOf(pages, "Opening."), pageOf(pages, "Figure1("));
});

for (const format of ["A4", "Letter"]) {
  test(`on ${format}, the comments of Go start on the page of their figure`, async () => {
    const row = (index) => "abcdefghij"[index];
    const tree = LENGTHS.reduceRight(
      (rest, lines, i) =>
        `;B[a${row(i)}]C[${comment(`Main${i}`, lines)}](;W[c${row(i)}]${rest})` +
        (i % 3 === 1 ? `(;W[e${row(i)}]C[${comment(`Side${i}`, lines)}])` : ""),
      "",
    );
    const pages = await printed(save("sgf", `(;GN[Lesson]${tree})`), format, "--figure-moves", "2");
    assert.equal(pageOf(pages, "Figure1(1–2)"), pageOf(pages, "Lesson"));
    LENGTHS.forEach((lines, i) => {
      const figure = pageOf(pages, `Figure${i + 1}(`);
      assert.equal(pageOf(pages, `Main${i}begins`), figure, `figure ${i + 1}`);
      if (lines <= 30) assert.equal(pageOf(pages, `Main${i}ends`), figure, `figure ${i + 1}`);
      if (i % 3 === 1) assert.equal(pageOf(pages, `Side${i}begins`), pageOf(pages, `Diagram${(i + 2) / 3}:`));
    });
  });

  test(`on ${format}, the comments of shogi start on the page of their diagram`, async () => {
    const moves = LENGTHS.map((lines, i) => {
      const move = `${"９８７６５"[i >> 1]}${i % 2 ? "四" : "六"}歩(${9 - (i >> 1)}${i % 2 ? 3 : 7})`;
      return `${i + 1} ${move}\n${comment(`Note${i}`, lines * 2).replace(/^/gm, "*")}\n&Mark${i}.\n`;
    });
    const pages = await printed(save("kifu", `手合割：平手\n${moves.join("")}`), format);
    for (const i of LENGTHS.keys()) {
      assert.equal(pageOf(pages, `Note${i}begins`), pageOf(pages, `Mark${i}.`), `move ${i + 1}`);
    }
  });
}
