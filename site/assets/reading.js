// What a script adds to reading: notes that open in place, and words and clauses that mark each other.
(() => {
  const popup = Object.assign(document.createElement("div"), {
    className: "popup", popover: "auto", tabIndex: -1, role: "dialog", ariaLabel: "Note",
  });
  document.body.append(popup);
  let opener = null;

  function open(link, parts) {
    const close = Object.assign(document.createElement("button"), { className: "close", textContent: "×", ariaLabel: "Close" });
    close.onclick = () => popup.hidePopover();
    popup.replaceChildren(...parts, close);
    const box = link.getClientRects()[0];
    opener = link;
    popup.showPopover();
    const room = document.documentElement.clientWidth - popup.offsetWidth - 8;
    const fits = box.bottom + popup.offsetHeight < innerHeight || box.top < popup.offsetHeight;
    popup.style.left = `${scrollX + Math.max(8, Math.min(box.left, room))}px`;
    popup.style.top = `${scrollY + (fits ? box.bottom + 6 : box.top - popup.offsetHeight - 6)}px`;
    popup.focus({ preventScroll: true });
  }

  popup.addEventListener("beforetoggle", (event) => {
    if (event.newState === "closed" && popup.contains(document.activeElement)) {
      opener.focus({ preventScroll: true });
    }
  });
  // The popup stands at the end of the page, so tabbing out of it goes back to the word.
  popup.addEventListener("keydown", (event) => {
    const stops = [popup, ...popup.querySelectorAll("a, button")];
    if (event.key === "Tab" && event.target === stops.at(event.shiftKey ? 0 : -1)) {
      event.preventDefault();
      popup.hidePopover();
    }
  });

  function block(...children) {
    const part = document.createElement("div");
    part.append(...children);
    return part;
  }

  function notes(link) {
    const found = link.dataset.opens.split(" ").map((id) => document.getElementById(id));
    return found.filter(Boolean).map((note) => block(...note.cloneNode(true).childNodes));
  }

  function citation(link) {
    const layer = document.querySelector("[name=layer]:checked")?.id.replace("layer-", "") ?? "corrected";
    // The permalink opens the page as it is now switched.
    const address = Object.assign(new URL(link.href), { search: location.search }).href;
    const words = block(`${link.dataset.cite}, ${layer === "ocr" ? "OCR" : layer} text. ${address}`);
    const copy = Object.assign(document.createElement("button"), { className: "button", textContent: "Copy" });
    copy.onclick = async () => {
      getSelection().selectAllChildren(words);
      try {
        await navigator.clipboard.writeText(words.textContent);
        copy.textContent = "Copied";
      } catch {
        copy.textContent = "Selected: now copy it";
      }
    };
    const permalink = Object.assign(document.createElement("a"), { href: address, textContent: "Permalink" });
    return [words, block(copy, " ", permalink)];
  }

  document.addEventListener("click", (event) => {
    const link = event.target.closest("[data-opens], [data-cite]");
    if (!link || popup.contains(link) || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const parts = link.dataset.cite ? citation(link) : notes(link);
    if (parts.length) {
      event.preventDefault();
      open(link, parts);
    }
  });

  let lit = [];
  function point({ target }) {
    // On the table, what is lit is the clause behind the last move.
    if (!target.closest || target.closest(".page-play")) return;
    const words = target.closest("mark[data-clauses]") ?? target.closest("a")?.querySelector("mark[data-clauses]");
    const keys = (words?.dataset.clauses ?? target.closest("[data-clause]")?.dataset.clause)?.split(" ") ?? [];
    for (const element of lit) element.classList.remove("lit");
    lit = keys.map(CSS.escape).flatMap((key) => [
      ...document.querySelectorAll(`[data-clause="${key}"], [data-clauses~="${key}"]`),
    ]);
    for (const element of lit) element.classList.add("lit");
  }
  for (const name of ["pointerover", "focusin"]) document.addEventListener(name, point);

  function arrive() {
    const moved = document.querySelector("[data-moved]");
    if (moved) location.replace(moved.href + location.hash);
    const target = document.querySelector(":target");
    const folded = target?.closest("details:not([open])");
    folded?.setAttribute("open", "");
    if (folded) target.scrollIntoView();
    if (target) point({ target });
  }
  for (const name of ["load", "hashchange"]) addEventListener(name, arrive);
})();
