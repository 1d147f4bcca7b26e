// Completing a phrase from the words that have been typed of it.
const ARTICLES = new Set(["the", "a", "an"]);
const LONGEST = 6; // words to look back
const bare = (words) => words.filter((word) => !ARTICLES.has(word));
const depthOf = (text) => text.search(/\S|$/) / 4;

/** The names that the lines above give, as far up as the rule's own first line. */
function namesInScope(doc, line) {
  const names = new Set();
  let depth = depthOf(line.text);
  for (let number = line.number; number > 0 && (depth > 1 || number === line.number); number--) {
    const { text } = doc.line(number);
    if (!text.trim() || depthOf(text) > depth) continue;
    const encloses = number === line.number || depthOf(text) < depth;
    const pattern = encloses ? /\b(?:let (?:the )?([\w -]+?) be|(?:each|an?|some) (player|card|hand|suit|stake|pile|number|players|cards))\b|\(([\w -]+):/g : /\blet (?:the )?([\w -]+?) be\b/g;
    for (const found of text.matchAll(pattern)) names.add(found[1] ?? found[2] ?? found[3]);
    depth = depthOf(text);
  }
  return [...names].map((name) => ({ form: `the ${name}`, sort: "name", from: "a name here" }));
}

/** A phrase that begins with a slot is completed from its first word, once the slot is filled. */
function offered(phrase, makeSnippet) {
  const form = phrase.form.replace(/^\{[^}]*\} ?/, "");
  const label = form.replace(/\{([^}]*)\}/g, "‹$1›");
  let field = 0;
  const snippet = form.replace(/\{([^}]*)\}/g, (_, name) => `\${${++field}:${name}}`);
  const detail = [form === phrase.form ? "" : `after ${phrase.form.match(/^\{([^}]*)/)[1]}`, phrase.from].filter(Boolean).join(" · ");
  const isOwn = phrase.from && !phrase.from.startsWith("library.");
  return {
    words: bare(label.toLowerCase().split(" ")),
    opensWithArticle: ARTICLES.has(label.split(" ")[0]),
    weight: (phrase.sort === "name" ? 0 : isOwn ? 1000 : 2000) + label.length,
    option: makeSnippet(snippet, { label, detail, info: phrase.meaning || undefined }),
  };
}

export function completeIn(context, phrases, makeSnippet) {
  const line = context.state.doc.lineAt(context.pos);
  const before = line.text.slice(0, context.pos - line.from);
  if (/#|^[^"]*("[^"]*"[^"]*)*"[^"]*$/.test(before) || !(context.explicit || /\p{L}$/u.test(before))) return null;
  const depth = Math.min(Math.floor(depthOf(line.text)), 2);
  const typed = [...before.matchAll(/[\p{L}\p{N}-]+|(?<=\s|^)$/gu)].slice(-LONGEST);
  const fits = (phrase) => (phrase.sort === "keyword" ? phrase.depth === depth || (phrase.depth === 1 && depth === 2) : depth > 0);
  const all = [...(depth ? namesInScope(context.state.doc, line) : []), ...phrases.filter(fits)].map((one) => ({ ...one, ...offered(one, makeSnippet) }));
  const found = new Map();
  // The longest run of typed words with which a phrase begins comes first.
  typed.forEach((first, at) => {
    const words = [...bare(typed.slice(at, -1).map(([word]) => word.toLowerCase())), typed.at(-1)[0].toLowerCase()];
    const isArticle = ARTICLES.has(first[0].toLowerCase()) && at < typed.length - 1;
    const begins = (one) => words.every((word, n) => (n < words.length - 1 ? one.words[n] === word : one.words[n]?.startsWith(word)));
    const opensLine = !before.slice(0, first.index).trim();
    const matches = all.filter((one) => begins(one) && (!isArticle || one.opensWithArticle) && (one.sort !== "keyword" || opensLine));
    for (const { option } of matches.sort((one, other) => one.weight - other.weight)) {
      const apply = (view, completion, _, to) => option.apply(view, completion, line.from + first.index, to);
      if (!found.has(option.label) && option.label !== before.slice(first.index)) found.set(option.label, { ...option, apply });
    }
  });
  return found.size ? { from: line.from + typed.at(-1).index, options: [...found.values()], filter: false } : null;
}
