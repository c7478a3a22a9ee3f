// All that the page says in English. Every other language has the same keys.

/** @import { Refusal } from "./index.js" */

/** @param {Refusal} refusal */
const theOther = ({ ship, other }) => `${ship === other ? "another" : "the"} ${other}`;

export const english = {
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
    land: "land",
  },
  /** For the elements that have a `data-word` or a `data-label`. */
  labels: {
    newGame: "New game",
    daily: "Daily",
    uncover: "Show my side",
    enemyWaters: "Enemy waters",
    ownWaters: "Your waters",
    dock: "Your ships",
    turn: "Turn",
    random: "Random",
    clear: "Clear",
    ready: "Ready",
    hint: "Hint",
    undo: "Undo",
    resign: "Resign",
    pass: "Pass the turn",
    replay: "Replay",
    stepBack: "One shot back",
    stepOn: "One shot on",
    again: "Rematch",
    shared: "Text to send",
    copy: "Copy",
    opponent: "Opponent",
    rules: "Rules",
    shots: "Shots a turn",
    turns: "Last turn",
    reveal: "Ships are named",
    touching: "Ships may touch",
    rows: "Rows",
    columns: "Columns",
    fleet: "Ship lengths",
    land: "Land, such as C3 C4",
    forget: "Forget",
    resume: "Go back to your unfinished game",
    cancel: "Cancel",
    close: "Close",
    start: "Start",
  },
  /** For each list in the form, its values. */
  choices: {
    opponent: {
      random: "Computer: random",
      easy: "Computer: easy",
      medium: "Computer: medium",
      hard: "Computer: hard",
      friend: "A friend, by link",
      person: "A person at this screen",
      daily: "The daily challenge",
    },
    preset: { classic: "Classic", salvo: "Salvo", russian: "Russian", custom: "Custom" },
    shots: { one: "1", salvo: "One for each ship afloat", "until-miss": "Until a miss" },
    turns: { alternate: "First to sink wins", equal: "Both get as many" },
    reveal: {
      "on-hit": "When hit",
      "on-sink": "When sunk",
      never: "Never",
      "hit-or-miss": "Never, and sink in silence",
    },
    touching: { allowed: "Yes", forbidden: "No" },
  },
  rules: {
    /** @param {number} rows @param {number} columns @param {string} lengths */
    fleet: (rows, columns, lengths) =>
      `The grid is ${rows}×${columns}, and the ships' lengths are ${lengths}.`,
    /** @type {Record<string, string>} */
    shots: {
      one: "A turn is one shot.",
      salvo: "A turn is one shot for each of your ships afloat.",
      "until-miss": "You fire until you miss.",
    },
    /** @param {string} count */
    fixed: (count) => `A turn is ${count} shots.`,
    turns: {
      alternate: "The first to sink the other's fleet wins.",
      equal: "Sink the other's fleet to win. Both get as many turns, so it may be a draw.",
    },
    reveal: {
      "on-hit": "A ship is named when it is hit.",
      "on-sink": "A ship is named only when it sinks.",
      never: "You hear that a ship has sunk, but not which.",
      "hit-or-miss": "You hear only hit or miss, even when a ship sinks.",
    },
    touching: { allowed: "Ships may touch.", forbidden: "Ships may not touch, even at a corner." },
    land: "No ship lies on land, and no shot falls there.",
    solo: "Sink the fleet among the islands before your shots run out. Everyone has the same challenge today, and one try.",
  },
  questions: {
    resign: { text: "Give up this game?", yes: "Resign" },
    abandon: { text: "Your unfinished game will be lost.", yes: "Start anew" },
    forget: {
      text: "Erase all that the computer has learnt of you, under all rules?",
      yes: "Forget",
    },
  },
  link: {
    invite: "Send this link to your friend.",
    loopback: "It works only on this computer, unless serve.js is given a host.",
    waiting: "Waiting for your friend's fleet",
    called: "Waiting for the answer…",
    revealing: "Waiting to compare fleets…",
    audited: "The game passed its audit: every answer was true.",
    cheated: "Your friend cheated, and forfeits the game.",
    behind: "This browser has lost some of your moves, so the game cannot go on here.",
    asked: "You have asked for a rematch.",
    offered: "Your friend wants a rematch.",
    full: "This game is full",
    twoOnly: "Two people already play by this link. Start a new game to get a link of your own.",
    noRelay:
      "A game by link needs serve.js to pass the moves on. This site has only the game's files, or cannot be reached.",
    lines: {
      connecting: "Connecting…",
      lost: "No contact with the server that passes the moves on. Trying again…",
      away: "Your friend is away.",
      here: "",
      full: "",
    },
  },
  you: "You",
  computer: "The computer",
  friend: "Your friend",
  players: { P1: "Player 1", P2: "Player 2" },
  place: "Place your fleet",
  placingHelp:
    "Tap a cell or drag a ship to place it. To turn a placed ship, tap it, or point at it and press R.",
  turnOver: "Your turn is over",
  outOfShots: "Out of shots",
  tomorrow: "There is a new challenge tomorrow.",
  thinking: "Working out a hint…",
  hintFailed: "The hint failed. Trying again…",
  copied: "Copied.",
  copyByHand: "The text is selected, for you to copy.",
  forgotten: "The computer has forgotten your habits.",
  afloat: "afloat",
  placed: "placed",
  directions: { across: "across", down: "down" },
  summary: ["Player", "Shots", "Accuracy", "Score"],
  losses: {
    game: "The saved game was damaged, so this is a new one.",
    habits: "What the computer knew of you was damaged, so it starts afresh.",
    link: "That link is cut short or damaged. Ask your friend to send it again.",
  },
  unsaved: "This browser's storage is full or turned off, so a reload may lose your latest moves.",
  /** @param {string | null} who Nobody in a draw. */
  result(who) {
    if (!who) return "It is a draw";
    return who === "You" ? "You have won!" : `${who} has won`;
  },
  /** @param {string} who */
  resigned: (who) => `${who} resigned.`,
  /** @param {string} who */
  aims: (who) => `${who} aims…`,
  /** @param {string} who */
  handOver: (who) => `Hand over to ${who}`,
  /** @param {number} count */
  shoot: (count) => (count === 1 ? "Your shot" : `${count} shots to fire`),
  /** @param {number} count */
  shotsLeft: (count) => (count === 1 ? "Last shot" : `${count} shots left`),
  /** @param {string} date */
  challenge: (date) => `The challenge of ${date}.`,
  /** @param {string} cell @param {boolean} isExact */
  bestShot: (cell, isExact) =>
    `${isExact ? "The chance of a hit, in percent" : "Scores out of 100"}. ${cell} is best.`,
  /** @param {number} games */
  remembers: (games) =>
    `On hard, the computer remembers your habits. Games so far, under all rules: ${games}.`,
  /** For the other codes, the library's own message serves. @type {Record<string, (refusal: Refusal) => string>} */
  refusals: {
    overlap: (it) => `the ${it.ship} would lie on ${theOther(it)} at ${it.cell}`,
    touching: (it) => `the ${it.ship} would touch ${theOther(it)} at ${it.cell}`,
    not_your_turn: () => "it is not your turn",
    fleet_incomplete: () => "both fleets must be placed first",
  },
};
