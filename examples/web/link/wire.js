// The page's end of the relay. It listens while the page is visible, and makes sure that the relay
// has this side's latest message.

/** @typedef {{ room: string, key: string }} Ticket The key is secret. */
/** @typedef {"lost" | "no-relay"} Failure */
/** @typedef {{ name: string, message: string, isHere: boolean }} Visitor */
/** @typedef {{ line: "connecting" | "open" | Failure, others: Visitor[] }} News */

const RELAY = new URL("../relay", import.meta.url);
const RETRY_MS = 1500;
const PATIENCE_MS = 10_000;
/** The relay sends an event every 15 seconds, so a connection that is silent for this long is dead. */
const SILENCE_MS = 40_000;

export function newKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** Asks the relay for a host's ticket. @returns {Promise<Ticket | Failure>} */
export async function bookRoom() {
  const key = newKey();
  try {
    const answer = await fetch(`${RELAY}?key=${key}`, { signal: AbortSignal.timeout(PATIENCE_MS) });
    if (answer.status >= 500) return "lost";
    // A static host answers too, but with a page or an error.
    const [, room] = (await answer.text()).match(/^{"room":"([\w-]{22})"}$/) ?? [];
    return room ? { room, key } : "no-relay";
  } catch {
    return "lost";
  }
}

export class Wire {
  /** @type {News} */
  news = { line: "connecting", others: [] };
  /** @type {EventSource | null} */
  #source = null;
  #heardAt = 0;
  /** This side's latest message. */
  #message = "";
  /** The copy of it that the relay has. */
  #delivered = "";
  #timer = window.setInterval(() => this.check(), RETRY_MS);

  /** @param {Ticket} ticket @param {() => void} onNews */
  constructor({ room, key }, onNews) {
    this.address = `${RELAY}/${room}?${new URLSearchParams({ key })}`;
    this.key = key;
    this.onNews = onNews;
    this.check();
  }

  /** Also works after `close`, so that a player's last move is sent when they leave. @param {string} message */
  send(message) {
    if (message === this.#message) return;
    this.#message = message;
    this.#post();
  }

  /** Reconnects and resends if necessary. A hidden tab disconnects, as a browser allows only six connections to a site. */
  check() {
    if (document.hidden || this.news.line === "no-relay") this.#disconnect();
    else if (!this.#source) this.#listen();
    else if (Date.now() - this.#heardAt > SILENCE_MS) this.#fail();
    else if (this.#message && this.#delivered !== this.#message) this.#post();
  }

  close() {
    clearInterval(this.#timer);
    this.#disconnect();
    this.onNews = () => {};
  }

  #disconnect() {
    this.#source?.close();
    this.#source = null;
  }

  #listen() {
    [this.#source, this.#heardAt] = [new EventSource(this.address), Date.now()];
    this.#source.onmessage = ({ data }) => {
      const { yours, others } = JSON.parse(data);
      [this.#heardAt, this.#delivered] = [Date.now(), yours];
      this.#report({ line: "open", others });
    };
    this.#source.onerror = () => this.#fail();
  }

  async #fail() {
    // Browsers stop retrying after some failures, so `check` does all retries.
    this.#disconnect();
    this.#report({ line: "lost", others: [] });
    if ((await bookRoom()) === "no-relay") this.#report({ line: "no-relay", others: [] });
  }

  /** @param {News} news */
  #report(news) {
    if (JSON.stringify(news) === JSON.stringify(this.news)) return;
    this.news = news;
    this.onNews();
  }

  #post() {
    // If this fails, `check` sees that the relay lacks the message.
    fetch(this.address, { method: "POST", body: this.#message, keepalive: true }).catch(() => {});
  }
}
