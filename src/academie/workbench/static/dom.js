// Making elements. Text is only ever written as text.
export const $ = (id) => document.getElementById(id);

/** `tag.class`, then properties, then children. A child that is false or empty is left out. */
export function h(name, properties = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = Object.assign(document.createElement(tag), properties);
  element.classList.add(...classes);
  element.append(...children.flat().filter(Boolean));
  return element;
}

export const french = (text) => h("span", { lang: "fr" }, text);
export const link = (text, onclick) => h("button.link", { type: "button", onclick }, text);
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** An error or a warning of the toolkit's, as one sentence and its hint. */
export function inWords({ message, hint, file, line }, withPlace = true) {
  const place = withPlace && file ? `${file.split(/[\\/]/).at(-1)}${line ? `, line ${line}` : ""}: ` : "";
  const text = place ? message : message[0].toUpperCase() + message.slice(1);
  return `${place}${text}${/[.?]$/.test(text) ? "" : "."} ${hint ?? ""}`.trim();
}

/** The words from `start` to `end`, without the spaces around them. With `whole`, as whole words. */
export function wordsIn(text, start, end, whole = true) {
  const isLetter = (at) => /[\p{L}\p{N}]/u.test(text[at] ?? "");
  let [from, to] = [start, end];
  while (from < to && /\s/.test(text[from])) from++;
  while (from < to && /\s/.test(text[to - 1])) to--;
  while (whole && isLetter(from - 1) && (isLetter(from) || from === to)) from--;
  while (whole && isLetter(to - 1) && isLetter(to)) to++;
  if (whole && from === to) while (isLetter(to)) to++;
  return { before: text.slice(0, from), text: text.slice(from, to), after: text.slice(to) };
}
