// From a teacher's link to a pupil's code.
import assert from "node:assert/strict";
import { test } from "node:test";

import { heard, newUser, open, press, shown, startChromium, startHost } from "./visit.js";

test("a link opens on the work, survives a reload, and ends in a code that a page without HTTPS can copy", async (t) => {
  const [host, browser] = await Promise.all([startHost(), startChromium()]);
  const context = await newUser(t, browser, { permissions: ["clipboard-read", "clipboard-write"] });
  t.after(() => Promise.all([host.stop(), browser.close()]));
  const page = await open(context, host.address);
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  for (const name of ["Teach a class", /^Quiz/, "Hand out", "Copy link"]) await press(page, name);
  await heard(page, "The link is copied");
  const link = await copied();
  assert.ok(link.startsWith(`${host.address}#open=`));

  await page.goto(link.slice(0, -10));
  await shown(page, "cut short");
  await page.goto(link);
  await page.getByRole("textbox", { name: "Your name" }).fill("Zoë");
  for (const name of ["Begin", /^9$/, "Check"]) await press(page, name);

  await page.reload();
  await press(page, "Go on as Zoë");
  await shown(page, "2 of 10");
  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error("no HTTPS"))));
  for (const name of ["Leave", "Hand in now"]) await press(page, name);
  await page.keyboard.press("Enter");
  await heard(page, "The code is copied");
  const code = await copied();
  assert.notEqual(code, link);
  await shown(page, code);

  await page.goto(link);
  await shown(page, "Already begun on this device");

  const teacher = await open(context, host.address);
  for (const name of ["Teach a class", /^Hand-ins/, /^Bastide quiz/, "Paste codes"])
    await press(teacher, name);
  await shown(teacher, "Zoë");
});
