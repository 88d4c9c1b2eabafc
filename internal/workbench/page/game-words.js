// What the game says about the board in play.

/** @import { Play, ShownHint } from "./game-play.js" */

import { capitalised } from "./dom.js";
import { includes, lineWords, sameCell } from "./game-board.js";
import { chapters, starsOf, titleOf, unwon } from "./game-chapters.js";
import { streak, streakWords, today } from "./game-days.js";

/** @param {number} count */
export const pushWords = (count) => (count === 1 ? "1 push" : `${count} pushes`);

/** @param {Play} now */
export const earnsStar = ({ level: { par }, position: { won, pushes }, helped }) => won && !helped && par !== null && pushes <= par;

/** @param {Play} now */
function winningWords(now) {
  const [{ par }, { pushes }] = [now.level, now.position];
  const won = pushes === 0 ? "You reached the treasure!" : `You reached the treasure in ${pushWords(pushes)}!`;
  if (par === null) return won;
  if (pushes > par) return `${won} It can be done in ${par === 0 ? "none" : par}.`;
  if (!earnsStar(now)) return `${won} Restart, and do it with no hint for the star.`;
  return pushes === 0 ? `★ ${won}` : `★ ${won} Nobody can do it in fewer.`;
}

/**
 * Returns what a win means beyond its board, if anything.
 * @param {string} id
 */
function progressWords(id) {
  if (id === today()) return `${streakWords()}.`;
  const ended = chapters().find(({ levels }) => levels.at(-1)?.id === id && unwon(levels).length === 0);
  return ended ? `“${ended.name}” is complete, with ${starsOf(ended.levels)} of ${ended.levels.length} stars.` : "";
}

/**
 * @param {Play} now
 * @param {ShownHint} hint
 */
function hintWords({ position: { player } }, { withinPar, place, push, exact }) {
  const walk = !sameCell(player, place);
  const lost = "This can no longer be won within par.";
  if (!push && !walk) return `${lost} Undo, or restart.`;
  let advice = "no push is needed now: walk to the treasure.";
  if (push && exact) advice = `${walk ? "walk to the ringed tile, then " : ""}push into ${push.label}.`;
  if (push && !exact) advice = `${walk ? "walk, and then " : ""}push ${lineWords(push)}.`;
  if (!withinPar) return push ? `${lost} Undo, or else ${advice}` : `${lost} ${capitalised(advice)}`;
  return capitalised(advice) + (exact ? "" : " One more hint costs the star.");
}

/** @param {Play} now */
function standingWords({ level: { lesson, par }, position: { pushes, reach, treasure } }) {
  const open = includes(reach, treasure);
  if (pushes > 0 && open) return "The way is open. Tap the treasure, or walk to it.";
  if (par === 0 && pushes === 0) return open ? lesson || "This board needs no push. Walk to the treasure." : "There is no way on from here. Undo takes you back.";
  if (par !== null && pushes >= par) {
    return `You have used ${par === 1 ? "the one push" : `all ${par} pushes`} that this board needs. Undo to try for the star, or push on.`;
  }
  if (lesson) return lesson;
  if (pushes > 0) return "Walk to a lit tile if you need to, then push again.";
  return "Push the extra tile in with a numbered button, then walk to the treasure. Par is the fewest pushes that can win.";
}

/**
 * @param {Play} now
 * @returns {[words: string, tone: "plain" | "good" | "bad" | "hint"]}
 */
export function wordsOf(now) {
  if (now.position.won) return [`${winningWords(now)} ${progressWords(now.level.id)}`.trim(), "good"];
  if (now.hint) return [hintWords(now, now.hint), now.hint.withinPar ? "hint" : "bad"];
  return [standingWords(now), "plain"];
}

/**
 * Returns the result of a day, for others to read. It names no move.
 * @param {Play} now
 */
export function resultWords(now) {
  const { level, position, helped } = now;
  const score = `${earnsStar(now) ? "★" : "✓"} ${pushWords(position.pushes)}, par ${level.par}${helped ? ", with a hint" : ""}`;
  return [`Moving Maze · ${titleOf(level)}`, score, ...(level.id === today() && streak() > 1 ? [streakWords()] : [])].join("\n");
}
