// Finds games in a site's index and in a page's contents, as a visitor does.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { close, kifu, open, save } from "./browser.mjs";

after(close);

const MARKUP = "<img src=x onerror=alert(1)>";
const ODD_FILE = "2026/a #1 100% <b>?.sgf";
const CLUB = {
  [ODD_FILE]: `(;PB[${MARKUP}]PW[Two]DT[2026-03-01]RE[W+R];B[aa])`,
  "index.sgf": "(;PB[Beta]PW[One]DT[2025-01-01]RE[B+R];B[bb])(;PB[Alpha]PW[Two];B[cc])",
};

/** Publishes records, and returns the address of the index. */
function publish(files, ...options) {
  const folder = `${save("txt", "")}.d`;
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, "in", name)), { recursive: true });
    writeFileSync(join(folder, "in", name), text);
  }
  kifu("render", join(folder, "in"), "-o", join(folder, "site/"), ...options);
  return pathToFileURL(join(folder, "site/index.html")).href;
}

/** Opens a site, in which only pages may be requested. */
async function visit(index, options) {
  const page = await open("", options);
  await page.unrouteAll();
  await page.route(/./, route => {
    const request = route.request();
    if (request.isNavigationRequest() && request.url().startsWith("file:")) return route.continue();
    page.faults.push(request.url());
    return route.abort();
  });
  await page.goto(index);
  return page;
}

const blacks = page => page.locator("#contents a").allTextContents();
const club = publish(CLUB);

for (const javaScriptEnabled of [true, false]) {
  test(`links lead there and back on a phone, scripts ${javaScriptEnabled ? "on" : "off"}`, async () => {
    const page = await visit(club, { javaScriptEnabled, viewport: { width: 375, height: 553 } });
    assert.equal(await page.getByRole("searchbox").isVisible(), javaScriptEnabled);
    await page.getByRole("link", { name: MARKUP }).click();
    assert.equal(await page.locator(".game h1").textContent(), `${MARKUP} – Two`);
    await page.getByRole("link", { name: "← Games" }).click();
    await page.getByRole("link", { name: "Alpha" }).click();
    await page.locator("#g2").getByRole("link", { name: "↑ Contents" }).click();
    assert.deepEqual(await blacks(page), ["Beta", "Alpha"]);
    assert.deepEqual(page.faults, []);
  });
}

test("the list is sorted and filtered, and stays so after Back", async () => {
  const page = await visit(club);
  await page.getByRole("button", { name: "Date" }).click();
  assert.deepEqual(await blacks(page), ["Beta", MARKUP, "Alpha"]);
  await page.getByRole("button", { name: "Date" }).click();
  assert.deepEqual(await blacks(page), [MARKUP, "Beta", "Alpha"]);
  await page.getByRole("searchbox").fill("two ALPHA");
  await page.getByRole("link", { name: "Alpha" }).click();
  await page.waitForURL(/#g2/);
  await page.goBack();
  assert.deepEqual(await blacks(page), ["Alpha"]);
  assert.equal(await page.locator("output").textContent(), "1 / 3");
  assert.deepEqual(page.faults, []);
});

test("typing in a page's contents does not work the board", async () => {
  const page = await open(kifu("render", save("sgf", "(;PB[Left])(;PB[Right])")));
  await page.getByRole("searchbox").pressSequentially("left");
  assert.equal(await page.getByRole("searchbox").inputValue(), "left");
  assert.deepEqual(await blacks(page), ["Left"]);
});

test("one of 10,000 games is found, and rows out of view are not laid out", async () => {
  const games = Array.from({ length: 10_000 }, (_, i) => `(;PB[Player ${i}.])`).join("");
  const index = publish({ "all.sgf": games }, "--template", save("html", "{{home}}"));
  assert.ok(readFileSync(new URL(index)).length < 2_500_000);
  const page = await visit(index);
  const laidOut = rows => rows.filter(row => row.checkVisibility({ contentVisibilityAuto: true })).length;
  assert.ok((await page.locator("tr").evaluateAll(laidOut)) < 500);
  await page.locator("th button").first().click();
  assert.equal(await page.locator("#contents a").first().textContent(), "Player 9999.");
  await page.locator("input").fill("7777.");
  assert.deepEqual(await blacks(page), ["Player 7777."]);
});
