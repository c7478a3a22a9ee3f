// Answers a saved target grid with its exact odds or, where those are too complex, with a bot's scores.

import { analyze, Bot, SeabattleError, TargetGrid } from "../seabattle/index.js";

addEventListener("message", ({ data }) => {
  const target = TargetGrid.fromJson(data);
  try {
    postMessage({ values: analyze(target).probabilities, isExact: true });
  } catch (error) {
    if (!(error instanceof SeabattleError && error.code === "too_complex")) throw error;
    postMessage({ values: new Bot("hard").scores(target), isExact: false });
  }
});
