// One board of the game, from its first move to the treasure. The page only lists
// the moves; the engine says what comes of them.

/** @import { Cell, Level, Offer, Position } from "./api.js" */

import { ask, remarkOf } from "./api.js";
import { byId, enable, setText } from "./dom.js";
import { animateMove, finishAnimations, includes, pointOut, sameCell, shakePawn, showPosition, tilePicture, tileWords } from "./game-board.js";
import { today } from "./game-days.js";
import { isDay, keepGame, keepResult, readProgress } from "./game-progress.js";
import { earnsStar, pushWords, wordsOf } from "./game-words.js";
import { inTurn } from "./state.js";

/**
 * @typedef {object} ShownHint
 * @property {boolean} withinPar
 * @property {Cell} place where to stand for the push, or the treasure if none is needed
 * @property {?Offer} push
 * @property {boolean} exact whether the place and the side are shown, or only the line
 */

/**
 * @typedef {object} Play
 * @property {Level} level
 * @property {string} link
 * @property {Position} position
 * @property {boolean} helped whether a hint has named a push, since the board was last won
 * @property {ShownHint} [hint]
 */

/** @type {Play | undefined} */
let play;

export const playInHand = () => play;

/**
 * Says something about the last tap or key. It has a place of its own, so that a lesson or a hint stays.
 * @param {string} words
 */
export const remark = (words) => setText(byId("game-refusal"), words);

/** @param {Play} now */
function show(now) {
  play = now;
  const { level, position, hint } = now;
  const { won, moves, pushes, extra, player } = position;
  showPosition(position, (offer) => move(offer.move));
  pointOut(hint?.push, hint?.exact ? { push: hint.push, cell: sameCell(player, hint.place) ? null : hint.place } : {});
  byId("game-view").classList.toggle("walk-only", level.par === 0 && level.id !== "");
  byId("game-prize").textContent = earnsStar(now) ? "★" : "✓";
  byId("game-extra").replaceChildren(tilePicture(extra));
  byId("game-extra").ariaLabel = tileWords(extra);
  setText(byId("game-count"), level.par === null ? pushWords(pushes) : `${pushWords(pushes)} · par ${level.par}`);
  setText(byId("game-where"), `You are at row ${player[0] + 1}, column ${player[1] + 1}.`);
  const [words, tone] = wordsOf(now);
  setText(byId("game-words"), words);
  byId("game-words").dataset.tone = tone;
  remark("");

  setText(byId("game-hint"), !hint ? "Hint" : hint.exact ? "Show me" : "Which way?");
  byId("game-hint").hidden = won && isDay(level.id);
  byId("game-result").hidden = !byId("game-hint").hidden;
  enable(byId("game-hint"), !won && level.par !== null);
  for (const id of ["game-undo", "game-restart"]) enable(byId(id), moves.length > 0);
  enable(byId("game-next"), won);
  byId("game-next").classList.toggle("primary", won);
  if (won) byId("game-next").focus({ preventScroll: true });
}

/**
 * Stores and shows what the player has done. A won day stays in hand, so that its result can be copied later.
 * @param {Play} now
 */
function advance(now) {
  const { level, link, helped, position: { won, moves } } = now;
  if (won && level.id) keepResult(level.id, earnsStar(now) ? "par" : "won", level.id === today());
  const inHand = won ? isDay(level.id) : moves.length > 0 || helped;
  keepGame(link, inHand ? { moves, helped } : undefined);
  show(now);
}

/** @type {(level: Level, moves: string[]) => Promise<Position>} */
const positionAfter = ({ board }, moves) => ask("position", { board, moves });

/**
 * Shows a board as the player left it. That changes nothing in storage, so a failure loses nothing.
 * @param {Level} level
 * @param {string} link
 */
export async function resume(level, link) {
  const { moves = [], helped = false } = readProgress().games[link] ?? {};
  const position = await positionAfter(level, moves).catch((error) => {
    if (remarkOf(error).passing) throw error;
    return positionAfter(level, []); // the stored moves are damaged
  });
  show({ level, link, position, helped });
}

/**
 * Acts on the board that is shown now, once all earlier moves are made. If another has replaced it by then, nothing is done.
 * @param {(now: Play) => Promise<void>} action
 */
export function inGame(action) {
  const seen = play?.level;
  finishAnimations();
  inTurn(() => (play && play.level === seen ? action(play) : undefined));
}

/** @type {(now: Play, name?: string) => Offer | undefined} */
const offerOf = (now, name) => now.position.offers.find((offer) => offer.move === name);

/**
 * Returns the animation of the move, which the next move need not wait for.
 * @param {Play} now
 * @param {string} name
 */
async function makeMove(now, name) {
  const position = await positionAfter(now.level, [...now.position.moves, name]);
  if (position.refusal) {
    remark(position.refusal);
    shakePawn();
    return {};
  }
  const offer = offerOf(now, name);
  const hintHolds = now.hint?.push && !offer && includes(position.reach, now.hint.place);
  advance({ ...now, position, hint: hintHolds ? now.hint : undefined });
  return { moving: animateMove(now.position, position, offer && { offer, back: false }, position.walked ?? undefined) };
}

/** @param {string} name */
export const move = (name) => inGame(async (now) => void (now.position.won || (await makeMove(now, name))));

export const undo = () =>
  inGame(async (now) => {
    const { moves } = now.position;
    if (moves.length === 0) return;
    const position = await positionAfter(now.level, moves.slice(0, -1));
    advance({ ...now, position, hint: undefined });
    const offer = offerOf(now, moves.at(-1));
    animateMove(now.position, position, offer && { offer, back: true }, now.position.walked?.toReversed());
  });

export const restart = () =>
  inGame(async (now) => advance({ ...now, position: await positionAfter(now.level, []), helped: now.helped && !now.position.won, hint: undefined }));

/** Gives the next step of a hint: which line, which push, and then the moves themselves. */
export const askForHint = () =>
  inGame(async (now) => {
    const { level, position, hint } = now;
    if (level.par === null || position.won) return;
    if (!hint) {
      const found = (await ask("position", { board: level.board, moves: position.moves, hintPar: level.par })).hint;
      if (found) show({ ...now, hint: { withinPar: found.withinPar, place: found.walkTo ?? position.player, push: found.push, exact: !found.push } });
    } else if (!hint.exact) {
      advance({ ...now, helped: true, hint: { ...hint, exact: true } });
    } else {
      for (const name of [!sameCell(position.player, hint.place) && `walk ${hint.place.join(" ")}`, hint.push?.move]) {
        if (name && play) await (await makeMove(play, name)).moving;
      }
    }
  });
