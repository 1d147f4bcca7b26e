// Emendations, terms, notes and splits: the dialogs that make them, and the list that shows them.
import { askFor, field, option, tick } from "./dialogs.js";
import { french, h, link, wordsIn } from "./dom.js";
import { loadEdition, place } from "./place.js";
import { inTurn, Refusal } from "./server.js";

const keyOf = (bench, words) => `${bench.sentence().id} ${words.before.length} ${words.text}`;
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

export function emend(words, bench) {
  askFor({
    title: "Emend",
    about: keyOf(bench, words),
    button: "Emend",
    parts: [
      h("p", {}, "The page has ", h("b", {}, french(words.text)), ". An emendation says what the author must have meant. If the OCR has only misread the page, correct the French instead."),
      field("What was meant", "text", { value: words.text, lang: "fr", spellcheck: false }),
      field("Your reason", "reason", { tag: "textarea", rows: 3, required: true }),
      field("How sure you are", "certainty", { tag: "select", value: "medium" }, option("high", "Sure"), option("medium", "Fairly sure"), option("low", "Unsure")),
    ],
    submit: ({ text, reason, certainty }) =>
      bench.save("the emendation in", { actions: [{ do: "emend", words, text: text.value, reason: reason.value, certainty: certainty.value }] }),
  });
}

/** The other places where the word stands on this page of the entry. */
function usesOf(words, bench) {
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])${words.text.replace(/[.*+?^${}()|[\]\\/]/g, "\\$&")}(?![\\p{L}\\p{N}])`, "giu");
  const { id } = bench.sentence();
  return bench.rows().flatMap((row) => {
    const text = row.id === id ? words.before + words.text + words.after : row.fr;
    const found = [...text.matchAll(pattern)].filter(({ index }) => row.id !== id || index !== words.before.length);
    return found.map((use) => ({ row, words: wordsIn(text, use.index, use.index + use[0].length) }));
  });
}

export function markTerm(words, english, bench) {
  const stem = folded(words.text).slice(0, 4);
  const isLikely = ({ headword }) => folded(headword).startsWith(stem);
  const senses = [...place.edition.senses].sort((one, other) => isLikely(other) - isLikely(one));
  const uses = english ? [] : usesOf(words, bench);
  const novel = h("fieldset", { style: "margin: 0; padding: 0; border: 0" },
    field("Headword", "headword", { value: english ? "" : words.text.toLowerCase(), lang: "fr", required: true }),
    field("In a few words of English", "gloss", { required: true }),
    field("Definition", "definition", { tag: "textarea", rows: 2, required: true }));
  const inContext = ({ row, words: use }) => `${row.line}: …${use.before.slice(-30)}${use.text}${use.after.slice(0, 30)}…`;
  askFor({
    title: "Mark a term",
    about: keyOf(bench, words),
    button: "Mark it",
    parts: [
      field(`The sense of “${words.text}” here`, "sense", { tag: "select", value: senses.find(isLikely)?.id ?? "" },
        option("", "A new sense"), senses.map(({ id, headword, gloss }) => option(id, `${headword}: ${gloss}`))),
      novel,
      uses.length > 0 && h("p.remark", {}, "Tick any other use that has the same sense."),
      uses.map((use, at) => tick(inContext(use), `use${at}`)),
    ],
    oninput({ sense }) {
      novel.hidden = novel.disabled = Boolean(sense.value);
    },
    async submit(fields) {
      const sense = Object.fromEntries(["sense", "headword", "gloss", "definition"].map((name) => [name, fields[name].value]));
      const ticked = uses.filter((_, at) => fields[`use${at}`].checked);
      const actionsIn = (id) => ticked.filter(({ row }) => row.id === id).map((use) => ({ do: "term", words: use.words, ...sense }));
      const { id: own } = bench.sentence();
      const others = bench.rows().filter(({ id }) => id !== own).map(({ id, stamp }) => ({ id, stamp, actions: actionsIn(id) }));
      await bench.save("the term in", { actions: [{ do: "term", words, english, ...sense }, ...actionsIn(own)] }, { others: others.filter(({ actions }) => actions.length) });
      await loadEdition();
    },
  });
}

export function writeNote(bench, note = { stamp: "", text: "" }) {
  askFor({
    title: note.stamp ? "Change a note" : "Write a note",
    about: `${bench.sentence().id} ${note.stamp}`,
    button: "Save the note",
    parts: [field("The note", "text", { tag: "textarea", rows: 5, value: note.text, required: true })],
    submit: ({ text }) => bench.save("the note on", { actions: [{ do: "note", stamp: note.stamp, text: text.value }] }),
  });
}

export function split(text, at, bench) {
  const from = (whole, start) => wordsIn(whole, start, whole.length, false);
  const words = from(text, at);
  if (!words.before.trim() || !words.text) throw new Refusal([{ message: "first click in the French, where the second sentence begins" }]);
  const english = bench.english();
  const starts = [...english.matchAll(/(?<=\s)\S/g)].map(({ index }) => index);
  // The likeliest place follows a stop, and is about as far along as in the French.
  const distance = (start) => Math.abs(start / english.length - at / text.length) + (/[.;:?!]\s+$/.test(english.slice(0, start)) ? 0 : 0.25);
  const [likeliest = ""] = [...starts].sort((one, other) => distance(one) - distance(other));
  askFor({
    title: "Split the sentence",
    about: keyOf(bench, words),
    button: "Split it",
    parts: [
      h("p", {}, h("span.label", {}, "First "), french(words.before)),
      h("p", {}, h("span.label", {}, "Second "), french(words.text)),
      english && field("The English of the second begins at", "english", { tag: "select", value: String(likeliest) },
        option("", "Leave it all with the first"), starts.map((start) => option(start, english.slice(start, start + 60)))),
    ],
    submit: (fields) => bench.save("the split of", { actions: [{ do: "split", words, english: fields.english?.value ? from(english, Number(fields.english.value)) : null }] }),
  });
}

export function remarksOn(sentence, bench) {
  const item = (label, ...parts) => h("li", {}, h("span.label", {}, label), ...parts);
  const remove = (label, action) => link("Remove", inTurn(() => bench.save(`the removal of ${label}`, { actions: [action] })));
  const glossOf = (id) => place.edition.senses.find((sense) => sense.id === id)?.gloss ?? id;
  const language = (what) => (what === "text" ? "French" : "English");
  return [
    ...sentence.opinions.map((one) => item("Review", `${one.reviewer} ${one.verdict === "agrees" ? "agrees with" : one.verdict} the ${language(one.about)}`,
      one.current ? "" : ", which has changed since", one.comment ? `: ${one.comment}` : ".")),
    ...sentence.signatures.map((one) => item("Signed", `The ${language(one.what)}, by ${one.editor}, ${one.date}${one.current ? "" : ", but changed since"}.`)),
    ...sentence.notes.map((note) => item("Note", `${note.text} `, h("span.who", {}, note.who.join("; ")),
      link("Change", () => writeNote(bench, note)), remove("a note on", { do: "note", stamp: note.stamp, text: "" }))),
    ...sentence.marks.map(({ what, words, to, reason }) => item(what,
      what === "emendation" ? [french(to || "(nothing)"), " ] ", french(words.text), `. ${reason}`] : [h("b", {}, words.text), `: ${glossOf(to)}`],
      remove(`${what === "term" ? "a" : "an"} ${what} in`, { do: "remove", what, words }))),
    ...sentence.readings.map((reading) => item("Apparatus", reading)),
  ];
}
