// A plain static server with the package under a path, and Chromium to visit it as a new user.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";

import { chromium } from "playwright-core";

export const root = resolve(import.meta.dirname, "../..");
export const build = process.env.BASTIDE_BUILD ?? join(root, "build");
export const oneFile = pathToFileURL(join(build, "packages/bastide.html")).href;

export async function startHost() {
  const folder = mkdtempSync(join(tmpdir(), "bastide-site-"));
  const site = join(folder, "class 7/games");
  cpSync(join(build, "packages/web"), site, { recursive: true });
  const server = spawn("python3", ["-u", "-m", "http.server", "--bind", "127.0.0.1", "0"], {
    cwd: folder,
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [greeting] = await once(server.stdout, "data");
  const address = `http://localhost:${/port (\d+)/.exec(greeting)[1]}/class%207/games/`;
  const stop = () => {
    server.kill();
    rmSync(folder, { recursive: true, force: true });
  };
  return { address, site, stop };
}

export function startChromium() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu"] });
}

/** A browser profile of its own. The test fails on any error in a page, and on any request to another site. */
export async function newUser(test, browser, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, locale: "en-GB", ...options });
  context.setDefaultTimeout(Number(process.env.PATIENCE ?? 90_000)); // Only a hang takes so long, even on a busy machine.
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("request", (request) => {
    if (!/^(http:\/\/localhost:|file:|blob:|data:)/.test(request.url())) faults.push(request.url());
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return context;
}

export async function open(context, address) {
  const page = await context.newPage();
  await page.goto(address);
  await page.locator("body.playing").waitFor();
  return page;
}

export function record(changes) {
  return JSON.stringify({ format: "bastide-game", version: 1, seed: 7, moves: [], ...changes });
}

export const linkTo = (address, text) => `${address}#open=${deflateSync(text).toString("base64url")}`;

export const button = (page, name) => page.getByRole("button", { name, exact: true }).first();

/** As a screen reader does it: with no pointer. */
export const press = (page, name) => button(page, name).dispatchEvent("click");

export const heard = (page, words) => page.getByRole("log").getByText(words).first().waitFor();
export const shown = (page, words) => page.locator("#game").getByText(words).first().waitFor();

export async function playTurn(page) {
  await press(page, /^Space/);
  await press(page, /^End turn/);
}

/** The records in the browser's storage. */
export function savedGames(page) {
  return page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([path]) => path.startsWith("bastide/games/"))
      .map(([, value]) => JSON.parse(value.slice(value.indexOf("\n")))),
  );
}

export async function downloadFrom(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  const path = join(mkdtempSync(join(tmpdir(), "bastide-download-")), download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

export async function chooseFile(page, action, path) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), action()]);
  await chooser.setFiles(path);
}
