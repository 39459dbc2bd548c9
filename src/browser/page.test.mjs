// Steps through rendered pages as a reader does, and holds what is drawn to the library's positions.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { close, kifu, open, save } from "./browser.mjs";

after(close);

const SHOGI = "testdata/analysed.kifu";
const GO = "testdata/analysed.sgf";
const LETTERS = { 歩: "P", 香: "L", 桂: "N", 銀: "S", 金: "G", 角: "B", 飛: "R", 玉: "K", と: "+P", 杏: "+L", 圭: "+N", 全: "+S", 馬: "+B", 龍: "+R" };

/** The library's nodes. The page does not use `position`: it adds up each node's changes. */
function nodesOf(file) {
  const template = save("json", '[{{#nodes}}{"parent":"{{parent}}","position":"{{position}}"}{{^-last}},{{/-last}}{{/nodes}}]');
  const nodes = JSON.parse(kifu("render", file, "--template", template));
  nodes.forEach((node, index) => Object.assign(node, { index, children: [] }));
  for (const node of nodes.slice(1)) nodes[node.parent].children.push(node);
  return nodes;
}

/** Reads the pieces off the screen, by where they stand and which way they point. */
function seen(page, flipped) {
  return page.evaluate(flipped => {
    const board = document.querySelector(".board svg");
    const isShogi = board.closest(".shogi") !== null;
    const grid = board.querySelector("path").getBoundingClientRect();
    const rows = Array.from({ length: 9 }, () => Array(9).fill(null));
    for (const shape of board.querySelectorAll("[href='#black'], [href='#white'], [font-size='34'] text")) {
      const { x, y, width, height } = shape.getBoundingClientRect();
      const [column, row] = [(x + width / 2 - grid.x) / grid.width, (y + height / 2 - grid.y) / grid.height]
        .map(share => (isShogi ? Math.floor(9 * share) : Math.round(8 * share)))
        .map(line => (flipped ? 8 - line : line));
      rows[row][column] = isShogi
        ? { piece: shape.textContent, isBlack: shape.getScreenCTM().a > 0 !== flipped }
        : { isBlack: shape.getAttribute("href") === "#black" };
    }
    const hands = ["☗", "☖"].map(mark =>
      [...board.querySelectorAll("g")].map(hand => hand.textContent.replace(/\s/g, "")).find(text => text.startsWith(mark)));
    return { isShogi, rows, hands };
  }, flipped);
}

async function assertShows(page, node, flipped = false) {
  const { isShogi, rows, hands } = await seen(page, flipped);
  assert.equal(await page.getAttribute("[aria-current]", "id"), `g1-${node.index}`);
  if (!isShogi) {
    const stones = rows.map(row => row.map(stone => (!stone ? "." : stone.isBlack ? "X" : "O")).join(""));
    assert.deepEqual(stones, node.position.trim().split("\n"), `node ${node.index}`);
    return;
  }
  const letter = (piece, isBlack) => (isBlack ? LETTERS[piece] : LETTERS[piece].toLowerCase());
  const board = rows.map(row => row.map(cell => (cell ? letter(cell.piece, cell.isBlack) : "1")).join("").replace(/1+/g, run => run.length));
  const count = numeral => (numeral ? "一二三四五六七八九".indexOf(numeral) + 1 : "");
  const held = hands.flatMap((hand, side) =>
    [...hand.matchAll(/([飛角金銀桂香歩])([二三四五六七八九]?)/g)].map(([, piece, numeral]) => count(numeral) + letter(piece, side === 0)));
  const [sfenBoard, , sfenHands] = node.position.split(" ");
  assert.deepEqual([board.join("/"), held.join("") || "-"], [sfenBoard, sfenHands], `node ${node.index}`);
}

function lineFrom(node) {
  return node.children.length > 0 ? [node, ...lineFrom(node.children[0])] : [node];
}

for (const file of [SHOGI, GO]) {
  const html = kifu("render", file);
  const nodes = nodesOf(file);
  const mainLine = lineFrom(nodes[0]);

  test(`${file}: forward by button, and back by key`, async () => {
    const page = await open(html);
    await assertShows(page, nodes[0]);
    for (const node of mainLine.slice(1)) {
      await page.click("[data-do=forward]");
      await assertShows(page, node);
    }
    assert.ok(await page.isDisabled("[data-do=forward]"));
    for (const node of mainLine.slice(0, -1).reverse()) {
      await page.keyboard.press("ArrowLeft");
      await assertShows(page, node);
    }
    await page.keyboard.press("End");
    await page.click("[data-do=flip]");
    await assertShows(page, mainLine.at(-1), true);
    assert.deepEqual(page.faults, []);
  });

  test(`${file}: into each variation, to its end, and back to the game`, async () => {
    const page = await open(html);
    const forks = mainLine.filter(node => node.children.length > 1);
    assert.equal(forks.length, 2);
    for (const fork of forks) {
      await page.click(`#g1-${fork.index}`);
      await page.click(".choices button:nth-child(2)");
      for (const node of lineFrom(fork.children[1])) {
        await assertShows(page, node);
        await page.keyboard.press("ArrowRight");
      }
      await page.click(".choices button:last-child");
      await assertShows(page, fork.children[0]);
      await page.keyboard.press("ArrowDown");
      await assertShows(page, fork.children[1]);
      await page.keyboard.press("ArrowUp");
      await assertShows(page, fork.children[0]);
    }
    assert.deepEqual(page.faults, []);
  });

  test(`${file}: a click on a point of the graph goes to its move, even from a variation`, async () => {
    const page = await open(html, { viewport: { width: 375, height: 740 } });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
    const moves = Number(await page.getAttribute(".plot", "data-moves"));
    await page.click(`#g1-${mainLine.find(node => node.children.length > 1).index}`);
    await page.click(".choices button:nth-child(2)");
    for (const move of [moves, 1, moves >> 1, moves - 1]) {
      // The curve's points are those of the judged positions, and the last move is one of them.
      const position = await page.evaluate(fromEnd => {
        const curve = document.querySelector(".curve");
        const [x, y] = curve.getAttribute("d").split(" ").slice(-2 * fromEnd - 2).map(Number);
        const point = new DOMPoint(x, y).matrixTransform(curve.getScreenCTM());
        const box = document.querySelector(".graph").getBoundingClientRect();
        return { x: point.x - box.x, y: point.y - box.y };
      }, moves - move);
      await page.click(".graph", { position });
      await assertShows(page, mainLine[move]);
    }
    assert.deepEqual(page.faults, []);
  });
}

test("without scripts, the page reads as a commented game", async () => {
  const page = await open(kifu("render", SHOGI), { javaScriptEnabled: false });
  assert.match(await page.innerText("body"), /6 △４二飛\s+後手は四間飛車に構える。\s+7 ▲６八玉[^]*変化：30手[^]*たたきの歩/);
  assert.ok(await page.isVisible("noscript svg"));
  assert.ok(await page.isHidden(".buttons"));
});

test("盤面反転 opens the board from white's side", async () => {
  const file = save("kifu", readFileSync(SHOGI, "utf8").replace("手数--", "盤面反転\n手数--"));
  await assertShows(await open(kifu("render", file)), nodesOf(file)[0], true);
});

test("names, comments and labels stay text in every built-in template", async () => {
  const text = `</script></title></svg><img src=x onerror=alert(1)>"'{{black}} <a href="javascript:alert(2)">x</a>`;
  const records = [
    save("sgf", `(;PB[${text}]GN[${text}]EV[${text}]AB[dd]C[${text}]N[${text}]LB[aa:${text}](;B[pd]C[${text}])(;B[pp]N[${text}]))`),
    save("kifu", `先手：${text}\n棋戦：${text}\n作者：${text}\n*${text}\n&${text}\n1 ７六歩(77)\n*${text}\n`),
  ];
  for (const template of ["page", "figures", "problems"]) {
    for (const record of records) {
      const page = await open(kifu("render", record, "--template", template));
      assert.ok((await page.innerText("body")).includes(text), `${template} of ${record}`);
      assert.equal(await page.locator("img, a[href^=javascript]").count(), 0);
      assert.equal(await page.locator("script").count(), template === "figures" ? 0 : 1);
      assert.deepEqual(page.faults, []);
    }
  }
});
