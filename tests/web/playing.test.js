// Playing by role and name, as a screen reader does; and by keys, by touch and on a dense screen.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";

import { AxeBuilder } from "@axe-core/playwright";

import * as visit from "./visit.js";

const { button, downloadFrom, heard, newUser, oneFile, open, playTurn, press, savedGames, startChromium, startHost } = visit;

let host, browser;
before(async () => ([host, browser] = await Promise.all([startHost(), startChromium()])));
after(() => Promise.all([host.stop(), browser.close()]));

async function assertAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
}

test("a whole game is set up, played and reviewed from the one file", async (t) => {
  const page = await open(await newUser(t, browser), oneFile);
  await assertAccessible(page);
  await button(page, "New game").click();
  await page.getByRole("textbox").first().click();
  await page.keyboard.type("Zoë 李");
  await assertAccessible(page);
  await button(page, "Start the game").click();
  await heard(page, "Zoë 李");
  await assertAccessible(page);

  const next = page.getByRole("button", { name: /^(Space|End turn|Discard|Skip|Review)/ }).first();
  while (!/^Review/.test(await next.textContent())) {
    const end = button(page, /^End turn/);
    await ((await end.count()) > 0 ? end : next).dispatchEvent("click");
  }
  const [game] = await savedGames(page);
  assert.equal(game.players[0].name, "Zoë 李");
  assert.equal(game.moves.filter((move) => /^(place|discard)/.test(move)).length, 71);
  await assertAccessible(page);
  await press(page, /^Review/);
  await page.getByText(/played best/).first().waitFor({ timeout: 300_000 });
  await press(page, /^Show me/);
  await page.getByText(/^Better/).first().waitFor();
});

test("a hint comes, and the master’s answer is announced", async (t) => {
  const players = [{ name: "Ada", colour: "red" }, { name: "Max", colour: "blue", computer: "master" }];
  const page = await open(await newUser(t, browser), visit.linkTo(host.address, visit.record({ players })));
  await page.keyboard.press("h");
  await visit.shown(page, "Hints");
  await playTurn(page);
  await heard(page, /Max (places|lays)/);
  assert.equal((await savedGames(page))[0].moves.length, 4);
});

test("a lesson is presented, and a worksheet comes as a PDF", async (t) => {
  const page = await open(await newUser(t, browser), host.address);
  await press(page, /^Learn/);
  await assertAccessible(page);
  await page.keyboard.press("Enter");
  await page.keyboard.press("p");
  for (let presses = 0; (await button(page, "Next lesson").count()) === 0; ++presses) {
    assert.ok(presses < 200);
    await page.keyboard.press("PageDown", { delay: 200 });
  }
  await assertAccessible(page);

  await page.reload();
  await press(page, "Quiz");
  await press(page, "Print");
  const pdf = readFileSync(await downloadFrom(page, () => press(page, "Worksheet (PDF)")), "latin1");
  assert.match(pdf, /^%PDF.*%%EOF\s*$/s);
});

test("Tab and Enter play, and Tab can leave the title and the table", async (t) => {
  const context = await newUser(t, browser);
  for (const address of [host.address, `${host.address}?players=Ada,Ben&seed=7`]) {
    for (const key of ["Tab", "Shift+Tab"]) {
      const page = await open(context, address);
      for (let presses = 0; presses === 0 || (await page.locator("#game:focus-within").count()) > 0; ++presses) {
        assert.ok(presses < 60, `${key} is trapped at ${address}`);
        await page.keyboard.press(key);
      }
      await page.close();
    }
  }
  const page = await open(context, `${host.address}?players=Ada,Ben&seed=7`);
  await page.keyboard.press("Tab");
  assert.match(await page.locator(":focus").textContent(), /^Space/);
  for (const key of ["Enter", "Enter"]) await page.keyboard.press(key);
  assert.match((await savedGames(page))[0].moves.join(), /^place N .*,pass$/);
});

test("on a tablet the picture has the screen's pixels, a tap on a name focuses a field, and taps play", async (t) => {
  const tablet = { viewport: { width: 1080, height: 810 }, deviceScaleFactor: 1.5, hasTouch: true, locale: "de-AT" };
  const page = await open(await newUser(t, browser, tablet), host.address);
  assert.deepEqual(await page.locator("canvas").evaluate((canvas) => [canvas.width, canvas.height, canvas.clientWidth]), [1620, 1215, 1080]);
  assert.equal(await page.locator("html").getAttribute("lang"), "de");
  await button(page, "Neue Partie").tap();
  await page.getByRole("textbox").first().tap();
  assert.equal(await page.evaluate(() => document.activeElement.localName), "input");
  await page.keyboard.insertText("<b>Jürgen</b>");
  await button(page, /^Partie (beginnen|starten)/).tap();
  await button(page, /^Feld/).tap();
  await button(page, /^Zug beenden/).tap();
  const [game] = await savedGames(page);
  assert.deepEqual([game.players[0].name, game.moves.length], ["<b>Jürgen</b>", 2]);
  assert.equal(await page.locator("b").count(), 0);
});
