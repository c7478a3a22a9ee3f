// A game by link, as the page shows it.

import { Series } from "../link/series.js";
import { VERSION } from "../saves/reader.js";
import { Fleet, Player } from "../seabattle/index.js";
import { formatAgo } from "../words/time.js";
import { pictureOfGame, pictureOfScene } from "./table.js";

/** @import { CellLike, Notation } from "../seabattle/index.js" */
/** @import { SeriesSave } from "../link/series.js" */
/** @import { News } from "../link/wire.js" */
/** @import { Words } from "../words/index.js" */
/** @import { Stage } from "./table.js" */

const LONG_WAIT_MS = 3 * 60_000;

/** A short code that both players see, and that tells their games apart. @param {string} key */
export const codeOf = (key) => key.slice(5).replace(/[_-]/g, "").slice(0, 4).toUpperCase();

export class FriendTable {
  opponent = /** @type {const} */ ("friend");
  /** True for a visitor who has not pressed Join. Nothing is stored or sent for them. */
  isLooking = false;
  /** True for a host who places ships before the friend has joined. */
  isPlacingEarly = false;
  /** @type {News} */
  #news = { line: "connecting", others: [] };

  /** @param {Series} series */
  constructor(series) {
    this.key = `link ${series.ticket.room}`;
    this.series = series;
    /** The fleet, until it is given to the peer. @type {Fleet | null} */
    this.draft = new Fleet(this.rules);
  }

  /** @param {string} key @param {SeriesSave & { draft: string | null }} save */
  static fromSave(key, save) {
    const table = new FriendTable(Series.fromSave(save));
    table.draft = save.draft === null ? null : Fleet.fromJson(save.draft);
    if (table.key !== key) throw new Error("the save of another game");
    return table;
  }

  toSave() {
    if (this.isLooking) return null;
    const draft = this.draft?.toJson() ?? null;
    return JSON.stringify({ version: VERSION, ...this.series.toSave(), draft });
  }

  get playedAt() {
    return this.series.notes.playedAt;
  }

  get isUnfinished() {
    const { notes, peer } = this.series;
    return !notes.isTaken && !notes.isLieProven && (peer.phase !== "over" || notes.wishes);
  }

  get rules() {
    return this.series.peer.rules;
  }

  get seat() {
    return this.series.peer.player;
  }

  /** @returns {Stage} */
  get stage() {
    const isCutOff = this.isLooking && this.#news.line === "no-relay";
    if (this.series.notes.isTaken || isCutOff) return "closed";
    if (this.isLooking) return "welcome";
    if (this.series.isDecided) return "over";
    if (this.series.isInviting && !this.isPlacingEarly) return "inviting";
    return this.draft ? "placing" : "firing";
  }

  get offers() {
    const { notes, peer } = this.series;
    return {
      welcome: ["join"],
      inviting: this.draft ? ["share-link", "place-early"] : ["share-link"],
      closed: ["leave"],
      covered: [],
      placing: this.series.isInviting ? ["invite"] : [],
      firing: peer.view ? ["resign"] : [],
      over: peer.phase === "over" && !notes.wishes ? ["again"] : [],
    }[this.stage];
  }

  get isWon() {
    return this.series.winner === this.seat;
  }

  get score() {
    return this.series.score;
  }

  get fleet() {
    return this.draft?.copy();
  }

  get calls() {
    return this.series.isDecided ? [] : this.series.calls;
  }

  /** @param {Notation} names @param {number | null} shots */
  picture(names, shots) {
    const { peer } = this.series;
    const game = peer.toGame();
    if (game) return pictureOfGame(game, this.seat, names, shots);
    const view = shots === null ? peer.view : peer.view?.after(shots);
    const scene = (shots !== null && view ? view : peer).scene(names);
    return pictureOfScene(scene, this.seat, view?.transcript().shotsByTurn ?? []);
  }

  /** @param {Words} words @param {Player} player */
  nameOf(words, player) {
    return player === this.seat ? words.you : words.friend;
  }

  /** @param {Words} words */
  title(words) {
    return words.titles.friend(codeOf(this.key));
  }

  /** @param {Words} words */
  status(words) {
    const [{ link }, { stage }] = [words, this];
    const { notes, peer, loss, winner, shotsToChoose } = this.series;
    if (stage === "closed") return notes.isTaken ? link.taken : link.unusable;
    if (loss && stage !== "over") return link.stuck;
    if (stage === "welcome" || stage === "inviting") return link[stage];
    if (stage === "placing") return words.place;
    if (stage === "over") return words.result(winner && this.nameOf(words, winner));
    if (!peer.view) return link.waiting;
    if (peer.view.turn !== this.seat) return words.aims(words.friend);
    return shotsToChoose > 0 ? words.shoot(shotsToChoose) : link.called;
  }

  /** The state for the list of games. A game that is not open does not hear the friend's moves. @param {Words} words */
  outlook(words) {
    const { notes, peer } = this.series;
    if (notes.wishes) return words.link.wished;
    return peer.isWaiting || this.series.isInviting ? words.link.lookIn : this.status(words);
  }

  /** @param {Words} words */
  remark(words) {
    const [{ link }, { stage }, { notes, peer, loss }] = [words, this, this.series];
    const { line, others } = this.#news;
    if (notes.isLieProven) return link.cheated;
    if (notes.isTaken) return link.twoOnly;
    if (loss) return link.losses[loss];
    if (stage === "over") return this.#verdict(words);
    if (line === "lost" || line === "no-relay") return link.failures[line];
    if (stage === "welcome") return link.greeting;
    if (this.series.isInviting) return link.notJoined;
    const isAway = line === "open" && !this.series.friendAmong(others)?.isHere;
    if (peer.isWaiting && this.playedAt > 0 && Date.now() - this.playedAt > LONG_WAIT_MS)
      return `${link.owes(formatAgo(words, this.playedAt))} ${isAway ? link.away : ""}`.trim();
    if (isAway) return link.away;
    return stage === "placing" && line === "open" ? link.here : "";
  }

  /** @param {Words} words */
  #verdict(words) {
    const [{ link }, { notes, peer, winner, friendWishes }] = [words, this.series];
    const hasResigned = winner && (!peer.view?.isOver || peer.view.ending === "resignation");
    const parts = [hasResigned && words.resigned(this.nameOf(words, Player.opponent(winner)))];
    if (peer.phase !== "over") parts.push(link.unchecked);
    else if (notes.wishes) parts.push(link.asked);
    else parts.push(friendWishes ? link.offered : link.checked);
    return parts.filter(Boolean).join(" ");
  }

  /** The invitation. It stays the same until a guest has joined. @param {Words} _ @param {string} site */
  share(_, site) {
    return `${site}#${this.series.ticket.room}.${this.series.peer.message()}`;
  }

  /** @param {Fleet} fleet */
  arrange(fleet) {
    this.draft = fleet;
  }

  ready() {
    this.series.play((peer) => peer.placeFleet(this.draft ?? new Fleet(this.rules)));
    [this.draft, this.isPlacingEarly] = [null, false];
  }

  /** @param {CellLike} cell */
  fire(cell) {
    this.series.fire(cell);
  }

  resign() {
    this.series.play((peer) => peer.resign());
  }

  rematch() {
    this.series.notes.wishes = true;
  }

  /** @param {News} news */
  hear(news) {
    const { round } = this.series.notes;
    this.#news = news;
    this.series.hear(news.others);
    // The grid starts empty, since the end screen has shown both fleets.
    if (this.series.notes.round > round) this.draft = new Fleet(this.rules);
  }
}
