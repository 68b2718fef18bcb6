// What an address can hold: the flags of a new game after its ?, or a whole file after its #.
// Either becomes text for the game's own readers, which trust nothing.
import type { Act } from "./module";

const colours = ["red", "blue", "yellow", "green", "black", "pink"];
const ruleFlags = ["with", "edition", "no-farmers", "unplaceable", "solo"];
const flags = ["players", "seed", ...ruleFlags, "kind", "clock", "tie-break", "tiles", "teams"];

export function plainAddress(): string {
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

export function openAddress(act: Act): void {
  const text = /^#open(=|%3D)/i.test(location.hash) ? location.hash : recordFor(location.search);
  if (text) act((game) => game.openLink(text));
}

/** Once its game is among the saved ones, a reload must not begin that game again. */
export function forgetAddress(): void {
  if (location.href !== plainAddress()) history.replaceState(null, "", plainAddress());
}
