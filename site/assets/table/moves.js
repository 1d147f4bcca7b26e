// The reader's hand and his moves: buttons, steppers, and cards to pick.
import { $, button, card, make, onPress } from "./dom.js";

const picked = () => [...document.querySelectorAll(".pick[aria-pressed=true]")].map((pick) => pick.dataset.code);
const costs = (price) => (price ? `costs ${price}` : "");

/** Cards in the hand, and any on the table that a move may take. */
function makePickable(offers, changed) {
  const choices = offers.flatMap((offer) => Object.keys(offer.picks ?? {}).map((key) => key.split(" ")));
  const usable = new Set(choices.flat());
  const single = choices.every((cards) => cards.length === 1);
  const faces = choices.length ? document.querySelectorAll("#hand [data-card], #middle [data-card]") : [];
  for (const face of faces) {
    const code = face.dataset.card;
    if (!usable.has(code) && !face.closest("#hand")) continue;
    const pick = make("a-pick");
    pick.dataset.code = code;
    pick.classList.toggle("barred", !usable.has(code));
    face.replaceWith(pick);
    pick.append(face);
    onPress(pick, () => {
      const pressed = pick.ariaPressed === "true";
      if (single) for (const other of document.querySelectorAll(".pick")) other.ariaPressed = false;
      pick.ariaPressed = !pressed;
      changed();
    });
  }
}

function offered(offer, table, action) {
  const element = make("an-offer", { "french-words": offer.french, lines: offer.cited });
  onPress(element.querySelector("button"), action);
  // Not on entering: a button that is drawn under a resting pointer must not take the light.
  let pointed = false;
  element.onpointermove = () => {
    if (!pointed) table.point(offer);
    pointed = true;
  };
  element.onpointerleave = () => { pointed = false; };
  element.addEventListener("focusin", () => table.point(offer));
  const label = (words, price) => {
    element.querySelector(".english-words").textContent = words;
    element.querySelector(".price").textContent = costs(price);
  };
  return { element, label };
}

function fromCards(offer, table) {
  const move = () => offer.picks[picked().sort().join(" ")];
  const { element, label } = offered(offer, table, () => {
    if (!picked().length) table.say("First choose from the cards.");
    // If the rules refuse it, the engine says why.
    else table.take(move() ?? offer.pattern.replace("…", picked().join(" ")));
  });
  const prices = new Set(Object.values(offer.prices));
  const wanted = Object.keys(offer.prices).join() === "1" ? "(pick a card)" : "(pick cards)";
  function update() {
    if (move()) label(move(), offer.prices[picked().length]);
    else label(offer.pattern.replaceAll("…", wanted), prices.size === 1 && [...prices][0]);
  }
  return { element, update };
}

function stepper({ min, max }, words, changed) {
  const element = make("a-stepper");
  const [less, input, more] = element.children;
  Object.assign(input, { min, max, value: min, ariaLabel: `${words}, from ${min} to ${max}`, oninput: changed });
  for (const [control, step] of [[less, -1], [more, 1]]) {
    control.onclick = () => {
      input.value = Math.min(Math.max((input.valueAsNumber || 0) + step, min), max);
      changed();
    };
  }
  return { element, input };
}

/** If the options are the places of a board, they can be chosen on it too. */
function chooser({ options }, words, changed) {
  const input = make("a-choice");
  input.append(...options.map((option) => new Option(option)));
  Object.assign(input, { ariaLabel: words, onchange: changed });
  const spots = [...document.querySelectorAll(".spot")];
  const own = spots.filter((spot) => options.includes(spot.dataset.value));
  for (const spot of own.length === options.length && own.length > spots.length / 2 ? own : []) {
    spot.classList.add("open");
    spot.addEventListener("click", () => {
      for (const other of spots) other.classList.toggle("chosen", other === spot);
      input.value = spot.dataset.value;
      changed();
    });
  }
  return { element: input, input };
}

function fromFields(offer, table) {
  const words = () => parts.map((part) => part.words ?? part.input.value).join(" ");
  const { element, label } = offered(offer, table, () => table.take(words()));
  const update = () => {
    const sum = parts.find((part) => part.input?.type === "number")?.input;
    const steps = sum ? sum.valueAsNumber - sum.min : 0;
    label(words(), offer.price && (!sum || sum.validity.valid) && offer.price[0] + steps * offer.price[1]);
  };
  const parts = offer.fields.map((field) => (field.words ? field : (field.options ? chooser : stepper)(field, offer.words, update)));
  element.append(...parts.flatMap((part) => part.element ?? []));
  return { element, update };
}

/** `table` has take(step), say(words) and point(citation). */
export function drawMoves(scene, table) {
  const controls = scene.offers.flatMap((offer) => {
    if (offer.picks) return fromCards(offer, table);
    if (offer.fields) return fromFields(offer, table);
    return offer.moves.map(([move, price]) => {
      const { element, label } = offered(offer, table, () => table.take(move));
      return { element, update: () => label(move, price) };
    });
  });
  const update = () => controls.forEach((control) => { control.update(); });
  const chance = (scene.awaited?.options ?? []).map(({ value, words, card: code }) => {
    const element = button(code ? "" : words, () => table.take(value), code ? "a-pick" : "a-button");
    element.removeAttribute("aria-pressed");
    if (code) element.append(card(code));
    return element;
  });
  $("offers").replaceChildren(...chance, ...controls.map((control) => control.element));
  makePickable(scene.offers, update);
  update();
}
