// What has happened, the passage behind it, and one game beside another.
import { $, make, named } from "./dom.js";
import { data } from "./engine.js";

const passages = [...$("passages").children];

/** Shows the words that a clause quotes. Of several passages, one at a line of `near` comes first. */
export function drawPassage({ clause, lines, near = [] }, ownClause) {
  const key = CSS.escape(`${data.rules.game}/${clause}`);
  for (const element of $("passages").querySelectorAll(".lit")) element.classList.remove("lit");
  const words = [...$("passages").querySelectorAll(`[data-clauses~="${key}"]`)];
  const at = (some) => (passage) => passage.dataset.lines.split(" ").some((line) => some.includes(line));
  const quoted = words.length ? words.map((mark) => mark.closest(".passage")) : passages.filter(at(lines || []));
  const shown = near.map((line) => quoted.filter(at([line]))).find((found) => found.length) ?? quoted;
  for (const mark of words) mark.classList.add("lit");
  for (const passage of passages) passage.hidden = !shown.includes(passage);
  const rule = ownClause
    ? make("an-own-clause", ownClause)
    : $("clauses").content.querySelector(`[data-clause="${key}"]`)?.cloneNode(true);
  $("why").replaceChildren(rule ?? "");
  $("passage").scrollTop = 0;
  return shown[0];
}

/** Each line, with the lines of the book that those just before it cite. */
export function withContext(story) {
  return story.map((line, at) => {
    const before = story.slice(Math.max(at - 6, 0), at).reverse();
    const move = before.findIndex((one) => one.kind === "move");
    const earlier = before.slice(0, move < 0 ? undefined : move);
    return { ...line, near: earlier.filter((one) => one.clause !== line.clause).flatMap((one) => one.lines) };
  });
}

export function told(line, point) {
  const item = make("an-event", { said: named(line.text), lines: line.cited });
  item.classList.toggle("move", line.kind === "move");
  item.onclick = () => point(line);
  return item;
}

/** The log is one stop for the Tab key. The arrows go from line to line. */
export function drawLog(story, point) {
  const log = $("log");
  const items = story.map((line, at) => {
    const item = told(line, () => choose(at));
    Object.assign(item, { id: `event-${at}`, role: "option", ariaSelected: false });
    item.classList.toggle("fresh", line.fresh);
    if (line.deal !== (story[at - 1]?.deal ?? 0)) item.dataset.deal = `Deal ${line.deal}`;
    return item;
  });
  let current = items.length - 1;
  function choose(at) {
    if (!items[at]) return;
    items[current].ariaSelected = false;
    current = at;
    items[at].ariaSelected = true;
    log.setAttribute("aria-activedescendant", items[at].id);
    const { offsetTop: top, offsetHeight: height } = items[at];
    log.scrollTop = Math.min(top, Math.max(log.scrollTop, top + height - log.clientHeight));
    point(story[at]);
  }
  log.onkeydown = (event) => {
    const at = { ArrowUp: current - 1, ArrowDown: current + 1, Home: 0, End: items.length - 1 }[event.key];
    if (at === undefined) return;
    event.preventDefault();
    choose(at);
  };
  log.removeAttribute("aria-activedescendant");
  log.replaceChildren(...items);
  choose(current);
}

export function drawBeside({ alike, shared, sides }, links, point) {
  $("beside").hidden = false;
  $("beside-links").replaceChildren(...links);
  $("beside-verdict").textContent = alike
    ? "So far the two go alike. Play on, and switch again."
    : "The same cards and moves, under each. The table now follows the second.";
  $("shared").replaceChildren(...(alike ? [] : shared).map((line) => told(line, point)));
  $("parting").hidden = alike;
  $("sides").replaceChildren(...sides.map((side, at) => {
    const ending = `${side.more ? `And ${side.more} more. ` : ""}${named(side.ending)}`;
    const element = make("a-side", { heading: side.title, ending });
    element.querySelector("ol").append(...side.story.map((line, number) => {
      const item = told(line, point);
      item.classList.toggle("differs", line.text !== sides[1 - at].story[number]?.text);
      return item;
    }));
    return element;
  }));
}
