// Where the editor is: the edition, the entry and the task. The address holds the last two.
import { $, h } from "./dom.js";
import { keepDraftsFor } from "./drafts.js";
import { ask } from "./server.js";

export const place = { edition: null, tab: "text", entry: "", page: 0, sentence: "" };
const views = {};
const pageKey = (entry, page) => `${page} ${entry}`;

export function addView(name, show) {
  views[name] = show;
}

export const currentEntry = () => place.edition.entries.find(({ id }) => id === place.entry);

export function notePlace(changes = {}) {
  const { tab, entry, page, sentence } = Object.assign(place, changes);
  $("entry").value = pageKey(entry, page);
  history.replaceState(null, "", `#${new URLSearchParams({ tab, entry, page, sentence })}`);
}

export function placeInAddress() {
  const { tab = "text", entry = "", page, sentence = "" } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  return { tab: tab in views ? tab : "text", entry, page: Math.max(Number.parseInt(page, 10) || 0, 0), sentence };
}

export async function loadEdition() {
  const edition = await ask("edition");
  place.edition = edition;
  keepDraftsFor(edition.key);
  $("folder").textContent = edition.folder;
  $("start").hidden = !edition.vacant;
  $("tools").hidden = Boolean(edition.vacant);
  $("empty").hidden = edition.entries?.length !== 0;
  $("bar").hidden = !edition.entries?.length;
  if (edition.vacant) return;
  $("title").textContent = edition.title;
  document.title = `${edition.title} · Workbench`;
  $("entry").replaceChildren(...edition.entries.flatMap(({ id, title, source, pages }) =>
    Array.from({ length: pages }, (_, page) =>
      h("option", { value: pageKey(id, page) }, `${source}: ${title}${pages > 1 ? `, part ${page + 1}` : ""}`))));
  $("entry").value = pageKey(place.entry, place.page);
}

/** `wish` is passed to the view, such as words to make a clause of. */
export async function go(changes = {}, wish = {}) {
  Object.assign(place, changes);
  const entries = place.edition.entries ?? [];
  if (entries.length && !currentEntry()) Object.assign(place, { entry: entries[0].id, page: 0, sentence: "" });
  for (const name of Object.keys(views)) $(name).hidden = !entries.length || name !== place.tab;
  for (const tab of $("tabs").children) tab.ariaCurrent = tab.dataset.tab === place.tab ? "page" : null;
  if (!entries.length) return;
  notePlace();
  await views[place.tab](wish);
}
