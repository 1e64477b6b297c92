// A browser and a server for each file of tests, and a fresh profile for each test.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launch } from "../../scripts/browser.js";
import { serve } from "../../scripts/serve.js";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

let browser;
let server;

before(async () => {
  [browser, server] = await Promise.all([launch(), serve()]);
});

after(async () => {
  await browser?.close();
  server?.close();
});

/** The page as a player uses it. */
export class Player {
  constructor(page) {
    this.page = page;
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  press(name) {
    return this.button(name).click();
  }

  cell(row, column) {
    return this.page.locator("[role=gridcell]").nth(9 * (row - 1) + column - 1);
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async tab(name) {
    await this.page.click(`#tab-${name}`);
    await this.page.waitForSelector(`.panel.${name}`);
  }

  /** Through the real clipboard, with nothing in particular focused. */
  async paste(text) {
    await this.page.evaluate((copied) => {
      document.activeElement.blur();
      return navigator.clipboard.writeText(copied);
    }, text);
    await this.keys("ControlOrMeta+v");
  }

  async open(puzzle) {
    await this.paste(puzzle);
    await this.shows(puzzle);
  }

  /** The digits on the grid, as a screen reader hears them. */
  async grid() {
    const cells = await this.page.locator("[role=gridcell]").allTextContents();
    return cells.map((text) => /^\w+, (?:given |дано )?(\d)/.exec(text)?.[1] ?? ".").join("");
  }

  shows(grid) {
    return eventually(async () => assert.equal(await this.grid(), grid));
  }

  /** Waits until a selector or a locator has this text. */
  reads(where, expected) {
    const locator = typeof where === "string" ? this.page.locator(where) : where;
    const compare = typeof expected === "string" ? assert.equal : assert.match;
    return eventually(async () => compare((await locator.allTextContents()).join("|"), expected));
  }

  sees(selector, count) {
    return eventually(async () => assert.equal(await this.page.locator(selector).count(), count, selector));
  }

  async goToStep(text) {
    await this.tab("steps");
    await this.page.locator("ol.steps button", { hasText: text }).first().click();
    await this.reads(".card.step .conclusion", text);
  }
}

export async function eventually(check) {
  const deadline = Date.now() + 30_000;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 40));
    }
  }
}

/** A test that also fails on any error in the console, and on any request to another host. */
export function pageTest(name, body, options = DESKTOP) {
  test(name, async (t) => {
    const faults = [];
    const visit = async (address = server.url) => {
      const permissions = ["clipboard-read", "clipboard-write"];
      const context = await browser.newContext({ locale: "en-GB", permissions, ...options });
      t.after(() => context.close());
      context.on("weberror", (fault) => faults.push(fault.error()));
      context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      context.on("request", (request) => {
        const isOwn = new URL(request.url()).origin === new URL(address).origin;
        if (!isOwn || request.method() !== "GET" || request.url().includes("?")) faults.push(request.url());
      });
      const page = await context.newPage();
      await page.goto(address);
      await page.waitForSelector("main");
      return new Player(page);
    };
    await body(await visit(), { visit, t });
    assert.deepEqual(faults, []);
  });
}
