// The switches above a text: they are in the address, and keep the reader's place. Long rules fold.
(() => {
  const form = document.querySelector(".controls");
  const fields = [...(form?.querySelectorAll("input") ?? [])];
  const groups = [...new Set(fields.map((field) => field.name))];
  const choiceOf = (field) => field.id.slice(field.name.length + 1);
  const inGroup = (name) => fields.filter((field) => field.name === name);
  const rows = [...document.querySelectorAll(".row[id], .page-crux .passage")];
  const SHORT = 150;

  function readAddress() {
    const query = new URLSearchParams(location.search);
    for (const name of groups.filter((one) => query.has(one))) {
      const values = query.get(name).split(",");
      const known = inGroup(name).some((field) => field.type === "checkbox" || values.includes(choiceOf(field)));
      for (const field of known ? inGroup(name) : []) field.checked = values.includes(choiceOf(field));
    }
  }

  function writeAddress() {
    const address = new URL(location);
    for (const name of groups) {
      const usual = inGroup(name).every((field) => field.checked === field.defaultChecked);
      if (usual) address.searchParams.delete(name);
      else address.searchParams.set(name, inGroup(name).filter((field) => field.checked).map(choiceOf).join(","));
    }
    history.replaceState(null, "", address);
  }

  /** A rule that is much taller than its sentence is cut to the sentence's height. */
  function fold() {
    const columns = [...document.querySelectorAll(".page-reading .row[id] .encoded")];
    const tall = columns.map((column) => {
      const text = [...column.previousElementSibling.children].filter((part) => part.offsetHeight);
      const words = text.length ? text.at(-1).getBoundingClientRect().bottom - text[0].getBoundingClientRect().top : Infinity;
      return column.firstElementChild.offsetHeight > Math.max(innerWidth > 896 ? words : 0, SHORT) + 50;
    });
    columns.forEach((column, at) => { column.classList.toggle("long", tall[at]); });
  }

  function unfold(column, open = true) {
    column?.classList.toggle("open", open);
    column?.querySelector(".unfold")?.setAttribute("aria-expanded", open);
  }

  document.addEventListener("click", ({ target }) => {
    if (!target.matches(".unfold")) return;
    unfold(target.parentElement, target.ariaExpanded !== "true");
    target.scrollIntoView({ block: "nearest" });
  });
  document.addEventListener("focusin", ({ target }) => target.matches(".unfold") || unfold(target.closest(".encoded")));

  // It is taken before the change, since by then the rows have moved.
  let place = null;
  function notePlace() {
    const edge = form.getBoundingClientRect().bottom;
    const row = scrollY ? rows.find((one) => one.getBoundingClientRect().bottom > edge + 40) : null;
    place = row && { row, top: row.getBoundingClientRect().top };
  }
  for (const name of ["pointerdown", "keydown"]) form?.addEventListener(name, notePlace);
  form?.addEventListener("change", () => {
    writeAddress();
    fold();
    const restore = () => place && scrollBy(0, place.row.getBoundingClientRect().top - place.top);
    restore();
    requestAnimationFrame(restore);
  });

  function arrive() {
    const target = document.querySelector(":target");
    unfold(target?.closest(".encoded"));
    return target;
  }
  readAddress();
  fold();
  addEventListener("resize", fold);
  addEventListener("hashchange", arrive);
  document.fonts.ready.then(() => {
    fold();
    const isNew = performance.getEntriesByType("navigation")[0]?.type === "navigate";
    if (isNew) arrive()?.scrollIntoView();
    else arrive();
  });
})();
