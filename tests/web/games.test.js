// The recorded games, on the WebAssembly build.
import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { build, root } from "./visit.js";

test("every recorded game replays as expected", async () => {
  const code = new WebAssembly.Module(readFileSync(join(build, "web/bastide.wasm")));
  const { default: createModule } = await import(pathToFileURL(join(build, "web/bastide.js")));
  const module = await createModule({ instantiateWasm: (imports, done) => done(new WebAssembly.Instance(code, imports)) });
  const paths = globSync(join(root, "tests/games/*/*.json"));
  assert.ok(paths.length > 50);
  for (const path of paths) {
    const { expected, ...record } = JSON.parse(readFileSync(path, "utf8"));
    const answer = module.replay(JSON.stringify(record));
    if (expected.illegal) assert.match(answer, new RegExp(`\\bmove ${expected.illegal}\\b`), path);
    else assert.deepEqual(JSON.parse(answer), expected, path);
  }
});
