// What the browser keeps of this page, so that a reload or Back loses nothing.
const key = (name) => `academie ${location.pathname} ${name}`;

export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(key(name)));
  } catch {
    return null;
  }
}

export function keep(name, value) {
  try {
    localStorage.setItem(key(name), JSON.stringify(value));
  } catch {
    // Storage may be forbidden or full. The game then lasts as long as the page.
  }
}
