// The mouse, the wheel, fingers and pens. They go by position, through whatever part of the mirror they are on.
import type { Act } from "./module";
import type { Mirror } from "./mirror";

const pixelsANotch = [100, 3, 1]; // by a wheel event's `deltaMode`

function placeOf(event: MouseEvent): [number, number] {
  return [event.clientX * devicePixelRatio, event.clientY * devicePixelRatio];
}

/**
 * No event says that it is a trackpad's, but only a trackpad moves both ways at once. It is then taken to be in use
 * until a stroke begins with a whole notch, as a wheel's does.
 */
function trackpadDetector(): (event: WheelEvent) => boolean {
  let isTrackpad = false;
  let last = -Infinity;
  return (event) => {
    const begins = event.timeStamp - last > 250;
    last = event.timeStamp;
    if (event.deltaMode !== WheelEvent.DOM_DELTA_PIXEL) isTrackpad = false;
    else if (event.deltaX !== 0 && event.deltaY !== 0) isTrackpad = true;
    else if (begins && Math.abs(event.deltaY) >= 50) isTrackpad = false;
    return isTrackpad || event.deltaX !== 0;
  };
}

/** `glide` is for what comes many times a frame, and can wait for the next. */
export function listenToPointer(root: HTMLElement, mirror: Mirror, act: Act, glide: Act): void {
  let released = -Infinity;
  const isTrackpad = trackpadDetector();
  const isFinger = (event: PointerEvent) => event.pointerType === "touch";
  const isButton = (event: PointerEvent) => event.button === 0 || event.button === 2;

  root.addEventListener("pointerdown", (event) => {
    if (!isButton(event)) return;
    root.setPointerCapture(event.pointerId);
    mirror.enter();
    if (isFinger(event)) glide((game) => game.pressFinger(event.pointerId, ...placeOf(event)));
    else glide((game) => game.press(...placeOf(event), event.button === 2, event.shiftKey));
  });
  root.addEventListener("pointermove", (event) => {
    if (isFinger(event)) glide((game) => game.moveFinger(event.pointerId, ...placeOf(event)));
    else glide((game) => game.move(...placeOf(event)));
  });
  root.addEventListener("pointerup", (event) => {
    if (!isButton(event)) return;
    released = event.timeStamp;
    if (isFinger(event)) act((game) => game.liftFinger(event.pointerId, ...placeOf(event)));
    else act((game) => game.release(...placeOf(event), event.button === 2));
    if (event.pointerType !== "mouse") mirror.raiseKeyboard(event.clientX, event.clientY);
  });
  root.addEventListener("pointercancel", () => glide((game) => game.leave()));
  root.addEventListener("pointerleave", (event) => {
    if (!isFinger(event)) glide((game) => game.leave());
  });
  root.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const notches = -event.deltaY / (pixelsANotch[event.deltaMode] ?? 1);
      const slid = [-event.deltaX * devicePixelRatio, -event.deltaY * devicePixelRatio] as const;
      // A trackpad's pinch comes as a wheel with Ctrl held.
      if (event.ctrlKey) glide((game) => game.pinch(...placeOf(event), Math.exp(Math.max(-0.3, Math.min(notches, 0.3)))));
      else if (isTrackpad(event)) glide((game) => game.slide(...placeOf(event), notches, ...slid));
      else if (notches !== 0) glide((game) => game.scroll(...placeOf(event), notches));
    },
    { passive: false },
  );

  // A click that no pointer made is a screen reader's.
  root.addEventListener("click", (event) => {
    const id = mirror.idOf(event.target);
    if (id !== undefined && (event.detail === 0 || event.timeStamp - released > 500)) act((game) => game.pressItem(id));
  });
  // The game decides where the focus and the caret go.
  root.addEventListener("mousedown", (event) => {
    event.preventDefault();
    if (!document.hasFocus()) focus();
  });
  root.addEventListener("contextmenu", (event) => {
    if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
  });
}
