// Two visitors who play by link.

import { once } from "node:events";
import { createSite } from "../../../../examples/web/link/site.js";
import { click, newGame, PHONE, says, text, visit } from "./visitor.js";

export const SMALL = { preset: "custom", rows: "5", columns: "5", fleet: "3 2" };

/** A server of the test's own, which it may stop. */
export async function site(t, relay, port = 0) {
  const server = createSite(relay).listen(port, "127.0.0.1");
  await once(server, "listening");
  const stop = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  t.after(stop);
  return { port: server.address().port, url: `http://127.0.0.1:${server.address().port}/`, stop };
}

/** Returns the link. */
export async function invite(host, rules = SMALL) {
  await newGame(host, { opponent: "friend", ...rules });
  await says(host, "link", "http");
  return text(host, "link");
}

/** Plays up to the first shot. */
export async function pair(t, host, rules) {
  const link = await invite(host, rules);
  const guest = await visit(t, { ...PHONE, url: link });
  await click(guest, "join", "random", "ready");
  await click(host, "random", "ready");
  for (const page of [host, guest]) await says(page, "status", /to fire|Your shot|aiming/);
  const isHostFirst = !(await text(host, "status")).includes("aiming");
  const [first, second] = isHostFirst ? [host, guest] : [guest, host];
  return { host, guest, link, first, second };
}

export const fire = (page) => page.locator("#enemy .open").first().click();
