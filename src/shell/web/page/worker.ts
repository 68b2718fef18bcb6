// A worker: it is sent the module's code, and then does jobs in the order in which they come.
import { type Module, type Page, startModule } from "./module";
import { drawText, measureText } from "./text";
import type { Answer, Question } from "./workers";

let started: Promise<Module>;

onmessage = ({ data }: MessageEvent<WebAssembly.Module | Question>) => {
  if (data instanceof WebAssembly.Module) {
    // Of all that the page does, a job needs only text.
    started = startModule(data).then((module) => Object.assign(module, { page: { measureText, drawText } as Page }));
    return;
  }
  const { work, question } = data;
  started
    .then((module) => {
      module.runJob(work, question, (view, isLast) => {
        const bytes = view.slice();
        postMessage({ bytes, isLast } satisfies Answer, { transfer: [bytes.buffer] });
      });
    })
    .catch(reportError);
};
