// What a game survives in a browser, and how it comes in and goes out.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";

import * as visit from "./visit.js";

const { chooseFile, downloadFrom, heard, linkTo, newUser, open, playTurn, press, record, savedGames, shown } = visit;
const { startChromium, startHost } = visit;

let host, browser;
before(async () => ([host, browser] = await Promise.all([startHost(), startChromium()])));
after(() => Promise.all([host.stop(), browser.close()]));

const newGame = (context) => open(context, `${host.address}?players=Ada,Ben&seed=7`);
const lengths = async (page) => (await savedGames(page)).map((game) => game.moves.length).sort();
const desktop = (...words) => execFileSync(process.env.BASTIDE ?? join(visit.build, "bastide"), words, { encoding: "utf8" });

test("the address takes the flags, and the game survives a reload and a killed tab", async (t) => {
  const context = await newUser(t, browser);
  let page = await open(context, `${host.address}?Players=Ada,%20Ben&seed=7&with=river,Abbot&edition=2&no-farmers`);
  await playTurn(page);
  const [{ players, rules, seed }] = await savedGames(page);
  assert.deepEqual(
    [players[1].name, seed, rules.edition, rules.farmers, rules.expansions],
    ["Ben", 7, 2, false, ["river", "abbot"]],
  );
  await page.reload();
  await press(page, /^Continue/);
  await playTurn(page);
  assert.deepEqual(await lengths(page), [4]);

  const session = await context.newCDPSession(page);
  await Promise.all([page.waitForEvent("crash"), void session.send("Page.crash").catch(() => undefined)]);
  page = await open(context, host.address);
  await press(page, /^Continue/);
  await playTurn(page);
  assert.deepEqual(await lengths(page), [6]);
});

test("an address sets the kind of game", async (t) => {
  const page = await open(await newUser(t, browser), `${host.address}?players=A,B,C&clock=9:30&tiles=30&teams=x,Y,X`);
  await playTurn(page);
  const [game] = await savedGames(page);
  assert.deepEqual([game.kind_of_game, game.clock.seconds, game.tile_limit, game.seat_teams], ["match", 570, 30, [0, 1, 0]]);
});

test("two tabs on one game lose nothing of each other's", async (t) => {
  const context = await newUser(t, browser);
  const first = await newGame(context);
  await playTurn(first);
  const second = await open(context, host.address);
  await press(second, /^Continue/);
  for (const page of [second, second, first]) await playTurn(page);
  await heard(first, "changed elsewhere");
  assert.deepEqual(await lengths(first), [4, 6]);
});

test("storage that is full or refused is said so, and leaving asks", async (t) => {
  const full = await newGame(await newUser(t, browser));
  await full.evaluate(() => {
    for (let size = 1 << 22, count = 0; size > 0; ) {
      try {
        localStorage[`other ${count++}`] = "x".repeat(size);
      } catch {
        size >>= 1;
      }
    }
  });
  await playTurn(full);
  await shown(full, "storage is full");
  const asked = full.waitForEvent("dialog");
  await full.keyboard.press("Home");
  await full.close({ runBeforeUnload: true });
  await (await asked).dismiss();
  await full.evaluate(() => localStorage.clear());
  await playTurn(full);
  assert.deepEqual(await lengths(full), [4]);

  const context = await newUser(t, browser);
  await context.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  });
  const refused = await newGame(context);
  await playTurn(refused);
  await shown(refused, "does not let this page store");
});

test("a backup goes to another browser, a copy to the desktop, and a file drops in", async (t) => {
  const page = await newGame(await newUser(t, browser));
  await playTurn(page);
  const copy = await downloadFrom(page, () => page.keyboard.press("Control+s"));
  assert.equal(JSON.parse(desktop("replay", "--json", copy)).player.length, 2);
  await page.reload();
  await press(page, "Saved games");
  const backup = await downloadFrom(page, () => press(page, "Back up everything"));
  assert.match(desktop("check", backup), /Games in it: 1/);

  const other = await open(await newUser(t, browser), visit.oneFile);
  await press(other, "Saved games");
  await chooseFile(other, () => visit.button(other, "Restore…").click(), backup);
  await heard(other, "Games added: 1");
  assert.deepEqual(await savedGames(other), await savedGames(page));

  await other.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "friend.bastide"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, record({ players: [{ name: "Clémence", colour: "green" }] }));
  await shown(other, "Clémence");
});

test("an address starts a daily deal, whose result can be copied", async (t) => {
  const user = await newUser(t, browser, { permissions: ["clipboard-read", "clipboard-write"] });
  const page = await open(user, `${host.address}?solo&seed=20260517`);
  for (const name of ["Menu", "Finish and score now", "Finish and score", "See the result", "Copy the result"])
    await press(page, name);
  await heard(page, "The result is copied");
  const line = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(line, "Bastide, daily deal of 17 May 2026: 1 (1, 2, 3).");
});

test("a copied link opens the game for someone else, and a bad link says why", async (t) => {
  const page = await newGame(await newUser(t, browser, { permissions: ["clipboard-read", "clipboard-write"] }));
  await playTurn(page);
  await page.keyboard.press("Escape");
  await press(page, "Copy link");
  await heard(page, "The link is copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const friend = await open(await newUser(t, browser), link);
  await playTurn(friend);
  assert.deepEqual((await savedGames(friend))[0].moves.slice(0, 2), (await savedGames(page))[0].moves);

  const backup = readFileSync(join(visit.root, "tests/shell/backup-1.bastide-backup"));
  for (const [address, words] of [
    [link.slice(0, -20), "cut short"],
    [linkTo(host.address, backup), "cannot be opened"],
    [linkTo(host.address, " ".repeat(100e6)), "1 MB"],
    [linkTo(host.address, readFileSync(join(visit.root, "assets/lessons/02-roads.lesson"))), /road/],
    [`${host.address}?players=Ada&with=<img src=x>`, "<img src=x>"],
  ]) {
    await friend.goto("about:blank");
    await friend.goto(address);
    await shown(friend, words);
  }
  assert.deepEqual(await lengths(friend), [4]);
});

test("it can be installed, opens offline, and takes a new release without losing a game", async (t) => {
  const own = await startHost();
  t.after(own.stop);
  const page = await open(await newUser(t, browser), `${own.address}?players=Ada,Ben`);
  await playTurn(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  assert.deepEqual([errors, JSON.parse(data).display], [[], "standalone"]);

  const change = (file, from, to) => {
    const path = join(own.site, file);
    writeFileSync(path, readFileSync(path, "utf8").replace(from, to));
    execFileSync("touch", ["--date=tomorrow", path]); // The server's dates are whole seconds.
  };
  change("index.html", "<title>Bastide", "<title>Newer");
  change("offline.js", /[0-9a-f]{64}/g, "newer");
  await page.evaluate(async () => {
    const changed = new Promise((done) => navigator.serviceWorker.addEventListener("controllerchange", done));
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
  await playTurn(page);

  own.stop();
  await page.goto(`${own.address}index.html?from=a-bookmark`);
  await press(page, /^Continue/);
  await playTurn(page);
  assert.equal(await page.title(), "Newer");
  assert.deepEqual(await lengths(page), [6]);
});
