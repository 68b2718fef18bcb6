// Files that come in, and go out.
import type { Act, Module, View } from "./module";

async function openFile(act: Act, module: Module, file: File | undefined): Promise<void> {
  if (!file) return;
  const startOf = async (size: number) => new Uint8Array(await file.slice(0, size).arrayBuffer());
  const bytes = await startOf(100)
    .then((start) => startOf(module.mostBytesOf(file.name, start)))
    .catch(() => undefined);
  act((game) => (bytes ? game.openFile(file.name, bytes) : game.refuseFile(file.name)));
}

// Safari forgets a chooser that nothing holds.
const chooser = Object.assign(document.createElement("input"), { type: "file" });

export function listenForFiles(act: Act, module: Module): void {
  chooser.addEventListener("change", () => void openFile(act, module, chooser.files?.[0]));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    void openFile(act, module, event.dataTransfer?.files[0]);
  });
}

export function chooseFile(): void {
  chooser.value = "";
  chooser.click();
}

export function download(name: string, bytes: View): void {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
