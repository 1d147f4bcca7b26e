// The whole page, with zoom. Without this script, a link to a page opens its image.
(() => {
  const make = (tag, properties, ...children) => {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  };
  const button = (textContent, ariaLabel, onclick) => make("button", { className: "button", type: "button", textContent, ariaLabel, onclick });
  const STEP = 1.5;
  const MOST = 12;

  const image = make("img", { draggable: false });
  const here = make("div", { className: "here" });
  const leaf = make("div", { className: "leaf" }, image, here);
  const view = make("div", { className: "window", tabIndex: 0, role: "group", ariaLabel: "The page. Arrow keys move it." }, leaf);
  const title = make("b", {});
  const level = make("output", { ariaLabel: "Zoom" });
  const header = make(
    "header", {}, title,
    make("span", { className: "keys" }, "Keys: + − 0, arrows, Esc"),
    button("−", "Zoom out", () => zoomTo(zoom / STEP)), level,
    button("+", "Zoom in", () => zoomTo(zoom * STEP)),
    button("Whole page", null, () => zoomTo(1)),
    button("Close", null, () => viewer.close()),
  );
  const viewer = make("dialog", { className: "page-viewer", ariaLabel: "The printed page" }, header, view);
  document.body.append(viewer);
  let zoom = 1;

  function centreOf(element) {
    const box = element.getBoundingClientRect();
    return { clientX: box.left + box.width / 2, clientY: box.top + box.height / 2 };
  }

  /** 1 fits the page to the window. What is at `fixed` stays there. */
  function zoomTo(wanted, fixed) {
    const toLine = !fixed && zoom === 1 && !here.hidden;
    const { clientX, clientY } = fixed ?? centreOf(view);
    const before = leaf.getBoundingClientRect();
    const frame = view.getBoundingClientRect();
    zoom = Math.min(Math.max(wanted, 1), MOST);
    const fitted = Math.min(frame.width, (frame.height * image.naturalWidth) / image.naturalHeight);
    leaf.style.width = `${Math.floor(fitted * zoom) - 1}px`;
    level.value = `${Math.round(zoom * 100)}%`;
    const after = leaf.getBoundingClientRect();
    const growth = after.width / (before.width || 1);
    view.scrollBy(after.left + (clientX - before.left) * growth - clientX, after.top + (clientY - before.top) * growth - clientY);
    if (toLine) here.scrollIntoView({ block: "center", inline: "center" });
  }

  image.addEventListener("load", () => zoomTo(1));
  addEventListener("resize", () => viewer.open && zoomTo(zoom));

  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[data-page]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    title.textContent = image.alt = link.dataset.page;
    here.style.cssText = link.style.cssText;
    here.hidden = !link.style.cssText;
    viewer.showModal();
    image.src = link.href;
    if (image.complete) zoomTo(1);
    view.focus();
  });

  viewer.addEventListener("keydown", (event) => {
    // The table of a game has keys of its own.
    event.stopPropagation();
    const wanted = { "+": zoom * STEP, "=": zoom * STEP, "-": zoom / STEP, 0: 1 }[event.key];
    if (wanted && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      zoomTo(wanted);
    }
  });
  view.addEventListener("dblclick", (event) => zoomTo(zoom * STEP * STEP, event));
  // A pinch on a touchpad comes as the wheel with Ctrl.
  view.addEventListener("wheel", (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    zoomTo(zoom * Math.exp(-Math.max(-50, Math.min(event.deltaY, 50)) / 150), event);
  }, { passive: false });
  image.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse" && event.buttons === 1) view.scrollBy(-event.movementX, -event.movementY);
  });
})();
