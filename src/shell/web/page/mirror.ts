// The game's controls and texts as real elements, unseen, each over its picture. They are what a screen reader reads,
// and a field among them is what raises a tablet's keyboard and works with an input method.
import type { Act, Item, Reading } from "./module";

const tags = {
  text: "p",
  heading: "h2",
  image: "div",
  button: "button",
  toggle: "button",
  choice: "button",
  field: "input",
  slider: "div",
} as const;
const roles: Partial<Record<Item["role"], string>> = { image: "img", toggle: "switch", slider: "slider" };

function setAttributes(element: HTMLElement, attributes: Record<string, string | number | boolean | undefined>): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === "") element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
}

function describe(element: HTMLElement, item: Item): void {
  const isWritten = tags[item.role] !== "div" && item.role !== "field";
  const isControl = item.role !== "text" && item.role !== "heading" && item.role !== "image";
  if (isWritten && element.textContent !== item.name) element.textContent = item.name;
  const [left, top, width, height] = item.rect.map((pixels) => pixels / devicePixelRatio);
  setAttributes(element, {
    role: roles[item.role],
    tabindex: item.focusable && item.enabled ? 0 : isControl ? -1 : undefined,
    "aria-label": isWritten ? undefined : item.name,
    "aria-description": item.description,
    "aria-disabled": item.enabled ? undefined : true,
    "aria-checked": item.role === "toggle" ? item.on : undefined,
    "aria-pressed": item.role === "choice" ? item.on : undefined,
    "aria-valuenow": item.role === "slider" ? Math.round(item.part * 100) : undefined,
    "aria-valuetext": item.role === "slider" ? item.value : undefined,
    style: `left:${left}px;top:${top}px;width:${width}px;height:${height}px`,
  });
}

export class Mirror {
  private readonly elements = new Map<string, HTMLElement>();
  private readonly ids = new WeakMap<EventTarget, string>();
  private reading: Reading | undefined;
  private isShowing = false;
  private isComposing = false;
  private hasLeft = false; // The focus has gone out of the game, and must not be pulled back.

  constructor(
    private readonly root: HTMLElement,
    private readonly news: HTMLElement,
    private readonly act: Act,
  ) {
    root.addEventListener("focusin", (event) => {
      const id = this.idOf(event.target);
      if (this.isShowing || id === undefined) return;
      this.enter();
      if (id !== this.reading?.focused) act((game) => game.focusItem(id));
    });
    document.addEventListener("focusin", (event) => {
      if (event.target instanceof HTMLAnchorElement) this.hasLeft = true;
    });
    root.addEventListener("compositionstart", () => (this.isComposing = true));
    root.addEventListener("compositionend", () => {
      this.isComposing = false;
      this.passOnField();
    });
    root.addEventListener("input", () => this.passOnField());
    document.addEventListener("selectionchange", () => this.passOnField(), true);
  }

  idOf(target: EventTarget | null): string | undefined {
    return target ? this.ids.get(target) : undefined;
  }

  enter(): void {
    this.hasLeft = false;
  }

  /**
   * Whether this Tab is the browser's, to take the focus out of the game or back in. It leaves after the last control,
   * or where it goes round the choices of a turn, after twice as many presses as there are stops.
   */
  letsTabGo(backwards: boolean, tabsInARow: number): boolean {
    if (this.hasLeft || !this.reading) return true;
    const stops = this.reading.items.filter((item) => item.focusable && item.enabled);
    const isAtEnd = stops.at(backwards ? 0 : -1)?.id === this.reading.focused;
    const goesRound = this.reading.tabGoesRound;
    if (tabsInARow <= Math.max(2 * stops.length, 8) && (goesRound || !isAtEnd)) return false;
    this.hasLeft = true;
    document.getElementById(backwards ? "before" : "after")?.focus();
    return true;
  }

  /** A tablet shows its keyboard only if a field takes the focus during a tap. */
  raiseKeyboard(x: number, y: number): void {
    const field = document.activeElement;
    if (!(field instanceof HTMLInputElement) || document.elementFromPoint(x, y) !== field) return;
    field.blur();
    field.focus();
  }

  announce(text: string): void {
    const mostKept = 20;
    this.news.append(Object.assign(document.createElement("p"), { textContent: text }));
    if (this.news.children.length > mostKept) this.news.firstElementChild?.remove();
  }

  show(reading: Reading): void {
    this.reading = reading;
    this.isShowing = true;
    document.documentElement.lang = reading.language;
    setAttributes(this.root, { "aria-label": reading.title });
    const wanted = new Map(reading.items.map((item) => [item.id, item]));
    for (const [id, element] of this.elements) {
      const item = wanted.get(id);
      if (item && tags[item.role] === element.localName) continue;
      element.remove();
      this.elements.delete(id);
    }
    let next = this.root.firstElementChild;
    for (const item of reading.items) {
      const element = this.elementFor(item);
      describe(element, item);
      if (element instanceof HTMLInputElement) this.fill(element, item);
      if (element === next) next = next.nextElementSibling;
      else this.root.insertBefore(element, next);
    }
    const focused = this.elements.get(reading.focused) ?? this.root;
    if (!this.hasLeft && document.activeElement !== focused) focused.focus({ preventScroll: true });
    this.isShowing = false;
  }

  private elementFor(item: Item): HTMLElement {
    let element = this.elements.get(item.id);
    if (!element) {
      element = document.createElement(tags[item.role]);
      if (item.role === "field") setAttributes(element, { autocomplete: "off", autocorrect: "off", spellcheck: false });
      this.elements.set(item.id, element);
      this.ids.set(element, item.id);
    }
    return element;
  }

  private fill(field: HTMLInputElement, item: Item): void {
    if (this.isComposing) return;
    if (field.value !== item.value) field.value = item.value;
    // Safari gives the focus to a field whose selection is set.
    if (item.id !== this.reading?.focused) return;
    const [anchor, caret] = [item.beforeAnchor.length, item.beforeCaret.length];
    const [start, end] = [Math.min(anchor, caret), Math.max(anchor, caret)];
    if (field.selectionStart !== start || field.selectionEnd !== end)
      field.setSelectionRange(start, end, caret < anchor ? "backward" : "forward");
  }

  private passOnField(): void {
    const field = document.activeElement;
    const item = this.reading?.items.find(({ id }) => id === this.reading?.focused);
    if (!(field instanceof HTMLInputElement) || !item || this.idOf(field) !== item.id) return;
    const ends = [field.selectionStart, field.selectionEnd].map((end) => field.value.slice(0, end ?? 0));
    const [anchor = "", caret = ""] = field.selectionDirection === "backward" ? ends.reverse() : ends;
    if (field.value !== item.value || anchor !== item.beforeAnchor || caret !== item.beforeCaret)
      this.act((game) => game.edit(field.value, anchor, caret));
  }
}
