import type { Mirror } from "./mirror";
import type { Act } from "./module";

// The rest are the browser's.
const keysWithControl = ["z", "y", "o", "s", "ArrowLeft", "ArrowRight"];
// The rest are the field's.
const keysWithControlInField = ["z", "y", "o", "s"];
const keysInField = ["Tab", "Enter", "Escape", "ArrowUp", "ArrowDown", "PageUp", "PageDown", "F1"];

/** What the key says, or where that is no Latin letter, digit, + or -, what a Latin keyboard has in its place. */
function nameOf({ key, code }: KeyboardEvent): string {
  if (/^[a-z0-9+-]$/i.test(key)) return key.toLowerCase();
  if (code.startsWith("Digit")) return code.slice(-1);
  if (key === "=") return "+";
  if (code.startsWith("Key") && /^\p{L}$/u.test(key)) return code.slice(-1).toLowerCase();
  return key.length > 1 || key === " " ? key : "";
}

export function listenToKeys(mirror: Mirror, act: Act): void {
  let tabsInARow = 0;
  addEventListener("pointerdown", () => (tabsInARow = 0));
  addEventListener("keydown", (event) => {
    const name = nameOf(event);
    const control = event.ctrlKey || event.metaKey;
    if (event.altKey || event.isComposing || name === "Shift" || (control && !keysWithControl.includes(name))) return;
    if (event.target instanceof HTMLAnchorElement) return;
    const inField = event.target instanceof HTMLInputElement;
    if (inField && !(control ? keysWithControlInField.includes(name) : keysInField.includes(name))) return;

    tabsInARow = name === "Tab" ? tabsInARow + 1 : 0;
    if (name === "Tab" && mirror.letsTabGo(event.shiftKey, tabsInARow)) {
      tabsInARow = 0;
      return;
    }
    mirror.enter();
    act((game) => {
      if (game.key(name, event.shiftKey, control, event.repeat)) event.preventDefault();
    });
  });
  // Or Firefox would click the button that has the focus.
  addEventListener("keyup", (event) => {
    if (event.key === " " && event.target instanceof HTMLButtonElement) event.preventDefault();
  });
}
