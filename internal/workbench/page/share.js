// Sends a puzzle or a board of the game to someone else, as a link or as a copy of the page.

import { copy, notify, offerFile } from "./dom.js";
import { isStandalone } from "./parts.js";

// Taken before anything is drawn, to be saved as a page of its own.
const freshPage = isStandalone ? /** @type {HTMLElement} */ (document.documentElement.cloneNode(true)) : undefined;

/** Whether a link to this page would work only on this machine. */
export const isLocal = location.protocol === "file:" || ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

/** @param {string} address the part after # */
export const linkTo = (address) => new URL(`#${address}`, location.href).href;

/**
 * @param {string} address the part after #
 * @param {"puzzle" | "board"} noun
 */
export function share(address, noun) {
  if (!isLocal || !freshPage) {
    copy(linkTo(address), `Copied a link to this ${noun}.${isLocal ? " It works only for someone who runs clew serve." : ""}`);
    return;
  }
  for (const part of freshPage.querySelectorAll("[data-full]")) part.remove(); // a puzzle needs no Python
  freshPage.querySelector("body")?.setAttribute("data-opens", address);
  offerFile(`<!doctype html>\n<html lang="en">${freshPage.getHTML()}</html>\n`, noun === "board" ? "moving-maze.html" : "clew-puzzle.html");
  notify(`Saved a page that opens on this ${noun}. Send that: a link would work only on this machine.`);
}
