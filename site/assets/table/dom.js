// Making elements from the page's templates. Text is only ever written as text.
export const $ = (id) => document.getElementById(id);

let names = [];
export function setNames(given) {
  names = given;
}
/** The engine says "Player 2". People may have given their names. */
export const named = (text) => text.replace(/\bPlayer (\d+)\b/g, (seat, number) => names[number - 1] || seat);
export const nameOf = (seat) => named(`Player ${seat + 1}`);

/** A copy of a template, with the text of each class in `texts` filled in. */
export function make(id, texts = {}) {
  const element = $(id).content.firstElementChild.cloneNode(true);
  if (typeof texts === "string") element.textContent = texts;
  else for (const [name, text] of Object.entries(texts)) element.querySelector(`.${name}`).textContent = text;
  return element;
}

/** The second click of a double click would fall on whatever has taken the button's place. */
export function onPress(element, action) {
  element.onclick = (event) => event.detail > 1 || action();
  return element;
}

export const button = (text, action, template = "a-button") => onPress(make(template, text), action);
export const card = (code) => $("pack").content.querySelector(`[data-card="${CSS.escape(code)}"]`).cloneNode(true);
const sentence = (text) => `${text[0].toUpperCase()}${text.slice(1)}${/[.?]$/.test(text) ? "" : "."}`;

export function fault({ message, hint, line, column, text, quote, cited }) {
  const at = Math.max((column ?? 1) - 1, 0);
  const word = text?.slice(at).match(/^\S*/)[0] ?? "";
  const element = make("a-fault", {
    where: line ? `Line ${line}:` : "",
    message: named(sentence(message)),
    before: text?.slice(0, at) ?? "",
    at: word || " ",
    after: text?.slice(at + word.length) ?? "",
    quotation: quote ? `«\u00a0${quote}\u00a0»` : "",
    lines: cited ?? "",
    hint: hint ?? "",
  });
  element.querySelector("pre").hidden = !text;
  return element;
}

export function download(name, text) {
  const address = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
  Object.assign(document.createElement("a"), { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}
