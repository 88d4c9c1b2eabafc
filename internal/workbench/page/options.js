// How the input is read: its kind and its options, and the flags that say the same.

/** @import { Catalog, Field } from "./api.js" */

import { byId, setText, typed } from "./dom.js";
import { readFields, showFields } from "./fields.js";
import { change, typing } from "./history.js";
import { state, update, watch } from "./state.js";

const kind = typed("as", HTMLSelectElement);
const anySize = typed("any-size", HTMLInputElement);
const options = byId("options");
const more = byId("more-options");
const alwaysShown = 4;

/**
 * Also has an option that is set but of another kind, so that nothing acts unseen.
 * @returns {Field[]}
 */
export function optionFields() {
  const own = state.report?.options ?? [];
  const strays = Object.keys(state.input.options ?? {}).filter((name) => !own.some((field) => field.name === name));
  return [...own, ...strays.map((name) => ({ name, label: `--${name}`, type: "text" }))];
}

/** @param {string} word */
const quoted = (word) => (/^[\w,.=-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** Returns the flags without which the command would read the input in another way. */
export function flags() {
  const { as, options: values = {} } = state.input;
  const given = optionFields().flatMap(({ name, type }) => {
    const words = values[name]?.replaceAll(", ", ",").split(/\s+/).filter(Boolean) ?? [];
    return words.map((word) => (type === "switch" && word === "true" ? `--${name}` : `--${name}${type === "switch" ? "=" : " "}${quoted(word)}`));
  });
  return [...(as ? [`--as ${quoted(as)}`] : []), ...given].join(" ");
}

/** @param {string} name */
export function chooseKind(name) {
  change({ ...state.input, as: name });
  update({ chosenKind: name });
}

/**
 * @param {string} name
 * @param {string} value
 */
export function setOption(name, value) {
  change({ ...state.input, options: { ...state.input.options, [name]: value } });
}

/** @param {string} name of an option, or "as" */
export function focusOption(name) {
  const control = name === "as" ? kind : options.querySelector(`[name="${CSS.escape(name)}"]`);
  if (control?.closest("[hidden]")) more.click();
  if (control instanceof HTMLElement) control.focus();
}

function showOptions() {
  const { as = "", options: values = {} } = state.input;
  const fields = optionFields();
  kind.value = as;
  kind.options[0]?.replaceChildren(state.report?.kind && !as ? `${state.report.kind} (detected)` : "detect");
  anySize.checked = state.input.anySize ?? false;
  showFields(options, fields, values);
  const all = more.ariaExpanded === "true";
  options.querySelectorAll("label").forEach((label, i) => {
    label.hidden = !all && i >= alwaysShown && !values[fields[i]?.name ?? ""] && !label.contains(document.activeElement);
  });
  more.hidden = fields.length <= alwaysShown;
  setText(more, all ? "Fewer options" : "More options");
  byId("flags").hidden = !flags();
  setText(byId("flag-words"), flags());
}

/** @param {Catalog} catalog */
export function startOptions(catalog) {
  kind.append(...catalog.kinds.map(({ name }) => new Option(name)));
  kind.onchange = () => chooseKind(kind.value);
  anySize.onchange = () => change({ ...state.input, anySize: anySize.checked });
  options.oninput = () => {
    const { text, file, options: before } = state.input;
    const values = readFields(options);
    // In another encoding, the bytes that were opened are no longer the input.
    change({ ...state.input, options: values, file: text && values.encoding !== before?.encoding ? undefined : file }, typing());
  };
  more.onclick = () => {
    more.ariaExpanded = String(more.ariaExpanded !== "true");
    showOptions();
  };
  watch(["input", "report"], showOptions);
}
