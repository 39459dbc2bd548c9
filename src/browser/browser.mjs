// Renders records with ./kifu, and opens the results as files in headless Chromium.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const folder = mkdtempSync(join(tmpdir(), "kifu-page-"));
let files = 0;

export function save(extension, text) {
  const file = join(folder, `${files++}.${extension}`);
  writeFileSync(file, text);
  return file;
}

export const kifu = (...args) => execFileSync("./kifu", args, { encoding: "utf8", maxBuffer: 1 << 28 });

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
});

/** `page.faults` collects errors, dialogs, and any request but that for the page itself. */
export async function open(html, options = {}) {
  const page = await browser.newPage(options);
  const url = pathToFileURL(save("html", html)).href;
  page.faults = [];
  page.on("pageerror", error => page.faults.push(error.message));
  page.on("console", message => message.type() === "error" && page.faults.push(message.text()));
  page.on("dialog", dialog => page.faults.push(dialog.message()) && dialog.dismiss());
  await page.route(() => true, route => {
    if (route.request().url().split("#")[0] === url) return route.continue();
    page.faults.push(route.request().url());
    return route.abort();
  });
  await page.goto(url);
  return page;
}

export async function close() {
  await browser.close();
  rmSync(folder, { recursive: true });
}
