// The play page: its controls become requests to the engine, and each answer is drawn.
import { drawDock, drawStep } from "./table/dock.js";
import { $, download, fault, make, setNames } from "./table/dom.js";
import { openEditor, runningEdits, setUpEditor, showEdits } from "./table/editor.js";
import { ask, data, isBusy } from "./table/engine.js";
import { drawFelt } from "./table/felt.js";
import { currentStep, isGuiding, nextStep, noteScene, stopGuiding } from "./table/guide.js";
import { keep, recall } from "./table/memory.js";
import { chosenReadings, newGame, showCompany, showFaults, showReadings, takeFromAddress } from "./table/setup.js";
import { drawBeside, drawLog, drawPassage, withContext } from "./table/story.js";

const query = new URLSearchParams(location.search);
const testDeal = query.get("record");
const kept = recall("game");
// A game that is kept goes on, unless the address asks for another.
const wanted = [...query].filter(([name]) => name !== "try");
const asked = wanted.length ? JSON.stringify(wanted) : kept?.asked;
let scene = null;
let record = null;
let timer = null;
let paused = false;

const point = (cited) => drawPassage(cited, scene?.own_clauses[cited.clause]);
const say = (...elements) => $("said").replaceChildren(...elements);
const table = {
  point,
  take: (step) => isBusy() || act("take", step),
  act: (verb, given) => isBusy() || act(verb, given),
  say: (words) => say(make("a-note", words)),
  begin: () => $("setup").showModal(),
};

/** Bots move one at a time, unless the reader has stopped them or the guide has more to say. */
function goOn() {
  clearTimeout(timer);
  const step = currentStep();
  drawStep(step, step && point(step));
  $("guide-me").ariaPressed = isGuiding() || Boolean(step);
  $("pause").textContent = paused ? "Play on" : "Pause";
  $("play").dataset.waits = step ? "guide" : scene.waits_for;
  if (scene.waits_for === "bot" && !paused && !step) timer = setTimeout(() => act("forward"), Number($("pace").value));
}

function draw(answer) {
  const hadFocus = !scene || document.activeElement.closest("#dock, #felt");
  ({ scene, record } = answer);
  // To look at a test deal does not cost the reader his own game.
  if (!testDeal || scene.people.length) keep("game", { asked, record });
  setNames(scene.names);
  showEdits(answer.edits);
  showReadings(scene.readings);
  const rules = scene.departures.length ? ` Not as in the edition: ${scene.departures.join("; ")}.` : "";
  $("standing").textContent = `Deal ${scene.deal} of ${scene.deals}, seed ${scene.seed}.${rules}`;
  const story = withContext(scene.story);
  drawFelt(scene);
  drawDock(scene, table);
  drawLog(story, point);
  noteScene(scene, story);
  $("back").disabled = !scene.can_go_back;
  $("forward").disabled = !scene.can_go_on;
  $("finish").hidden = scene.people.length > 0 || !scene.can_go_on;
  $("save").disabled = $("guide-me").disabled = $("pause").disabled = false;
  if (hadFocus) $("dock").focus({ preventScroll: true });
}

async function act(verb, given, quietly = false) {
  clearTimeout(timer);
  if (["take", "start", "open", "ready"].includes(verb)) paused = Boolean(given?.watching);
  const answer = await ask(verb, given);
  const faults = answer.faults ?? [];
  if (answer.scene) {
    if (["take", "start", "open"].includes(verb)) $("beside").hidden = true;
    draw(answer);
    if (verb === "start" || verb === "open") showCompany(scene);
  } else if (!scene) $("standing").textContent = "No game has begun.";
  // If the rules cannot go on, the bots must not keep trying.
  if (faults.length && verb === "forward") paused = true;
  if (!quietly || answer.scene) {
    say(...(answer.notice ? [make("a-note", answer.notice)] : faults.map((error) => fault({ ...error, line: null }))));
  }
  if (scene) goOn();
  // Words that were not understood cite nothing: no passage may stay as if it were the reason.
  if (faults.length && !quietly) point(faults[0]);
  return answer;
}

// ---- Other readings, and the reader's own clauses

async function replay(edits, edited) {
  const answer = await act("rules", { readings: { ...scene?.readings, ...chosenReadings() }, edits, edited }, true);
  if (answer.beside) drawBeside(answer.beside, [], point);
  return answer;
}

const showBeside = () => $("beside").hidden || $("beside").scrollIntoView({ block: "nearest" });
setUpEditor(replay);
$("try").onclose = showBeside;
$("readings-form")?.addEventListener("change", async () => {
  const { faults } = await replay(runningEdits());
  $("readings").close();
  if (faults) {
    say(...faults.map((error) => fault({ ...error, line: null })));
    showReadings(scene?.readings ?? {});
  } else showBeside();
});
$("close-beside").onclick = () => { $("beside").hidden = true; };
$("why").onclick = (event) => {
  const link = event.target.closest(".try");
  if (!link) return;
  event.preventDefault();
  openEditor(new URL(link.href).searchParams.get("try"));
};

// ---- The other controls

async function start() {
  const { faults } = await act("start", { ...newGame(), edits: runningEdits() }, true);
  showFaults(faults ?? []);
  if (!faults) $("setup").close();
  else if (!$("setup").open) $("setup").showModal();
}

$("setup-form").onsubmit = (event) => {
  event.preventDefault();
  start();
};
for (const opener of document.querySelectorAll("[data-dialog]")) {
  opener.onclick = () => (opener.dataset.dialog === "try" ? openEditor() : $(opener.dataset.dialog).showModal());
}
for (const closer of document.querySelectorAll("dialog .close")) closer.onclick = () => closer.closest("dialog").close();
for (const verb of ["back", "forward", "finish"]) {
  $(verb).onclick = () => {
    paused = !scene.people.length;
    act(verb);
  };
}
$("pause").onclick = () => {
  paused = !paused;
  if (!isBusy()) goOn();
};
$("pace").value = recall("pace") ?? $("pace").value;
$("pace").onchange = () => keep("pace", $("pace").value);
$("hint")?.addEventListener("click", () => table.act("hint"));
$("typed").onsubmit = (event) => {
  event.preventDefault();
  table.act("why", event.target.elements.move.value);
};
$("guide-me").onclick = () => {
  if (isGuiding() || currentStep()) stopGuiding();
  else noteScene(scene, withContext(scene.story), true);
  if (!isBusy()) goOn();
  $("guide-next").focus();
};
$("guide-next").onclick = () => {
  nextStep();
  goOn();
  if (!currentStep()) $("dock").focus({ preventScroll: true });
};
$("save").onclick = () => download(`${data.rules.game}-${scene.seed}.json`, `${JSON.stringify(record, null, 1)}\n`);
$("open").onchange = async ({ target }) => {
  const [file] = target.files;
  if (file) await act("open", { name: file.name, text: await file.text() });
  target.value = "";
};

// ---- What the address asks for

/** A crux's test deal is named CRUX.READING.OTHER. */
async function openTestDeal(name) {
  const [crux, reading, other] = name.split(".");
  const otherName = `${crux}.${other}.${reading}`;
  const { beside } = await act("open", { name, text: data.records[name], other: data.records[otherName], watching: true });
  if (!beside) return;
  const link = (href, textContent) => Object.assign(make("a-link"), { href, textContent });
  drawBeside(beside, [
    link(`cruxes/${encodeURIComponent(crux)}.html`, "The crux"),
    link(`?record=${encodeURIComponent(otherName)}`, `Play it under “${other}”`),
  ], point);
  showBeside();
}

takeFromAddress(query);
if (kept?.record && kept.asked === asked) await act("open", { name: "the last game", text: JSON.stringify(kept.record) });
if (!scene && Object.hasOwn(data.records, testDeal)) await openTestDeal(testDeal);
else if (!scene) {
  await start();
  if (testDeal) table.say("That game is not in this build of the site.");
}
if (Object.hasOwn(data.drafts, query.get("try"))) openEditor(query.get("try"));
