// Makes page/run-javascript.js run TypeScript. Types are removed and not checked, and every line keeps its number.

import { transform } from "sucrase";

/** @param {string} source */
const stripTypes = (source) => transform(source, { transforms: ["typescript", "imports"], disableESTransforms: true }).code;

Object.assign(globalThis, { stripTypes });
