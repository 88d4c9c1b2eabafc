// The files that internal/site has packed into the page that needs no server.

export const isStandalone = "standalone" in document.body.dataset;

/**
 * Unpacks a file. Its gzip checksum shows whether it is whole.
 * @param {string} name
 */
export async function unpack(name) {
  try {
    const packed = await fetch(`data:;base64,${document.getElementById(name)?.textContent}`);
    return await new Response(packed.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  } catch {
    throw new Error("this file is damaged or incomplete. Get a new copy, and do not change it in an editor");
  }
}
