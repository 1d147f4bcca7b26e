// The forms of a new game and of the readings.
import { $, fault, make } from "./dom.js";

const form = $("setup-form");
const readingsForm = $("readings-form");

export const chosenReadings = () => (readingsForm ? Object.fromEntries(new FormData(readingsForm)) : {});

export function showReadings(readings) {
  for (const field of readingsForm?.querySelectorAll("[type=radio]") ?? []) {
    if (field.name in readings) field.checked = readings[field.name] === field.value;
  }
}

function fitSeats() {
  const field = form.elements["set:players"];
  const seats = $("seat-fields");
  if (!field.validity.valid) return;
  while (seats.children.length > field.valueAsNumber) seats.lastElementChild.remove();
  while (seats.children.length < field.valueAsNumber) {
    const row = make("a-seat-field");
    const number = seats.children.length;
    const seat = `Player ${number + 1}`;
    const [name, who, given] = row.children;
    Object.assign(name, { placeholder: seat, ariaLabel: `${seat}'s name` });
    Object.assign(who, { value: number ? "bot" : "person", ariaLabel: `${seat} is a` });
    Object.assign(given, { name: `cards:${number}`, ariaLabel: `${seat}'s first cards` });
    seats.append(row);
  }
}

/** So that the next game starts with the same company. */
export function showCompany({ names, people, bot, deals }) {
  form.elements["set:players"].value = names.length;
  form.elements["set:deals"].value = deals;
  form.elements.bot.value = bot;
  fitSeats();
  [...$("seat-fields").children].forEach(({ children: [name, who] }, seat) => {
    name.value = names[seat];
    who.value = people.includes(seat) ? "person" : "bot";
  });
}

export function newGame() {
  const settings = [...new FormData(form)].filter(([name]) => name.startsWith("set:"));
  const column = (name) => [...$("seat-fields").querySelectorAll(name)].map((field) => field.value.trim());
  return {
    settings: Object.fromEntries(settings.map(([name, value]) => [name.slice("set:".length), value])),
    readings: chosenReadings(),
    seed: form.elements.seed.value.trim(),
    bot: form.elements.bot.value,
    manual: form.elements.manual.checked,
    irregular: Boolean(form.elements.irregular?.checked),
    names: column(".name"),
    people: column(".who-plays").flatMap((who, seat) => (who === "person" ? [seat] : [])),
    cards: column(".given"),
  };
}

/** Each beside its field. */
export function showFaults(faults) {
  for (const old of form.querySelectorAll(".fault")) old.remove();
  for (const field of form.querySelectorAll("[aria-invalid]")) field.removeAttribute("aria-invalid");
  for (const error of faults) {
    const field = form.elements[error.field];
    const element = Object.assign(fault({ ...error, line: null }), { role: "alert" });
    if (!field) {
      form.querySelector(".actions").before(element);
      continue;
    }
    field.closest(".fields, label").after(element);
    field.closest("details")?.setAttribute("open", "");
    field.ariaInvalid = true;
    field.focus();
  }
}

export function takeFromAddress(query) {
  for (const name of ["players", "deals", "seed"]) {
    if (query.has(name)) form.elements[name === "seed" ? name : `set:${name}`].value = query.get(name);
  }
  showReadings(Object.fromEntries(query.getAll("reading").map((id) => id.split("."))));
  if (query.has("irregular") && form.elements.irregular) form.elements.irregular.checked = true;
  fitSeats();
}

form.elements["set:players"].oninput = fitSeats;
