// What the player has won, and the game in hand on each board. It is kept in the
// browser, and where that is not allowed, for as long as the page is open.

/**
 * @typedef {"won" | "par"} Result "par" is a win in par, with no push named by a hint
 * @typedef {{moves: string[], helped: boolean}} GameInHand
 * @typedef {object} Progress
 * @property {number} version
 * @property {Record<string, Result | undefined>} results by the id of a level or a day
 * @property {string[]} onTheDay the days whose puzzle was won on its own date
 * @property {Record<string, GameInHand | undefined>} games by link, with the latest last
 */

const key = "clew-game";
const version = 2;
const maxGames = 200; // four times the levels, and a small part of what a browser stores

/** @type {Progress} */
let progress = { version, results: {}, onTheDay: [], games: {} };
let unsaved = false;

/** @param {string} id */
export const isDay = (id) => /^\d{4}-\d\d-\d\d$/.test(id);

/**
 * Version 1 had one game in hand, and offered no day but the present one.
 * @param {{results: Progress["results"], inHand?: {link: string, moves: string[], shown: boolean}}} stored
 * @returns {Progress}
 */
function fromVersion1({ results, inHand }) {
  const games = inHand ? { [inHand.link]: { moves: inHand.moves, helped: inHand.shown } } : {};
  return { version, results, onTheDay: Object.keys(results).filter(isDay), games };
}

/** Takes in what is stored, perhaps by another tab. Returns whether that may be written over. */
function read() {
  try {
    const stored = JSON.parse(localStorage.getItem(key) ?? "null");
    if (stored?.version > version) return false; // it belongs to a later release
    if (!unsaved && stored?.results) progress = stored.version === 1 ? fromVersion1(stored) : { ...progress, ...stored };
  } catch {
    // It is blocked, or beyond use.
  }
  return true;
}

/** @param {(progress: Progress) => void} alter */
function write(alter) {
  const allowed = read();
  alter(progress);
  try {
    if (allowed) localStorage.setItem(key, JSON.stringify(progress));
    unsaved = false;
  } catch {
    unsaved = true; // the game goes on without it
  }
}

/** @returns {Readonly<Progress>} */
export function readProgress() {
  read();
  return progress;
}

/**
 * @param {string} link
 * @param {GameInHand} [game] or none, to forget it
 */
export const keepGame = (link, game) =>
  write((p) => {
    const others = Object.entries(p.games).filter(([other]) => other !== link);
    p.games = { ...Object.fromEntries(others.slice(1 - maxGames)), ...(game && { [link]: game }) };
  });

/**
 * @param {string} id
 * @param {Result} result
 * @param {boolean} onTheDay
 */
export const keepResult = (id, result, onTheDay) =>
  write((p) => {
    if (p.results[id] !== "par") p.results[id] = result;
    if (onTheDay && !p.onTheDay.includes(id)) p.onTheDay.push(id);
  });
