// Small helpers for the document.

/** @import { Remark } from "./api.js" */

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function typed(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return found;
}

/** @param {string} id */
export const byId = (id) => typed(id, HTMLElement);

/** @param {string} selector */
export const buttons = (selector) => [...document.querySelectorAll("button")].filter((button) => button.matches(selector));

/**
 * Strings among the children become text, never markup.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Partial<HTMLElementTagNameMap[K]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function make(tag, properties, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/**
 * Parses a picture that the server drew.
 * @param {string} source
 */
export function svgOf(source) {
  return new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
}

/**
 * Leaves equal text alone, so that a screen reader does not repeat it.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Unlike the disabled attribute, this lets a button keep the keyboard's focus.
 * @param {HTMLElement} button
 * @param {boolean} enabled
 */
export function enable(button, enabled) {
  button.setAttribute("aria-disabled", String(!enabled));
}

/** @param {string} words */
export const capitalised = (words) => words.charAt(0).toUpperCase() + words.slice(1);

/** @param {Remark} remark */
export function sentenceOf({ message, line, column }) {
  return line ? `Line ${line}, column ${column ?? 1}: ${message}` : capitalised(message);
}

let noticeTimer = 0;

/**
 * Shows a passing message for about as long as it takes to read.
 * @param {string} words
 */
export function notify(words) {
  const notice = byId("notice");
  notice.textContent = words;
  notice.scrollIntoView({ block: "nearest" });
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => notice.replaceChildren(), 3000 + 50 * words.length);
}

/**
 * @param {string} text
 * @param {string} notice that says it is done
 */
export async function copy(text, notice) {
  try {
    await navigator.clipboard.writeText(text);
    notify(notice);
  } catch {
    typed("copy-text", HTMLTextAreaElement).value = text;
    typed("copy-by-hand", HTMLDialogElement).showModal();
    typed("copy-text", HTMLTextAreaElement).select();
  }
}

/** @type {Record<string, {move: string, rows: number, columns: number} | undefined>} */
export const arrowKeys = {
  ArrowUp: { move: "up", rows: -1, columns: 0 },
  ArrowDown: { move: "down", rows: 1, columns: 0 },
  ArrowLeft: { move: "left", rows: 0, columns: -1 },
  ArrowRight: { move: "right", rows: 0, columns: 1 },
};

/** Reports whether a dialog is open, behind which the page takes no input. */
export const inDialog = () => document.querySelector("dialog[open]") !== null;

/**
 * Reports whether a key belongs to a dialog, or to the form control that has the focus.
 * @param {Event} event
 */
export function inControl({ target }) {
  return inDialog() || (target instanceof Element && target.closest("textarea, input, select, .menu[open]") !== null);
}

/**
 * Returns the character of a key in lower case. A layout with no Latin letters has them where QWERTY does.
 * @param {KeyboardEvent} event
 */
export const letterOf = ({ key, code }) => (/^[ -~]$/.test(key) ? key : code.replace("Key", "")).toLowerCase();

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Returns a picture of one of the page's symbols.
 * @param {string} id
 */
export function symbol(id) {
  const namespace = "http://www.w3.org/2000/svg";
  const [svg, use] = [document.createElementNS(namespace, "svg"), document.createElementNS(namespace, "use")];
  use.setAttribute("href", `#${id}`);
  svg.setAttribute("aria-hidden", "true");
  svg.append(use);
  return svg;
}

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  const atOnce = 1 << 13; // arguments, which any browser's stack has room for
  let text = "";
  for (let i = 0; i < bytes.length; i += atOnce) text += String.fromCharCode(...bytes.subarray(i, i + atOnce));
  return btoa(text);
}

/** @param {string} base64 */
export function fromBase64(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/**
 * @param {BlobPart} content
 * @param {string} name
 */
export function offerFile(content, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
