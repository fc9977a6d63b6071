// Outside text reaches the page only as text nodes and attribute values, never as markup.

/** @typedef {{transport: string, revision: string}} Variant */
/** @typedef {{label: string, text: string, link?: string}} Fact */
/** @typedef {{at: number, actor: string, injected: boolean, lines: string[]}} TimelineRow */
/** @typedef {Variant & {client: string, verdict: string, mark: string, label: string, harms?: string[], inherited?: boolean, cluster: number, behaviour: string, distinction: string[], facts: Fact[], repro: string}} Cell */
/** @typedef {{id: string, family: string, title: string, description: string, references: Fact[], cells: Cell[], timelines: string}} Scenario */
/** @typedef {{clients: string[], variants: Variant[], verdicts: {word: string, symbol: string}[], harms: string[], scenarios: Scenario[]}} Data */

const FIRST_SCREEN = 20;
const TYPING_PAUSE_MS = 300;

/** @type {(id: string) => HTMLElement} */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Data} */
const data = JSON.parse(byId("data").textContent ?? "");
const form = /** @type {HTMLFormElement} */ (byId("filters"));
const dialog = /** @type {HTMLDialogElement} */ (byId("cell"));
const map = byId("map");
const symbols = new Map(data.verdicts.map((v) => [v.word, v.symbol]));

/** @type {(tag: string, attributes: Record<string, string>, ...children: (Node | string)[]) => HTMLElement} */
function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** @type {<T>(items: T[]) => T[]} */
const distinct = (items) => [...new Set(items)].filter(Boolean);
/** @type {(name: string) => HTMLInputElement} */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
/** @type {(variant: Variant) => string} */
const variantName = (variant) => `${variant.transport} ${variant.revision}`;
/** @type {(scenario: Scenario, cell: Cell) => string} */
const cellKey = (scenario, cell) => [scenario.id, cell.client, cell.transport, cell.revision].join("/");
/** @type {(cell: Cell) => Record<string, string>} */
const squareLook = (cell) => ({
  class: "square", "data-verdict": cell.mark,
  ...(cell.harms && cell.mark !== "harm" && { "data-harmed": "" }), ...(cell.inherited && { "data-inherited": "" }),
});
/** @type {(cell: Cell) => HTMLElement} */
const square = (cell) => element("span", { ...squareLook(cell), "aria-hidden": "true" }, symbols.get(cell.mark) ?? "");

// The address holds the filters and the open cell, so that any view can be linked to.

/** @type {(state: URLSearchParams) => string} */
const toHash = (state) => "#" + state.toString().replaceAll("%2F", "/").replaceAll("%40", "@");
/** @type {(scenario: Scenario, cell: Cell) => string} */
const cellLink = (scenario, cell) => toHash(new URLSearchParams({ cell: cellKey(scenario, cell) }));
/** @type {() => URLSearchParams} */
const filters = () => new URLSearchParams([...new FormData(form)].filter(([, value]) => value).map(([name, value]) => [name, String(value)]));

/** @returns {void} */
function followAddress() {
  const state = new URLSearchParams(location.hash.slice(1));
  const before = filters().toString();
  for (const name of ["search", "client", "family", "verdict", "harm", "transport", "revision"]) field(name).value = state.get(name) ?? "";
  field("disagree").checked = state.has("disagree");
  if (!map.hasChildNodes() || filters().toString() !== before) drawMap();
  const key = state.get("cell");
  for (const scenario of data.scenarios) {
    const cell = scenario.cells.find((c) => cellKey(scenario, c) === key);
    if (cell) return openCell(scenario, cell);
  }
  dialog.close();
  if (key) byId("status").textContent = `This report has no cell ${key}.`;
}

// The heat map.

/** @type {(name: string, value: string) => boolean} */
const allows = (name, value) => ["", value].includes(field(name).value);

/**
 * Any client counts as a rival, so that one client can be seen where it stands apart.
 * @type {(scenario: Scenario, variant: Variant) => boolean}
 */
const disagree = (scenario, variant) =>
  distinct(scenario.cells.filter((c) => variantName(c) === variantName(variant)).map((c) => c.cluster)).length > 1;

/** @type {(scenario: Scenario, words: string[]) => Cell[]} */
function matchingCells(scenario, words) {
  const about = [scenario.id, scenario.family, scenario.title, scenario.description, ...scenario.references.map((r) => r.text)].join(" ");
  /** @type {(cell: Cell) => boolean} */
  const found = (cell) => {
    const text = [about, cell.client, cell.label, cell.behaviour, ...cell.facts.map((f) => f.text)].join(" ").toLowerCase();
    return words.every((word) => text.includes(word));
  };
  return scenario.cells.filter((cell) =>
    allows("client", cell.client) && allows("transport", cell.transport) && allows("revision", cell.revision) &&
    // A differs with a harm is found under both words, but "pass" finds only what is clean.
    (allows("verdict", cell.mark) || (cell.verdict === "differs" && allows("verdict", cell.verdict))) &&
    ["", ...cell.harms ?? []].includes(field("harm").value) &&
    (!field("disagree").checked || disagree(scenario, cell)) && (words.length === 0 || found(cell)));
}

/** @type {(scenario: Scenario, cell: Cell | undefined) => HTMLElement} */
function mapSquare(scenario, cell) {
  if (!cell) return element("span", { class: "square" });
  const title = `${cell.label}${cell.inherited ? ", inherited" : ""}: ${cell.client} in ${scenario.id}, ${variantName(cell)}. ${cell.behaviour}`;
  const attributes = { ...squareLook(cell), href: cellLink(scenario, cell), title, "aria-label": title, tabindex: "-1" };
  return element("a", attributes, symbols.get(cell.mark) ?? "");
}

/** @type {(scenario: Scenario, cells: Cell[], clients: string[], variants: Variant[]) => HTMLElement} */
function mapRow(scenario, cells, clients, variants) {
  const entries = clients.map((client) => {
    const own = cells.filter((cell) => cell.client === client);
    const squares = variants.map((variant) => mapSquare(scenario, own.find((cell) => variantName(cell) === variantName(variant))));
    return element("td", {}, element("div", { class: "squares" }, ...squares), element("small", {}, distinct(own.flatMap((cell) => cell.distinction)).join(", ")));
  });
  return element("tr", {}, element("th", { scope: "row" }, scenario.id, element("small", {}, scenario.title)), ...entries);
}

/** Draws the families that the first screen does not need. */
let finishMap = () => {};

/** @returns {void} */
function drawMap() {
  const words = distinct(field("search").value.toLowerCase().split(/\s+/));
  const clients = data.clients.filter((client) => allows("client", client));
  const variants = data.variants.filter((v) => allows("transport", v.transport) && allows("revision", v.revision));
  const rows = data.scenarios.filter((s) => allows("family", s.family))
    .map((scenario) => ({ scenario, cells: matchingCells(scenario, words) })).filter((row) => row.cells.length > 0);
  const heads = clients.map((client) => element("th", { scope: "col" }, client.split("@")[0] ?? "", element("small", {}, client.split("@").slice(1).join("@"))));
  const corner = element("th", { scope: "col" }, "Scenario");
  /** @type {(family: string) => HTMLElement} */
  const body = (family) => element("tbody", {},
    element("tr", {}, element("th", { scope: "rowgroup", colspan: String(clients.length + 1) }, element("span", {}, family))),
    ...rows.filter((row) => row.scenario.family === family).map((row) => mapRow(row.scenario, row.cells, clients, variants)));
  const families = distinct(rows.map((row) => row.scenario.family));
  const first = families.splice(0, distinct(rows.slice(0, FIRST_SCREEN).map((row) => row.scenario.family)).length);
  map.replaceChildren(element("thead", {}, element("tr", {}, corner, ...heads)), ...first.map(body));
  // Thousands of squares take too long to draw between two keystrokes, so the rest waits for a pause.
  const finish = finishMap = () => map.append(...families.splice(0).map(body));
  setTimeout(() => finish === finishMap && finish(), TYPING_PAUSE_MS);
  map.querySelector("a")?.setAttribute("tabindex", "0");
  byId("status").textContent = rows.length === 0 ? "No cell matches." :
    `${rows.length} of ${data.scenarios.length} scenarios. Squares, left to right: ${variants.map(variantName).join(", ")}.`;
}

/**
 * The map is one tab stop, which follows the focus.
 * @type {(link: HTMLElement | null | undefined) => void}
 */
function focusSquare(link) {
  if (!link) return;
  map.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
  link.setAttribute("tabindex", "0");
  link.focus();
}

/** @type {(from: HTMLAnchorElement, key: string) => HTMLElement | undefined} */
function neighbour(from, key) {
  const rows = [...map.querySelectorAll("tr:has(a)")];
  const row = rows.findIndex((r) => r.contains(from));
  /** @type {(index: number) => HTMLAnchorElement[]} */
  const links = (index) => [...(rows[index]?.querySelectorAll("a") ?? [])];
  /** @type {(link: HTMLElement) => number} */
  const offset = (link) => Math.abs(link.getBoundingClientRect().left - from.getBoundingClientRect().left);
  switch (key) {
    case "ArrowLeft": return links(row)[links(row).indexOf(from) - 1];
    case "ArrowRight": return links(row)[links(row).indexOf(from) + 1];
    case "ArrowUp": return links(row - 1).sort((a, b) => offset(a) - offset(b))[0];
    case "ArrowDown": return links(row + 1).sort((a, b) => offset(a) - offset(b))[0];
    case "Home": return links(row)[0];
    case "End": return links(row).at(-1);
    default: return undefined;
  }
}

// One cell.

/** @type {(scenario: Scenario) => Promise<TimelineRow[][]>} */
function unpackTimelines(scenario) {
  const packed = Uint8Array.from(atob(scenario.timelines), (char) => char.charCodeAt(0));
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

/** @type {(rows: TimelineRow[]) => HTMLElement} */
function timeline(rows) {
  if (rows.length === 0) return element("p", { id: "timeline" }, "This report has no transcript of the cell. The command above prints one.");
  return element("table", { id: "timeline" }, element("tbody", {}, ...rows.map((row) =>
    element("tr", { "data-actor": row.actor, class: row.injected ? "injected" : "" }, element("td", {}, `${row.at.toFixed(1)} ms`),
      element("td", {}, (row.injected ? "* " : "\u00a0 ") + row.actor), element("td", {}, row.lines.join("\n"))))));
}

/** @type {(label: string, text: string) => HTMLElement} */
function copyButton(label, text) {
  const button = element("button", { type: "button", "aria-live": "polite" }, label);
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(text);
      button.textContent = "Copied";
    } catch {
      prompt("The browser refused the clipboard. Copy it from here:", text);
    }
  });
  return button;
}

/** @type {(scenario: Scenario, cell: Cell) => HTMLElement[]} */
function rivals(scenario, cell) {
  const others = scenario.cells.filter((other) => other !== cell && variantName(other) === variantName(cell));
  const items = others.map((other) =>
    element("li", {}, square(other), " ", element("a", { href: cellLink(scenario, other) }, other.client), ` ${other.label}. ${other.behaviour}`));
  return items.length === 0 ? [] : [element("h3", {}, "Other clients"), element("ul", { class: "legend" }, ...items)];
}

/** @type {(scenario: Scenario, cell: Cell) => void} */
function openCell(scenario, cell) {
  const link = cellLink(scenario, cell);
  const close = element("button", { type: "button", autofocus: "" }, "Close");
  close.addEventListener("click", () => dialog.close());
  const facts = [...cell.facts, ...scenario.references].flatMap((fact) =>
    [element("dt", {}, fact.label), element("dd", {}, fact.link ? element("a", { href: fact.link, rel: "noreferrer" }, fact.text) : fact.text)]);
  const pending = element("p", {}, "Unpacking…");
  dialog.replaceChildren(element("article", {},
    element("header", {}, square(cell),
      element("h2", { id: "cell-title" }, `${cell.label}: ${cell.client}`, element("small", {}, `${scenario.id}, ${variantName(cell)}`)),
      copyButton("Copy link", new URL(link, location.href).href), close),
    element("h3", {}, scenario.title), element("p", { class: "muted" }, scenario.description), element("dl", {}, ...facts),
    element("div", { class: "command" }, element("code", {}, cell.repro), copyButton("Copy", cell.repro)),
    element("h3", {}, "Timeline ", element("small", {}, "* marks what the fault did")), pending, ...rivals(scenario, cell)));
  unpackTimelines(scenario).then(
    (timelines) => pending.replaceWith(timeline(timelines[scenario.cells.indexOf(cell)] ?? [])),
    (error) => pending.replaceChildren(`The timeline could not be unpacked: ${error}`));
  // Closing the dialog returns the focus to where it was, which must be the cell's own square.
  if (!dialog.open) {
    finishMap();
    focusSquare([...map.querySelectorAll("a")].find((a) => a.getAttribute("href") === link));
    dialog.showModal();
  }
  dialog.scrollTo(0, 0);
  close.focus();
}

// Wiring.

/** @type {(name: string, values: string[]) => void} */
function offer(name, values) {
  field(name).append(element("option", { value: "" }, "all"), ...distinct(values).map((value) => element("option", { value }, value)));
}

/** @returns {void} */
function applyFilters() {
  history.replaceState(null, "", toHash(filters()));
  drawMap();
}

offer("client", data.clients);
offer("family", data.scenarios.map((s) => s.family));
offer("verdict", [...symbols.keys()]);
offer("harm", data.harms);
offer("transport", data.variants.map((v) => v.transport));
offer("revision", data.variants.map((v) => v.revision));

form.addEventListener("input", applyFilters);
form.addEventListener("submit", (event) => event.preventDefault());
byId("clear").addEventListener("click", () => {
  form.reset();
  applyFilters();
});
map.addEventListener("keydown", (event) => {
  const next = event.target instanceof HTMLAnchorElement && !event.altKey && !event.metaKey ? neighbour(event.target, event.key) : undefined;
  if (next) event.preventDefault();
  focusSquare(next);
});
dialog.addEventListener("close", () => {
  if (!dialog.open) history.replaceState(null, "", toHash(filters()));
});
document.addEventListener("click", (event) => {
  if (event.target === dialog) dialog.close();
  const link = event.target instanceof HTMLAnchorElement ? event.target.getAttribute("href") : null;
  if (!link?.startsWith("#cell=") || event.ctrlKey || event.metaKey || event.shiftKey) return;
  // A cell's own link has no filters, but opening it here keeps those that are set.
  event.preventDefault();
  location.hash = toHash(new URLSearchParams([...filters(), ...new URLSearchParams(link.slice(1))]));
});
document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || dialog.open || event.target === field("search")) return;
  event.preventDefault();
  field("search").focus();
});
addEventListener("hashchange", followAddress);
followAddress();
