// Holds the page's board to the picture that `kifu show` draws of the same node, shape by shape.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { close, kifu, open, save } from "./browser.mjs";

after(close);

/**
 * Describes all that is drawn on the paper: its look, its direction, and its box in the picture's
 * units from the corner of the grid. The page's wood counts as white.
 */
const shapesIn = svg =>
  svg.evaluate(svg => {
    const looks = ["fill", "stroke", "stroke-width", "opacity", "marker-end"];
    const fonts = ["font-family", "font-size", "font-weight", "text-anchor"];
    const paper = getComputedStyle(svg.querySelector("rect")).fill;
    const grid = svg.querySelector(":scope > path").getBBox();
    const shapes = [...svg.querySelectorAll("path, use, text, circle, rect")].filter(shape => !shape.closest("defs"));
    return shapes.slice(1).map(shape => {
      const matrix = svg.getScreenCTM().inverse().multiply(shape.getScreenCTM());
      const isText = shape.matches("text");
      // The box of a text varies with the scale at which its font is hinted.
      const { x, y, width, height } = isText ? new DOMRect(shape.x.baseVal[0].value, shape.y.baseVal[0].value) : shape.getBBox();
      const ends = shape.matches("[marker-end]") ? [shape.getPointAtLength(0)] : [];
      const points = [new DOMPoint(x + width / 2, y + height / 2), ...ends].map(point => point.matrixTransform(matrix));
      const style = getComputedStyle(shape);
      return [
        shape.tagName,
        shape.getAttribute("href") ?? shape.textContent,
        ...[...points.flatMap(point => [point.x - grid.x, point.y - grid.y]), width, height].map(Math.round),
        shape.matches("text, use") && matrix.a < 0 ? "turned" : "",
        ...[...looks, ...(isText ? fonts : shape.matches("use") ? ["color"] : [])].map(name => style.getPropertyValue(name).replace(paper, "rgb(255, 255, 255)")),
      ].join(" ");
    });
  }).then(shapes => shapes.sort());

const CAPTIONS = "svg > text[font-size='14'], svg > g[font-size='16']:last-child";

/** Steps through some moves of a record, and compares each from both sides. Returns what was drawn. */
async function compare(file, moves) {
  const page = await open(kifu("render", file));
  const drawn = [];
  let played = 0;
  for (const move of moves) {
    for (; played < move; played++) await page.keyboard.press("ArrowRight");
    for (const side of ["black", "white"]) {
      const shown = await open(kifu("show", file, "--move", String(move), "--side", side, "--to", "svg"));
      await shown.locator(CAPTIONS).evaluateAll(captions => captions.forEach(caption => caption.remove()));
      const shapes = await shapesIn(page.locator(".board svg"));
      assert.deepEqual(shapes, await shapesIn(shown.locator("svg")), `move ${move} from ${side}'s side`);
      drawn.push(...shapes);
      await shown.close();
      await page.keyboard.press("f");
    }
  }
  assert.deepEqual(page.faults, []);
  return drawn.join("\n");
}

test("Go: the grid, stones, last move and markup, with a capture and a view", async () => {
  const file = save("sgf", `(;SZ[9:11]RE[B+R]AB[ba]AW[aa];B[cc]TR[cc][hb]LB[dd:A]AR[aa:ee]LN[ab:ae]DD[gg:hh];W[gg];B[ab]DD[]
    ;W[ff]VW[cc:ii]SQ[cc][de]AR[cc:dh];B[ca];W[ee]VW[])`);
  const drawn = await compare(file, [1, 2, 3, 4, 5, 6]);
  for (const shape of ["#black", "#white", "#TR", "#SQ", "#dim", "#head", "text A"]) assert.ok(drawn.includes(shape), shape);
});

test("shogi: the grid, pieces, last move and hands", async () => {
  const drawn = await compare("testdata/analysed.kifu", [0, 35, 42]);
  for (const shape of [/text 玉 .* turned/, /text 歩 .* 900/, /^rect/m, /text な/]) assert.match(drawn, shape);
});

test("shogi: a hand that is too long for letters of the usual size, and one called 残り全部", async () => {
  const long = await compare(save("csa", "N+Ann\nN-Ben\nP-51OU\nP+59OU\nP-00AL\n-\n-0055FU\n"), [1]);
  assert.match(long, /text 七 .* 19px/);
  assert.match(await compare(save("csa", "P-51OU\nP+00KI\nP-00AL\n+\n"), [0]), /text 残/);
});

/** Compares each board to try with its printed picture, which is cropped alike in these records. */
async function compareTrials(file) {
  const page = await open(kifu("render", file, "--template", "problems"));
  const allIn = async selector => Promise.all((await page.locator(selector).all()).map(shapesIn));
  await page.locator(".trial-picture svg").first().waitFor();
  const tried = await allIn(".trial-picture svg");
  await page.emulateMedia({ media: "print" });
  assert.deepEqual(tried, await allIn(".still svg"));
  await page.emulateMedia({ media: "screen" });
  return page;
}

test("a problem to try has the stones of the nodes above it, and only the markup in its crop", async () => {
  const page = await compareTrials(save("sgf", `(;SZ[19](;AB[ra][rb]AW[sa]LB[rc:A];B[sb]TR[rb][aa]C[RIGHT])
    (;C[Chapter]DD[ac](;AB[ba][ca]AW[aa];AE[ca]AR[cc:ab]SQ[ba];B[ab]C[RIGHT])))`));
  assert.equal(await page.locator(".trial-picture").count(), 2);
  await page.getByRole("button", { name: "T18", exact: true }).click();
  assert.equal(await page.locator(".trial-picture use[href='#TR']").count(), 1);
  assert.equal(await page.locator(".trial-picture").first().locator("use[href='#white']").count(), 0);
  assert.deepEqual(page.faults, []);
});

test("a shogi problem to try has its pieces and both hands", async () => {
  const page = await compareTrials(save("csa", "P-11OU\nP+99KY13FU00KI\nP-00AL\n+\n+0012KI\n"));
  assert.match(await page.locator(".trial-picture").textContent(), /残り全部/);
});

test("games on different boards share a page, and each board is in it once from either side", async () => {
  const page = await open(kifu("render", save("sgf", "(;SZ[9];B[aa])(;SZ[5];B[bb])(;SZ[9];B[cc])(;GM[3])")));
  assert.equal(await page.locator("template[data-board]").count(), 4);
  assert.equal((await page.locator("#g2 .board text").allTextContents()).join(""), "ABCDE54321");
  assert.equal(await page.locator("#g3 .board text").count(), 18);
  assert.ok(await page.isHidden("#g4 .board"));
  assert.deepEqual(page.faults, []);
});
