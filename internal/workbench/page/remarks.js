// Errors and warnings. Each option that would settle one becomes a button.

/** @import { Field, Remark, Setting } from "./api.js" */

import { byId, capitalised, make } from "./dom.js";
import { chooseKind, focusOption, optionFields, setOption } from "./options.js";
import { state, update, watch } from "./state.js";
import { goTo } from "./text.js";

/** @type {(words: string, onclick: () => void) => HTMLElement} */
const link = (words, onclick) => make("button", { type: "button", className: "link", onclick }, words);

/**
 * Returns a button that makes a setting, or that leads to where the user can choose its value.
 * @param {Setting} setting
 * @returns {Node | string}
 */
function control({ option, value, example }) {
  /** @type {Field | undefined} */
  const field = option === "as" ? { name: option, label: "Kind", type: "choice" } : optionFields().find(({ name }) => name === option);
  if (!field) return `--${option}`;
  const label = field.label.replace(/^--/, "");
  if (!example) {
    const shown = field.type === "switch" ? (value === "true" ? "yes" : "no") : value;
    return link(`${label}: ${shown}`, () => (option === "as" ? chooseKind(value) : setOption(option, value)));
  }
  const { tool } = field;
  if (tool && value) return link(`the ${capitalised(tool)} tool`, () => update({ mode: "edit", tool, step: null }));
  return link(option === "as" ? label : `the option “${label}”`, () => focusOption(option));
}

/**
 * Turns each flag that a message mentions into a button that leads to its option.
 * @param {string} message
 */
function withControls(message) {
  return message.split(/--([a-z-]+)/).map((part, i) => (i % 2 === 1 ? control({ option: part, value: "", example: true }) : part));
}

/** @param {Remark} remark */
function worded({ message, line, fault, remedy }) {
  const text = fault ?? message;
  const advice = (remedy?.words.split("%s") ?? []).flatMap((part, i) => {
    const setting = remedy?.settings[i];
    return [i === 0 ? `; ${part}` : part, setting ? control(setting) : ""];
  });
  const sentence = line ? text : capitalised(text);
  return remedy ? [sentence, ...advice] : withControls(sentence);
}

/**
 * Returns a remark's words, after a button that leads to its place.
 * @param {Remark} remark
 */
export function placed(remark) {
  const { line, column = 1 } = remark;
  if (!line) return worded(remark);
  return [make("button", { type: "button", className: "link place", onclick: () => goTo(line, column) }, `Line ${line}, column ${column}:`), ...worded(remark)];
}

export function startRemarks() {
  watch(["report"], () => {
    const { error, warnings = [] } = state.report ?? {};
    byId("error").replaceChildren(...(error ? placed(error) : []));
    byId("warnings").replaceChildren(...warnings.map((warning) => make("li", {}, ...placed(warning))));
  });
}
