// Uses the page as a visitor does: by its address, with keys, on small screens and in the dark.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { close, kifu, open, save } from "./browser.mjs";

after(close);

const PHONE = { viewport: { width: 375, height: 553 } };
const SCREENS = [[740, 340], [375, 553], [768, 1024], [1024, 768]];
const GAME = "(;SZ[9]PB[Ann]PW[Ben];B[cc](;W[gg];B[cg];W[gc])(;W[ee];B[ff]))";
const collection = kifu("render", save("sgf", GAME.repeat(20)));
const shogi = kifu("render", "testdata/analysed.kifu");

const hashOf = page => new URL(page.url()).hash;
const linkTo = (page, hash) => page.url().split("#")[0] + hash;
const isAt = (page, id) => page.locator(`#${id}[aria-current]`).waitFor({ state: "attached", timeout: 5000 });

async function assertInView(page, game) {
  await page.evaluate(() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done))));
  const { width, height } = page.viewportSize();
  for (const part of [".board", ".buttons", ".panel"]) {
    const box = await page.locator(`#${game} ${part}`).boundingBox();
    const isInside = box.x >= 0 && box.y >= -1 && box.x + box.width <= width && box.y + box.height <= height + 1;
    assert.ok(isInside, `${part} at ${JSON.stringify(box)} on ${width}×${height}`);
  }
}

test("the address follows the game and the move, through reload, Back and a changed link", async () => {
  const page = await open(collection, PHONE);
  await page.click("#g17 [data-do=forward]");
  await page.keyboard.press("ArrowRight");
  assert.equal(hashOf(page), "#g17-2");
  await page.reload();
  await isAt(page, "g17-2");
  await assertInView(page, "g17");

  await page.click("#g17-4");
  assert.equal(hashOf(page), "#g17-4");
  await page.goBack();
  await isAt(page, "g17-2");
  await assertInView(page, "g17");

  await page.goto(linkTo(page, "#g3-6"));
  await isAt(page, "g3-6");
  await assertInView(page, "g3");
  await page.goto(linkTo(page, "#g3-999"));
  await isAt(page, "g3-0");
  await page.goBack();
  await isAt(page, "g3-6");
  await page.goBack();
  await assertInView(page, "g17");
  assert.deepEqual(page.faults, []);
});

test("the keys move the game that is in view or has the focus", async () => {
  const page = await open(collection, { viewport: { width: 1024, height: 1500 } });
  const scrollTo = id => page.locator(id).evaluate(game => game.scrollIntoView());
  await scrollTo("#g17");
  await page.keyboard.press("ArrowRight");
  await isAt(page, "g17-1");
  await page.focus("#g18 [data-do=forward]");
  await page.keyboard.press("End");
  await isAt(page, "g18-4");
  await scrollTo("#g5");
  await page.keyboard.press("ArrowRight");
  for (const id of ["g5-1", "g1-0", "g17-1", "g18-4"]) await isAt(page, id);
});

test("the focus stays in the game when its button goes or is disabled", async () => {
  const page = await open(collection);
  await page.click("#g2 [data-do=forward]");
  await page.focus("#g2 .choices button:nth-child(2)");
  await page.keyboard.press("Enter");
  await isAt(page, "g2-5");
  await page.keyboard.press("Enter");
  await isAt(page, "g2-6");
  assert.equal(await page.evaluate(() => document.activeElement.id), "g2");
});

test("board, buttons and comment are in view together on phones and tablets", async () => {
  const long = "A long comment. ".repeat(200);
  const go = kifu("render", save("sgf", `(;GN[${"A long title ".repeat(4)}]PB[Ann]PW[Ben]DT[2026-01-02]C[${long}];B[pd]C[${long}])`));
  for (const html of [shogi, go]) {
    for (const [width, height] of SCREENS) {
      const page = await open(html, { viewport: { width, height } });
      await assertInView(page, "g1");
      await page.click("[data-do=forward]");
      await assertInView(page, "g1");
      assert.ok((await page.locator(".board").boundingBox()).width > 250);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      await page.close();
    }
  }
});

test("in the dark, black's mark is dark inside and white's is light", async () => {
  const page = await open(shogi, { colorScheme: "dark", deviceScaleFactor: 3 });
  const reader = await open("<canvas></canvas>");
  async function lightOfMark() {
    await page.keyboard.press("ArrowRight");
    const png = await page.locator(".now :is(.solid, .hollow)").screenshot();
    return reader.evaluate(async base64 => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
      await image.decode();
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      return canvas.getImageData(image.width / 2, image.height * 0.6, 1, 1).data[1];
    }, png.toString("base64"));
  }
  assert.ok((await lightOfMark()) < 20);
  assert.ok((await lightOfMark()) > 200);
});

test("right-to-left names and comments keep their order", async () => {
  const page = await open(kifu("render", save("sgf", "(;PB[דוד]BR[3d]PW[سمير]C[מהלך טוב!\nGood!];B[pd])")));
  const leftOf = (selector, letter) =>
    page.locator(selector).evaluate((element, letter) => {
      const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
      while (!walker.nextNode().data.includes(letter));
      const range = new Range();
      range.setStart(walker.currentNode, walker.currentNode.data.indexOf(letter));
      range.setEnd(walker.currentNode, range.startOffset + 1);
      return range.getBoundingClientRect().left;
    }, letter);
  for (const [selector, left, right] of [["#g1 h1", "ד", "س"], ["[data-side=black] .who", "ד", "3"], [".panel .comment", "!", "מ"], [".panel .comment", "G", "d"]]) {
    assert.ok((await leftOf(selector, left)) < (await leftOf(selector, right)), `${left} before ${right}`);
  }
});
