// Makes page/run-javascript.js run TypeScript. Types are removed and not checked, and every line keeps its number.

import { transform } from "sucrase";

/** @param {string} source */
function stripTypes(source) {
  // Sucrase would drop a namespace, with all the code in it.
  const line = 1 + source.split("\n").findIndex((text) => /^\s*(export\s+)?namespace\s+\w/.test(text));
  if (line > 0) throw Object.assign(new SyntaxError("a namespace"), { loc: { line } });
  return transform(source, { transforms: ["typescript", "imports"] }).code;
}

Object.assign(globalThis, { stripTypes });
