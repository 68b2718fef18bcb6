// What an address can hold: the flags of a new game after its ?, or a whole game, position or lesson after its #.
// Either becomes text for the game's own readers, which trust nothing.
import type { Act, Topic } from "./module";

const linkStart = "#open=";
const colours = ["red", "blue", "yellow", "green", "black", "pink"];
const ruleFlags = ["with", "edition", "no-farmers", "unplaceable", "solo"];
const flags = ["players", "seed", ...ruleFlags, "kind", "clock", "tie-break", "tiles", "teams"];

/** Stops reading soon after `mostBytes`, since a short link may unpack to gigabytes. */
async function bytesOf(stream: ReadableStream<Uint8Array<ArrayBuffer>>, mostBytes = Infinity): Promise<Uint8Array> {
  const reader = stream.getReader();
  const parts = [];
  for (let size = 0; size < mostBytes; ) {
    const { done, value } = await reader.read();
    if (done) break;
    parts.push(value);
    size += value.length;
  }
  void reader.cancel();
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

export async function unpacked(base64: string, format: CompressionFormat, mostBytes?: number): Promise<Uint8Array> {
  const packed = await (await fetch(`data:application/octet-stream;base64,${base64}`)).blob();
  return bytesOf(packed.stream().pipeThrough(new DecompressionStream(format)), mostBytes);
}

async function linkTo(text: string): Promise<string> {
  const packed = await bytesOf(new Blob([text]).stream().pipeThrough(new CompressionStream("deflate")));
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
  return plainAddress() + linkStart + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function plainAddress(): string {
  return location.href.replace(/[?#].*/s, "");
}

/** From "15" or "0:30". Other text stays as it is, for the reader to refuse. */
function secondsIn(time: string): number | string {
  const parts = /^\s*(\d+)(?::([0-5]?\d))?\s*$/.exec(time);
  return parts ? Number(parts[1]) * 60 + Number(parts[2] ?? 0) : time;
}

function recordFor(query: string): string | undefined {
  const given = new URLSearchParams([...new URLSearchParams(query)].map(([name, value]) => [name.toLowerCase(), value]));
  if (!flags.some((flag) => given.has(flag))) return undefined;
  const list = (flag: string) => given.getAll(flag).flatMap((value) => value.split(",").map((item) => item.trim()));
  const solo = given.has("solo");
  const names = solo && !given.has("players") ? ["Red", "Blue", "Yellow"] : list("players");
  const clock = given.get("clock");
  const teams = list("teams").map((team) => team.toLowerCase());
  return JSON.stringify({
    format: "bastide-game",
    version: 3,
    players: names.map((name, seat) => ({ name, colour: colours[seat % colours.length] })),
    rules: {
      edition: given.get("edition") ?? undefined,
      unplaceable: given.get("unplaceable") ?? undefined,
      farmers: !given.has("no-farmers"),
      expansions: list("with"),
      solo,
    },
    kind_of_game: given.get("kind") ?? (given.has("tie-break") ? "match" : undefined),
    clock: clock === null ? undefined : { seconds: secondsIn(clock) },
    tie_break: given.has("tie-break"),
    tile_limit: given.get("tiles") ?? undefined,
    seat_teams: teams.map((team) => [...new Set(teams)].indexOf(team)),
    seed: given.get("seed") ?? crypto.getRandomValues(new Uint32Array(1))[0],
    moves: [],
  });
}

export async function openAddress(act: Act, mostBytes: number): Promise<void> {
  if (!location.hash.startsWith(linkStart)) {
    const record = recordFor(location.search);
    if (record) act((game) => game.openLink(record, true));
    return;
  }
  const base64 = location.hash.slice(linkStart.length).replaceAll("-", "+").replaceAll("_", "/");
  const text = await unpacked(base64, "deflate", mostBytes).catch(() => undefined);
  act((game) => game.openLink(text ?? "", text !== undefined));
}

/** Once its game is among the saved ones, a reload must not begin that game again. */
export function forgetAddress(): void {
  if (location.href !== plainAddress()) history.replaceState(null, "", plainAddress());
}

export async function copyText(act: Act, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A page without HTTPS fails at once, while the game is still in the middle of its step.
    queueMicrotask(() => act((game) => game.tell("no clipboard")));
  }
}

export async function copyLink(act: Act, text: string): Promise<void> {
  const link = linkTo(text);
  let topic: Topic = location.protocol === "file:" ? "file link" : "link";
  try {
    // Safari takes the clipboard only during the click, so it is given the promise.
    const blob = link.then((address) => new Blob([address], { type: "text/plain" }));
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
  } catch {
    topic = "address bar"; // As on any page without HTTPS.
    history.replaceState(null, "", await link);
  }
  act((game) => game.tell(topic));
}
