// Forms that the server describes: the options of a kind and of its generator.

/** @import { Field, Values } from "./api.js" */

import { make } from "./dom.js";

/** @param {Field} field */
function controlOf({ name, type, hint, choices = [] }) {
  switch (type) {
    case "choice":
      return make("select", { name }, new Option(hint ?? "any", ""), ...choices.map((choice) => new Option(choice)));
    case "switch":
      if (choices.length > 0) return make("select", { name }, new Option(hint ?? "any", ""), new Option("yes", "true"), new Option("no", "false"));
      return make("input", { name, type: "checkbox" });
    case "number":
      return make("input", { name, type: "number", min: "1", max: "999999", placeholder: hint ?? "any" });
    case "share":
      return make("input", { name, type: "number", min: "0", max: "1", step: "any", placeholder: hint });
    default:
      return make("input", { name, type: "text", placeholder: hint ?? "any", spellcheck: false, autocomplete: "off", autocapitalize: "off" });
  }
}

/** @param {HTMLElement} form */
const controlsOf = (form) => [...form.querySelectorAll("input"), ...form.querySelectorAll("select")];

/**
 * Keeps the controls that are there, and so the focus, if the fields are the same.
 * @param {HTMLElement} form
 * @param {Field[]} fields
 * @param {Values} values
 */
export function showFields(form, fields, values) {
  const signature = JSON.stringify(fields);
  if (form.dataset.fields !== signature) {
    form.dataset.fields = signature;
    form.replaceChildren(...fields.map((field) => make("label", { className: field.choices ? "choice" : field.type, title: field.help ?? "" }, field.label, controlOf(field))));
  }
  for (const control of controlsOf(form)) {
    const value = values[control.name] ?? "";
    if (control.type === "checkbox") control.checked = value === "true";
    else if (control.value !== value) control.value = value;
  }
}

/**
 * Returns the fields that are filled in.
 * @param {HTMLElement} form
 * @returns {Values}
 */
export function readFields(form) {
  /** @param {HTMLInputElement | HTMLSelectElement} control */
  const valueOf = (control) => {
    if (control.type === "checkbox") return control.checked ? "true" : "";
    return control.type === "number" && control.value ? String(control.valueAsNumber) : control.value;
  };
  return Object.fromEntries(controlsOf(form).flatMap((control) => (valueOf(control) ? [[control.name, valueOf(control)]] : [])));
}
