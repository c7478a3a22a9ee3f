// All that the page says in Danish.

/** @import { Refusal, Words } from "./index.js" */

/** @param {string} ship */
const isNeuter = (ship) => ship.endsWith("skib");

/** The definite form. @param {string} ship */
function the(ship) {
  const stem = ship.replace(/e$/, "").replace(/[ms]$/, "$&$&");
  return stem + (isNeuter(ship) ? "et" : "en");
}

/** @param {Refusal} refusal */
function theOther({ ship, other }) {
  if (ship !== other) return the(other);
  return `${isNeuter(other) ? "et andet" : "en anden"} ${other}`;
}

/** @type {Words} */
export const danish = {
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
    land: "land",
  },
  labels: {
    newGame: "Nyt spil",
    daily: "Dagens",
    uncover: "Vis min side",
    enemyWaters: "Fjendens farvand",
    ownWaters: "Dit farvand",
    dock: "Dine skibe",
    turn: "Drej",
    random: "Tilfældigt",
    clear: "Ryd",
    ready: "Klar",
    hint: "Tip",
    undo: "Fortryd",
    resign: "Giv op",
    pass: "Giv turen videre",
    replay: "Gense",
    stepBack: "Et skud tilbage",
    stepOn: "Et skud frem",
    again: "Omkamp",
    shared: "Tekst til at sende",
    copy: "Kopiér",
    opponent: "Modstander",
    rules: "Regler",
    shots: "Skud pr. tur",
    turns: "Sidste tur",
    reveal: "Skibe nævnes",
    touching: "Skibe må røre",
    rows: "Rækker",
    columns: "Kolonner",
    fleet: "Skibenes længder",
    land: "Land, f.eks. C3 C4",
    forget: "Glem",
    resume: "Tilbage til dit uafsluttede spil",
    cancel: "Annuller",
    close: "Luk",
    start: "Start",
  },
  choices: {
    opponent: {
      random: "Computer: tilfældig",
      easy: "Computer: let",
      medium: "Computer: middel",
      hard: "Computer: svær",
      friend: "En ven, via link",
      person: "En person ved skærmen",
      daily: "Dagens udfordring",
    },
    preset: { classic: "Klassisk", salvo: "Salve", russian: "Russisk", custom: "Egne" },
    shots: { one: "1", salvo: "Et for hvert skib tilbage", "until-miss": "Indtil en forbier" },
    turns: { alternate: "Først færdig vinder", equal: "Begge får lige mange" },
    reveal: {
      "on-hit": "Når de rammes",
      "on-sink": "Når de sænkes",
      never: "Aldrig",
      "hit-or-miss": "Aldrig, og synker i stilhed",
    },
    touching: { allowed: "Ja", forbidden: "Nej" },
  },
  rules: {
    fleet: (rows, columns, lengths) =>
      `Pladen er ${rows}×${columns}, og skibenes længder er ${lengths}.`,
    shots: {
      one: "En tur er ét skud.",
      salvo: "En tur er ét skud for hvert af dine skibe, der flyder.",
      "until-miss": "Du skyder, indtil du rammer forbi.",
    },
    fixed: (count) => `En tur er ${count} skud.`,
    turns: {
      alternate: "Den, der først sænker den andens flåde, vinder.",
      equal:
        "Sænk den andens flåde for at vinde. Begge får lige mange ture, så det kan ende uafgjort.",
    },
    reveal: {
      "on-hit": "Et skib nævnes, når det rammes.",
      "on-sink": "Et skib nævnes først, når det synker.",
      never: "Du hører, at et skib er sænket, men ikke hvilket.",
      "hit-or-miss": "Du hører kun ramt eller forbi, også når et skib synker.",
    },
    touching: {
      allowed: "Skibe må røre hinanden.",
      forbidden: "Skibe må ikke røre hinanden, heller ikke i et hjørne.",
    },
    land: "Ingen skibe ligger på land, og ingen skud falder der.",
    solo: "Sænk flåden mellem øerne, før dine skud slipper op. Alle har samme udfordring i dag, og ét forsøg.",
  },
  questions: {
    resign: { text: "Vil du opgive dette spil?", yes: "Giv op" },
    abandon: { text: "Dit uafsluttede spil går tabt.", yes: "Start forfra" },
    forget: {
      text: "Vil du slette alt, hvad computeren har lært om dig, under alle regler?",
      yes: "Glem",
    },
  },
  link: {
    invite: "Send dette link til din ven.",
    loopback: "Det virker kun på denne computer, medmindre serve.js får en vært.",
    waiting: "Venter på din vens flåde",
    called: "Venter på svaret…",
    revealing: "Venter på at vise flåderne…",
    audited: "Spillet bestod kontrollen: alle svar var sande.",
    cheated: "Din ven snød og har tabt spillet.",
    behind: "Denne browser har mistet nogle af dine træk, så spillet kan ikke fortsætte her.",
    asked: "Du har bedt om omkamp.",
    offered: "Din ven vil have omkamp.",
    full: "Dette spil er optaget",
    twoOnly: "To spiller allerede via dette link. Start et nyt spil for at få dit eget link.",
    noRelay:
      "Et spil via link kræver, at serve.js sender trækkene videre. Dette websted har kun spillets filer eller kan ikke nås.",
    lines: {
      connecting: "Forbinder…",
      lost: "Ingen kontakt til serveren, der sender trækkene videre. Prøver igen…",
      away: "Din ven er væk.",
      here: "",
      full: "",
    },
  },
  you: "Du",
  computer: "Computeren",
  friend: "Din ven",
  players: { P1: "Spiller 1", P2: "Spiller 2" },
  place: "Placer din flåde",
  placingHelp:
    "Tryk på et felt, eller træk et skib derhen. Drej et placeret skib med et tryk, eller peg og tast R.",
  turnOver: "Din tur er slut",
  outOfShots: "Ikke flere skud",
  tomorrow: "Der er en ny udfordring i morgen.",
  thinking: "Regner på et tip…",
  hintFailed: "Tippet mislykkedes. Prøver igen…",
  copied: "Kopieret.",
  copyByHand: "Teksten er markeret, så du kan kopiere den.",
  forgotten: "Computeren har glemt dine vaner.",
  afloat: "flyder",
  placed: "placeret",
  directions: { across: "vandret", down: "lodret" },
  summary: ["Spiller", "Skud", "Træfprocent", "Stilling"],
  losses: {
    game: "Det gemte spil var beskadiget, så dette er et nyt.",
    habits: "Det, computeren vidste om dig, var beskadiget, så den starter forfra.",
    link: "Linket er afkortet eller beskadiget. Bed din ven om at sende det igen.",
  },
  unsaved:
    "Browserens lager er fuldt eller slået fra, så dine seneste træk kan gå tabt ved genindlæsning.",
  result: (who) => (who ? `${who} har vundet${who === "Du" ? "!" : ""}` : "Det blev uafgjort"),
  resigned: (who) => `${who} gav op.`,
  aims: (who) => `${who} sigter…`,
  handOver: (who) => `Giv skærmen til ${who}`,
  shoot: (count) => (count === 1 ? "Dit skud" : `${count} skud at affyre`),
  shotsLeft: (count) => (count === 1 ? "Sidste skud" : `${count} skud tilbage`),
  challenge: (date) => `Udfordringen for ${date}.`,
  bestShot: (cell, isExact) =>
    `${isExact ? "Chancen for at ramme, i procent" : "Point ud af 100"}. ${cell} er bedst.`,
  remembers: (games) =>
    `På svær husker computeren dine vaner. Spil indtil nu, under alle regler: ${games}.`,
  refusals: {
    off_grid: ({ ship }) =>
      ship ? `${the(ship)} ville rage ud over kanten` : "det felt er uden for pladen",
    overlap: (it) => `${the(it.ship)} ville ligge oven på ${theOther(it)} i ${it.cell}`,
    touching: (it) => `${the(it.ship)} ville røre ${theOther(it)} i ${it.cell}`,
    on_land: ({ ship, cell }) =>
      ship ? `${the(ship)} ville ligge på land i ${cell}` : `${cell} er land`,
    no_room: () => "der er ikke plads til de andre skibe",
    fleet_incomplete: () => "begge flåder skal placeres først",
    ships_locked: () => "skibene kan ikke flyttes mere",
    already_shot: ({ cell }) => `der er allerede skudt på ${cell}`,
    not_your_turn: () => "det er ikke din tur",
    game_over: () => "spillet er slut",
    bad_rules: ({ reason }) => {
      if (reason === "grid") return "pladen har 1 til 10 rækker og kolonner";
      if (reason === "land") return "land er felter på pladen, f.eks. C3 C4";
      if (reason === "reveal")
        return "skibe kan ikke synke i stilhed, når hvert skib giver et skud";
      if (reason === "no-layout" || reason === "too-crowded")
        return "flåden kan ikke være på pladen";
      return "flåden har 1 til 10 skibe, hvert på 1 til 10 felter";
    },
  },
};
