// The dialog that makes a case, or a blank puzzle to draw on.

/** @import { Catalog, Remark } from "./api.js" */

import { ask, newestOnly, remarkOf } from "./api.js";
import { byId, sentenceOf, setText, typed } from "./dom.js";
import { readFields, showFields } from "./fields.js";
import { load } from "./history.js";
import { state, track, update } from "./state.js";

const dialog = typed("generator", HTMLDialogElement);
const kind = typed("generator-kind", HTMLSelectElement);
const seedField = typed("seed", HTMLInputElement);
const nameField = typed("new-name", HTMLInputElement);
const optionFields = byId("generator-options");
const nextCase = newestOnly();
const maxSeed = 2n ** 64n - 1n;
let blank = false;

/** @param {Remark} [error] */
function showFailure(error) {
  const labels = [...optionFields.querySelectorAll("label")].flatMap((label) => {
    const control = label.querySelector("input, select");
    const atFault = error?.fields?.includes(control?.getAttribute("name") ?? "");
    control?.setAttribute("aria-invalid", String(Boolean(atFault)));
    return atFault ? [label.firstChild?.textContent] : [];
  });
  setText(byId("generator-error"), error ? (labels.length > 0 ? `${labels.join(", ")}: ${error.message}` : sentenceOf(error)) : "");
}

async function generate() {
  const signal = nextCase();
  const chosenSeed = !blank && seedField.value ? BigInt(seedField.value) : undefined;
  if (chosenSeed && chosenSeed > maxSeed) return showFailure({ message: `a seed is at most ${maxSeed}` });
  const request = { kind: kind.value, seed: chosenSeed?.toString(), wishes: readFields(optionFields), blank };
  showFailure();
  try {
    const { input, seed } = await ask("generate", request, signal);
    if (signal.aborted || !dialog.open) return;
    dialog.close();
    if (request.blank) {
      load(input, nameField.value.trim() || nameField.placeholder);
      update({ mode: "edit" });
    } else {
      load(input, `${request.kind}-${seed}.txt`, `from seed ${seed}`);
    }
  } catch (error) {
    if (!signal.aborted) showFailure(remarkOf(error));
  }
}

/** @param {Catalog} catalog */
export function startGenerate(catalog) {
  let shownKind = "";
  const showOptions = () => {
    const values = kind.value === shownKind ? readFields(optionFields) : {};
    shownKind = kind.value;
    const entry = catalog.kinds.find(({ name }) => name === shownKind);
    showFields(optionFields, (blank ? entry?.blank : entry?.wishes) ?? [], values);
    nameField.placeholder = `new-${shownKind}.txt`;
    showFailure();
  };
  /** @param {boolean} forBlank */
  const open = (forBlank) => {
    nextCase();
    blank = forBlank;
    const wanted = state.report?.kind || kind.value;
    const offered = catalog.kinds.filter((entry) => !blank || entry.blank);
    kind.replaceChildren(...offered.map(({ name }) => new Option(name, name, false, name === wanted)));
    setText(byId("generator-heading"), blank ? "New puzzle" : "Generate a case");
    setText(byId("generator-go"), blank ? "Create" : "Generate");
    byId("seed-label").hidden = seedField.disabled = blank;
    byId("name-label").hidden = !blank;
    nameField.value = "";
    showOptions();
    dialog.showModal();
  };
  kind.onchange = showOptions;
  byId("generate").onclick = () => open(false);
  byId("new").onclick = () => open(true);
  byId("generator-cancel").onclick = () => dialog.close();
  byId("generator-form").onsubmit = (event) => {
    event.preventDefault();
    track(generate());
  };
}
