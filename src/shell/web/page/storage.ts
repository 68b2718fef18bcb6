// Files in localStorage, for ../disk.cpp. A key is a path, and its value is the date, a line break and the text.
// A folder has only a date, which moves on whenever a file in it changes.
import type { View } from "./module";

type Outcome = "done" | "missing" | "full" | "refused";

/** Has an event "saved" for each game that is stored. */
export const events = new EventTarget();

function get(path: string): { date: number; text: string } | undefined {
  try {
    const value = localStorage.getItem(path);
    if (value === null) return undefined;
    const end = value.indexOf("\n");
    return { date: Number(value.slice(0, end)) || 0, text: value.slice(end + 1) };
  } catch {
    return undefined; // The user has forbidden storage, which the first write will say.
  }
}

function change(path: string, action: () => void): Outcome {
  const folder = path.slice(0, path.lastIndexOf("/"));
  try {
    action();
    localStorage.setItem(folder, `${Math.max(Date.now(), (dateOf(folder) ?? 0) + 1)}\n`);
    return "done";
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "refused";
  }
}

function set(path: string, date: number, text: string): Outcome {
  return change(path, () => localStorage.setItem(path, `${Math.round(date)}\n${text}`));
}

export function read(path: string): string | undefined {
  return get(path)?.text;
}

export function dateOf(path: string): number | undefined {
  return get(path)?.date;
}

export function namesIn(folder: string): string[] {
  if (dateOf(folder) === undefined) return [];
  const start = `${folder}/`;
  return Object.keys(localStorage)
    .filter((path) => path.startsWith(start))
    .map((path) => path.slice(start.length));
}

const resultsCache = "bastide/results.cache";

/** Deleted games and the cache of results are kept only while there is room for them. */
function makeRoom(): void {
  localStorage.removeItem(resultsCache);
  for (const name of namesIn("bastide/trash")) localStorage.removeItem(`bastide/trash/${name}`);
}

export function write(path: string, bytes: View): Outcome {
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  let outcome = set(path, Date.now(), text);
  if (outcome === "full" && path !== resultsCache) {
    makeRoom();
    outcome = set(path, Date.now(), text);
  }
  if (outcome === "done" && path.endsWith(".bastide")) events.dispatchEvent(new Event("saved"));
  return outcome;
}

export function setDate(path: string, date: number): void {
  const file = get(path);
  if (file) set(path, date, file.text);
}

export function remove(path: string): void {
  change(path, () => localStorage.removeItem(path));
}

export function move(from: string, to: string): Outcome {
  const file = get(from);
  if (!file) return "missing";
  remove(from); // First, so that a game can be deleted from a storage that is full.
  const outcome = set(to, file.date, file.text);
  if (dateOf(to) !== undefined) return "done";
  set(from, file.date, file.text);
  return outcome;
}
