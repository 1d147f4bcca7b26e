// Beneath the table: the reader's hand, and whatever play waits for.
import { $, button, make, named, nameOf } from "./dom.js";
import { pile } from "./felt.js";
import { drawMoves } from "./moves.js";
import { told, withContext } from "./story.js";

const MOST_REASONS = 9;

function prompt({ waits_for: wait, to_act: seat, people, awaited, deal }) {
  const words = {
    move: () => (people.length > 1 ? `${nameOf(seat)}, your move.` : "Your move."),
    device: () => `Pass the device to ${nameOf(seat)}.`,
    bot: () => `${nameOf(seat)} is to speak.`,
    chance: () => named(awaited.question),
    deal: () => `Deal ${deal} is over.`,
    nothing: () => "The game is over.",
  };
  return words[wait]();
}

function drawResult({ reasons, left, ranking }, point) {
  $("ranking").replaceChildren(...ranking.map(([place, seat, net]) => (
    Object.assign(make("a-place", { name: nameOf(seat), net }), { value: place }))));
  $("reasons").replaceChildren(...withContext(reasons).slice(-MOST_REASONS).map((line) => told(line, point)));
  const earlier = reasons.length > MOST_REASONS ? "The rest is under “What has happened”. " : "";
  $("left-over").textContent = `${earlier}${left && `Left on the table: ${left}.`}`;
}

/** `table` has take(step), act(verb), say(words), point(citation) and begin(). */
export function drawDock(scene, table) {
  const own = scene.result ? null : scene.seats[scene.reader];
  $("hand").replaceChildren(...(own?.hand ? [pile(own.hand, false), make("a-note", own.hand_is.join("; "))] : []));
  $("prompt").textContent = prompt(scene);
  const fresh = scene.result ? [] : scene.story.filter((line) => line.fresh).slice(-2);
  $("latest").textContent = fresh.map((line) => named(line.text)).join(" ");
  drawMoves(scene, table);
  const next = {
    device: () => button(`I am ${nameOf(scene.to_act)}: show my cards`, () => table.act("ready"), "a-main-button"),
    deal: () => button("Next deal", () => table.act("forward"), "a-main-button"),
    nothing: () => button("Play again", table.begin, "a-main-button"),
  }[scene.waits_for];
  if (next) $("offers").append(next());
  $("result").hidden = !scene.result;
  if (scene.result) drawResult(scene.result, table.point);
  $("aids").hidden = scene.waits_for !== "move";
  $("not-offered").replaceChildren(...scene.not_offered.map((words) => button(words, () => table.act("why", words))));
}

export function drawStep(step, passage) {
  $("guide").hidden = !step;
  $("turn").hidden = Boolean(step);
  if (!step) return;
  const french = [...(passage?.querySelectorAll("mark.lit") ?? [])].map((mark) => {
    const words = mark.cloneNode(true);
    for (const other of words.querySelectorAll(".sic, .lem, .fw, .hyphen, .call, .space:not(.in-corrected)")) other.remove();
    return words.textContent;
  }).join("").trim();
  $("guide-step").textContent = named(step.text);
  $("guide-french").textContent = french && `«\u00a0${french}\u00a0»`;
  $("guide-cited").textContent = step.cited;
  $("guide-english").textContent = passage?.querySelector(".translation").textContent ?? "";
}
