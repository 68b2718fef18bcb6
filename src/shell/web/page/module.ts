// The two sides of the WebAssembly module, and starting it. The C++ side is in ../bindings.cpp.
import createModule from "bastide-module";

import type { Speaker } from "./speaker";
import type * as storage from "./storage";
import type { drawText, measureText } from "./text";
import type { HiredWorker } from "./workers";

export interface Item {
  id: string;
  role: "text" | "heading" | "image" | "button" | "toggle" | "choice" | "field" | "slider";
  name: string;
  description: string;
  rect: [x: number, y: number, width: number, height: number];
  enabled: boolean;
  focusable: boolean;
  on: boolean;
  value: string;
  // A selection is given by the text before its ends, since C++ counts bytes and a page counts UTF-16.
  beforeAnchor: string;
  beforeCaret: string;
  part: number;
}

export interface Reading {
  language: string;
  title: string;
  items: Item[];
  focused: string;
  tabGoesRound: boolean;
}

export type Topic = "no clipboard" | "no paste" | "storage" | "phone";

export interface Game {
  step(): number;
  redraw(): void;
  resize(width: number, height: number, density: number): void;
  move(x: number, y: number): void;
  press(x: number, y: number, secondary: boolean, shift: boolean): void;
  release(x: number, y: number, secondary: boolean): void;
  leave(): void;
  scroll(x: number, y: number, notches: number): void;
  slide(x: number, y: number, notches: number, across: number, down: number): void;
  pinch(x: number, y: number, factor: number): void;
  pressFinger(finger: number, x: number, y: number): void;
  moveFinger(finger: number, x: number, y: number): void;
  liftFinger(finger: number, x: number, y: number): void;
  key(name: string, shift: boolean, control: boolean, repeat: boolean): boolean;
  edit(text: string, beforeAnchor: string, beforeCaret: string): void;
  pressItem(id: string): void;
  focusItem(id: string): void;
  read(): Reading;
  openFile(name: string, bytes: Uint8Array): void;
  paste(text: Uint8Array): void;
  refuseFile(name: string): void;
  openLink(text: string): void;
  wordsOn(topic: Topic): string;
  tell(topic: Topic): void;
  wouldLoseAGame(): boolean;
}

/** Gives the game something, and then brings the picture and its mirror up to date. */
export type Act = (action: (game: Game) => void) => void;

/** A view into the module's memory, good only until the call returns. */
export type View = Uint8Array<ArrayBuffer>;

export interface Page {
  address: string;
  wake(): void;
  show(pixels: View, width: number): void;
  toggleFullScreen(): void;
  announce(text: string): void;
  copyText(text: string): void;
  download(name: string, bytes: View): void;
  chooseFiles(several: boolean): void;
  paste(): void;
  hireWorker(lane: number): HiredWorker;
  measureText: typeof measureText;
  drawText: typeof drawText;
  speaker: Speaker;
  storage: typeof storage;
}

export interface Module {
  page: Page;
  Game: new (languages: readonly string[], entropyHigh: number, entropyLow: number) => Game;
  mostBytesOf(name: string, start: Uint8Array): number;
  runJob(work: number, question: Uint8Array, post: (bytes: View, isLast: boolean) => void): void;
  takeAnswer(lane: number, bytes: Uint8Array, isLast: boolean): void;
}

export function startModule(code: WebAssembly.Module): Promise<Module> {
  return new Promise((resolve, reject) => {
    createModule({
      instantiateWasm: (imports, done) => void WebAssembly.instantiate(code, imports).then(done, reject),
    }).then((module) => resolve(module as Module), reject);
  });
}
