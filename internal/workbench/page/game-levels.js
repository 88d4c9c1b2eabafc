// Which board is played: a level, a day's, an endless one or someone's own, each with its link.

/** @import { Level } from "./api.js" */
/** @typedef {{id?: string, board?: string, endless?: number}} Choice */

import { ask, remarkOf } from "./api.js";
import { byId, notify, sentenceOf, setText } from "./dom.js";
import { levels, titleOf, unwon } from "./game-chapters.js";
import { today } from "./game-days.js";
import { showMenu } from "./game-menu.js";
import { inGame, resume } from "./game-play.js";
import { readProgress } from "./game-progress.js";
import { inTurn, state, update } from "./state.js";

export const maxEndlessPar = 5;

/** A link holds the board itself, unless that has an id which will never name another. */
export const linkOf = (/** @type {Pick<Level, "id" | "board">} */ { id, board }) => new URLSearchParams(id ? { game: id } : { board }).toString();

/**
 * @param {URLSearchParams | string} link
 * @returns {Choice | undefined}
 */
export function choiceOf(link) {
  const fields = new URLSearchParams(link);
  const [id, board] = [fields.get("game") ?? "", fields.get("board") ?? ""];
  return id || board ? { id, board } : undefined;
}

/** @param {Choice} choice */
async function open(choice) {
  byId("game-board").classList.add("loading");
  try {
    const level = await ask("level", choice);
    await resume(level, linkOf(level));
    setText(byId("game-title"), titleOf(level));
    update({ gameTitle: titleOf(level) });
    if (state.view !== "game") return;
    history.replaceState(null, "", `#${linkOf(level)}`);
    byId("game-board").focus({ preventScroll: true });
  } finally {
    byId("game-board").classList.remove("loading");
  }
}

/** @param {Choice} choice */
export const choose = (choice) => inTurn(() => open(choice));

/**
 * Opens the board of a link. One that names none opens the latest game in hand, or else the first level not yet won.
 * @param {URLSearchParams} link
 */
export function openLink(link) {
  const { games, results } = readProgress();
  const latest = choiceOf(Object.keys(games).at(-1) ?? "");
  const usual = { id: unwon(levels)[0]?.id ?? today() };
  /** @type {Choice} */
  const choice = choiceOf(link) ?? (latest && !results[latest.id ?? ""] ? latest : usual);
  inTurn(() =>
    open(choice).catch((error) => {
      notify(`That board was not opened. ${sentenceOf(remarkOf(error))}.`);
      if (remarkOf(error).passing) return showMenu();
      if (!choice.board) return open(usual);
      location.replace(`#${new URLSearchParams({ text: choice.board })}`); // the workbench marks what is wrong with it
    }),
  );
}

/** Goes on from a won board: to the next level, to the ending, or to a new board as hard as this one. */
export const next = () =>
  inGame(async ({ level, position }) => {
    if (!position.won) return;
    const index = levels.findIndex(({ id }) => id === level.id);
    if (index === levels.length - 1) return showMenu();
    await open(index < 0 ? { endless: Math.min(level.par || 1, maxEndlessPar) } : { id: levels[index + 1]?.id });
  });
