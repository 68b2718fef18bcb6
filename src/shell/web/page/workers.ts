// The page's end of the workers that paint and think. jobs/web/queue.cpp decides who does what.
import type { Module, View } from "./module";

export interface Question {
  work: number;
  question: Uint8Array;
}
export interface Answer {
  bytes: Uint8Array;
  isLast: boolean;
}
export interface HiredWorker {
  run(work: number, question: View): void;
  dismiss(): void;
}

// A page that is opened as a file may start a worker only from a blob.
const address = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

export function hireWorker(code: WebAssembly.Module, module: Module, lane: number): HiredWorker {
  const worker = new Worker(address);
  worker.onmessage = ({ data }: MessageEvent<Answer>) => module.takeAnswer(lane, data.bytes, data.isLast);
  worker.onerror = () => (document.body.className = "stopped"); // It has run out of memory, say.
  worker.postMessage(code);
  return {
    run(work, view) {
      const question = view.slice();
      worker.postMessage({ work, question } satisfies Question, [question.buffer]);
    },
    dismiss() {
      worker.onmessage = null;
      worker.terminate();
    },
  };
}
