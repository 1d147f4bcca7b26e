// Requests to the workbench's server, and telling the editor how they went.
import { $, h, inWords } from "./dom.js";

const UNREACHED = {
  message: "the workbench is not answering",
  hint: "What you typed is kept in this page. Start 'academie edit' again, then save it.",
};
let waiting = 0;

export class Refusal extends Error {
  constructor(faults, isStale = false) {
    super(faults[0].message);
    Object.assign(this, { faults, isStale });
  }
}

async function post(path, body) {
  document.body.ariaBusy = ++waiting > 0;
  let response;
  let answer;
  try {
    response = await fetch(`/api/${path}`, { method: "POST", headers: { "X-Academie": "1" }, body });
    answer = await response.json();
  } catch {
    throw new Refusal([UNREACHED]);
  } finally {
    document.body.ariaBusy = --waiting > 0;
  }
  if (!response.ok) throw new Refusal(answer.faults, response.status === 409);
  return answer;
}

export async function ask(verb, given = {}) {
  const answer = await post(verb, JSON.stringify({ editor: $("editor").value, ...given }));
  if ("undo" in answer) {
    Object.assign($("undo"), { disabled: !answer.undo, value: answer.undo?.name ?? "" });
    $("undo").title = $("undo").textContent = answer.undo ? `Undo ${answer.undo.label}` : "Undo";
  }
  return answer;
}

/** Gives the name by which a later request can have the files. */
export async function upload(files) {
  const batch = crypto.randomUUID().replaceAll("-", "");
  for (const file of files) await post(`upload?${new URLSearchParams({ batch, name: file.name })}`, file);
  return batch;
}

export function notices(faults, severity) {
  return faults.map((fault) => h(`div.notice.${severity}`, {}, h("p", {}, inWords(fault))));
}

/** What has just been done, and any warnings, which stay until they are dismissed or overtaken. */
export function say(said, faults = [], severity = "warning") {
  $("said").textContent = said;
  $("notices").replaceChildren(...notices(faults, severity));
  $("notices").firstChild?.append(h("button.link", { onclick: () => $("notices").replaceChildren() }, "Dismiss"));
}

let queue = Promise.resolve();

/** A handler that waits for those before it, and shows a refusal instead of throwing it. */
export function inTurn(action) {
  return (event) => {
    if (event?.type === "submit") event.preventDefault();
    // The second click of a double click would do it twice.
    if (event?.detail > 1) return queue;
    queue = queue.then(() => action(event)).catch((error) => {
      say("", error instanceof Refusal ? error.faults : [{ message: `the page has failed: ${error}` }], "error");
      if (!$("editor").value.trim() && /name is needed/.test(error.message)) $("editor").focus();
    });
    return queue;
  };
}
