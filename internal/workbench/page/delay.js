// Says why the page is waiting, with one thing to do about it: in a banner, or in a dialog that blocks all input.

import { byId, setText, typed } from "./dom.js";

const dialog = typed("blocked", HTMLDialogElement);

/** @type {Set<{words: string, blocking: boolean, label: string, act: () => void}>} */
const delays = new Set();

function showDelays() {
  const shown = [...delays].findLast(({ blocking }) => blocking) ?? [...delays].at(-1);
  const id = shown?.blocking ? "blocked" : "delay";
  setText(byId(`${id}-words`), shown?.words ?? "");
  if (shown) setText(byId(`${id}-action`), shown.label);
  byId(`${id}-action`).onclick = () => [...delays].forEach(({ act }) => act());
  byId("delay").hidden = !shown || shown.blocking;
  if (shown?.blocking) dialog.showModal();
  else dialog.close();
  dialog.onclose = showDelays; // or Escape would let input through
}

/**
 * Returns one request's part in the message, which shows nothing until it says something.
 * @param {string} label of the button
 * @param {() => void} act
 */
export function showDelay(label, act) {
  const delay = { words: "", blocking: false, label, act };
  return {
    /** @param {string} words */
    say(words, blocking = false) {
      delays.add(Object.assign(delay, { words, blocking }));
      showDelays();
    },
    end() {
      if (delays.delete(delay)) showDelays();
    },
  };
}
