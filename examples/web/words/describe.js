// Puts rules, shots and results into sentences.

import { Player, Rules } from "../seabattle/index.js";

/** @import { Notation } from "../seabattle/index.js" */
/** @import { Fired, Table } from "../tables/table.js" */
/** @import { Words } from "./index.js" */

/** @param {Table} table @param {Words} words */
export function nameOfRules({ opponent, rules }, { labels, choices }) {
  const presets = /** @type {const} */ (["classic", "salvo", "russian"]);
  const preset = presets.find((name) => rules.equals(Rules.parse(name))) ?? "custom";
  return opponent === "daily" ? labels.daily : `${labels.rules}: ${choices.preset[preset]}`;
}

/** @param {Rules} rules @param {Words} words */
export function describeRules(rules, { rules: say, daily }, isSolo = false) {
  return [
    say.fleet(rules.rows, rules.columns, rules.fleet.join(", ")),
    isSolo
      ? `${daily.goal} ${daily.oneTry}`
      : `${say.shots[rules.shots] ?? say.fixed(rules.shots)} ${say.turns[rules.turns]}`,
    say.reveal[rules.reveal],
    say.touching[rules.touching],
    ...(rules.land.size > 0 ? [say.land] : []),
  ];
}

/**
 * One turn as a sentence. A salvo's shots are counted, so that it fits on a phone; the grid has the details.
 * @param {Table} table @param {Fired[] | undefined} turn @param {Words} words @param {Notation} names
 */
export function describeTurn(table, turn, words, names) {
  if (!turn) return "";
  const sunk = turn.filter(({ outcome }) => outcome.sunk).map(({ outcome }) => outcome.ship);
  const told = turn.filter(
    ({ outcome: { result, ship } }) => result !== "hit" || ship === null || !sunk.includes(ship),
  );
  const cell = turn.length === 1 ? names.format(turn[0].cell) : "";
  const deeds = /** @type {const} */ (["sunk", "hit", "miss"]).flatMap((result) => {
    const ships = told.filter((it) => it.outcome.result === result).map((it) => it.outcome.ship);
    const ship = ships[0] !== null && new Set(ships).size === 1 ? names.format(ships[0]) : "";
    return ships.length > 0 ? { result, ship, count: ships.length, cell } : [];
  });
  const [{ player }] = turn;
  // After a game between two people, both are looking.
  const isAtYou = player !== table.seat && !(table.opponent === "person" && table.stage === "over");
  const parts = deeds.map((deed) => words.deed(deed, isAtYou));
  return `${table.nameOf(words, player)} ${new Intl.ListFormat(words.locale).format(parts)}.`;
}

/** The rows of the table that ends a game, with the headings first. @param {Table} table @param {Fired[]} shots @param {Words} words */
export function summary(table, shots, words) {
  const { seat, score } = table;
  if (!score) return [];
  const rows = [seat, Player.opponent(seat)].map((player) => {
    const fired = shots.filter((shot) => shot.player === player);
    const hits = fired.filter((shot) => shot.outcome.hit).length;
    const accuracy = fired.length > 0 ? `${Math.round((100 * hits) / fired.length)}%` : "–";
    return [table.nameOf(words, player), `${fired.length}`, accuracy, `${score[player]}`];
  });
  return [words.summary, ...rows];
}
