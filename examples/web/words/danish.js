// All that the page says in Danish.

/** @import { ErrorNames, Words } from "./index.js" */

/** @param {string} ship */
const isNeuter = (ship) => ship.endsWith("skib");

/** The definite form. @param {string} ship */
const the = (ship) => ship.replace(/e$/, "").replace(/s$/, "ss") + (isNeuter(ship) ? "et" : "en");

/** @param {string} ship */
const your = (ship) => `${isNeuter(ship) ? "dit" : "din"} ${ship}`;

/** @param {ErrorNames} names */
function theOther({ ship, other }) {
  if (ship !== other) return the(other);
  return `${isNeuter(other) ? "et andet" : "en anden"} ${other}`;
}

/** @type {Words} */
export const danish = {
  locale: "da",
  ships: {
    launch: "jolle",
    patrolBoat: "patruljebåd",
    submarine: "ubåd",
    destroyer: "destroyer",
    cruiser: "krydser",
    battleship: "slagskib",
    carrier: "hangarskib",
    tanker: "tankskib",
    liner: "færge",
    supertanker: "supertanker",
    freighter: "fragtskib",
    leviathan: "kolos",
  },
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
    computer: "Spil mod computeren",
    computerIs: "Fire niveauer, fra begynder til svær",
    friend: "Inviter en ven",
    friendIs: "Send et link, og spil på to enheder",
    person: "To spillere",
    personIs: "Spil på skift ved denne skærm",
    daily: "Dagens udfordring",
    unfinished: "Uafsluttede spil",
    settings: "Indstillinger",
    home: "Startskærm",
    code: "Invitationen som QR-kode",
    share: "Del",
    placeEarly: "Placer skibe nu",
    invite: "Link",
    join: "Deltag i spillet",
    uncover: "Vis min side",
    dock: "Dine skibe",
    turn: "Drej",
    random: "Tilfældigt",
    clear: "Ryd",
    ready: "Klar",
    hint: "Tip",
    undo: "Fortryd",
    resign: "Giv op",
    pass: "Afslut tur",
    today: "Dagens udfordring",
    replay: "Gense",
    stepBack: "Et skud tilbage",
    stepOn: "Et skud frem",
    again: "Omkamp",
    level: "Niveau",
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
    cancel: "Annuller",
    close: "Luk",
    start: "Start",
  },
  choices: {
    level: { beginner: "Begynder", easy: "Let", medium: "Middel", hard: "Svær" },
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
  levels: {
    beginner: "Til små børn. Computeren laver mange fejl.",
    easy: "Computeren gætter, men følger op på en træffer.",
    medium: "Computeren afsøger havet efter en plan.",
    hard: "Computeren spiller for at vinde og husker, hvordan du placerer dine skibe.",
  },
  rules: {
    fleet: (rows, columns, lengths) =>
      `Pladen er ${rows}×${columns}, og skibenes længder er ${lengths}.`,
    shots: {
      one: "En tur er ét skud.",
      salvo: "En tur er ét skud for hvert af dine skibe, der flyder.",
      "until-miss": "Du bliver ved, indtil du skyder forbi.",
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
    land: "Skibe og skud må ikke være på land.",
  },
  badRules: {
    grid: "Rækker og Kolonner skal hver være fra 1 til 10.",
    fleet: "Skibenes længder skal være 1 til 10 tal fra 1 til 10, f.eks. 4 3 2.",
    land: "Land skal være felter på pladen, f.eks. C3 C4.",
    reveal: "Skibe kan ikke synke i stilhed, når der er et skud for hvert skib tilbage.",
    other: "Der er ikke plads til disse skibe. Vælg en større plade eller færre skibe.",
  },
  questions: {
    resign: { text: "Vil du opgive dette spil?", yes: "Giv op" },
    remove: { text: "Vil du slette dette spil? Du kan ikke få det tilbage.", yes: "Slet" },
    abandon: {
      text: "Vil du slette dette spil? Din ven får ikke besked. Åbn spillet og giv op, hvis du vil give besked.",
      yes: "Slet",
    },
    forget: { text: "Vil du slette alt, hvad computeren har lært om dig?", yes: "Glem" },
  },
  titles: {
    computer: (level) => `Computer · ${level}`,
    friend: (code) => `Spil ${code} med en ven`,
    daily: (day) => `Udfordringen ${day}`,
    local: (moment) => `Spil fra ${moment}`,
    earlier: "Dit tidligere spil",
  },
  link: {
    inviting: "Inviter en ven",
    notJoined: "Venter på, at din ven deltager…",
    onlyHere:
      "Linket virker kun på denne computer. Åbn spillet på computerens netværksadresse for at spille på to enheder.",
    welcome: "Du er inviteret!",
    greeting: "En ven udfordrer dig til et søslag.",
    joined: "Din ven er med!",
    here: "Din ven er her.",
    away: "Din ven er væk.",
    owes: (ago) => `Du venter på din ven. Sidste træk var ${ago}.`,
    waiting: "Venter på din vens flåde",
    called: "Venter på svaret…",
    unchecked: "Flåderne sammenlignes, når I begge er her.",
    checked: "Flåderne er sammenlignet, og alle svar var sande.",
    cheated: "Din ven snød og har derfor tabt.",
    asked: "Du har bedt om omkamp.",
    offered: "Din ven vil have omkamp.",
    wished: "Åbn det for at se, om der bliver omkamp",
    lookIn: "Åbn det for at se, om din ven har spillet",
    stuck: "Spillet kan ikke fortsætte",
    taken: "Dette spil har to spillere",
    twoOnly: "Invitationen er allerede brugt. Du kan starte et spil og sende din egen.",
    unusable: "Linket virker ikke her",
    losses: {
      ours: "Denne browser har mistet nogle af dine træk.",
      theirs: "Din vens browser har vist mistet nogle træk.",
    },
    failures: {
      lost: "Der er ingen forbindelse til spillets server.",
      "no-relay":
        "Dette websted kan ikke sende træk mellem enheder, så det har ingen spil via link.",
    },
  },
  daily: {
    goal: "Sænk flåden mellem øerne, før dine skud slipper op.",
    oneTry: "Alle har samme udfordring i dag, og ét forsøg.",
    fresh: "En ny opgave hver dag",
    gaveUp: "Du gav op",
    outOfShots: "Ikke flere skud",
    tomorrow: "Der er en ny udfordring i morgen.",
    newDay: "En ny dag er begyndt, med en ny udfordring.",
    shotsLeft: (count) => (count === 1 ? "Sidste skud" : `${count} skud tilbage`),
    solved: (count) => `Løst på ${count} skud!`,
  },
  notices: {
    badLink: "Linket er afkortet eller beskadiget. Bed din ven om at sende det igen.",
    newerLink: "Linket er fra en nyere udgave af spillet. Genindlæs siden, og prøv igen.",
    missing: "Det spil er ikke gemt i denne browser.",
    unsaved:
      "Dine træk kan ikke gemmes eller sendes, da browserens lager er fuldt eller slået fra.",
    memory: "Det, computeren har lært om dig, kan ikke læses. Du kan slette det i Indstillinger.",
    damaged: "Det gemte spil er beskadiget",
    newer: "Det kræver en nyere udgave af spillet",
    unreadable: (title, fault) => `”${title}” kan ikke åbnes, men er bevaret. ${fault}.`,
  },
  you: "Du",
  computer: "Computeren",
  friend: "Din ven",
  players: { P1: "Spiller 1", P2: "Spiller 2" },
  waters: { enemy: "Fjendens farvand", own: "Din flåde" },
  place: "Placer din flåde",
  placingHelp: {
    touch: "Tryk på havet, eller træk et skib derhen. Tryk på et placeret skib for at dreje det.",
    mouse: "Klik på havet, eller træk et skib derhen. Drej et skib med et klik eller med R.",
  },
  firingHelp: "Vælg et felt i fjendens farvand at skyde på.",
  isRemembered: "Computeren husker dine tidligere flåder, så prøv noget nyt.",
  turnOver: "Din tur er slut",
  thinking: "Regner på et tip…",
  hintFailed: "Tippet mislykkedes. Prøver igen…",
  copied: "Kopieret. Sæt det nu ind i en besked.",
  copyByHand: "Teksten er markeret, så du kan kopiere den.",
  afloat: "flyder",
  placed: "placeret",
  best: "bedste skud",
  directions: { across: "vandret", down: "lodret" },
  summary: ["Spiller", "Skud", "Træfprocent", "Sejre"],
  result: (who) => (who ? `${who} vandt${who === "Du" ? "!" : ""}` : "Det blev uafgjort"),
  deed({ result, ship, count, cell }, isAtYou) {
    const [at, often] = [cell && ` i ${cell}`, count > 1 ? ` ${count} gange` : ""];
    if (result === "miss") return `skød forbi${at}${often}`;
    const verb = result === "hit" ? "ramte" : "sænkede";
    if (ship) return `${verb} ${isAtYou ? your(ship) : the(ship)}${at}${often}`;
    if (count === 1) return `${verb} et skib${at}`;
    return result === "hit" ? `ramte${often}` : `sænkede ${count} skibe`;
  },
  sank: (ship) => `${ship || "skib"} sænket!`,
  lost: (ship) => `Du mistede ${ship ? your(ship) : "et skib"}`,
  resigned: (who) => `${who} gav op.`,
  aims: (who) => `${who} sigter…`,
  handOver: (who) => `Giv skærmen til ${who}`,
  lookAway: (who) => `Ikke kigge, ${who}!`,
  remove: (title) => `Slet ”${title}”`,
  shoot: (count) => (count === 1 ? "Dit skud" : `${count} skud at affyre`),
  bestShot: (cell, isExact) =>
    `Prøv ${cell}. ${isExact ? "Tallene er chancer i procent." : "Høje tal er bedst."}`,
  remembers: (games) => `På Svær lærer computeren dine vaner. Huskede spil: ${games}.`,
  errors: {
    off_grid: ({ ship }) => `${the(ship)} ville rage ud over kanten`,
    overlap: (it) => `${the(it.ship)} ville ligge oven på ${theOther(it)} i ${it.cell}`,
    touching: (it) => `${the(it.ship)} ville røre ${theOther(it)} i ${it.cell}`,
    on_land: ({ ship, cell }) =>
      ship ? `${the(ship)} ville ligge på land i ${cell}` : `${cell} er land`,
    no_room: () => "der er ikke plads til de andre skibe",
    fleet_incomplete: () => "begge flåder skal placeres først",
    already_shot: ({ cell }) => `du har allerede skudt på ${cell}`,
    not_your_turn: () => "det er ikke din tur",
    game_over: () => "spillet er slut",
  },
};
