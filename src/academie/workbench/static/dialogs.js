// The one dialog. It stays open, with all that was typed, until its work is saved.
import { $, h } from "./dom.js";
import { keep, recall } from "./drafts.js";
import { notices, Refusal } from "./server.js";

const dialog = $("dialog");

export function field(label, name, { tag = "input", ...properties } = {}, ...children) {
  const input = h(tag, { name }, ...children);
  return h("label.field", {}, label, Object.assign(input, properties));
}

export const tick = (label, name, checked = false) => h("label.tick", {}, h("input", { type: "checkbox", name, checked }), ` ${label}`);
export const option = (value, text) => h("option", { value }, text);
const close = (text) => h("button.button", { type: "button", onclick: () => dialog.close() }, text);

function open(title, content) {
  content.prepend(h("h2", { id: "dialog-title" }, title));
  dialog.replaceChildren(content);
  if (!dialog.open) dialog.showModal();
}

export function tell(title, ...parts) {
  open(title, h("div", {}, ...parts, h("div.actions", {}, close("Close"))));
}

/** `submit` gets the form's fields. What is typed in them is kept under `about` until it succeeds. */
export function askFor({ title, about, button, parts, submit, oninput }) {
  const trouble = h("div", { role: "alert" });
  const go = h("button.button.primary", {}, button);
  const form = h("form", {}, ...parts, trouble, h("div.actions", {}, go, close("Cancel")));
  const typed = [...form.elements].filter((one) => ["text", "textarea"].includes(one.type));
  const name = `dialog ${title} ${about}`;
  for (const one of typed) one.value = recall(name)?.[one.name] ?? one.value;
  form.oninput = () => {
    keep(name, Object.fromEntries(typed.map((one) => [one.name, one.value])));
    oninput?.(form.elements);
  };
  form.onsubmit = async (event) => {
    event.preventDefault();
    Object.assign(go, { disabled: true, textContent: "Working…" });
    try {
      await submit(form.elements);
      keep(name, null);
      if (form.isConnected) dialog.close();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      trouble.replaceChildren(...notices(error.faults, "error"));
    } finally {
      Object.assign(go, { disabled: false, textContent: button });
    }
  };
  oninput?.(form.elements);
  open(title, form);
}
