// The workbench's frame: starting an edition, adding to it, undoing, and moving between tasks.
import "./collate.js";
import "./rules.js";
import "./text.js";
import { askFor, field, tell, tick } from "./dialogs.js";
import { $, h, inWords } from "./dom.js";
import { keep, recall } from "./drafts.js";
import { addView, go, loadEdition, place, placeInAddress } from "./place.js";
import { ask, inTurn, say, upload } from "./server.js";

async function reload(changes) {
  await loadEdition();
  await go(changes);
}

function addSource() {
  const progress = h("p.remark", { role: "status" });
  askFor({
    title: "Add a source",
    button: "Add it",
    parts: [
      h("p", {}, "Choose all the files of one source, and any images of its pages. A whole book takes some minutes."),
      field("Its files", "files", { type: "file", multiple: true, required: true }),
      field("Its title", "title", { required: true, maxLength: 200 }),
      field("Its letter in citations, as in B:12 (optional)", "siglum", { maxLength: 16 }),
      tick("Let the cleaner correct the misreadings that it is sure of", "correct", true),
      progress,
    ],
    async submit({ files, title, siglum, correct }) {
      const batch = await upload(files.files);
      const watch = setInterval(() => ask("progress").then(({ said }) => { progress.textContent = said; }, () => {}), 1500);
      const given = { batch, title: title.value, siglum: siglum.value, correct: correct.checked };
      const added = await ask("new_source", given).finally(() => clearInterval(watch));
      await loadEdition();
      await go({ tab: "text", entry: place.edition.entries.find(({ source }) => source === added.siglum)?.id, page: 0, sentence: "" });
      say(added.said, added.warnings);
    },
  });
}

function takeReview() {
  askFor({
    title: "Take in a review",
    button: "Take it in",
    parts: [
      h("p", {}, "It goes in under the reviewer's name: signatures, doubts, and any French or English that they rewrote."),
      field("The file that the reviewer sent", "files", { type: "file", accept: ".json", required: true }),
    ],
    async submit({ files }) {
      const { said, warnings } = await ask("take_review", { batch: await upload(files.files) });
      await reload();
      say(said.replace(/^Changed .*?\.xml\. /, ""), warnings);
    },
  });
}

async function checkAll() {
  say("Checking the text, the rules and their examples…");
  const { said, errors, warnings } = await ask("check_all");
  const item = (label) => (fault) => h("li", {}, h("span.label", {}, label), inWords(fault));
  say("");
  tell(said, h("ul.remarks", { tabIndex: 0 }, errors.map(item("Error")), warnings.map(item("Warning"))));
}

addView("preview", () => {
  $("preview").firstChild.src = `site/text/${encodeURIComponent(place.entry)}.html`;
});
$("start").onsubmit = inTurn(async () => {
  const { title, sample } = $("start").elements;
  await ask("start", { title: title.value, sample: sample.checked });
  await reload();
});
$("add-source").onclick = $("first-source").onclick = addSource;
$("take-review").onclick = takeReview;
$("check").onclick = inTurn(checkAll);
$("undo").onclick = inTurn(async () => {
  try {
    say(`Undone: ${(await ask("undo", { name: $("undo").value })).undone}.`);
  } finally {
    await reload();
  }
});
$("editor").oninput = () => keep("editor", $("editor").value);
$("entry").onchange = inTurn(() => {
  const [page, entry] = $("entry").value.split(" ");
  return go({ entry, page: Number(page), sentence: "" });
});
for (const tab of $("tabs").children) tab.onclick = inTurn(() => go({ tab: tab.dataset.tab }));

inTurn(async () => {
  await loadEdition();
  $("editor").value = recall("editor") ?? "";
  await go(placeInAddress());
})();
