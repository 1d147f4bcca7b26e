// The play page: its forms and buttons become requests to the engine in the worker.
import { $, drawLog, drawOffers, drawPassage, drawTable, fault, make } from "./table.js";

const data = JSON.parse($("game-data").textContent);
const game = data.rules.game;
const form = $("setup-form");
const query = new URLSearchParams(location.search);
let scene = null;
let names = [];

const worker = new Worker(new URL("worker.js", import.meta.url));
const waiting = [];
worker.onmessage = ({ data: answer }) => waiting.shift()(answer);
worker.postMessage({ ...data, pyodide: new URL(data.pyodide, location).href, engine: new URL(data.engine, location).href });

async function ask(verb, given = null) {
  $("play").ariaBusy = true;
  const answer = await new Promise((resolve) => {
    waiting.push(resolve);
    worker.postMessage([verb, given]);
  });
  $("play").ariaBusy = waiting.length > 0;
  return answer;
}

const named = (text) => text.replace(/\bPlayer (\d+)\b/g, (seat, number) => names[number - 1] || seat);
const point = (cited) => drawPassage(game, cited, scene?.own_clauses[cited.clause]);
const prompt = (message) => $("refusal").replaceChildren(fault({ message }));
// A second click while the engine thinks would be a move in a position that is not yet shown.
const take = (step) => waiting.length || act("take", step);
const why = (words) => waiting.length || act("why", words);

function standing({ view, over, awaited, seed, departures }) {
  const turn = over ? "The game is over" : awaited ? "Chance is awaited" : named(`Player ${view.to_act + 1} to speak`);
  const rules = departures.length ? ` Not as in the edition: ${departures.join("; ")}.` : "";
  return `${turn}. Deal ${Math.max(view.deal, 1)} of ${view.deals}, seed ${seed}.${rules}`;
}

function draw(next, afresh) {
  const fresh = afresh || !scene ? 0 : scene.omitted + scene.events.length;
  const hadFocus = document.activeElement.closest("#offers, #seats, #not-offered");
  scene = next;
  $("standing").textContent = standing(scene);
  drawTable(scene, named);
  drawOffers(scene, { take, why, point, prompt, named });
  drawLog(scene, fresh, named, point);
  $("back").disabled = !scene.can_go_back;
  $("forward").disabled = !scene.can_go_on;
  $("finish").hidden = !scene.can_go_on;
  $("save").disabled = false;
  if (hadFocus) $("offers").focus({ preventScroll: true });
}

async function act(verb, given) {
  const answer = await ask(verb, given);
  const faults = answer.faults ?? [];
  if (answer.scene) draw(answer.scene, verb === "start" || verb === "open");
  else if (!scene) $("standing").textContent = "No game has begun.";
  const told = answer.notice ? [{ message: answer.notice }] : faults;
  $("refusal").replaceChildren(...told.map((error) => fault({ ...error, line: null })));
  // Words that were not understood cite nothing: no passage may stay lit as if it were the reason.
  if (faults[0]?.clause || (faults.length && verb === "take")) point({ lines: [], ...faults[0] });
  if (told.length) $("refusal").scrollIntoView({ block: "nearest" });
  return answer;
}

function download(name, text) {
  const address = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
  Object.assign(document.createElement("a"), { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

// ---- A new game

function fitSeats() {
  const field = form.elements["set:players"];
  const seats = $("seat-fields");
  if (!field.validity.valid) return;
  while (seats.children.length > field.valueAsNumber) seats.lastElementChild.remove();
  while (seats.children.length < field.valueAsNumber) {
    const row = make("a-seat-field");
    const seat = `Player ${seats.children.length + 1}`;
    const [name, who, given] = row.children;
    Object.assign(name, { placeholder: seat, ariaLabel: `${seat}’s name` });
    Object.assign(who, { value: seats.children.length ? "bot" : "person", ariaLabel: `${seat} is a` });
    given.ariaLabel = `${seat}’s first cards`;
    seats.append(row);
  }
}

function start() {
  const fields = [...new FormData(form)];
  const group = (prefix) => Object.fromEntries(
    fields.filter(([name]) => name.startsWith(prefix)).map(([name, value]) => [name.slice(prefix.length), value]));
  const column = (name) => [...$("seat-fields").querySelectorAll(name)].map((field) => field.value.trim());
  names = column(".name");
  return act("start", {
    settings: group("set:"),
    readings: group("reading:"),
    seed: form.elements.seed.value.trim(),
    bot: form.elements.bot.value,
    manual: form.elements.manual.checked,
    irregular: Boolean(form.elements.irregular?.checked),
    people: column(".who-plays").flatMap((who, seat) => (who === "person" ? [seat] : [])),
    cards: column(".given"),
  });
}

form.elements["set:players"].oninput = fitSeats;
form.onsubmit = async (event) => {
  event.preventDefault();
  if (!(await start()).faults) $("setup").open = false;
};

// ---- Moving, and records

for (const verb of ["back", "forward", "finish"]) $(verb).onclick = () => act(verb);
$("typed").onsubmit = (event) => {
  event.preventDefault();
  take(event.target.elements.move.value);
};
$("save").onclick = async () => download(`${game}-${scene.seed}.json`, (await ask("record")).record);
$("open").onchange = async ({ target }) => {
  const [file] = target.files;
  if (file) await act("open", { name: file.name, text: await file.text() });
  target.value = "";
};

// ---- Trying a reading

const edits = {};
function chooseClause() {
  const clause = $("try-clause").value;
  $("try-text").value = edits[clause] ?? data.drafts[clause];
  $("try-text").rows = Math.min($("try-text").value.split("\n").length + 2, 24);
  $("try-result").replaceChildren();
  point({ clause, lines: [] });
}

async function tryRules(text) {
  const answer = await ask("try", text);
  if (answer.scene) draw(answer.scene, true);
  $("try-text").ariaInvalid = Boolean(answer.faults);
  if (answer.faults) {
    const own = (error) => error.file === data.own_file;
    $("try-result").replaceChildren(...answer.faults.map((error) => fault(own(error) ? error : { ...error, line: null })));
    const first = answer.faults.find(own);
    if (first?.line) {
      const lines = text.split("\n").slice(0, first.line);
      const end = lines.join("\n").length;
      $("try-text").focus();
      $("try-text").setSelectionRange(end - lines.at(-1).length + (first.column ?? 1) - 1, end);
    }
    return;
  }
  for (const [crux, reading] of Object.entries(answer.readings)) {
    const field = form.elements[`reading:${crux}`];
    if (field && ![...field.options].some((option) => option.value === reading)) field.add(new Option(reading));
    if (field) field.value = reading;
  }
  const held = `${answer.examples - answer.failed.length} of the ${answer.examples} examples hold.`;
  $("refusal").replaceChildren(answer.notice && fault({ message: answer.notice }));
  $("try-result").replaceChildren(
    make("a-question", `${text ? "Your rule is" : "The edition’s rules are"} in force. ${held}`),
    ...answer.understood.map((sentence) => make("a-question", `It reads: ${sentence}`)),
    ...answer.unused.map((phrase) => fault({ message: `no rule uses “${phrase}”`, hint: "Is a word misspelt?" })),
    ...answer.failed.map((error) => fault({ ...error, line: null, message: `In ${error.clause}, ${error.message}` })));
}

$("why").onclick = (event) => {
  const link = event.target.closest(".try");
  if (!link) return;
  // Following the link would load the page again, and lose the game.
  event.preventDefault();
  $("try-clause").value = new URL(link.href).searchParams.get("try");
  $("try").open = true;
  chooseClause();
  $("try-text").focus();
};
$("try-clause").onchange = chooseClause;
$("try-text").oninput = () => (edits[$("try-clause").value] = $("try-text").value);
$("try-form").onsubmit = (event) => {
  event.preventDefault();
  tryRules($("try-text").value);
};
$("try-drop").onclick = () => tryRules("");
$("try-save").onclick = () => download(data.own_file, $("try-text").value);

// ---- What the address asks for

for (const name of ["players", "deals", "seed"]) {
  if (query.has(name)) form.elements[name === "seed" ? name : `set:${name}`].value = query.get(name);
}
for (const [crux, reading] of query.getAll("reading").map((id) => id.split("."))) {
  const field = form.elements[`reading:${crux}`];
  if (field) field.value = reading;
}
if (query.has("irregular") && form.elements.irregular) form.elements.irregular.checked = true;
if (Object.hasOwn(data.drafts, query.get("try"))) {
  $("try-clause").value = query.get("try");
  $("try").open = true;
}
fitSeats();
chooseClause();
const record = query.get("record");
if (Object.hasOwn(data.records, record)) act("open", { name: record, text: data.records[record] });
else start().then(() => record && prompt("that game is not in this build of the site, so a new one has begun"));
