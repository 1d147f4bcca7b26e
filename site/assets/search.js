// Search, in French and English alike. Accents, case, the kind of apostrophe and a space before punctuation do not count.
(() => {
  const MOST = 100;
  const [field, count, list, template] = ["query", "count", "results", "a-result"].map((id) => document.getElementById(id));
  const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase()
    .replaceAll("œ", "oe").replaceAll("æ", "ae").replaceAll("ſ", "s").replace(/[’‘]/g, "'")
    .replace(/(?<=\S)\s+(?=[,.;:!?)])/g, "").replace(/\s+/g, " ");
  const entries = window.searchIndex.map(([address, kind, title, french, english]) => (
    { address, kind, title, french, english, name: fold(title), all: fold(`${title} ${french} ${english}`) }));
  const words = (text) => text.split(/([^\p{L}\p{M}\p{N}]+)/u);

  const TERMS = /["“«]([^"”»]+)["”»]|([^\s"“”«»]+)/g;

  /** A term starts a word. In quotation marks it is whole words, and a number is always whole. */
  function matcher(term, whole) {
    const edge = "[\\p{L}\\p{N}]";
    const [start, end] = [/^[\p{L}\p{N}]/u.test(term), /\d$/.test(term) || (whole && /\p{L}$/u.test(term))];
    const letters = term.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
    return new RegExp(`${start ? `(?<!${edge})` : ""}${letters}${end ? `(?!${edge})` : ""}`, "u");
  }

  function excerpt(element, text, terms) {
    const wanted = terms.flatMap((term) => words(term).filter((_, index) => index % 2 === 0)).filter(Boolean);
    const parts = words(text);
    const hits = parts.map((part) => wanted.some((term) => (term.length > 2 ? fold(part).startsWith(term) : fold(part) === term)));
    const start = parts.length > 160 ? Math.max(0, hits.indexOf(true) - 30) : 0;
    element.append(start ? "… " : "", ...parts.slice(start, start + 160).map((part, index) => (
      hits[start + index] ? Object.assign(document.createElement("mark"), { textContent: part }) : part)),
    parts.length > start + 160 ? " …" : "");
  }

  function search() {
    const phrase = fold(field.value).trim();
    const terms = [...phrase.matchAll(TERMS)].map((match) => (match[1] ?? match[2]).trim());
    const tests = [...phrase.matchAll(TERMS)].map((match, at) => matcher(terms[at], Boolean(match[1])));
    const merit = (entry) => 2 * (entry.name === phrase || entry.name.startsWith(`${phrase},`)) + entry.all.includes(phrase);
    const found = terms.length ? entries.filter((entry) => tests.every((test) => test.test(entry.all))) : [];
    found.sort((one, other) => merit(other) - merit(one));
    const shown = found.length > MOST ? ` The first ${MOST} are shown.` : "";
    count.textContent = terms.length ? `${found.length || "Nothing"} found.${shown}` : "";
    list.replaceChildren(...found.slice(0, MOST).map((entry) => {
      const item = template.content.cloneNode(true);
      Object.assign(item.querySelector("a"), { href: entry.address, textContent: entry.title });
      item.querySelector(".label").textContent = entry.kind;
      excerpt(item.querySelector("[lang=fr]"), entry.french, terms);
      excerpt(item.querySelector("[lang=en]"), entry.english, terms);
      return item;
    }));
  }

  field.value = new URLSearchParams(location.search).get("q") ?? "";
  field.oninput = () => {
    history.replaceState(null, "", `?${new URLSearchParams({ q: field.value })}`);
    search();
  };
  search();
})();
