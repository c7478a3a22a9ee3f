// Headless Chromium: the one that CHROMIUM names, or else the one on the path.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";

export const require = createRequire(new URL("../../../bindings/js/", import.meta.url));

/** The headless shell comes first, because it needs much less processor time than a whole browser. */
const BROWSERS = ["chromium-headless-shell", "chromium", "google-chrome"];

export function chromium() {
  const folders = process.env.PATH.split(delimiter);
  const paths = BROWSERS.flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? paths.find(existsSync);
  return [require("playwright-core").chromium, { executablePath, args: ["--disable-quic"] }];
}

export function launch() {
  const [launcher, options] = chromium();
  return launcher.launch(options);
}

/** Starts a Node program, and waits until it prints its address. */
export async function serve(words, cwd) {
  const server = spawn(process.execPath, words, {
    cwd,
    stdio: ["ignore", "pipe", "inherit"],
    env: { ...process.env, NO_COLOR: "1" },
  });
  const ended = once(server, "exit").then(([code]) =>
    Promise.reject(new Error(`the server ended with ${code}`)),
  );
  const address = new Promise((resolve) => {
    server.stdout.on("data", (text) => {
      const found = `${text}`.match(/http:\/\/127\S+/);
      if (found) resolve(found[0]);
    });
  });
  return { url: await Promise.race([address, ended]), stop: () => server.kill() };
}
