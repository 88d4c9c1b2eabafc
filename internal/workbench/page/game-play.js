// One board of the game, from its first move to the treasure. The page only lists
// the moves; the engine says what comes of them.

/** @import { Hint, Level, Offer, Position } from "./api.js" */
/** @import { GameInHand } from "./game-progress.js" */

import { ask } from "./api.js";
import { byId, capitalised, enable, setText } from "./dom.js";
import { animateMove, finishAnimations, isColumn, pointOut, shakePawn, showPosition, tilePicture, tileWords } from "./game-board.js";
import { keepInHand, keepResult } from "./game-progress.js";
import { inTurn } from "./state.js";

/**
 * @typedef {object} Play
 * @property {Level} level
 * @property {string} link
 * @property {Position} position
 * @property {boolean} shown whether a hint has made a move
 * @property {Hint} [hint] for the position
 * @property {number} hints how many steps of it have been given
 */

/** @type {Play | undefined} */
let play;

export const playInHand = () => play;

/** @param {number} count */
export const pushWords = (count) => (count === 1 ? "1 push" : `${count} pushes`);

/**
 * @param {string} words
 * @param {"plain" | "good" | "bad" | "hint"} tone
 */
export function say(words, tone = "plain") {
  setText(byId("game-words"), words);
  byId("game-words").dataset.tone = tone;
}

/** @param {Play} now */
function winningWords({ level: { par }, position: { pushes }, shown }) {
  if (pushes === 0) return "You reached the treasure!";
  const won = `You reached the treasure in ${pushWords(pushes)}`;
  if (par !== null && pushes > par) return `${won}. It can be done in ${par === 0 ? "none" : par}.`;
  return shown ? `${won}. Do it unaided for the star.` : `★ ${won}. Nobody can do it in fewer.`;
}

/** @param {Play} now */
function standingWords({ level: { lesson, par }, position: { pushes, reach, treasure } }) {
  const open = reach.some((cell) => String(cell) === String(treasure));
  if (pushes > 0 && open) return "The way is open. Tap the treasure, or walk to it.";
  if (par === 0 && pushes === 0) return open ? lesson || "This board needs no push. Walk to the treasure." : "There is no way on from here. Undo takes you back.";
  if (par !== null && pushes >= par && pushes > 0) {
    return `You have used ${par === 1 ? "the one push" : `all ${par} pushes`} that this board needs. Undo to try for the star, or push on.`;
  }
  if (lesson) return lesson;
  return pushes === 0 ? "Push the extra tile in at a blue arrow, then walk. Reach the treasure in as few pushes as you can." : "Walk to a lit tile if you need to, then push again.";
}

/** @param {Play} now */
function show(now) {
  const { level, link, position, shown } = (play = now);
  const { won, moves, pushes, extra, player } = position;
  showPosition(position, (offer) => move(offer.move));
  pointOut({});
  byId("game-view").classList.toggle("walk-only", level.par === 0 && level.id !== "");
  byId("game-view").classList.toggle("won", won);
  byId("game-extra").replaceChildren(tilePicture(extra));
  byId("game-extra").ariaLabel = tileWords(extra);
  setText(byId("game-count"), level.par === null ? pushWords(pushes) : `${pushWords(pushes)} · par ${level.par}`);
  setText(byId("game-where"), `You are at row ${player[0] + 1}, column ${player[1] + 1}.`);
  setText(byId("game-hint"), "Hint");
  for (const id of ["game-undo", "game-restart"]) enable(byId(id), moves.length > 0);
  enable(byId("game-hint"), !won && level.par !== null);
  byId("game-next").classList.toggle("primary", won);
  say(won ? winningWords(now) : standingWords(now), won ? "good" : "plain");
  keepInHand(won ? undefined : { link, moves, shown });
  if (won && level.id) keepResult(level.id, !shown && pushes <= (level.par ?? 0) ? "par" : "won");
  if (won) byId("game-next").focus({ preventScroll: true });
}

/**
 * @param {Level} level
 * @param {string} link
 * @param {GameInHand} [begun]
 */
export async function begin(level, link, begun) {
  const positionAfter = (/** @type {string[]} */ moves) => ask("position", { board: level.board, moves });
  const position = await positionAfter(begun?.moves ?? []).catch(() => positionAfter([]));
  show({ level, link, position, shown: begun?.shown === true, hints: 0 });
}

/**
 * Acts on the game once all earlier moves are made.
 * @param {(now: Play) => Promise<void>} action
 */
function inGame(action) {
  finishAnimations();
  inTurn(() => play && action(play));
}

/** @type {(now: Play, name?: string) => Offer | undefined} */
const offerOf = (now, name) => now.position.offers.find((offer) => offer.move === name);

/**
 * Returns the animation of the move, which the next move need not wait for.
 * @param {Play} now
 * @param {string} name
 */
async function makeMove(now, name) {
  const position = await ask("position", { board: now.level.board, moves: [...now.position.moves, name] });
  if (position.refusal) {
    say(position.refusal, "bad");
    shakePawn();
    return {};
  }
  show({ ...now, position, hint: undefined, hints: 0 });
  const offer = offerOf(now, name);
  return { moving: animateMove(now.position, position, offer && { offer, back: false }, position.walked ?? undefined) };
}

/** @param {string} name */
export const move = (name) => inGame(async (now) => void (now.position.won || (await makeMove(now, name))));

export const undo = () =>
  inGame(async (now) => {
    const { moves } = now.position;
    if (moves.length === 0) return;
    const position = await ask("position", { board: now.level.board, moves: moves.slice(0, -1) });
    show({ ...now, position, hint: undefined, hints: 0 });
    const offer = offerOf(now, moves.at(-1));
    animateMove(now.position, position, offer && { offer, back: true }, now.position.walked?.toReversed());
  });

export const restart = () => inGame((now) => begin(now.level, now.link));

/**
 * Gives the next step of a hint: which line, which push, and then the moves themselves.
 * @param {Play} now
 * @param {Hint} hint
 */
async function giveHint(now, { withinPar, walkTo, push }) {
  const warning = withinPar ? "" : "This can no longer be won within par. ";
  const step = now.hints++;
  if (!walkTo && !push) return say(`${warning}Undo, or restart.`, "bad");
  if (push && step === 0) {
    pointOut({ line: push });
    const advice = `${walkTo ? "walk, and then push" : "push"} ${isColumn(push) ? "column" : "row"} ${push.index + 1}.`;
    say(withinPar ? capitalised(advice) : `${warning}Undo, or else ${advice}`, withinPar ? "hint" : "bad");
    return setText(byId("game-hint"), "Which way?");
  }
  if (step === (push ? 1 : 0)) {
    pointOut({ line: push, push, cell: walkTo });
    say(push ? `${walkTo ? "Walk to the ringed tile, then push" : "Push"} into ${push.label}.` : `${warning}No push is needed now: walk to the treasure.`, "hint");
    return setText(byId("game-hint"), "Show me");
  }
  now.shown = true;
  for (const name of [walkTo && `walk ${walkTo.join(" ")}`, push?.move]) {
    if (name && play) await (await makeMove(play, name)).moving;
  }
}

export const askForHint = () =>
  inGame(async (now) => {
    const { level, position } = now;
    if (level.par === null || position.won) return;
    now.hint ??= (await ask("position", { board: level.board, moves: position.moves, hintPar: level.par })).hint;
    if (now.hint) await giveHint(now, now.hint);
  });
