// Builds the game and serves it, with a relay for games by link: `node serve.js [PORT [HOST]]`.

import { Relay } from "./link/relay.js";
import { addressesOf, createSite } from "./link/site.js";

/** @param {string} reason */
function quit(reason) {
  console.error(reason);
  process.exit(1);
}

const [port = "8000", host = ""] = process.argv.slice(2);
if (!/^\d+$/.test(port) || Number(port) > 65535) quit("Usage: node serve.js [PORT [HOST]]");

await import("./build.js");

const server = createSite(new Relay());
server.on("error", ({ message }) => quit(`Cannot serve the game: ${message}`));
server.listen(Number(port), host || "127.0.0.1", () => {
  const bound = /** @type {import("node:net").AddressInfo} */ (server.address());
  for (const address of addressesOf(bound)) console.log(`Play at ${address}`);
});
