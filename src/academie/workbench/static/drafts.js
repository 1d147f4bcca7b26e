// What is typed and not yet saved. It outlasts the page and the server.
const inMemory = new Map();
let prefix = "";
let isStored = true;

export function keepDraftsFor(corpus) {
  prefix = `academie workbench ${corpus} `;
}

/** What this tab has typed comes first, so that a second tab cannot take it away. */
export function recall(name) {
  if (inMemory.has(name)) return inMemory.get(name);
  try {
    return JSON.parse(sessionStorage.getItem(prefix + name) ?? localStorage.getItem(prefix + name));
  } catch {
    return null;
  }
}

export function keep(name, value) {
  const earlier = JSON.stringify(recall(name));
  inMemory.set(name, value);
  try {
    for (const storage of [sessionStorage, localStorage]) {
      if (value !== null) storage.setItem(prefix + name, JSON.stringify(value));
      else if (storage.getItem(prefix + name) === earlier) storage.removeItem(prefix + name);
    }
  } catch {
    isStored = false;
  }
}

addEventListener("beforeunload", (event) => {
  if (!isStored && [...inMemory.values()].some((draft) => draft?.stamp !== undefined)) event.preventDefault();
});
