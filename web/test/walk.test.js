// The explanation and the difficulty.

import assert from "node:assert/strict";
import * as ninefold from "../package/dist/node.js";
import { eventually, pageTest } from "./support/page.js";
import { CHAIN, NESTED, withCell } from "./support/puzzles.js";

const { steps, grid: SOLUTION } = ninefold.explain(CHAIN, { measure: false });
const firstLine = ({ text }) => text.split("\n")[0];

pageTest("a walk goes through a chain, forwards and backwards", async (player) => {
  const at = steps.findIndex(({ technique }) => technique === "aic");
  const chain = steps[at];
  await player.open(CHAIN);
  await player.tab("steps");
  await player.reads(".verdict", new RegExp(`verified all ${steps.length} steps`));
  await player.keys(...Array(at).fill("ArrowRight"));
  await player.reads(".card.step .conclusion", firstLine(chain));
  const links = /Links: .*/.exec(chain.text)[0];
  await player.sees(".board .arrow.strong", links.match(/=/g).length);
  await player.sees(".board .arrow.weak", links.match(/ - /g).length);
  await player.sees(".board .mark.removed", chain.eliminations.length);
  const [{ cell, digit }] = chain.eliminations;
  const struck = player.cell(Number(cell[1]), Number(cell[3]));
  await player.reads(struck, new RegExp(`marks [ \\d]*${digit}.*loses ${digit}`));
  await player.page.locator(".argument p").first().hover();
  await player.sees(".board .spot", 2);

  await player.press("Next step");
  await player.reads(".card.step .conclusion", firstLine(steps[at + 1]));
  await player.reads(struck, new RegExp(`^${cell}, marks [^${digit},]*(,|$)`));
  await player.press("Previous step");
  await player.reads(".card.step .conclusion", firstLine(chain));
  await player.press("Solution");
  await player.shows(SOLUTION);
  await player.press("First step");
  await player.shows(CHAIN);
  await player.press("Next step beyond singles");
  await player.reads(".card.step .conclusion", firstLine(steps.find(({ eliminations }) => eliminations.length)));
});

pageTest("a walk can start from the player's position", async (player) => {
  await player.open(CHAIN);
  await player.cell(1, 4).click();
  await player.keys(SOLUTION[3]);
  await player.tab("steps");
  await player.shows(CHAIN);
  await player.page.getByLabel("My position").check();
  await player.shows(withCell(CHAIN, 3, SOLUTION[3]));
  await player.page.reload();
  await player.reads(".verdict", /entries and marks as premises/);
  await player.tab("play");
  await player.cell(1, 4).click();
  await player.keys(SOLUTION[3] === "1" ? "2" : "1");
  await player.tab("steps");
  await player.reads(".card.warn", /Your position has a mistake/);
});

pageTest("a nested proof folds open", async (player) => {
  await player.open(NESTED);
  await player.goToStep(/Nested chain/);
  const inner = player.page.locator(".argument details p").first();
  assert.equal(await inner.isVisible(), false);
  await player.page.locator(".argument summary").first().click();
  assert.equal(await inner.isVisible(), true);
  await player.reads(".verdict", /verified all/);
});

pageTest("the chart leads to the steps, and the algorithms stand side by side", async (player) => {
  await player.open(CHAIN);
  await player.tab("difficulty");
  const { measures } = ninefold.compare(CHAIN, { using: ["a1", "a2", "a3", "human"] });
  await player.reads(
    ".algorithms .result",
    measures.map(({ cells_left: left }) => (left ? `${left} left` : "✓ solves")).join("|"),
  );
  await player.reads(".algorithms tbody td:nth-of-type(3)", measures.map(({ mean }) => mean.toFixed(2)).join("|"));
  const { layers } = ninefold.measure(CHAIN, { all: true });
  const stall = layers.find((layer) => layer.stall);
  const { x, y, width } = await player.page.locator(".chart .stall").first().boundingBox();
  await eventually(async () => {
    await player.page.mouse.click(x + width / 2, y);
    assert.equal(await player.page.getByRole("slider").getAttribute("aria-valuenow"), String(stall.filled));
  });
  await player.press("Walk from here");
  await player.reads(".card.step .conclusion", firstLine(steps.find(({ eliminations }) => eliminations.length)));
  await player.page.getByRole("slider").press("End");
  await player.shows(SOLUTION);
});

pageTest("a hard rating is cancelled, play goes on, and the rating can be run again", async (player) => {
  const { page } = player;
  // Cancelling from within the page, at the first report of progress, does not race the rating.
  await page.evaluate(() => {
    const observer = new MutationObserver(() => {
      const rating = document.querySelector('.progress[aria-label^="Rating"]:has(progress[value])');
      if (rating) observer.disconnect();
      rating?.querySelector("button").click();
    });
    observer.observe(document.body, { childList: true, subtree: true });
  });
  let ended = 0;
  page.on("worker", (worker) => worker.on("close", () => ended++));
  for (const worker of page.workers()) worker.on("close", () => ended++);
  await player.open(NESTED);
  const rating = page.getByRole("group", { name: /^Rating/ });
  await player.reads(rating, /cancelled/);
  await eventually(() => assert.ok(ended > 0));
  await player.reads(".glance dd", /^Extreme\|[^|]+\|–\|.*\d/);
  await player.press("Hint");
  await player.reads(".help .lines", ninefold.hint(NESTED, { level: 1 }).text.trim());
  await rating.getByRole("button", { name: "Try again" }).click();
  await player.reads(page.locator(".glance dd").nth(2), ninefold.rate(NESTED).er.toFixed(1));
});

pageTest("an exact count shows its progress until it is cancelled", async (player) => {
  await player.open(ninefold.generate({ seed: 1, level: "beginner", clues: 26 })[0].puzzle);
  await player.tab("difficulty");
  await player.press("Count exactly");
  const counting = player.page.getByRole("group", { name: /^Counting/ });
  await counting.locator("progress[value]").waitFor();
  await counting.getByRole("button", { name: "Cancel" }).click();
  await player.reads(counting, /cancelled/);
});

pageTest("paper gets the grid, and under Steps every step with its picture", async (player) => {
  const print = async () => {
    await player.page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    await player.page.emulateMedia({ media: "print" });
    assert.equal(await player.page.locator("main").isVisible(), false);
    assert.equal(await player.page.locator("#sheet header > .drawing").isVisible(), true);
    await player.page.emulateMedia({ media: "screen" });
  };
  await player.open(CHAIN);
  await print();
  await player.sees("#sheet .printed-steps", 0);
  await player.goToStep(/X-wing/);
  await print();
  await player.sees("#sheet .printed-steps > li", steps.length);
  await player.sees(
    "#sheet .printed-steps > li > .drawing",
    steps.filter(({ placements }) => !placements.length).length,
  );
});
