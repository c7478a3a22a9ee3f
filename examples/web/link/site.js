// A server for the game's files and, if it is given one, a relay.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { networkInterfaces } from "node:os";

/** @import { Relay } from "./relay.js" */

/** @type {Record<string, string>} */
const TYPES = {
  html: "text/html; charset=utf-8",
  css: "text/css; charset=utf-8",
  js: "text/javascript; charset=utf-8",
  svg: "image/svg+xml",
  woff2: "font/woff2",
};

/** @param {Relay} [relay] */
export function createSite(relay) {
  return createServer(async (request, response) => {
    const url = `${request.url}`;
    if (relay && url.startsWith("/relay"))
      return relay.handle(request, response).catch(() => response.destroy());
    // Only plain names match, so no path leads out of the folder.
    const [path, type] =
      url.replace(/^\/(\?.*)?$/, "/index.html").match(/^(?:\/[\w-]+)+\.(html|css|js|svg|woff2)$/) ??
      [];
    const file = path && (await readFile(new URL(`..${path}`, import.meta.url)).catch(() => null));
    if (file) response.writeHead(200, { "content-type": TYPES[`${type}`] }).end(file);
    else response.writeHead(404).end();
  });
}

/**
 * The addresses that a browser can use to reach a listening server.
 * @param {{ address: string, port: number }} bound
 */
export function addressesOf({ address, port }, interfaces = networkInterfaces()) {
  const all = Object.values(interfaces).flatMap((list) => list?.filter(isIPv4) ?? []);
  const shared = all.filter(({ internal }) => !internal);
  const hosts = ["0.0.0.0", "::"].includes(address)
    ? (shared.length > 0 ? shared : all).map((it) => it.address)
    : [address];
  return hosts.map((host) => `http://${host.includes(":") ? `[${host}]` : host}:${port}/`);
}

/** @param {{ family: string }} it */
const isIPv4 = ({ family }) => family === "IPv4";
