// What the hard computer has learnt about the player.

import { Habits } from "../seabattle/index.js";
import { readerOf } from "./reader.js";
import { store } from "./store.js";

/** @import { Fleet, Rules, View } from "../seabattle/index.js" */

const MOST_RULE_SETS = 30;

/** Habits apply to one grid, fleet and map. @param {Rules} rules */
const keyOf = ({ grid, fleet, land }) => `habits ${grid} ${fleet} ${[...land]}`.trim();

const read = readerOf((key, text) => {
  const habits = Habits.fromJson(text);
  if (keyOf(habits.rules) !== key) throw new Error("these habits are for other rules");
  return habits;
});

const all = () => store.keysFrom("habits").map(read);

/** @param {Rules} rules */
export const habitsFor = (rules) => read(keyOf(rules)).value ?? Habits.people(rules);

/** Under all rules together. */
export const gamesRemembered = () => all().reduce((sum, { value }) => sum + (value?.games ?? 0), 0);

export const isMemoryUnreadable = () => all().some(({ fault }) => fault);

/** @param {View} view The computer's view. @param {Fleet | null} fleet The player's fleet. */
export function learn(view, fleet) {
  const own = keyOf(view.rules);
  // Habits that cannot be read are left as they are.
  if (read(own).fault) return;
  const habits = habitsFor(view.rules).copy();
  habits.note(view, fleet);
  const others = all()
    .flatMap(({ key, value }) => (value && key !== own ? { key, games: value.games } : []))
    .sort((a, b) => b.games - a.games);
  for (const { key } of others.slice(MOST_RULE_SETS - 1)) store.write(key, null);
  store.write(own, habits.toJson());
}

export function forget() {
  for (const key of store.keysFrom("habits")) store.write(key, null);
}
