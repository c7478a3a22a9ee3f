// The server's end of a game by link. It holds each visitor's latest message, and reads none of them.
// The host receives the messages of all other visitors, and they receive the host's. The players'
// own saves decide who is playing, so the relay may forget a room at any time.
//
//   GET  /relay?key=K         the name of the visitor whose secret key is K
//   GET  /relay/ROOM?key=K    server-sent events: the messages for this visitor
//   POST /relay/ROOM?key=K    this visitor's message

import { createHash } from "node:crypto";

/** @import { IncomingMessage, ServerResponse } from "node:http" */
/** @typedef {{ message: string, lines: Set<ServerResponse> }} Visitor */
/** @typedef {{ visitors: Map<string, Visitor>, usedAt: number }} Room */

const LIMITS = {
  rooms: 1000,
  ageMs: 24 * 3600_000,
  messageBytes: 1024,
  guestsPerRoom: 8,
  linesPerVisitor: 4,
};
const HEARTBEAT_MS = 15_000;

/**
 * A visitor is named after their key, so nobody can speak for them, even after a restart.
 * A room has the name of its host.
 * @param {string} key
 */
const nameOf = (key) => createHash("sha256").update(key).digest("base64url").slice(0, 22);

/** @param {Visitor} visitor */
const isHere = ({ lines }) => lines.size > 0;

/** @param {string} host @param {Room} room */
function broadcast(host, { visitors }) {
  for (const [name, { message: yours, lines }] of visitors) {
    const others = [...visitors]
      .filter(([other]) => (other === host) !== (name === host))
      .map(([name, visitor]) => ({ name, message: visitor.message, isHere: isHere(visitor) }));
    for (const line of lines) {
      // A connection that is not being read would fill the memory.
      if (!line.write(`data: ${JSON.stringify({ yours, others })}\n\n`)) line.destroy();
    }
  }
}

export class Relay {
  /** The least recently used comes first. @type {Map<string, Room>} */
  #rooms = new Map();

  /** @param {Partial<typeof LIMITS>} [limits] */
  constructor(limits) {
    this.limits = { ...LIMITS, ...limits };
    setInterval(() => {
      this.#expire();
      for (const [host, room] of this.#rooms) broadcast(host, room);
    }, HEARTBEAT_MS).unref();
  }

  /** @param {IncomingMessage} request @param {ServerResponse} response */
  async handle(request, response) {
    const [, host, query] = `${request.url}`.match(/^\/relay(?:\/([\w-]{22}))?\?(.*)$/) ?? [];
    const key = new URLSearchParams(query).get("key") ?? "";
    response.setHeader("cache-control", "no-store");
    /** @param {number} status @param {string} [text] */
    const answer = (status, text) => void response.writeHead(status).end(text);

    if (!/^[\w-]{7,64}$/.test(key)) return answer(400, "The room or the key is malformed.");
    if (request.method !== "GET" && request.method !== "POST") return answer(405);
    if (!host) return answer(200, JSON.stringify({ room: nameOf(key) }));

    const message = request.method === "POST" ? await this.#read(request) : undefined;
    if (message === null) return answer(413, "The message is too long, or is not URL-safe ASCII.");
    const [room, name] = [this.#enter(host), nameOf(key)];
    const visitor = room && this.#admit(room, host, name);
    if (!room || !visitor) return answer(503, "The relay is full. Try again later.");

    if (message === undefined) {
      this.#listen(visitor, response, () => broadcast(host, room));
    } else {
      // This keeps the guests in the order of their first messages, so the first to join gets the seat.
      if (!visitor.message) room.visitors.delete(name);
      room.visitors.set(name, Object.assign(visitor, { message }));
      answer(204);
    }
    broadcast(host, room);
  }

  /** @param {IncomingMessage} request */
  async #read(request) {
    let text = "";
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      text += chunk;
      if (text.length > this.limits.messageBytes) return null;
    }
    return /^[\w.~-]*$/.test(text) ? text : null;
  }

  /** @param {string} host */
  #enter(host) {
    this.#expire();
    let room = this.#rooms.get(host);
    if (!room && this.#rooms.size >= this.limits.rooms) {
      const idle = [...this.#rooms].find(([, it]) => ![...it.visitors.values()].some(isHere));
      if (!idle) return null;
      this.#rooms.delete(idle[0]);
    }
    room ??= { visitors: new Map(), usedAt: 0 };
    room.usedAt = Date.now();
    this.#rooms.delete(host);
    this.#rooms.set(host, room);
    return room;
  }

  /** @param {Room} room @param {string} host @param {string} name */
  #admit({ visitors }, host, name) {
    const guests = [...visitors].filter(([it]) => it !== host);
    if (name !== host && !visitors.has(name) && guests.length >= this.limits.guestsPerRoom) {
      // A visitor who has sent nothing is dropped first. A page sends its message again when the relay lacks it.
      const away = guests.filter(([, it]) => !isHere(it));
      const dropped = away.find(([, it]) => !it.message) ?? away.at(-1);
      if (!dropped) return null;
      visitors.delete(dropped[0]);
    }
    if (!visitors.has(name)) visitors.set(name, { message: "", lines: new Set() });
    return visitors.get(name);
  }

  /** @param {Visitor} visitor @param {ServerResponse} response @param {() => void} onClose */
  #listen({ lines }, response, onClose) {
    if (lines.size >= this.limits.linesPerVisitor) {
      const [oldest] = lines;
      lines.delete(oldest);
      oldest.destroy();
    }
    lines.add(response.writeHead(200, { "content-type": "text/event-stream" }));
    response.on("close", () => {
      lines.delete(response);
      onClose();
    });
  }

  #expire() {
    for (const [host, room] of this.#rooms) {
      if (Date.now() - room.usedAt < this.limits.ageMs) break;
      for (const { lines } of room.visitors.values()) for (const line of lines) line.destroy();
      this.#rooms.delete(host);
    }
  }
}
