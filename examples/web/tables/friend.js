// One side of a game by link. A `Peer` holds the protocol; this adds only the count of games and the wish for another.

import { Coord, Fleet, Peer, Player, SeabattleError } from "../seabattle/index.js";
import { NO_SCORE, pictureOfGame, pictureOfScene, readScore, withWin } from "./table.js";

/** @import { CellLike, Notation } from "../seabattle/index.js" */
/** @import { News, Ticket } from "../link/wire.js" */
/** @import { Words } from "../words/index.js" */
/** @import { Table } from "./table.js" */

export const LINK_KEYS = "link ";
/** The only errors that prove a lie. Any other can be an accident. */
const LIES = ["impossible_answer", "commitment_mismatch", "wrong_answer"];

export class FriendTable {
  opponent = "friend";
  /** @type {Coord | null} */
  called = null;
  /** @type {News["line"]} */
  #line = "connecting";
  #friendWishes = false;
  #isBehind = false;
  /** What is stored beside the peer and the fleet. */
  #notes = { began: Date.now(), round: 0, earlier: NO_SCORE, wishes: false, isCheated: false };

  /** @param {Ticket} ticket @param {Peer} peer */
  constructor(ticket, peer) {
    this.key = LINK_KEYS + ticket.room;
    this.ticket = ticket;
    this.peer = peer;
    /** The fleet, until it is given to the peer. @type {Fleet | null} */
    this.draft = new Fleet(peer.rules);
    /** The fleet that was given, for a rematch. */
    this.placed = new Fleet(peer.rules);
  }

  /** @param {string} text */
  static fromSave(text) {
    const { ticket, peer, draft, placed, notes } = JSON.parse(text);
    const table = new FriendTable(ticket, Peer.fromJson(peer));
    table.draft = draft === null ? null : Fleet.fromJson(draft);
    table.placed = Fleet.fromJson(placed);
    table.#notes = { ...notes, earlier: readScore(notes.earlier) };
    return table;
  }

  toSave() {
    const [draft, placed] = [this.draft?.toJson() ?? null, this.placed.toJson()];
    const [ticket, peer, notes] = [this.ticket, this.peer.toJson(), this.#notes];
    return JSON.stringify({ ticket, peer, draft, placed, notes });
  }

  get began() {
    return this.#notes.began;
  }

  get rules() {
    return this.peer.rules;
  }

  get seat() {
    return this.peer.player;
  }

  /** @returns {Table["stage"]} */
  get stage() {
    if (this.#notes.isCheated || this.peer.phase === "over") return "over";
    if (this.#line === "full") return "closed";
    return this.draft && this.peer.phase === "placing" ? "placing" : "firing";
  }

  get offers() {
    const { isCheated, wishes } = this.#notes;
    if (this.stage === "over") return isCheated || wishes ? [] : ["again"];
    return this.stage === "firing" && this.peer.phase === "firing" ? ["resign"] : [];
  }

  get #winner() {
    return this.#notes.isCheated ? this.seat : this.peer.winner;
  }

  get isWon() {
    return this.#winner === this.seat;
  }

  get score() {
    return withWin(this.#notes.earlier, this.#winner);
  }

  get fleet() {
    return (this.draft ?? this.placed).copy();
  }

  /** @param {Notation} names @param {number | null} shots */
  picture(names, shots) {
    const game = this.peer.toGame();
    if (game) return pictureOfGame(game, this.seat, names, shots);
    const view = shots === null ? this.peer.view : this.peer.view?.after(shots);
    const scene = (shots !== null && view ? view : this.peer).scene(names);
    return pictureOfScene(scene, this.seat, view?.transcript().shotsByTurn ?? []);
  }

  /** @param {Words} words @param {Player} player */
  nameOf(words, player) {
    return player === this.seat ? words.you : words.friend;
  }

  /** @param {Words} words */
  status(words) {
    const { phase, view } = this.peer;
    if (this.stage === "closed") return words.link.full;
    if (this.stage === "placing") return words.place;
    if (this.stage === "over")
      return words.result(this.#winner && this.nameOf(words, this.#winner));
    if (phase === "revealing") return words.link.revealing;
    if (!view) return words.link.waiting;
    if (view.turn !== this.seat) return words.aims(words.friend);
    return this.peer.legalShots().size > 0 ? words.shoot(view.shotsLeft) : words.link.called;
  }

  /** @param {Words} words */
  remark(words) {
    const [{ link }, { winner, view }] = [words, this.peer];
    if (this.#notes.isCheated) return link.cheated;
    if (this.stage === "closed") return link.twoOnly;
    if (this.#isBehind) return link.behind;
    const line = this.#line === "away" && this.#isInviting ? link.invite : link.lines[this.#line];
    if (this.stage !== "over") return line;
    const hasResigned = winner && (!view || view.ending === "resignation");
    return [
      hasResigned && words.resigned(this.nameOf(words, Player.opponent(winner))),
      view && link.audited,
      this.#notes.wishes ? link.asked : this.#friendWishes && link.offered,
      line,
    ]
      .filter(Boolean)
      .join(" ");
  }

  get #isInviting() {
    return this.seat === Player.P1 && !this.ticket.guest;
  }

  /** @param {Words} _ @param {string} address */
  share(_, address) {
    return this.#isInviting ? address : "";
  }

  /** @param {Fleet} fleet */
  arrange(fleet) {
    this.draft = fleet;
  }

  ready() {
    this.peer.placeFleet(this.fleet);
    [this.placed, this.draft] = [this.fleet, null];
  }

  /** @param {CellLike} cell */
  fire(cell) {
    this.peer.fire(cell);
    this.called = new Coord(cell);
  }

  resign() {
    this.peer.resign();
  }

  rematch() {
    this.#notes.wishes = true;
  }

  /** All that this side has to say. */
  get message() {
    return `${this.#notes.round}.${Number(this.#notes.wishes)}.${this.peer.message()}`;
  }

  /** Hearing the same again changes nothing. @param {News} news */
  hear({ line, message, guest }) {
    this.#line = line;
    const [, round, wish, said] = message.match(/^(\d+)\.([01])\.(.+)$/) ?? [];
    const ahead = Number(round) - this.#notes.round;
    const isHost = this.seat === Player.P1;
    try {
      if (ahead === 0 && this.stage !== "over") {
        if (this.peer.receive(said).length > 0) this.called = null;
        if (isHost) this.ticket.guest ||= guest;
        this.#isBehind = false;
      }
      this.#friendWishes = ahead === 0 && wish === "1";
      // Each side wishes only once it has all of the last game, so nothing of that is cut short.
      if (!this.#notes.wishes) return;
      if (isHost && this.#friendWishes) this.#begin(Peer.invite(this.rules));
      else if (!isHost && ahead === 1) this.#begin(Peer.accept(said));
    } catch (error) {
      if (!(error instanceof SeabattleError)) throw error;
      if (error.reason === "taken") this.#line = "full";
      if (error.reason === "behind") this.#isBehind = true;
      if (LIES.includes(error.code) && this.stage !== "over") this.#notes.isCheated = true;
    }
  }

  /** @param {Peer} peer */
  #begin(peer) {
    const round = this.#notes.round + 1;
    this.#notes = { ...this.#notes, round, earlier: this.score, wishes: false };
    this.draft = peer.rules.equals(this.rules) ? this.fleet : new Fleet(peer.rules);
    [this.peer, this.called] = [peer, null];
  }
}
