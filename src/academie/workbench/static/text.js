// Proofing: the sentences of an entry, and the one that is open.
import { emend, markTerm, remarksOn, split, writeNote } from "./annotations.js";
import { $, counted, h, wordsIn } from "./dom.js";
import { keep, recall } from "./drafts.js";
import { addView, currentEntry, go, notePlace, place } from "./place.js";
import { ask, inTurn, Refusal, say } from "./server.js";

const [fr, en] = [$("fr"), $("en")];
const draftName = (id) => `sentence ${id}`;
let rows = [];
let open = null;
let stamp = ""; // of the sentence as it was when the editor began on it
let lastTyped = fr;

function drawRows() {
  $("sentences").replaceChildren(...rows.map((row) => {
    const state = h("span.state", { lang: "en" },
      recall(draftName(row.id)) && h("span.unsaved", {}, "unsaved"),
      row.suggestions > 0 && h("span.doubt", {}, counted(row.suggestions, "suggestion")),
      !row.translated && h("span", {}, "no English"),
      row.signed.map((what) => h("span.signed", {}, what === "text" ? "French" : "English")));
    const properties = { ariaCurrent: row.id === open.id ? "true" : null, onclick: inTurn(() => show(row.id)) };
    return h("li", {}, h("button", properties, h("span.line", {}, row.line), h("span", { lang: "fr" }, row.fr), state));
  }));
}

/** The lines of one page share a left edge and a scale, so that they look as they were printed. */
function drawScans(images) {
  const svg = (tag, attributes) => {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    return element;
  };
  $("scans").replaceChildren(...images.map(({ address, box: [, top, , bottom], page: [width, height] }) => {
    const boxes = images.filter((other) => other.address === address).map(({ box }) => box);
    const left = Math.min(...boxes.map((box) => box[0]));
    const across = Math.max(...boxes.map((box) => box[2])) - left;
    const tallest = Math.max(...boxes.map((box) => box[3] - box[1]));
    const line = svg("svg", { viewBox: `${left} ${top} ${across} ${bottom - top}`, width: (across * 48) / tallest, "aria-hidden": true });
    line.append(svg("image", { href: address, width, height, preserveAspectRatio: "none" }));
    return h("a", { href: address, target: "_blank", ariaLabel: "The printed line. Open its page" }, line);
  }));
}

function drawSuggestion() {
  const [first] = open.suggestions;
  $("suggestion").hidden = !first;
  if (!first) return;
  const { before, text, after } = first.words;
  $("suggested").replaceChildren(before.split(" ").slice(-5).join(" "), h("del", {}, text), h("ins", {}, first.proposed), after.split(" ").slice(0, 5).join(" "));
}

function noteTyping() {
  const isTyped = fr.value !== open.fr || en.value !== open.en;
  const wasTyped = Boolean(recall(draftName(open.id)));
  if (!isTyped) stamp = open.stamp;
  keep(draftName(open.id), isTyped ? { stamp, fr: fr.value, en: en.value } : null);
  $("revert").hidden = !isTyped;
  $("certainty").hidden = fr.value === open.fr;
  $("conflict").hidden = stamp === open.stamp;
  if (isTyped !== wasTyped) drawRows();
}

async function show(id = place.sentence) {
  const answer = await ask("entry", { entry: place.entry, page: place.page, sentence: id });
  const isAnother = answer.sentence.id !== open?.id;
  ({ sentences: rows, sentence: open } = answer);
  notePlace({ page: answer.page, sentence: open.id });
  // What was typed in a sentence that has since been merged into this one is still to be seen.
  const orphan = open.merged.find((name) => recall(draftName(name)));
  if (orphan && !recall(draftName(open.id))) {
    keep(draftName(open.id), recall(draftName(orphan)));
    keep(draftName(orphan), null);
  }
  ({ stamp, fr: fr.value, en: en.value } = recall(draftName(open.id)) ?? open);
  if (isAnother) $("certainty").value = "high";
  $("where").textContent = `${open.lines[0]}${open.lines[1] ? `–${open.lines.at(-1).split(":")[1]}` : ""}, sentence ${open.id}`;
  $("ocr").textContent = open.ocr;
  $("their-fr").textContent = open.fr;
  $("their-en").textContent = open.en;
  $("remarks").replaceChildren(...remarksOn(open, bench));
  drawScans(open.images);
  drawSuggestion();
  noteTyping();
  drawRows();
  $("sentences").querySelector("[aria-current]").scrollIntoView({ block: "nearest" });
  if (!document.activeElement.checkVisibility() || document.activeElement === document.body) $("proof").focus();
}

/** What is typed goes in with each action. `others` are further sentences of the same save. */
async function save(label, work = {}, { others = [], suggestion } = {}) {
  const typed = { fr: fr.value, en: en.value };
  const sentence = { id: open.id, stamp, ...typed, certainty: $("certainty").value, ...work };
  try {
    const { warnings } = await ask("save", { label, sentences: [sentence, ...others], suggestion });
    // Keys that were pressed while it was being saved are kept too.
    const later = fr.value !== typed.fr || en.value !== typed.en ? { fr: fr.value, en: en.value } : null;
    keep(draftName(open.id), null);
    await show(open.id);
    if (later && !work.actions) ({ fr: fr.value, en: en.value } = later);
    noteTyping();
    say(`Saved ${label} ${open.id}.`, warnings);
  } catch (error) {
    if (error.isStale) await show(open.id);
    throw error;
  }
}

function selected(box = fr, whole = true) {
  const words = wordsIn(box.value, box.selectionStart, box.selectionEnd, whole);
  if (!words.text) throw new Refusal([{ message: "select some words of the sentence first" }]);
  return words;
}

const bench = { save, rows: () => rows, sentence: () => open, english: () => en.value };

async function step(by) {
  const next = rows[rows.findIndex(({ id }) => id === open.id) + by];
  if (next) await show(next.id);
  else if (place.page + by >= 0 && place.page + by < currentEntry().pages) {
    await go({ page: place.page + by, sentence: "" });
    if (by < 0) await show(rows.at(-1).id);
  }
}

async function settle(taken) {
  const [first] = open.suggestions;
  if (!first) return;
  const { before, text } = first.words;
  // The editor may have typed in the sentence since, so the word is sought near where it stood.
  const uses = [...fr.value.matchAll(new RegExp(text.replace(/[^\p{L}\p{N} ]/gu, "[^]"), "gu"))].map(({ index }) => index);
  const [at] = uses.filter((index) => fr.value.startsWith(text, index)).sort((one, other) => Math.abs(one - before.length) - Math.abs(other - before.length));
  const work = taken && at !== undefined ? { fr: fr.value.slice(0, at) + first.proposed + fr.value.slice(at + text.length) } : {};
  await save(taken ? "the correction of" : "the refusal at", work, { suggestion: { row: first.row, taken } });
  const from = rows.findIndex(({ id }) => id === open.id);
  const next = rows.slice(from).find((row) => row.suggestions);
  if (next && next.id !== open.id) await show(next.id);
}

const actions = {
  previous: () => step(-1),
  next: () => step(1),
  take: () => settle(true),
  refuse: () => settle(false),
  save: () => save("the change to"),
  emend: () => emend(selected(), bench),
  term: () => markTerm(selected(lastTyped), lastTyped === en, bench),
  note: () => writeNote(bench),
  split: () => split(fr.value, wordsIn(fr.value, fr.selectionStart, fr.selectionStart).before.length, bench),
  merge: () => save("the merge at", { actions: [{ do: "merge" }] }),
  "sign-text": () => save("the signature on", { checked: "text" }),
  "sign-translation": () => save("the signature on", { checked: "translation" }),
  gap() {
    fr.setRangeText("[…]", fr.selectionStart, fr.selectionEnd, "end");
    noteTyping();
    return save("the gap in");
  },
  async "to-clause"() {
    const words = fr.selectionStart < fr.selectionEnd ? selected() : wordsIn(fr.value, 0, fr.value.length);
    if (recall(draftName(open.id))) await save("the change to");
    await go({ tab: "rules" }, { quoting: [{ id: open.id, ...words }] });
  },
  revert() {
    ({ fr: fr.value, en: en.value } = open);
    noteTyping();
  },
  "keep-theirs": () => actions.revert(),
  "keep-mine"() {
    stamp = open.stamp;
    noteTyping();
  },
};
for (const [id, action] of Object.entries(actions)) $(id).onclick = inTurn(action);
for (const box of [fr, en]) {
  box.oninput = noteTyping;
  box.onfocus = () => { lastTyped = box; };
}

const KEYS = { y: "take", n: "refuse", j: "next", k: "previous" };
addEventListener("keydown", (event) => {
  if ($("text").hidden || $("dialog").open || event.altKey) return;
  const isCommand = event.ctrlKey || event.metaKey;
  if (isCommand && ["Enter", "s"].includes(event.key)) {
    event.preventDefault();
    inTurn(async () => {
      await actions.save();
      if (event.key === "Enter") await step(1);
    })();
  } else if (event.key === "Escape") $("proof").focus();
  else if (!isCommand && !event.repeat && event.key in KEYS && !event.target.matches("input, textarea, select")) inTurn(actions[KEYS[event.key]])();
});

addView("text", async () => {
  await show();
  $("proof").focus();
});
