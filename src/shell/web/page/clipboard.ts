import type { Act } from "./module";

/** The only way for a page without HTTPS, as on a school's own server. */
function copyByCommand(text: string): boolean {
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("copy", fill, true);
  const isCopied = document.execCommand("copy");
  removeEventListener("copy", fill, true);
  return isCopied;
}

export async function copyText(act: Act, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A page without HTTPS fails at once, while the game is still in the middle of its step.
    if (!copyByCommand(text)) queueMicrotask(() => act((game) => game.tell("no clipboard")));
  }
}
