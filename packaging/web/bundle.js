// usage: node bundle.js BUILD PACKAGES ICONS LICENCE...
// Puts the page, its script and the module that is in BUILD into one file, PACKAGES/bastide.html. PACKAGES/web has that
// page too, with what a host needs for installing it and for playing offline. One file means that an update is whole.
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";

import { buildSync } from "esbuild";

const [build = "", packages = "", icons = "", ...licenceFiles] = process.argv.slice(2);
const source = resolve(import.meta.dirname, "../../src/shell/web");
const site = join(packages, "web");
const iconSides = [192, 512];

/** @type {(entry: string, constants?: Record<string, unknown>) => string} */
function bundled(entry, constants = {}) {
  const { outputFiles } = buildSync({
    entryPoints: [join(source, entry)],
    bundle: true,
    minify: true,
    write: false,
    target: ["chrome103", "firefox113", "safari16.4"],
    alias: { "bastide-module": resolve(build, "bastide.js") },
    define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
  });
  return outputFiles.map((file) => file.text).join("");
}

const licences = licenceFiles.map((file) => `==== ${file.split("/").at(-1)}\n\n${readFileSync(file, "utf8")}`).join("\n");
/** @type {Record<string, string>} */
const parts = {
  icon: `data:image/png;base64,${readFileSync(join(icons, "64.png"), "base64")}`,
  code: gzipSync(readFileSync(join(build, "bastide.wasm")), { level: 9 }).toString("base64"),
  script: bundled("page/main.ts", { WORKER_SOURCE: bundled("page/worker.ts") }),
  licences: licences.replaceAll("<", "‹").replaceAll(">", "›"),
};
/** @type {(installing: string) => string} */
const page = (installing) =>
  readFileSync(join(source, "page/index.html"), "utf8").replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name] ?? installing);

const hosted = page('<link rel="manifest" href="app.webmanifest">\n<link rel="apple-touch-icon" href="192.png">');
const manifest = JSON.stringify({
  name: "Bastide",
  description: "An unofficial Carcassonne that explains every point",
  start_url: ".",
  display: "standalone",
  background_color: "#362216",
  theme_color: "#362216",
  icons: iconSides.map((side) => ({ src: `${side}.png`, sizes: `${side}x${side}`, type: "image/png" })),
});
const offline = bundled("offline/offline.ts", {
  RELEASE: createHash("sha256").update(hosted).update(manifest).digest("hex"),
  FILES: ["./", "app.webmanifest", "192.png"],
});

rmSync(site, { recursive: true, force: true });
mkdirSync(site, { recursive: true });
writeFileSync(join(packages, "bastide.html"), page(""));
writeFileSync(join(site, "index.html"), hosted);
writeFileSync(join(site, "app.webmanifest"), manifest);
writeFileSync(join(site, "offline.js"), offline);
writeFileSync(join(site, "licences.txt"), licences);
for (const side of iconSides) copyFileSync(join(icons, `${side}.png`), join(site, `${side}.png`));
