// Files and pasted text that come in, and files that go out.
import type { Act, Module, View } from "./module";

async function openFile(act: Act, module: Module, file: File): Promise<void> {
  const startOf = async (size: number) => new Uint8Array(await file.slice(0, size).arrayBuffer());
  const bytes = await startOf(100)
    .then((start) => startOf(module.mostBytesOf(file.name, start)))
    .catch(() => undefined);
  act((game) => (bytes ? game.openFile(file.name, bytes) : game.refuseFile(file.name)));
}

/** Files if there are any, and otherwise the text. */
async function take(act: Act, module: Module, files: FileList | null | undefined, text?: string): Promise<void> {
  if (!files?.length && text !== undefined) {
    const bytes = new TextEncoder().encode(text).slice(0, module.mostBytesOf("", new Uint8Array()));
    act((game) => game.paste(bytes));
  }
  for (const file of Array.from(files ?? [])) await openFile(act, module, file);
}

// Safari forgets a chooser that nothing holds.
const chooser = Object.assign(document.createElement("input"), { type: "file" });

export function listenForFiles(act: Act, module: Module): void {
  chooser.addEventListener("change", () => void take(act, module, chooser.files));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    void take(act, module, event.dataTransfer?.files, event.dataTransfer?.getData("text/plain"));
  });
  addEventListener("paste", ({ target, clipboardData }) => {
    // A spreadsheet copies a picture of its cells too, as a file.
    if (!(target instanceof HTMLInputElement)) void take(act, module, null, clipboardData?.getData("text/plain"));
  });
}

/** For a button. The browser may ask the user first, and without HTTPS it never allows it. */
export async function paste(act: Act, module: Module): Promise<void> {
  try {
    await take(act, module, null, await navigator.clipboard.readText());
  } catch {
    queueMicrotask(() => act((game) => game.tell("no paste")));
  }
}

export function chooseFiles(several: boolean): void {
  chooser.multiple = several;
  chooser.value = "";
  chooser.click();
}

export function download(name: string, bytes: View): void {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
