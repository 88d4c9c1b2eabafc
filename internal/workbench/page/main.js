// Starts every part of the page, and fits the board's hint to the mode.

import { startAddress } from "./address.js";
import { loadCatalog, remarkOf } from "./api.js";
import { liveFrame, startBoard } from "./board.js";
import { byId, sentenceOf, setText } from "./dom.js";
import { startEdit } from "./edit.js";
import { startFiles } from "./files.js";
import { startGame } from "./game.js";
import { startGenerate } from "./generate.js";
import { startHandles } from "./handles.js";
import { showView, startHeader } from "./header.js";
import { startHeadline } from "./headline.js";
import { startOptions } from "./options.js";
import { startPalette, toolInHand } from "./palette.js";
import { startRemarks } from "./remarks.js";
import { startReport } from "./report.js";
import { state, track, watch } from "./state.js";
import { startStepper } from "./stepper.js";
import { startSync } from "./sync.js";
import { startTest } from "./test.js";
import { startText } from "./text.js";
import { startUndo } from "./undo.js";

function hint() {
  const tool = toolInHand();
  if (!liveFrame()) return "The picture follows the text as you type.";
  if (state.mode === "edit") {
    const spare = state.frame?.spare ? " The extra tile takes a click too." : "";
    return tool ? `${tool.label}: click or drag, or use the arrow keys and Enter.${spare}` : "This kind is edited in the text.";
  }
  if (state.report?.error) return "Choose Edit to mend it on the board.";
  if (state.frame?.handles) return "Drag the start or the goal to move it.";
  return tool ? `Click on the board to move the ${tool.label.toLowerCase()}.` : "Watch the answer unfold, or step through it.";
}

async function start() {
  // No other feature that the page uses is newer than this one.
  if (!Element.prototype.getHTML) throw new Error("this browser is too old");
  const catalog = await loadCatalog();
  startHeader(catalog);
  startOptions(catalog);
  startGenerate(catalog);
  startGame(catalog);
  startTest(catalog);
  // The text comes after the remarks, which take some of its height before it scrolls to an error.
  const parts = [startRemarks, startText, startFiles, startReport, startBoard, startHeadline, startStepper, startPalette, startEdit, startHandles, startUndo, startSync];
  for (const startPart of parts) startPart();
  watch(["frame", "drawError", "mode", "tool", "report"], () => setText(byId("hint"), hint()));
  startAddress(catalog.examples[0] ?? { name: "", input: { text: "" } });
  showView();
  byId("not-started").remove();
}

/** @param {unknown} error */
function showFailure(error) {
  setText(byId("not-started-cause"), `Clew cannot start. ${sentenceOf(remarkOf(error))}.`);
  byId("not-started").classList.add("failed");
}

track(start().catch(showFailure));
