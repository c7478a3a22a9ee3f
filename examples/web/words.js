// All that the page says, in each language. A notation carries the ships' names into the library's own output.

import { Notation } from "./seabattle/index.js";

/** @import { Rules, SeabattleError } from "./seabattle/index.js" */

/** @typedef {{ ship: string, other: string, cell: string, reason: string | null }} Refusal */

const english = {
  standardShips: ["carrier", "battleship", "destroyer", "submarine", "patrol boat"],
  shipsByLength: [
    "launch",
    "patrol boat",
    "cruiser",
    "battleship",
    "carrier",
    "tanker",
    "liner",
    "supertanker",
    "barge",
    "leviathan",
  ],
  results: ["miss", "hit", "sunk"],
  states: {
    empty: "water",
    "ruled-out": "ruled out",
    miss: "miss",
    ship: "ship",
    hit: "hit",
    sunk: "sunk",
  },
  /** For the elements that have a `data-word`. @type {Record<string, string>} */
  labels: {
    newGame: "New game",
    uncover: "Show my side",
    enemyWaters: "Enemy waters",
    ownWaters: "Your waters",
    dock: "Your ships",
    placingHelp:
      "Drag a ship onto the grid, or choose it and then a cell. Tap a placed ship or press R to turn it. The arrow keys and Enter work too.",
    turn: "Turn",
    random: "Random",
    clear: "Clear",
    ready: "Ready",
    hint: "Hint",
    undo: "Undo",
    resign: "Resign",
    pass: "Pass the turn",
    replay: "Replay",
    again: "Play again",
    opponent: "Opponent",
    rules: "Rules",
    shots: "Shots a turn",
    turns: "Last turn",
    reveal: "Ships are named",
    touching: "Ships may touch",
    rows: "Rows",
    columns: "Columns",
    fleet: "Ship lengths",
    forget: "Forget",
    cancel: "Cancel",
    start: "Start",
  },
  /** For each list in the form, its values. @type {Record<string, Record<string, string>>} */
  choices: {
    opponent: {
      random: "Computer: random",
      easy: "Computer: easy",
      medium: "Computer: medium",
      hard: "Computer: hard",
      person: "A person at this screen",
    },
    preset: { classic: "Classic", salvo: "Salvo", russian: "Russian", custom: "Custom" },
    shots: {
      2: "2",
      3: "3",
      4: "4",
      5: "5",
      one: "1",
      salvo: "One for each ship afloat",
      "until-miss": "Until a miss",
    },
    turns: { alternate: "First to sink wins", equal: "Both get as many" },
    reveal: { "on-hit": "When hit", "on-sink": "When sunk", never: "Never" },
    touching: { allowed: "Yes", forbidden: "No" },
  },
  you: "You",
  computer: "The computer",
  players: { P1: "Player 1", P2: "Player 2" },
  place: "Place your fleet",
  aims: "The computer aims…",
  turnOver: "Your turn is over",
  draw: "It is a draw",
  youWin: "You have won!",
  thinking: "Working out a hint…",
  afloat: "afloat",
  placed: "placed",
  directions: { across: "across", down: "down" },
  damaged: {
    game: "The saved game was damaged, so this is a new one.",
    habits: "What the computer knew of you was damaged, so it starts afresh.",
  },
  unsaved: "This browser's storage is full or turned off, so a reload may lose your latest moves.",
  /** @param {string} who */
  wins: (who) => `${who} has won`,
  /** @param {string} who */
  handOver: (who) => `Hand over to ${who}`,
  /** @param {number} count */
  shoot: (count) => (count === 1 ? "Your shot" : `${count} shots to fire`),
  /** @param {string} who @param {string} shots */
  fired: (who, shots) => `${who} fired at ${shots}.`,
  /** @param {string} cell @param {boolean} isExact */
  bestShot: (cell, isExact) =>
    `${isExact ? "The chance of a hit, in percent" : "Scores out of 100"}. ${cell} is best.`,
  /** @param {number} games */
  remembers: (games) => `On hard, the computer remembers your habits. Games so far: ${games}.`,
  /** The library's own message serves. @type {Record<string, (refusal: Refusal) => string>} */
  refusals: {},
};

/** @type {typeof english} */
const danish = {
  standardShips: ["hangarskib", "slagskib", "destroyer", "ubåd", "patruljebåd"],
  shipsByLength: [
    "jolle",
    "patruljebåd",
    "krydser",
    "slagskib",
    "hangarskib",
    "tankskib",
    "færge",
    "supertanker",
    "pram",
    "kolos",
  ],
  results: ["forbi", "ramt", "sænket"],
  states: {
    empty: "vand",
    "ruled-out": "udelukket",
    miss: "forbi",
    ship: "skib",
    hit: "ramt",
    sunk: "sænket",
  },
  labels: {
    newGame: "Nyt spil",
    uncover: "Vis min side",
    enemyWaters: "Fjendens farvand",
    ownWaters: "Dit farvand",
    dock: "Dine skibe",
    placingHelp:
      "Træk et skib ud på pladen, eller vælg det og så et felt. Tryk på et placeret skib eller på R for at dreje det. Piletasterne og Enter virker også.",
    turn: "Drej",
    random: "Tilfældigt",
    clear: "Ryd",
    ready: "Klar",
    hint: "Tip",
    undo: "Fortryd",
    resign: "Giv op",
    pass: "Giv turen videre",
    replay: "Gense",
    again: "Spil igen",
    opponent: "Modstander",
    rules: "Regler",
    shots: "Skud pr. tur",
    turns: "Sidste tur",
    reveal: "Skibe nævnes",
    touching: "Skibe må røre",
    rows: "Rækker",
    columns: "Kolonner",
    fleet: "Skibenes længder",
    forget: "Glem",
    cancel: "Annuller",
    start: "Start",
  },
  choices: {
    opponent: {
      random: "Computer: tilfældig",
      easy: "Computer: let",
      medium: "Computer: middel",
      hard: "Computer: svær",
      person: "En person ved skærmen",
    },
    preset: { classic: "Klassisk", salvo: "Salve", russian: "Russisk", custom: "Egne regler" },
    shots: {
      2: "2",
      3: "3",
      4: "4",
      5: "5",
      one: "1",
      salvo: "Et for hvert skib tilbage",
      "until-miss": "Indtil en forbier",
    },
    turns: { alternate: "Først færdig vinder", equal: "Begge får lige mange" },
    reveal: { "on-hit": "Når de rammes", "on-sink": "Når de sænkes", never: "Aldrig" },
    touching: { allowed: "Ja", forbidden: "Nej" },
  },
  you: "Du",
  computer: "Computeren",
  players: { P1: "Spiller 1", P2: "Spiller 2" },
  place: "Placer din flåde",
  aims: "Computeren sigter…",
  turnOver: "Din tur er slut",
  draw: "Det blev uafgjort",
  youWin: "Du har vundet!",
  thinking: "Regner på et tip…",
  afloat: "flyder",
  placed: "placeret",
  directions: { across: "vandret", down: "lodret" },
  damaged: {
    game: "Det gemte spil var beskadiget, så dette er et nyt.",
    habits: "Det, computeren vidste om dig, var beskadiget, så den starter forfra.",
  },
  unsaved:
    "Browserens lager er fuldt eller slået fra, så dine seneste træk kan gå tabt ved genindlæsning.",
  wins: (who) => `${who} har vundet`,
  handOver: (who) => `Giv skærmen til ${who}`,
  shoot: (count) => (count === 1 ? "Dit skud" : `${count} skud at affyre`),
  fired: (who, shots) => `${who} skød på ${shots}.`,
  bestShot: (cell, isExact) =>
    `${isExact ? "Chancen for at ramme, i procent" : "Point ud af 100"}. ${cell} er bedst.`,
  remembers: (games) => `På svær husker computeren dine vaner. Spil indtil nu: ${games}.`,
  refusals: {
    off_grid: ({ ship }) =>
      ship ? `${ship} ville rage ud over kanten` : "det felt er uden for pladen",
    overlap: ({ ship, other, cell }) => `${ship} ville ligge oven på ${other} i ${cell}`,
    touching: ({ ship, other, cell }) => `${ship} ville røre ${other} i ${cell}`,
    no_room: () => "der er ikke plads til de andre skibe",
    fleet_incomplete: () => "alle skibe skal placeres først",
    ships_locked: () => "skibene kan ikke flyttes mere",
    already_shot: ({ cell }) => `der er allerede skudt på ${cell}`,
    not_your_turn: () => "det er ikke din tur",
    game_over: () => "spillet er slut",
    nothing_to_annul: () => "der er intet skud at fortryde",
    bad_rules: ({ reason }) => {
      if (reason === "grid") return "pladen har 1 til 10 rækker og kolonner";
      if (reason === "no-layout" || reason === "too-crowded")
        return "flåden kan ikke være på pladen";
      return "flåden har 1 til 10 skibe, hvert på 1 til 10 felter";
    },
  },
};

/** @typedef {typeof english} Words */

/** @type {Record<string, Words>} */
export const LANGUAGES = { en: english, da: danish };

/** @param {Words} words @param {Rules} rules */
export function notationFor(words, rules) {
  const isStandard = rules.shipName(0) === "carrier";
  const ships = isStandard
    ? words.standardShips
    : rules.fleet.map((length) => words.shipsByLength[length - 1]);
  return new Notation(rules, { ships, results: words.results });
}

/** A refusal as a sentence. @param {Words} words @param {Notation} notation @param {SeabattleError} error */
export function explain(words, notation, error) {
  const [ship, other, cell] = [error.ship, error.otherShip, error.cell].map((it) =>
    it === null ? "" : notation.format(it),
  );
  const text =
    words.refusals[error.code]?.({ ship, other, cell, reason: error.reason }) ??
    notation.format(error);
  return `${text[0].toUpperCase()}${text.slice(1)}.`;
}
