// Takes docs/web.png.

import { join } from "node:path";
import { CHAIN } from "../test/support/puzzles.js";
import { launch } from "./browser.js";
import { root } from "./paths.js";
import { serve } from "./serve.js";

const [browser, server] = await Promise.all([launch(), serve()]);
try {
  const page = await browser.newPage({ viewport: { width: 1140, height: 740 }, locale: "en-GB" });
  await page.goto(`${server.url}#${CHAIN}`);
  await page.click("#tab-steps");
  await page.locator("ol.steps button", { hasText: "Alternating chain" }).click();
  await page.locator(".glance .missing").first().waitFor({ state: "detached" });
  await page.mouse.move(0, 0);
  await page.evaluate("scrollTo(0, 0)");
  await page.screenshot({ path: join(root, "docs/web.png") });
} finally {
  await browser.close();
  server.close();
}
