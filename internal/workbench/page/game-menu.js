// The dialog of levels, days and new boards, which also holds the game's ending.

/** @import { Choice } from "./game-levels.js" */

import { byId, make, setText, typed } from "./dom.js";
import { chapters, levels, starsOf, titleOf, unwon } from "./game-chapters.js";
import { dateWords, daysAgo, streak, streakWords, today } from "./game-days.js";
import { choiceOf, choose, linkOf, maxEndlessPar } from "./game-levels.js";
import { playInHand } from "./game-play.js";
import { readProgress } from "./game-progress.js";
import { pushWords } from "./game-words.js";

const menu = typed("game-menu", HTMLDialogElement);
const date = typed("game-date", HTMLInputElement);
const marks = { par: ["★", "won in par"], won: ["✓", "won"], begun: ["…", "begun"] };
const daysShown = 7;
const unfinishedShown = 6;

/**
 * @param {string} words on the button
 * @param {string} label
 * @param {Choice} choice
 */
function button(words, label, choice) {
  const { results, games } = readProgress();
  const link = linkOf({ id: choice.id ?? "", board: choice.board ?? "" });
  const status = results[choice.id ?? ""] ?? (games[link] && "begun");
  const [mark = "", statusWords] = status ? marks[status] : [];
  const onclick = () => {
    menu.close();
    choose(choice);
  };
  const ariaLabel = statusWords ? `${label}, ${statusWords}` : label;
  const ariaCurrent = link === playInHand()?.link ? "true" : null;
  return make("button", { type: "button", className: status ?? "", ariaLabel, title: ariaLabel, ariaCurrent, onclick }, words, make("small", {}, mark));
}

/** @type {(heading: string, note: string, buttons: HTMLElement[]) => HTMLElement[]} */
const section = (heading, note, buttons) => [make("h3", {}, `${heading} `, make("small", {}, note)), make("div", { className: "choices" }, ...buttons)];

function showLevels() {
  setText(byId("game-stars"), `★ ${starsOf(levels)} of ${levels.length}`);
  const sections = chapters().flatMap((chapter) => {
    const buttons = chapter.levels.map((level) => button(String(levels.indexOf(level) + 1), `${titleOf(level)}, par ${level.par}`, { id: level.id }));
    return section(chapter.name, `${chapter.par ? `par ${chapter.par}` : "lessons"} · ★ ${starsOf(chapter.levels)} of ${chapter.levels.length}`, buttons);
  });
  byId("game-levels").replaceChildren(...sections);
}

function showEnding() {
  const [left, stars] = [unwon(levels).length, starsOf(levels)];
  const won = left === 0 ? `all ${levels.length} levels` : `${levels.length - left} of the ${levels.length} levels`;
  const onward = stars < levels.length ? "Go back for the rest, or try the daily puzzle." : "Nobody can do better. There is a new puzzle every day.";
  byId("game-ending").hidden = unwon(levels.slice(-1)).length > 0;
  setText(byId("game-ending-words"), `You have won ${won}, with ${stars === 1 ? "1 star" : `${stars} stars`}. ${onward}`);
}

function showDays() {
  const days = Array.from({ length: daysShown }, (_, i) => daysAgo(daysShown - 1 - i));
  byId("game-days").replaceChildren(...days.map((id) => button(dateWords(id, { weekday: "short", day: "numeric" }), `Daily puzzle, ${dateWords(id)}`, { id })));
  setText(byId("game-streak"), `today is ${dateWords(today())}${streak() > 0 ? ` · ${streakWords()}` : ""}`);
  date.max = today();
  date.value = "";
}

/** Lists the boards that have no other entry, with the latest first. */
function showUnfinished() {
  const boards = Object.keys(readProgress().games).flatMap((link) => choiceOf(link)?.board || []);
  const buttons = boards.toReversed().slice(0, unfinishedShown).map((board, i) => button(String(i + 1), `Unfinished board ${i + 1}`, { board }));
  byId("game-unfinished").replaceChildren(...(buttons.length > 0 ? section("Unfinished boards", "the latest first", buttons) : []));
}

export function showMenu() {
  showEnding();
  showDays();
  showLevels();
  showUnfinished();
  const pars = Array.from({ length: maxEndlessPar }, (_, i) => i + 1);
  byId("game-endless").replaceChildren(...pars.map((par) => button(String(par), `A new board of ${pushWords(par)}`, { endless: par })));
  menu.showModal();
}

function openDate() {
  if (!date.value || !date.reportValidity()) return date.focus();
  menu.close();
  choose({ id: date.value });
}

export function startMenu() {
  byId("game-day-go").onclick = openDate;
  date.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault(); // which would only close the dialog
    openDate();
  };
}
