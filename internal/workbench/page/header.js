// The menus, the theme and the tab's title.

/** @import { Catalog } from "./api.js" */

import { byId, make, typed } from "./dom.js";
import { load } from "./history.js";
import { state, update, watch } from "./state.js";

const themeKey = "clew-theme";
const systemDark = matchMedia("(prefers-color-scheme: dark)");

/** @param {HTMLDetailsElement} menu */
function startMenu(menu) {
  const close = () => {
    menu.open = false;
    menu.querySelector("summary")?.focus();
  };
  menu.addEventListener("keydown", (event) => event.key === "Escape" && close());
  menu.querySelector(".items")?.addEventListener("click", close);
  for (const type of ["pointerdown", "focusin"]) {
    document.addEventListener(type, ({ target }) => {
      if (target instanceof Node && !menu.contains(target)) menu.open = false;
    });
  }
}

/** @param {?string} chosen null follows the system */
function showTheme(chosen) {
  const dark = chosen ? chosen === "dark" : systemDark.matches;
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  byId("theme").ariaPressed = String(dark);
  update({ dark });
}

function startTheme() {
  /** @type {?string} */
  let chosen = null;
  /** @param {(storage: Storage) => void} use */
  const ifAllowed = (use) => {
    try {
      use(localStorage);
    } catch {
      // Without storage the choice lasts as long as the page.
    }
  };
  ifAllowed((storage) => (chosen = storage.getItem(themeKey)));
  showTheme(chosen);
  systemDark.onchange = () => showTheme(chosen);
  byId("theme").onclick = () => {
    const wanted = state.dark ? "light" : "dark";
    chosen = state.dark === systemDark.matches ? wanted : null;
    showTheme(chosen);
    ifAllowed((storage) => (chosen ? storage.setItem(themeKey, chosen) : storage.removeItem(themeKey)));
  };
}

export function showView() {
  const { view, name, gameTitle } = state;
  const titles = { home: "", bench: name || "Workbench", game: gameTitle, test: "Test my program" };
  document.body.dataset.view = view;
  document.title = titles[view] ? `${titles[view]} · clew` : "clew";
}

/** @param {Catalog} catalog */
export function startHeader(catalog) {
  const items = catalog.examples.map(({ name, title, input }) =>
    make("button", { type: "button", value: name, onclick: () => load({ ...input }, name) }, title),
  );
  byId("example-items").append(...items);
  for (const id of ["examples", "downloads"]) startMenu(typed(id, HTMLDetailsElement));
  startTheme();
  watch(["view", "name", "gameTitle"], showView);
}
