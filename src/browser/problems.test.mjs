// Tries problems as a visitor does: by pointing at the picture, by touch, and with the keyboard.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { close, kifu, open, save } from "./browser.mjs";

after(close);

const GO = `(;SZ[9]AB[ba][cb]AW[aa]LB[ab:A][bb:B]C[A or B?]
  (;B[bb];W[ee]C[Harmless])
  (;B[ab]C[Captures];W[cc];B[bc]C[RIGHT])
  (;B[dd](;W[ff])(;W[ab]C[Wrong. <img src=x onerror=alert(1)>])))`;
const SHOGI = `後手の持駒：なし
  ９ ８ ７ ６ ５ ４ ３ ２ １
+---------------------------+
| ・ ・ ・ ・v玉 ・ ・ ・ ・|一
| ・ ・ ・ ・ ・ ・ ・ ・ ・|二
| ・ ・ ・ ・ ・ ・ ・ ・ ・|三
| ・ ・ ・ ・ 歩 ・ ・ ・ ・|四
| ・ ・ ・ ・ ・ ・ ・ ・ ・|五
| ・ ・ ・ ・ ・ ・ ・ ・ ・|六
| ・ ・ ・ ・ ・ ・ ・ ・ ・|七
| ・ ・ ・ ・ ・ ・ ・ ・ ・|八
| ・ ・ ・ ・ ・ ・ ・ ・ ・|九
+---------------------------+
先手の持駒：金　銀
手数----指手---------消費時間--
   1 ５三歩成(54)
   2 ４一玉(51)
   3 ４二金打
`;

const sheet = (extension, text, options) => open(kifu("render", save(extension, text), "--template", "problems"), options);
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const statusOf = page => page.locator(".trial-status");

async function hears(page, words) {
  await statusOf(page).filter({ hasText: words }).waitFor({ timeout: 5000 });
}

const COORDINATES = "g[font-size='12'] > *";

/** Returns the middle of a text that the picture shows, which is where a visitor aims. */
async function drawn(page, text) {
  const box = await page.locator(`.trial-picture text:not(${COORDINATES})`).getByText(text, { exact: true }).first().boundingBox();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

test("a Go problem gets replies and verdicts from the record, and no guess", async () => {
  const page = await sheet("sgf", GO);
  await hears(page, "Black to play");
  assert.doesNotMatch(await page.innerText("body"), /First move|Captures|A8/);
  await press(page, "G3");
  await hears(page, "does not have this move");
  await page.mouse.click(...(await drawn(page, "B")));
  await hears(page, "E5 — The record does not say whether");
  await press(page, "Take back");
  await press(page, "D6");
  await hears(page, "A8 — Wrong.");
  assert.match(await page.innerText(".trial-remark"), /<img src=x/);
  await press(page, "Start again");
  await page.mouse.click(...(await drawn(page, "A")));
  await hears(page, "C7 — Your move");
  assert.equal(await page.locator(".trial-picture use[href='#white']").count(), 1, "A9 is captured");
  await press(page, "B7");
  await hears(page, "Right!");
  assert.deepEqual(page.faults, []);
});

test("the answer is shown on request, with its letter, and in print", async () => {
  const page = await sheet("sgf", GO);
  await press(page, "Answer");
  assert.equal(await page.innerText(".trial-solution"), "First move: A (A8).");
  await press(page, "Next move");
  await press(page, "Next move");
  await hears(page, "B7 — End of the answer");
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.isVisible(".trial"), false);
  assert.match(await page.innerText(".answers"), /First move: A \(A8\)/);
});

test("a problem's own page hides the record until it is asked for, and a game's does not", async () => {
  const page = await open(kifu("render", save("sgf", `${GO}(;SZ[9];B[ee]C[Tengen])`)));
  assert.equal(await page.isVisible("#g1 .viewer"), false);
  assert.equal(await page.isVisible("#g2 .viewer"), true);
  assert.doesNotMatch(await page.innerText("#g1"), /Captures|Harmless|A8/);
  await page.locator(".trial").scrollIntoViewIfNeeded();
  await press(page, "D6");
  await hears(page, "Wrong.");
  await press(page, "Show the whole record");
  assert.equal(await page.isVisible("#g1 .viewer"), true);
  assert.equal(await page.isVisible(".trial"), false);
  assert.deepEqual(page.faults, []);
});

test("a right first move is praised where the rest is unsettled, and a pass can be played", async () => {
  const page = await sheet("sgf", "(;SZ[9]AB[cc];B[dd]TE[1];W[ee](;B[])(;B[ff]))");
  await press(page, "D6");
  await press(page, "Pass");
  await hears(page, "Your first move is right. The record does not settle");
});

test("shogi is played with the keyboard alone, with promotion and a drop", async () => {
  const page = await sheet("kifu", SHOGI);
  const keys = async text => {
    for (const key of text.split(" ")) await page.keyboard.press(key);
  };
  await hears(page, "先手番");
  await keys("Tab Tab ArrowRight ArrowRight ArrowRight ArrowRight ArrowDown ArrowDown ArrowDown Enter ArrowUp Enter");
  await hears(page, "成りますか");
  await keys("Tab Enter");
  await hears(page, "棋譜にない");
  await keys("ArrowDown Enter ArrowUp Enter Enter");
  await hears(page, "△４一玉 — 次の手");
  await keys("Tab Enter ArrowUp ArrowRight Enter");
  await hears(page, "正解！");
  assert.deepEqual(page.faults, []);
});

for (const [width, height] of [[375, 553], [740, 340]]) {
  test(`at ${width}×${height} a finger plays, with the board, verdict and buttons in view`, async () => {
    const page = await sheet("kifu", SHOGI, { viewport: { width, height }, hasTouch: true });
    const tap = name => page.getByRole("button", { name, exact: true }).tap();
    await hears(page, "先手番");
    await page.evaluate(() => document.querySelector("section").scrollIntoView());
    await page.touchscreen.tap(...(await drawn(page, "歩")));
    await tap("5三");
    await tap("成");
    await hears(page, "次の手");
    await tap("銀");
    await tap("4二");
    await hears(page, "棋譜にない");
    for (const part of [".trial-board", ".trial-offers", ".trial-status", ".trial-buttons"]) {
      const box = await page.locator(part).boundingBox();
      assert.ok(box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height, part);
    }
    await tap("金");
    await tap("4二");
    await hears(page, "正解！");
  });
}
