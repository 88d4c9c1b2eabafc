// The dates of the daily puzzle. A day's id is its date where the player is, such as 2027-01-31.

import { readProgress } from "./game-progress.js";

/** @param {number} count */
export function daysAgo(count) {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - count)).toISOString().slice(0, 10);
}

export const today = () => daysAgo(0);

/**
 * @param {string} day
 * @param {Intl.DateTimeFormatOptions} parts
 */
export function dateWords(day, parts = { day: "numeric", month: "short", year: "numeric" }) {
  return new Date(day).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });
}

/** Returns how many days in a row were won on their own date. A streak that reached yesterday is not yet broken. */
export function streak() {
  const won = new Set(readProgress().onTheDay);
  const latest = won.has(today()) ? 0 : 1;
  let count = 0;
  while (won.has(daysAgo(latest + count))) count++;
  return count;
}

export const streakWords = () => (streak() === 1 ? "Streak: 1 day" : `Streak: ${streak()} days`);
