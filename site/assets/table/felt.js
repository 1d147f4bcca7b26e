// Draws the seats and the middle of the table. It knows no rule.
import { $, card, make, named, nameOf } from "./dom.js";

const MOST_BACKS = 6;
const PIPS = [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const colour = (element, seat) => {
  if (seat !== null) element.style.setProperty("--seat", `var(--seat-${seat % 8})`);
  return element;
};

export function pile({ name, count, cards, hidden, by }, label = true) {
  const stacked = hidden > MOST_BACKS || (!cards.length && name !== "hand");
  const counted = stacked || count > cards.length + hidden;
  const element = make("a-pile", { name: label || counted ? `${name}${counted ? `, ${count}` : ""}` : "" });
  const faces = cards.map((code, at) => {
    if ((by[at] ?? null) === null) return card(code);
    const laid = colour(make("a-laid-card", { by: nameOf(by[at]) }), by[at]);
    laid.prepend(card(code));
    return laid;
  });
  const backs = Array.from({ length: stacked ? Math.min(hidden, 1) : hidden }, () => make("a-back"));
  element.querySelector(".cards").append(...faces, ...backs);
  return element;
}

function die(face) {
  const element = make("a-die");
  element.ariaLabel = face === null ? "a covered die" : `a die that shows ${face}`;
  const pips = PIPS[face - 1];
  if (!pips) element.textContent = face ?? "?";
  for (const place of pips ?? []) {
    const pip = element.appendChild(document.createElement("i"));
    pip.style.gridArea = `${Math.floor(place / 3) + 1} / ${(place % 3) + 1}`;
  }
  element.classList.toggle("pips", Boolean(pips));
  return element;
}

const stakes = (holder) => holder.stakes.map(([name, amount]) => make("a-stake", { name, amount }));
const captions = (texts) => texts.map((text) => make("a-caption", named(text)));

function area({ name, rows }) {
  const element = make("an-area");
  element.ariaLabel = name;
  element.style.setProperty("--columns", rows[0].length);
  element.classList.toggle("dense", rows.length > 1);
  element.append(...rows.flat().map((spot) => {
    const square = make("a-spot", { number: spot.label, note: spot.captions.join(", ") });
    square.dataset.value = spot.value;
    square.classList.toggle("noted", spot.captions.length > 0);
    square.append(...spot.markers.map(({ seat, name: what, amount }) => {
      const marker = colour(make("a-marker", amount || String((seat ?? -1) + 1 || "")), seat);
      marker.title = marker.ariaLabel = `${seat === null ? "The" : `${nameOf(seat)}'s`} ${what} ${amount}`.trim();
      return marker;
    }));
    return square;
  }));
  return element;
}

function seat(scene, number, near) {
  const held = scene.seats[number];
  const alone = scene.people.length === 1 && scene.people[0] === number;
  const element = colour(make("a-seat", {
    name: `${nameOf(number)}${alone ? " (you)" : ""}`,
    net: scene.result ? `${scene.result.gains[number]} this deal` : `${held.net} so far`,
    said: scene.result ? "" : named(held.said),
  }), number);
  element.dataset.seat = number;
  element.classList.toggle("acting", number === scene.to_act);
  element.classList.toggle("out", held.out.length > 0);
  // The reader's own hand is beside his moves.
  const apart = near && number === scene.reader && !scene.result;
  element.querySelector(".holdings").append(
    ...(held.hand && !apart ? [pile(held.hand, false)] : []),
    ...held.piles.map((one) => pile(one)), ...held.dice.map(die), ...stakes(held));
  element.querySelector(".captions").append(...captions([...held.out, ...held.captions, ...(apart ? [] : held.hand_is)]));
  return element;
}

export function drawFelt(scene) {
  const count = scene.seats.length;
  const near = scene.people.length > 1 && scene.people.includes(scene.to_act) ? scene.to_act : scene.people[0] ?? 0;
  // Play goes to the right: up that side, along the far one, and down the left.
  const others = Array.from({ length: count - 1 }, (_, at) => seat(scene, (near + at + 1) % count, false));
  const side = others.length < 2 ? 0 : others.length < 7 ? 1 : 2;
  others.forEach((element, at) => { element.style.setProperty("--place", others.length - at); });
  $("right").replaceChildren(...others.slice(0, side));
  $("far").replaceChildren(...others.slice(side, others.length - side));
  $("left").replaceChildren(...others.slice(others.length - side));
  $("near").replaceChildren(seat(scene, near, true));
  const { middle } = scene;
  const row = (items) => {
    const element = make("a-row");
    element.append(...items);
    return items.length ? [element] : [];
  };
  $("felt").classList.toggle("with-a-board", middle.areas.length > 0);
  $("middle").replaceChildren(
    ...row([...middle.piles.map((one) => pile(one)), ...middle.dice.map(die)]),
    ...middle.areas.map(area), ...row(stakes(middle)), ...row(captions(middle.captions)));
}
