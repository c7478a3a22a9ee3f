// One side of a series of games by link. A `Peer` plays each game. This adds the count of games and
// the wish for another, and picks out the friend among those who have opened the link.

import { Coord, Peer, Player, SeabattleError } from "../seabattle/index.js";
import { NO_SCORE, readScore, readTime, withWin } from "../tables/table.js";

/** @import { CellLike } from "../seabattle/index.js" */
/** @import { Ticket, Visitor } from "./wire.js" */

/** @typedef {Ticket & { guest?: string }} Seat A host records the relay's name for the guest. */
/** @typedef {"ours" | "theirs" | null} Loss Which side's save has lost moves. */
/** @typedef {{ ticket: Seat, peer: string, notes: Series["notes"] }} SeriesSave */

/** The only errors that prove a lie. Any other can be an accident. */
const LIES = ["impossible_answer", "commitment_mismatch", "wrong_answer"];

export class Series {
  /** What is stored beside the peer. */
  notes = {
    /** When either side last did something new. */
    playedAt: Date.now(),
    round: 0,
    earlier: NO_SCORE,
    wishes: false,
    hasFriend: false,
    isTaken: false,
    isLieProven: false,
    /** Shots of a salvo that were chosen while an earlier one was waiting for its answer. @type {string[]} */
    queue: [],
  };
  friendWishes = false;
  /** The loss that the friend's latest message proves. @type {Loss} */
  #foundLoss = null;
  /** The loss that the friend says they have found. @type {Loss} */
  #reportedLoss = null;

  /** @param {Seat} ticket @param {Peer} peer */
  constructor(ticket, peer) {
    this.ticket = ticket;
    this.peer = peer;
  }

  /** Ignores the `isCheated` of version 0.1, which was also set when a browser had only lost moves. @param {SeriesSave} save */
  static fromSave({ ticket, peer, notes }) {
    const series = new Series(ticket, Peer.fromJson(peer));
    if (typeof ticket.key !== "string" || !Number.isSafeInteger(notes.round))
      throw new Error("not a game by link");
    series.notes = {
      playedAt: readTime(notes.playedAt),
      round: notes.round,
      earlier: readScore(notes.earlier),
      wishes: notes.wishes,
      hasFriend: notes.hasFriend ?? Boolean(ticket.guest || notes.round || series.peer.view),
      isTaken: notes.isTaken ?? false,
      isLieProven: notes.isLieProven ?? false,
      queue: (notes.queue ?? []).map((cell) => `${new Coord(cell)}`),
    };
    return series;
  }

  /** @returns {SeriesSave} */
  toSave() {
    return { ticket: this.ticket, peer: this.peer.toJson(), notes: this.notes };
  }

  get isHost() {
    return this.peer.player === Player.P1;
  }

  /** True for a host whose invitation nobody has accepted yet. */
  get isInviting() {
    return this.isHost && !this.notes.hasFriend;
  }

  /** True once the result is known, which may be before the fleets have been compared. */
  get isDecided() {
    return this.notes.isLieProven || ["revealing", "over"].includes(this.peer.phase);
  }

  get winner() {
    const { phase, player, view, winner } = this.peer;
    if (this.notes.isLieProven) return player;
    if (phase !== "revealing") return winner;
    // A resigner's view goes on until the other side has seen the resignation.
    return view?.isOver ? view.winner : Player.opponent(player);
  }

  get score() {
    return withWin(this.notes.earlier, this.winner);
  }

  /** The shots that have no answer yet. */
  get calls() {
    return [...(this.peer.scene().calls ?? []), ...this.notes.queue].map((it) => new Coord(it));
  }

  /** How many more shots the player may choose in this turn. */
  get shotsToChoose() {
    const { view, player } = this.peer;
    return view?.turn === player && !this.isDecided ? view.shotsLeft - this.calls.length : 0;
  }

  /** Often only one side can tell that moves were lost, so it tells the other. */
  get loss() {
    return this.#foundLoss ?? this.#reportedLoss;
  }

  /** All that this side has to say: the round, the wish for a rematch, any loss, and the peer's message. */
  get message() {
    const { round, wishes } = this.notes;
    return [round, Number(wishes), this.#foundLoss, this.peer.message()].join(".");
  }

  /** @param {(peer: Peer) => void} move */
  play(move) {
    move(this.peer);
    this.notes.playedAt = Date.now();
  }

  /** @param {CellLike} cell */
  fire(cell) {
    if (!this.peer.isWaiting || this.shotsToChoose === 0) return this.play((it) => it.fire(cell));
    this.peer.view?.checkShot(cell);
    const name = `${new Coord(cell)}`;
    if (!this.calls.map(String).includes(name)) this.notes.queue.push(name);
  }

  /** @param {Visitor[]} visitors */
  friendAmong(visitors) {
    return visitors.find(
      ({ name }) => name === (this.isHost ? this.ticket.guest : this.ticket.room),
    );
  }

  /** Takes in the visitors' latest messages. A repeated message changes nothing. @param {Visitor[]} visitors */
  hear(visitors) {
    // Anyone with the link could forge a guest's message, so a host listens to the first guest alone.
    for (const visitor of visitors) {
      const isOpenToAll = this.isHost && !this.ticket.guest;
      if (!isOpenToAll && visitor !== this.friendAmong(visitors)) continue;
      try {
        this.#receive(visitor.message);
        if (isOpenToAll && this.notes.hasFriend) this.ticket.guest = visitor.name;
      } catch (error) {
        if (!(error instanceof SeabattleError)) throw error;
        this.#noteFailure(error);
      }
    }
  }

  /** @param {string} message */
  #receive(message) {
    const [, round, wish, loss, said] = message.match(/^(\d+)\.([01])\.(\w*)\.(.+)$/) ?? [];
    if (said) this.#reportedLoss = loss ? (loss === "ours" ? "theirs" : "ours") : null;
    const [ahead, { notes, peer }] = [Number(round) - this.notes.round, this];
    if (ahead === 0 && !notes.isLieProven) {
      const progress = peer.progress;
      peer.receive(said);
      [this.#foundLoss, this.friendWishes] = [null, wish === "1"];
      if (peer.progress > progress) [notes.playedAt, notes.hasFriend] = [Date.now(), true];
      this.#fireQueue();
      // A side can ask for a rematch only once its game is over, so the old peer is no longer needed.
      if (this.isHost && notes.wishes && this.friendWishes) this.#begin(Peer.invite(peer.rules));
    } else if (ahead === 1 && !this.isHost && notes.wishes) this.#begin(Peer.accept(said));
    else if (ahead > 0 && !this.isHost && !notes.hasFriend) notes.isTaken = true;
    else if (ahead > 0) this.#foundLoss = "ours";
  }

  /** @param {SeabattleError} error */
  #noteFailure({ code, reason }) {
    const { notes } = this;
    if (reason === "behind") this.#foundLoss = "ours";
    else if (!notes.hasFriend) notes.isTaken ||= reason === "taken";
    else if (LIES.includes(code)) notes.isLieProven = this.peer.phase !== "over";
    else if (["contradiction", "other-game", "taken"].includes(`${reason}`))
      this.#foundLoss = "theirs";
  }

  #fireQueue() {
    const { notes, peer } = this;
    if (this.isDecided || peer.view?.turn !== peer.player) notes.queue = [];
    if (notes.queue.length === 0 || peer.isWaiting) return;
    if (notes.queue.length === peer.view?.shotsLeft) peer.fireSalvo(notes.queue.splice(0));
    else peer.fire(notes.queue.splice(0, 1)[0]);
  }

  /** @param {Peer} peer */
  #begin(peer) {
    const round = this.notes.round + 1;
    this.notes = { ...this.notes, round, earlier: this.score, wishes: false, playedAt: Date.now() };
    [this.peer, this.friendWishes] = [peer, false];
  }
}
