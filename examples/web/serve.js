// Builds the library into this folder, and serves the folder: `node examples/web/serve.js [PORT]`.
// After that the folder is a whole site, which any static host can serve.

import { execFileSync } from "node:child_process";
import { cpSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";

/** @type {Record<string, string>} */
const TYPES = { html: "text/html", css: "text/css", js: "text/javascript" };

/** @param {string} path */
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

console.log("Building the library. The first time takes a minute or two.");
execFileSync(process.execPath, [here("../../bindings/js/build/main.js")], { stdio: "inherit" });
rmSync(here("seabattle"), { recursive: true, force: true });
cpSync(here("../../bindings/js/dist"), here("seabattle"), { recursive: true });

const server = createServer(async ({ url = "/" }, response) => {
  // Only plain names match, so no path leads out of the folder.
  const [path, type] =
    url.replace(/^\/(\?.*)?$/, "/index.html").match(/^(?:\/[\w-]+)+\.(html|css|js)$/) ?? [];
  const file = path && (await readFile(here(`.${path}`)).catch(() => null));
  if (file)
    response.writeHead(200, { "content-type": `${TYPES[`${type}`]}; charset=utf-8` }).end(file);
  else response.writeHead(404).end();
});
server.listen(Number(process.argv[2] ?? 8000), "127.0.0.1", () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`Play at http://127.0.0.1:${port}/`);
});
