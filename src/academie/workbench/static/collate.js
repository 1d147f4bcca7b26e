// Collating: the variants of another copy, those that the editor accepts, and playing one.
import { tell } from "./dialogs.js";
import { $, counted, french, h, link } from "./dom.js";
import { addView, currentEntry, go } from "./place.js";
import { ask, inTurn, say, upload } from "./server.js";

const KINDS = { substance: "Of substance", misreading: "Likely misread", spelling: "Of spelling" };
const AT_A_TIME = 200;
let copy = null;
let accepted = new Set();
let shown = AT_A_TIME;

const shortened = (words) => (words.length > 220 ? `${words.slice(0, 100)} … ${words.slice(-100)}` : words);
const events = (told) => h("ol", {}, told.map((text) => h("li", {}, text)));

async function compare({ game, crux, reading }) {
  say("Looking for a deal in which they part…");
  const { comparisons } = await ask("compare_readings", { game, crux, reading });
  say("");
  tell("Where the two printings part", comparisons.flatMap(({ said, shared, sides }) => [
    h("p", {}, said),
    shared.length > 0 && h("details", {}, h("summary", {}, "What happens under both"), events(shared)),
    h("div.sides", {}, sides.map((side) => h("div", {}, h("h3", {}, side.heading), events(side.events), h("p", {}, h("b", {}, side.outcome))))),
  ]));
}

async function draft(variant) {
  variant.drafts = (await ask("draft_crux", { collation: copy.collation, number: variant.number })).drafts;
  const figures = variant.drafts[0].figures;
  say(figures ? `Drafted, with ${figures[1]} for ${figures[0]}. Check it.` : "Drafted. Its new reading changes nothing until you write its rule.");
  drawVariants();
}

function row(variant) {
  const { number, line, ours, theirs, kind, change, follows, clauses, drafts } = variant;
  const box = h("input", { type: "checkbox", checked: accepted.has(number), ariaLabel: `Accept variant ${number}` });
  box.onchange = () => {
    accepted[box.checked ? "add" : "delete"](number);
    drawCount();
  };
  const offers = drafts?.flatMap((one) => [
    link(`Open ${one.crux}`, inTurn(() => go({ tab: "rules", entry: variant.entry, page: 0 }, { name: one.file }))),
    link("Compare", inTurn(() => compare(one))),
  ]) ?? (clauses.length > 0 && kind !== "spelling" && link("Draft as a crux", inTurn(() => draft(variant))));
  const words = (text) => (text ? french(shortened(text)) : h("span.remark", {}, "nothing"));
  const moved = h("span.remark", {}, follows ? `has it after ${follows}` : "has it at its start");
  const cells = [box, line, words(ours), change === "moved" ? moved : words(theirs), KINDS[kind], [clauses.join(", "), offers].flat()];
  return h("tr", {}, cells.map((cell) => h("td", {}, cell)));
}

function drawCount() {
  $("accept").textContent = `Write ${counted(accepted.size, "variant")} into the apparatus`;
}

function drawVariants() {
  const kinds = [...$("kinds").querySelectorAll(":checked")].map(({ value }) => value);
  const listed = copy.variants.filter(({ kind }) => kinds.includes(kind));
  $("variants").replaceChildren(...listed.slice(0, shown).map(row));
  $("more-variants").hidden = listed.length <= shown;
  drawCount();
}

$("copy").onsubmit = inTurn(async () => {
  const { files, witness } = $("copy").elements;
  say("Collating…");
  copy = await ask("collate_copy", { batch: await upload(files.files), witness: witness.value, source: currentEntry().source });
  const ofKind = (wanted) => copy.variants.filter(({ kind }) => kind === wanted);
  accepted = new Set(ofKind("substance").map(({ number }) => number));
  shown = AT_A_TIME;
  const { ours, ours_covered: covered } = copy.words;
  $("extent").textContent = `${copy.witness} runs from ${copy.covers[0]} to ${copy.covers[1]}: ${covered.toLocaleString("en")} of the ${counted(ours, "word")} of ${copy.source}.`;
  $("their-name").textContent = copy.witness;
  $("kinds").replaceChildren(...Object.entries(KINDS).map(([value, label]) =>
    h("label", {}, h("input", { type: "checkbox", value, checked: value === "substance", onchange: drawVariants }), ` ${label} (${ofKind(value).length})`)));
  $("collated").hidden = false;
  drawVariants();
  say("", copy.warnings);
});
$("more-variants").onclick = () => {
  shown += AT_A_TIME;
  drawVariants();
};
$("accept").onclick = inTurn(async () => {
  const { said } = await ask("accept_variants", { collation: copy.collation, accept: [...accepted].join(" "), description: $("description").value });
  say(`${said} “As published” shows the copies side by side, under Witnesses.`);
});

addView("collate", () => {
  $("copy").firstElementChild.firstChild.textContent = `Another copy of source ${currentEntry().source}`;
});
