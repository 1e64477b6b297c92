// What lasts: the store, links, and the page itself when the network is gone.

import assert from "node:assert/strict";
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { site } from "../scripts/paths.js";
import { serve } from "../scripts/serve.js";
import { eventually, Player, pageTest } from "./support/page.js";
import { CHAIN, NESTED, withCell } from "./support/puzzles.js";

const PLAYED = withCell(CHAIN, 4, "1");

async function play(player) {
  await player.open(CHAIN);
  await player.cell(1, 4).click();
  await player.keys("Shift+Digit2", "Shift+Digit7", "ArrowRight", "1");
  await player.shows(PLAYED);
}

const storage = (player) => player.page.evaluate(() => ({ ...localStorage }));

async function reloadWith(player, record) {
  await player.page.evaluate((text) => localStorage.setItem("ninefold", text), record);
  await player.page.reload();
  await player.page.waitForSelector("main");
}

pageTest("a reload keeps the game, its undo, the step and the settings", async (player) => {
  await play(player);
  await player.goToStep(/X-wing/);
  await player.press("Settings");
  for (const choice of ["g2 (chess)", "Dark", "Русский"]) await player.page.getByLabel(choice).check();
  await player.reads("dialog h2", "Настройки");
  await player.page.reload();
  await player.reads(".card.step .conclusion", /^X-крыло: .* [a-i][1-9]/);
  const { lang, scheme } = await player.page.evaluate(() => ({
    lang: document.documentElement.lang,
    scheme: getComputedStyle(document.documentElement).colorScheme,
  }));
  assert.deepEqual([lang, scheme], ["ru", "dark"]);
  await player.tab("play");
  await player.shows(PLAYED);
  await player.reads(player.cell(1, 4), "d9, кандидаты 2 7");
  await player.press("Назад");
  await player.shows(CHAIN);
});

pageTest("a link carries the position, and a reload keeps the moves made after it", async (player, { visit }) => {
  await play(player);
  await player.press("Share");
  await player.press("Copy the link");
  await player.reads("dialog [role=status]", /Copied/);
  const link = await player.page.evaluate(() => navigator.clipboard.readText());
  const friend = await visit(link);
  await friend.shows(PLAYED);
  await friend.reads(friend.cell(1, 4), "r1c4, marks 2 7");
  await friend.reads(friend.cell(1, 5), "r1c5, 1");
  await friend.cell(1, 4).click();
  await friend.keys("3");
  await friend.shows(withCell(PLAYED, 3, "3"));
  await friend.page.reload();
  await friend.shows(withCell(PLAYED, 3, "3"));

  await friend.page.goto(link.slice(0, -20));
  await friend.reads(".notice p", /^This link holds no readable puzzle/);
  await friend.shows(withCell(PLAYED, 3, "3"));
});

pageTest("a link or another tab does not cost the game in hand", async (player) => {
  await play(player);
  const second = new Player(await player.page.context().newPage());
  await second.page.goto(`${player.page.url()}#${NESTED}`);
  await second.shows(NESTED);
  await player.keys("ArrowLeft", "3");
  await player.shows(withCell(PLAYED, 3, "3"));
  await second.tab("open");
  await second.page.locator(".games button").click();
  await second.shows(withCell(PLAYED, 3, "3"));
  assert.equal(JSON.parse((await storage(player)).ninefold).games.length, 2);
});

pageTest("a puzzle that is opened again keeps its entries and marks", async (player) => {
  await play(player);
  await player.open(NESTED);
  await player.paste(CHAIN);
  await player.shows(PLAYED);
  await player.reads(player.cell(1, 4), "r1c4, marks 2 7");
});

pageTest("damaged data is set aside, and what is sound in it is kept", async (player) => {
  await play(player);
  const record = JSON.parse((await storage(player)).ninefold);
  const partly = JSON.stringify({ ...record, games: [{ history: 5 }, ...record.games] });
  for (const [damaged, grid] of [
    [partly, PLAYED],
    ['{"version":1,"ga', ".".repeat(81)],
  ]) {
    await reloadWith(player, damaged);
    await player.reads(".notice p", /could not be read/);
    await player.shows(grid);
    assert.ok(Object.values(await storage(player)).includes(damaged));
  }
});

pageTest("the data of a newer version is left untouched", async (player) => {
  const newer = '{"version":2,"shelves":[]}';
  await reloadWith(player, newer);
  await player.reads(".notice p", /newer version/);
  await play(player);
  assert.deepEqual(await storage(player), { ninefold: newer });
});

pageTest("play goes on where nothing can be saved", async (player) => {
  await player.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await play(player);
  await player.reads(".notice p", /does not let the page save/);
});

pageTest("the page takes an update when asked, and works with its server gone", async (_, { visit, t }) => {
  const folder = mkdtempSync(join(tmpdir(), "ninefold-"));
  cpSync(site, folder, { recursive: true });
  const server = await serve(folder);
  t.after(() => {
    server.close();
    rmSync(folder, { recursive: true });
  });
  const player = await visit(server.url);
  const { page } = player;
  await eventually(async () => assert.ok(await page.evaluate(() => navigator.serviceWorker.controller !== null)));
  await play(player);

  appendFileSync(join(folder, "page.js"), ";window.isNew = true");
  const worker = join(folder, "service.js");
  writeFileSync(worker, readFileSync(worker, "utf8").replace("build-", "next-"));
  await page.evaluate(() => navigator.serviceWorker.ready.then((registration) => registration.update()).then(() => {}));
  await player.reads(".notice p", "A new version is ready.");
  await page.reload();
  await player.reads(".notice p", "A new version is ready.");
  assert.equal(await page.evaluate(() => window.isNew), undefined);
  await player.press("Reload");
  await eventually(async () => assert.equal(await page.evaluate(() => window.isNew), true));
  await eventually(async () => assert.equal((await page.evaluate(() => caches.keys())).length, 1));

  server.close();
  await assert.rejects(fetch(server.url));
  await page.goto(`${server.url}index.html`);
  await player.shows(PLAYED);
  await player.goToStep(/X-wing/);
});
