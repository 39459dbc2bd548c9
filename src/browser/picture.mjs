// Renews the manual's picture: CHROMIUM=/usr/bin/chromium node src/browser/picture.mjs
import { close, kifu, open } from "./browser.mjs";

const page = await open(kifu("render", "testdata/analysed.kifu"), { viewport: { width: 1040, height: 760 } });
await page.click("#g1-33");
await page.mouse.move(0, 0);
const viewer = await page.locator(".viewer").boundingBox();
await page.screenshot({ path: "docs/page.png", clip: { x: 0, y: 0, width: 1040, height: viewer.y + viewer.height + 14 } });
await close();
