// The levels in their chapters, and the title of any board.

/** @import { Level } from "./api.js" */

import { dateWords } from "./game-days.js";
import { isDay, readProgress } from "./game-progress.js";

/** By par. The first is for the lessons, whatever their par. */
const names = ["First steps", "The missing piece", "Second thoughts", "Thinking ahead", "Deep passages", "The labyrinth"];

/** @type {Level[]} in the order of play */
export const levels = [];

/** @param {Level} level */
const chapterOf = ({ title, par }) => (title ? 0 : (par ?? 0));

export const chapters = () => names.map((name, par) => ({ name, par, levels: levels.filter((level) => chapterOf(level) === par) }));

/** @param {Level[]} some */
export const starsOf = (some) => some.filter(({ id }) => readProgress().results[id] === "par").length;

/** @param {Level[]} some */
export const unwon = (some) => some.filter(({ id }) => !readProgress().results[id]);

/** @param {Level} level */
export function titleOf({ id, title }) {
  const number = levels.findIndex((level) => level.id === id) + 1;
  if (number > 0) return title ? `${number}. ${title}` : `Level ${number}`;
  return isDay(id) ? `Daily puzzle, ${dateWords(id)}` : "Moving Maze";
}
