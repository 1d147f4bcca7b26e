// Tables that are sorted by a column when its heading is chosen. Figures go from high to low.
for (const table of document.querySelectorAll("table.sortable")) {
  const heads = [...table.tHead.rows[0].cells];
  heads.forEach((head, column) => {
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: head.textContent });
    const key = (row) => row.cells[column].dataset.value ?? row.cells[column].textContent.trim();
    const numeric = head.classList.contains("figure");
    button.onclick = () => {
      const rising = head.ariaSort ? head.ariaSort === "descending" : !numeric;
      for (const other of heads) other.removeAttribute("aria-sort");
      head.ariaSort = rising ? "ascending" : "descending";
      const compare = (one, other) => (numeric ? one - other : one.localeCompare(other, "en", { numeric: true }));
      const rows = [...table.tBodies[0].rows].sort((one, other) => compare(key(one), key(other)) * (rising ? 1 : -1));
      table.tBodies[0].append(...rows);
    };
    head.replaceChildren(button);
  });
}
