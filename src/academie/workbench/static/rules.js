// Encoding: the French with what is still uncovered, the rule file, and its plain English.
import { makeEditor } from "./code.js";
import { askFor, field, option } from "./dialogs.js";
import { $, counted, french, h, inWords, link, wordsIn } from "./dom.js";
import { keep, recall } from "./drafts.js";
import { addView, go, place } from "./place.js";
import { ask, inTurn, Refusal, say } from "./server.js";

const PAUSE = 450;
const REASONS = ["heading", "description", "history", "advice", "repetition", "reference", "lost"];
let editor = null;
let files = [];
let file = null;
let stamp = ""; // of the file as it was when the editor began on it
let checked = {};
let timer = null;
let isChecking = false;

const draftName = () => `rules ${file.name}`;

function noteTyping() {
  const isTyped = editor.text() !== file.text;
  if (!isTyped) stamp = file.stamp;
  keep(draftName(), isTyped ? { stamp, text: editor.text() } : null);
  $("rules-state").textContent = isTyped || !file.stamp ? "Not saved" : "Saved";
  $("rules-conflict").hidden = stamp === file.stamp;
}

function said({ words, steps, lists }) {
  return [words, steps.length > 0 && h(lists || steps.length < 2 ? "ul" : "ol", {}, steps.map((step) => h("li", {}, said(step))))];
}

function drawPlain() {
  const line = editor.line();
  const clause = checked.clauses?.findLast(({ span }) => span[0] <= line);
  $("plain").replaceChildren(...(clause ? [
    h("p.clause-head", {}, h("b", {}, clause.id), h(`span.status.status-${clause.status}`, {}, clause.status)),
    h("p.quoted", {}, french(`«\u00a0${clause.quote}\u00a0»`)),
    ...clause.plain.map((one) => h("div", {}, said(one))),
    ...(clause.plain.length ? [] : [h("p.remark", {}, "It has no rule yet that can be read.")]),
  ] : [h("p.remark", {}, "Put the cursor in a clause.")]));
}

function drawCoverage(sentences) {
  const drawn = JSON.stringify(sentences);
  // Drawing it again would undo a selection that the editor is making.
  if ($("covered").drawn === drawn) return;
  $("covered").drawn = drawn;
  $("covered").replaceChildren(...sentences.flatMap(({ id, line, pieces, emended, en }) => {
    const words = h("p", {}, pieces.map(([text, account]) => (account && account !== "quoted" ? h(`span.shade.${account}`, {}, text) : text)));
    Object.assign(words.dataset, { id, line });
    const below = [emended && h("p.translation", {}, `Emended: ${emended}`), en && h("p.translation", { lang: "en" }, en)];
    return [words, ...below.filter(Boolean)];
  }));
  const count = sentences.reduce((sum, { uncovered }) => sum + uncovered, 0);
  $("uncovered").textContent = count ? `${counted(count, "word")} uncovered, in red. Select some to quote them.` : "Every word here is covered.";
}

async function check() {
  if (isChecking) return checkSoon();
  const [text, name] = [editor.text(), file.name];
  isChecking = true;
  try {
    const answer = await ask("check_rules", { name, text, entry: place.entry, page: place.page });
    if (text !== editor.text() || name !== file.name) return;
    checked = { ...checked, playable: false, ...answer };
    editor.show(checked.problems.filter(({ here }) => here), checked.completions ?? []);
    $("problems").replaceChildren(...checked.problems.map((problem) => h(`li.${problem.severity}`, {},
      problem.here && problem.line && link(`Line ${problem.line}`, () => editor.goTo(problem.line)), inWords(problem, !problem.here))));
    if (!checked.problems.length) $("problems").append(h("li", {}, "None."));
    drawCoverage(checked.sentences ?? []);
    drawPlain();
    $("rules").dataset.checked = true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    $("problems").replaceChildren(h("li", {}, inWords(error.faults[0])));
  } finally {
    isChecking = false;
  }
}

function checkSoon() {
  $("rules").dataset.checked = false;
  clearTimeout(timer);
  timer = setTimeout(check, PAUSE);
}

async function openFile(name) {
  const earlier = file?.name;
  file = files.find((one) => one.name === name) ?? files[0];
  const typed = recall(draftName()) ?? file;
  stamp = typed.stamp;
  $("rule-file").replaceChildren(...files.map((one) => option(one.name, one.name.replace("rules/", ""))));
  $("rule-file").value = file.name;
  $("their-rules").textContent = file.text;
  if (earlier !== file.name) checked = {};
  if (earlier !== file.name || typed.text !== editor.text()) editor.open(typed.text);
  noteTyping();
  await check();
}

async function load(name = file?.name) {
  editor ??= await makeEditor($("code"), {
    onChange() {
      noteTyping();
      checkSoon();
    },
    onMove: drawPlain,
  });
  const answer = await ask("rule_files", { entry: place.entry });
  files = answer.files;
  if (answer.warnings.length) say("", answer.warnings);
  await openFile(name);
}

async function save() {
  const text = editor.text();
  try {
    ({ stamp } = await ask("save_rule_file", { name: file.name, stamp, text }));
  } catch (error) {
    if (error.isStale) await load();
    throw error;
  }
  Object.assign(file, { stamp, text });
  noteTyping();
  say(`Saved ${file.name}.`);
}

/** The selected French, sentence by sentence. */
function selection() {
  const range = getSelection().rangeCount ? getSelection().getRangeAt(0) : new Range();
  const parts = [...$("covered").querySelectorAll("[data-id]")].filter((p) => !range.collapsed && range.intersectsNode(p)).map((p) => {
    const offset = (node, at, otherwise) => {
      if (!p.contains(node)) return otherwise;
      const before = new Range();
      before.setStart(p, 0);
      before.setEnd(node, at);
      return before.toString().length;
    };
    const [start, end] = [offset(range.startContainer, range.startOffset, 0), offset(range.endContainer, range.endOffset, p.textContent.length)];
    return start < end && { id: p.dataset.id, ...wordsIn(p.textContent, start, end) };
  });
  return parts.filter((part) => part.text);
}

async function makeClause(parts) {
  const { citation, name } = await ask("citation", { parts });
  let free = name;
  for (let number = 2; new RegExp(`^(clause|crux) +${free}(?![\\w-])`, "m").test(editor.text()); number++) free = `${name}-${number}`;
  editor.append(`clause ${free} ${citation}\n    `);
}

async function markNoRule() {
  const { citation } = await ask("citation", { parts: selection() });
  askFor({
    title: "These words state no rule",
    button: "Say so",
    parts: [h("p", {}, citation), field("They are", "reason", { tag: "select" }, REASONS.map((reason) => option(reason, reason)))],
    submit: ({ reason }) => editor.append(`no rule ${citation} ${reason.value}\n`),
  });
}

const actions = {
  "make-clause": () => makeClause(selection()),
  "no-rule": markNoRule,
  "save-rules": save,
  async "save-and-play"() {
    await save();
    await go({ tab: "play" });
  },
  "keep-their-rules"() {
    keep(draftName(), null);
    return openFile(file.name);
  },
  "keep-my-rules"() {
    stamp = file.stamp;
    noteTyping();
  },
};
for (const [id, action] of Object.entries(actions)) $(id).onclick = inTurn(action);
$("rule-file").onchange = inTurn(() => openFile($("rule-file").value));
addEventListener("keydown", (event) => {
  if ($("rules").hidden || !(event.ctrlKey || event.metaKey) || event.key !== "s") return;
  event.preventDefault();
  inTurn(save)();
});

addView("rules", async ({ quoting, name }) => {
  await load(name);
  if (quoting) await makeClause(quoting);
});

addView("play", async () => {
  const { files: own } = await ask("rule_files", { entry: place.entry });
  const { game } = own.find(({ name }) => name === file?.name) ?? own[0];
  // A game that was begun under other rules is not taken up again.
  const version = own.map((one) => one.stamp).join("");
  $("play").firstChild.src = `site/games/${encodeURIComponent(game)}/play.html?rules=${version}`;
});
