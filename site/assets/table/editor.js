// Editing clauses. Several edits run together, and what is typed outlasts the page.
import { $, download, fault, make } from "./dom.js";
import { ask, data } from "./engine.js";
import { keep, recall } from "./memory.js";

const typed = recall("typed") ?? {};
const [chooser, text, result] = ["try-clause", "try-text", "try-result"].map($);
let running = {};

export const runningEdits = () => running;

export function showEdits(edits) {
  running = edits;
  const names = Object.keys(edits);
  $("try-running").textContent = names.length ? `Your versions of these clauses are in force: ${names.join(", ")}.` : "";
  $("try-drop").hidden = !Object.hasOwn(edits, chooser.value);
  $("try-drop-all").hidden = !names.length;
}

function chooseClause() {
  text.value = typed[chooser.value] ?? running[chooser.value] ?? data.drafts[chooser.value];
  text.rows = Math.min(text.value.split("\n").length + 1, 16);
  text.ariaInvalid = false;
  result.replaceChildren();
  showEdits(running);
}

export function openEditor(clause = chooser.value) {
  chooser.value = clause;
  chooseClause();
  if (!$("try").open) $("try").showModal();
  text.focus();
}

function showFaults(faults) {
  const isHere = (error) => error.file === `my-${chooser.value}.rules`;
  result.replaceChildren(
    ...faults.map((error) => fault(isHere(error) ? error : { ...error, line: null })),
    make("a-note", "The game on the table is as it was."));
  const first = faults.find(isHere);
  if (!first?.line) return;
  const lines = text.value.split("\n").slice(0, first.line);
  const end = lines.join("\n").length;
  text.focus();
  text.setSelectionRange(end - lines.at(-1).length + (first.column ?? 1) - 1, end);
}

function showReport({ understood, unused, changed }) {
  const list = make("a-list");
  list.append(...changed.map((words) => make("an-item", words)));
  result.replaceChildren(
    make("a-note", "Your rule is in force. Close this to see the game played again beside the first."),
    ...understood.map((sentence) => make("a-note", `It reads: ${sentence}`)),
    ...unused.map((phrase) => fault({ message: `no rule uses “${phrase}”`, hint: "Is a word misspelt?" })),
    ...(changed.length ? [make("a-note", "It changes the outcome of these examples, which is no fault:"), list] : []));
}

/** `replay` plays the game on the table again under some edits. */
export function setUpEditor(replay) {
  chooser.onchange = chooseClause;
  text.oninput = () => {
    typed[chooser.value] = text.value;
    keep("typed", typed);
  };
  $("try-form").onsubmit = async (event) => {
    event.preventDefault();
    const answer = await replay({ ...running, [chooser.value]: text.value }, chooser.value);
    text.ariaInvalid = Boolean(answer.faults);
    if (answer.faults) showFaults(answer.faults);
    else showReport(answer.report);
  };
  async function drop(names) {
    const answer = await replay(Object.fromEntries(Object.entries(running).filter(([name]) => !names.includes(name))));
    if (answer.faults) showFaults(answer.faults);
    else result.replaceChildren(make("a-note", "The edition's own is in force again. What you typed is still here."));
  }
  $("try-drop").onclick = () => drop([chooser.value]);
  $("try-drop-all").onclick = () => drop(Object.keys(running));
  $("try-save").onclick = async () => {
    const untouched = text.value === data.drafts[chooser.value] && Object.keys(running).length;
    const file = await ask("file", untouched ? running : { ...running, [chooser.value]: text.value });
    download(file.name, file.text);
  };
}
