// Names in scripts that the built-in fonts lack, and emoji, for paint/web/drawn_text.cpp.
import type { View } from "./module";

interface Phrase {
  text: string;
  style: string;
  family: string;
  em: number;
  rightToLeft: boolean;
}

const canvas = new OffscreenCanvas(1, 1); // A worker that exports has no document.

function penFor(phrase: Phrase): OffscreenCanvasRenderingContext2D {
  const pen = canvas.getContext("2d", { willReadFrequently: true })!;
  pen.font = `${phrase.style} ${phrase.em}px ${phrase.family}`;
  pen.direction = phrase.rightToLeft ? "rtl" : "ltr";
  pen.textAlign = "left";
  pen.fillStyle = "white";
  return pen;
}

export function measureText(phrase: Phrase): number {
  return penFor(phrase).measureText(phrase.text).width;
}

export function drawText(phrase: Phrase, x: number, y: number, width: number, pixels: View): void {
  canvas.width = width;
  canvas.height = pixels.length / 4 / width;
  const pen = penFor(phrase);
  pen.fillText(phrase.text, x, y);
  pixels.set(pen.getImageData(0, 0, canvas.width, canvas.height).data);
}
