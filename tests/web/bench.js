// usage: node tests/web/bench.js
// Measures the package in Chromium. docs/performance.md has the figures and the method.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { linkTo, open, playTurn, record, root, savedGames, startChromium, startHost } from "./visit.js";

function report(name, times) {
  times.sort((one, other) => one - other);
  const at = (part) => times[Math.ceil(times.length * part) - 1].toFixed(1);
  console.log(`${name}: median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms, longest ${at(1)} ms (of ${times.length})`);
}

async function timeToTitle(browser, address) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 } });
  await context.addInitScript(() => {
    new MutationObserver(() => {
      if (document.body?.className === "playing") window.titleAt ??= performance.now();
    }).observe(document, { subtree: true, attributeFilter: ["class"] });
  });
  const time = await (await open(context, address)).evaluate(() => window.titleAt);
  await context.close();
  return time;
}

/** The table of `bastide bench frames`, with every aid, dragged as it is there: from afar, and then from close by. */
async function panningFrames(browser, address) {
  const context = await browser.newContext({ viewport: { width: 1920, height: 1080 } });
  await context.addInitScript(() => {
    const aids = ["forecast", "fields", "odds", "preview"].map((aid) => [`aids.several.${aid}`, true]);
    const settings = { format: "bastide-settings", version: 1, values: Object.fromEntries(aids) };
    localStorage["bastide/settings.json"] = `0\n${JSON.stringify(settings)}`;
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (draw) =>
      request((time) => {
        const start = performance.now();
        draw(time);
        window.times?.push(performance.now() - start);
      });
  });
  const page = await open(context, linkTo(address, readFileSync(join(root, "tests/web/full-table.bastide"))));
  const times = [];
  const [x, y] = [806, 432];
  for (const [steps, radius, notches] of [[60, 108, 0], [90, 270, 22]]) {
    await page.mouse.move(x, y);
    await page.mouse.wheel(0, -100 * notches);
    await page.waitForTimeout(4000);
    await page.mouse.down();
    await page.evaluate(() => (window.times = []));
    for (let step = 1; step <= steps; ++step) {
      const angle = (2 * Math.PI * step) / steps;
      await page.mouse.move(x + radius * Math.sin(angle), y + radius * (1 - Math.cos(angle)));
    }
    times.push(...(await page.evaluate(() => window.times)));
    await page.mouse.up();
  }
  await context.close();
  return times;
}

/** How long a message waits for the page, one being sent every 5 ms through ten of the master's turns. */
async function waitsWhileThinking(browser, address) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 } });
  const players = [{ name: "Ada", colour: "red" }, { name: "Max", colour: "blue", computer: "master" }];
  const page = await open(context, linkTo(address, record({ players })));
  await page.waitForTimeout(2000);
  await page.evaluate(() => {
    const now = "performance.timeOrigin + performance.now()";
    const ticker = new Worker(URL.createObjectURL(new Blob([`setInterval(() => postMessage(${now}), 5)`])));
    window.waits = [];
    ticker.onmessage = ({ data }) => data > window.from && window.waits.push(performance.timeOrigin + performance.now() - data);
  });
  for (let turn = 1; turn <= 10; ++turn) {
    await playTurn(page);
    await page.evaluate(() => (window.from = performance.timeOrigin + performance.now()));
    while ((await savedGames(page))[0].moves.length < 4 * turn) await page.waitForTimeout(100);
    await page.evaluate(() => (window.from = Infinity));
    await page.waitForTimeout(500);
  }
  return page.evaluate(() => window.waits);
}

const [host, browser] = await Promise.all([startHost(), startChromium()]);
try {
  const files = readdirSync(host.site).map((name) => readFileSync(join(host.site, name)));
  const megabytes = (sizeOf) => (files.reduce((sum, file) => sum + sizeOf(file), 0) / 1e6).toFixed(2);
  console.log(`The whole folder: ${megabytes((file) => file.length)} MB, ${megabytes((file) => gzipSync(file).length)} MB gzipped`);
  const titles = [];
  while (titles.length < 5) titles.push(await timeToTitle(browser, host.address));
  report("From the request to the title", titles);
  report("A frame of panning", await panningFrames(browser, host.address));
  report("Input's wait while the master thinks", await waitsWhileThinking(browser, host.address));
} finally {
  await browser.close();
  host.stop();
}
