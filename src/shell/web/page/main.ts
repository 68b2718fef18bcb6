// Starts the game in its page, and gives it its frames.
import { forgetAddress, openAddress, plainAddress } from "./address";
import { copyText } from "./clipboard";
import { chooseFiles, download, listenForFiles, paste } from "./files";
import { listenToKeys } from "./keyboard";
import { Mirror } from "./mirror";
import { type Act, type Game, startModule, type View } from "./module";
import { listenToPointer } from "./pointer";
import { Speaker } from "./speaker";
import * as storage from "./storage";
import { drawText, measureText } from "./text";
import { hireWorker } from "./workers";

const byId = (id: string) => document.getElementById(id)!;
const canvas = byId("picture") as HTMLCanvasElement;

/** Runs the game's steps, each in one of the browser's frames, and none while all is still. */
class Clock {
  private hasFrameComing = false;
  private alarm: number | undefined;
  private mirrorTimer: number | undefined;

  constructor(
    private readonly step: () => number,
    private readonly updateMirror: () => void,
  ) {}

  wake(): void {
    if (this.hasFrameComing) return;
    this.hasFrameComing = true;
    requestAnimationFrame(() => {
      this.hasFrameComing = false;
      clearTimeout(this.alarm);
      const wait = this.step() * 1000;
      if (wait > 20) this.alarm = setTimeout(() => this.wake(), wait - 10);
      else if (wait >= 0) this.wake();
      // The mirror follows a moving picture at its leisure.
      this.mirrorTimer ??= setTimeout(() => {
        this.mirrorTimer = undefined;
        this.updateMirror();
      }, 120);
    });
  }
}

function show(pixels: View, width: number): void {
  const image = new ImageData(new Uint8ClampedArray(pixels.buffer, pixels.byteOffset, pixels.length), width);
  if (canvas.width !== image.width || canvas.height !== image.height) {
    canvas.width = image.width;
    canvas.height = image.height;
  }
  // One pixel of the picture to one of the screen, whatever the ratio.
  canvas.style.width = `${image.width / devicePixelRatio}px`;
  canvas.getContext("2d", { alpha: false })!.putImageData(image, 0, 0);
  document.body.classList.replace("starting", "playing");
}

function toggleFullScreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  else if (document.fullscreenEnabled) void document.documentElement.requestFullscreen();
}

function followSize(act: Act): void {
  const resize = () => {
    const { width, height } = byId("game").getBoundingClientRect();
    const ratio = devicePixelRatio;
    act((game) => game.resize(Math.round(width * ratio), Math.round(height * ratio), ratio));
    matchMedia(`(resolution: ${ratio}dppx)`).addEventListener("change", resize, { once: true });
  };
  addEventListener("resize", resize);
  canvas.addEventListener("contextrestored", () => act((game) => game.redraw()));
  resize();
}

/** Or the browser may erase the games when it is short of room, and Safari after a week without a visit. */
async function askForLastingStorage(game: Game): Promise<void> {
  if (!isSecureContext) return;
  // Only an answer that takes its time shows that the browser has put the question to the player.
  const explaining = setTimeout(() => (byId("aside").textContent = game.wordsOn("storage")), 1000);
  const patience = new Promise((done) => setTimeout(done, 15_000)); // The question may be left unanswered.
  await Promise.race([navigator.storage?.persist().catch(() => false), patience]);
  clearTimeout(explaining);
  byId("aside").textContent = "";
}

function adviseOnPhone(game: Game): void {
  if (!matchMedia("(max-width: 600px) and (orientation: portrait)").matches) return;
  byId("aside").textContent = game.wordsOn("phone");
  for (const sign of ["resize", "pointerup"]) addEventListener(sign, () => (byId("aside").textContent = ""), { once: true });
}

function keepGames(game: Game): void {
  storage.events.addEventListener("saved", forgetAddress);
  storage.events.addEventListener("saved", () => void askForLastingStorage(game), { once: true });
  addEventListener("beforeunload", (event) => {
    if (game.wouldLoseAGame()) event.preventDefault();
  });
}

async function unpacked(base64: string): Promise<ArrayBuffer> {
  const packed = await (await fetch(`data:application/octet-stream;base64,${base64}`)).blob();
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

async function start(): Promise<void> {
  const code = await WebAssembly.compile(await unpacked(byId("code").textContent));
  byId("code").remove();
  const module = await startModule(code);

  const updateMirror = () => mirror.show(game.read());
  const clock = new Clock(() => game.step(), updateMirror);
  const glide: Act = (action) => {
    action(game);
    clock.wake();
  };
  const act: Act = (action) => {
    glide(action);
    updateMirror();
  };
  const mirror = new Mirror(byId("game"), byId("news"), act);
  const speaker = new Speaker();
  module.page = {
    address: plainAddress(),
    // The game may be in the middle of a step, so it is told afterwards.
    wake: () => queueMicrotask(() => glide(() => game.redraw())),
    show,
    toggleFullScreen,
    announce: (text) => mirror.announce(text),
    copyText: (text) => void copyText(act, text),
    download,
    chooseFiles,
    paste: () => void paste(act, module),
    hireWorker: (lane) => hireWorker(code, module, lane),
    measureText,
    drawText,
    speaker,
    storage,
  };
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  const game: Game = new module.Game(navigator.languages, high, low);

  followSize(act);
  openAddress(act);
  // Unlike "hashchange", it also comes when the same link is opened again.
  addEventListener("popstate", () => openAddress(act));
  for (const gesture of ["pointerup", "keydown", "click"]) addEventListener(gesture, () => speaker.allow(), true);
  listenToPointer(byId("game"), mirror, act, glide);
  listenToKeys(mirror, act);
  listenForFiles(act, module);
  keepGames(game);
  adviseOnPhone(game);
  // It is also where Tab arrives when it leaves the game, in an app's window that has nothing else to go to.
  const licences = new Blob([byId("licences").textContent], { type: "text/plain" });
  byId("notices").setAttribute("href", URL.createObjectURL(licences));

  // Only the hosted page has a manifest. Without HTTPS it plays all the same, but not offline.
  if (document.querySelector("link[rel=manifest]") && isSecureContext)
    navigator.serviceWorker?.register("offline.js").catch(() => undefined);
}

// After a trap, the module's memory can't be trusted.
addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError) document.body.className = "stopped";
});

start().catch((error: unknown) => {
  document.body.className = "failed";
  console.error(error);
});
