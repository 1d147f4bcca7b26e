// Draws what the engine says is on the table. It knows no rule, and writes text only as text.
export const $ = (id) => document.getElementById(id);
const MOST_BACKS = 8;
const MOST_BUTTONS = 4;
const MOST_EMPTY_STAKES = 6;

/** A copy of a template, with the text of each class in `texts` filled in. */
export function make(id, texts = {}) {
  const element = $(id).content.firstElementChild.cloneNode(true);
  if (typeof texts === "string") element.textContent = texts;
  else for (const [name, text] of Object.entries(texts)) element.querySelector(`.${name}`).textContent = text;
  return element;
}

function button(template, content, action) {
  const element = make(template);
  element.append(content);
  element.onclick = action;
  return element;
}

const card = (code) => $("pack").content.querySelector(`[data-card="${code}"]`).cloneNode(true);
const picks = () => [...document.querySelectorAll(".pick[aria-pressed=true]")];

function pile(name, { count, cards }, shown = card) {
  const hidden = count - cards.length;
  const stacked = hidden > MOST_BACKS || (!cards.length && name !== "hand");
  const element = make("a-pile", { name: name === "hand" && !stacked ? "" : `${name}, ${count}` });
  const backs = Array.from({ length: stacked ? Math.min(hidden, 1) : hidden }, () => make("a-back"));
  element.querySelector(".cards").append(...cards.map((code) => shown(code)), ...backs);
  return element;
}

function holdings(holder, named, inHand) {
  const { pocket, ...purses } = holder.purses ?? {};
  const every = Object.entries(holder.stakes);
  const stakes = every.filter(([, amount]) => amount || (!holder.purses && every.length <= MOST_EMPTY_STAKES));
  return [
    ...Object.entries(holder.piles)
      .filter(([, held]) => held.count)
      .map(([name, held]) => pile(name, held, name === "hand" ? inHand : card)),
    ...[...Object.entries(purses), ...stakes].map(([name, amount]) => make("a-stake", { name, amount })),
    ...holder.facts.map((fact) => make("a-fact", named(fact))),
  ];
}

export function drawTable({ view, people, offers }, named) {
  const fromHand = offers.filter((offer) => offer.from_hand);
  function pickable(code) {
    const element = button("a-pick", card(code), () => {
      const pressed = element.ariaPressed === "true";
      if (fromHand.every((offer) => offer.one_card)) for (const pick of picks()) pick.ariaPressed = false;
      element.ariaPressed = !pressed;
    });
    element.ariaPressed = false;
    return element;
  }
  $("middle").replaceChildren(...holdings(view.table, named));
  $("seats").replaceChildren(...view.seats.map((seat, number) => {
    const element = make("a-seat", { name: named(`Player ${number + 1}`), net: seat.net_in_words });
    const acting = number === view.to_act;
    element.classList.toggle("acting", acting);
    element.classList.toggle("own", people.length === 1 && people[0] === number);
    element.querySelector(".holdings").append(...holdings(seat, named, acting && fromHand.length ? pickable : card));
    return element;
  }));
}

/** `table` has take(step), why(words), point(citation), prompt(words) and named(text). */
export function drawOffers({ offers, awaited, not_offered }, table) {
  function offered(offer, words, move) {
    const element = make("an-offer", { "french-words": offer.french, "english-words": words, lines: offer.cited });
    element.querySelector("button").onclick = move;
    // Not on entering: a button that is drawn under a resting pointer must not take the light.
    let pointed = false;
    element.onpointermove = () => {
      if (!pointed) table.point(offer);
      pointed = true;
    };
    element.onpointerleave = () => (pointed = false);
    element.addEventListener("focusin", () => table.point(offer));
    return element;
  }
  function field({ words, options, min, max }, label) {
    if (words) return Object.assign(document.createElement("span"), { textContent: words, value: words });
    const element = document.createElement(options ? "select" : "input");
    if (options) element.append(...options.map((option) => new Option(option)));
    else Object.assign(element, { type: "number", min, max, value: min });
    element.ariaLabel = options ? label : `${label}, from ${min} to ${max}`;
    return element;
  }
  function controls(offer) {
    if (offer.fields) {
      const fields = offer.fields.map((one) => field(one, offer.words));
      const opening = offer.fields.findIndex((one) => !one.words);
      const words = (some) => some.map((one) => one.value).join(" ");
      const element = offered(offer, words(fields.slice(0, opening)), () => table.take(words(fields)));
      element.querySelector("select").replaceWith(...fields.slice(opening));
      return [element];
    }
    if (!offer.from_hand && offer.moves.length > MOST_BUTTONS) {
      const element = offered(offer, offer.words, () => table.take(select.value));
      const select = element.querySelector("select");
      select.ariaLabel = offer.words;
      select.append(...offer.moves.map((move) => new Option(move.replace(offer.words, "").trim(), move)));
      return [element];
    }
    const fromHand = () => {
      const codes = picks().map((pick) => pick.firstElementChild.dataset.card);
      if (codes.length) table.take(`${offer.words} ${codes.join(" ")}`);
      else table.prompt("first choose from the cards in your hand");
    };
    const elements = offer.from_hand
      ? [offered(offer, `${offer.words} the chosen ${offer.one_card ? "card" : "cards"}`, fromHand)]
      : offer.moves.map((move) => offered(offer, move, () => table.take(move)));
    for (const element of elements) element.querySelector("select").remove();
    return elements;
  }
  const chance = (awaited?.options ?? []).map(({ value, words, card: code }) =>
    button(code ? "a-pick" : "a-button", code ? card(code) : words, () => table.take(value)));
  const question = awaited ? [make("a-question", table.named(awaited.question))] : [];
  $("offers").replaceChildren(...question, ...chance, ...offers.flatMap(controls));
  $("other-moves").hidden = !offers.length;
  $("not-offered").replaceChildren(...not_offered.map((words) => button("a-button", words, () => table.why(words))));
}

/** Events from `fresh` on are new since the reader last looked. */
export function drawLog({ events, omitted }, fresh, named, point) {
  let deal = 0;
  const items = events.flatMap((event, index) => {
    const item = make("an-event", { said: named(event.text), lines: event.cited });
    item.dataset.event = event.clause;
    item.classList.toggle("fresh", index + omitted >= fresh);
    item.classList.toggle("move", event.kind === "move");
    item.firstElementChild.onclick = () => {
      $("log").querySelector("[aria-current]")?.removeAttribute("aria-current");
      item.ariaCurrent = true;
      point(event);
    };
    const heading = event.deal === deal ? [] : [make("a-deal", `Deal ${event.deal}`)];
    deal = event.deal;
    return [...heading, item];
  });
  $("log").replaceChildren(...(omitted ? [make("a-deal", `${omitted} earlier events are in the record`)] : []), ...items);
  $("log").scrollTop = $("log").scrollHeight;
  items.at(-1)?.firstElementChild.click();
}

/** Lights the words that a clause quotes; if it is not the edition's own, the lines that it cites. */
export function drawPassage(game, { clause, lines }, ownClause) {
  const key = CSS.escape(`${game}/${clause}`);
  const pane = $("passages");
  for (const element of pane.querySelectorAll(".lit")) element.classList.remove("lit");
  const words = [...pane.querySelectorAll(`[data-clauses~="${key}"]`)];
  const passages = words.length
    ? words.map((mark) => mark.closest(".passage"))
    : lines.flatMap((line) => [...pane.querySelectorAll(`[data-lines~="${CSS.escape(line)}"]`)]);
  for (const element of [...words, ...passages]) element.classList.add("lit");
  const shown = ownClause
    ? make("an-own-clause", ownClause)
    : $("clauses").content.querySelector(`[data-clause="${key}"]`)?.cloneNode(true);
  $("why").replaceChildren(shown ?? "");
  if (passages.length) pane.scrollTop = passages[0].offsetTop;
}

export function fault({ message, hint, line, column, text }) {
  const at = Math.max((column ?? 1) - 1, 0);
  const word = text?.slice(at).match(/^\S*/)[0] ?? "";
  const element = make("a-fault", {
    where: line ? `Line ${line}:` : "",
    message: `${message[0].toUpperCase()}${message.slice(1)}${/[.?]$/.test(message) ? "" : "."}`,
    before: text?.slice(0, at) ?? "",
    at: word || " ",
    after: text?.slice(at + word.length) ?? "",
    hint: hint ?? "",
  });
  element.querySelector("pre").hidden = !text;
  return element;
}
