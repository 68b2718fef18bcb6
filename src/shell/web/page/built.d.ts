// What packaging/web/bundle.js supplies.

declare module "bastide-module" {
  export default function createModule(options: {
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
  }): Promise<unknown>;
}

/** worker.ts, bundled. */
declare const WORKER_SOURCE: string;
