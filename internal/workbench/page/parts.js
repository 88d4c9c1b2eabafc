// The files that internal/site has packed into the page that needs no server.

import { fromBase64 } from "./dom.js";

export const isStandalone = "standalone" in document.body.dataset;

/**
 * Unpacks a file. Its gzip checksum shows whether it is whole.
 * @param {string} name
 */
export async function unpack(name) {
  try {
    const packed = new Blob([fromBase64(document.getElementById(name)?.textContent ?? "")]);
    return await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  } catch {
    throw new Error("this file is damaged or incomplete. Get a new copy, and do not change it in an editor");
  }
}

/** @param {string} name */
export const hasPart = (name) => document.getElementById(name) !== null;

/**
 * Returns a file of the page, with or without a server.
 * @param {string} name
 */
export async function readText(name) {
  return isStandalone ? new TextDecoder().decode(await unpack(name)) : (await fetch(name)).text();
}
