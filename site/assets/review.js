// A review, sentence by sentence. The answers are kept in the browser, and download as one file.
(() => {
  const $ = (id) => document.getElementById(id);
  const copyOf = (id) => $(id).content.firstElementChild.cloneNode(true);
  const { home, edition } = $("review").dataset;
  // One review covers the whole edition, whichever entry it was begun in.
  const STORE = `academie review ${new URL(home, location).pathname}`;
  const steps = [...document.querySelectorAll(".review-step")];
  const subjectsIn = (step) => [...step.querySelectorAll(".subject")];
  const keyOf = ({ about, id }) => `${about} ${id}`;
  const NAMES = { text: "The French", translation: "The English", clause: "This clause", crux: "My side" };
  const REWRITING = {
    text: "What the page says, with its own spelling. This will correct the edition.",
    translation: "Your translation. This will take the place of the edition's.",
    clause: "The rule as you would have it, in any words. It is shown as your proposal, and does not run.",
  };
  let review = { reviewer: "", parts: {}, places: {} };
  let current = 0;

  /** Another tab may have answered since, so each change starts from what is stored. */
  function update(change) {
    try {
      review = JSON.parse(localStorage.getItem(STORE)) ?? review;
    } catch {
      // What the page holds will do.
    }
    change();
    try {
      localStorage.setItem(STORE, JSON.stringify(review));
    } catch {
      $("trouble").textContent = "This browser keeps nothing. Download your review before you leave the page.";
    }
    showProgress();
  }

  function answerTo(subject) {
    const part = review.parts[keyOf(subject.dataset)];
    return part?.stamp === subject.dataset.stamp ? part : null;
  }

  function showProgress() {
    const answered = steps.map((step) => subjectsIn(step).map(answerTo));
    answered.forEach((parts, at) => {
      const given = parts.filter(Boolean);
      const dissents = given.some((part) => ["doubts", "rewrites"].includes(part.verdict));
      const state = dissents ? "dissent" : given.length === parts.length ? "done" : given.length ? "begun" : "open";
      Object.assign($("strip").children[at], { className: state, ariaCurrent: at === current ? "step" : null });
      $("strip").children[at].ariaLabel = `Sentence ${at + 1}: ${state}`;
    });
    const count = Object.keys(review.parts).length;
    const here = answered.filter((parts) => parts.some(Boolean)).length;
    $("progress").textContent = `${here} of ${steps.length} sentences answered here. ${count} ${count === 1 ? "answer" : "answers"} in all.`;
    $("download").disabled = !count;
  }

  function verdictsOn({ about, wording, readings }) {
    if (about === "crux") return [...readings.split(" ").map((name) => ["prefers", name, name]), ["doubts", "None, or unsure"]];
    if (about === "translation" && !wording) return [["rewrites", "Translate it"]];
    return [["agrees", "Agree"], ["doubts", "Doubt"], ["rewrites", "Rewrite"]];
  }

  function draw(subject) {
    const { about, id, stamp, wording } = subject.dataset;
    const key = keyOf(subject.dataset);
    const earlier = review.parts[key];
    const form = copyOf("an-answer");
    const [proposal, comment] = form.querySelectorAll("textarea");
    form.querySelector("legend").textContent = NAMES[about];
    form.querySelector(".proposal span").textContent = REWRITING[about];
    form.querySelector(".alert").hidden = !earlier || earlier.stamp === stamp;
    proposal.value = earlier?.verdict === "rewrites" ? earlier.proposal : wording;
    proposal.lang = about === "text" ? "fr" : "en";
    comment.value = earlier?.comment ?? "";
    for (const [verdict, label, reading = ""] of [...verdictsOn(subject.dataset), ["", "Skip"]]) {
      const option = copyOf("a-verdict");
      const given = answerTo(subject);
      const checked = verdict === (given?.verdict ?? "") && (!reading || reading === given.proposal);
      Object.assign(option.firstChild, { name: key, value: verdict, checked }).dataset.reading = reading;
      option.lastChild.textContent = label;
      form.querySelector("fieldset").append(option);
    }
    const chosen = () => form.querySelector(":checked");
    function fit() {
      proposal.parentElement.hidden = chosen().value !== "rewrites";
      comment.parentElement.hidden = !chosen().value && !comment.value;
    }
    form.oninput = () => {
      const { value: verdict, dataset } = chosen();
      fit();
      form.querySelector(".alert").hidden = true;
      update(() => {
        const proposed = verdict === "rewrites" ? proposal.value : dataset.reading;
        if (verdict) review.parts[key] = { about, id, stamp, verdict, proposal: proposed, comment: comment.value };
        else delete review.parts[key];
      });
    };
    fit();
    subject.querySelector(".answer")?.remove();
    subject.append(form);
  }

  function show(at, focus = true) {
    steps[current].hidden = true;
    current = Math.min(Math.max(at, 0), steps.length - 1);
    steps[current].hidden = false;
    update(() => { review.places[location.pathname] = steps[current].id; });
    subjectsIn(steps[current]).forEach(draw);
    $("previous").disabled = current === 0;
    $("next").disabled = current === steps.length - 1;
    if (focus) steps[current].focus({ preventScroll: true });
    if (focus) $("strip").scrollIntoView({ block: "nearest" });
  }

  $("strip").append(...steps.map((_, at) => Object.assign(document.createElement("button"), { textContent: at + 1, onclick: () => show(at) })));
  $("previous").onclick = () => show(current - 1);
  $("next").onclick = () => show(current + 1);
  $("agree-rest").onclick = () => {
    for (const subject of subjectsIn(steps[current]).filter((one) => !answerTo(one))) subject.querySelector("[value=agrees]")?.click();
  };
  $("reviewer").oninput = () => update(() => { review.reviewer = $("reviewer").value; });

  $("download").onclick = () => {
    update(() => {});
    const reviewer = review.reviewer.trim();
    $("trouble").textContent = reviewer ? "" : "Give your name first: the review is signed with it.";
    if (!reviewer) return $("reviewer").focus();
    const text = JSON.stringify({ academie: "review", format: 1, edition, reviewer, parts: Object.values(review.parts) }, null, 1);
    const href = URL.createObjectURL(new Blob([`${text}\n`], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: `review-${reviewer.replace(/[^\p{L}\p{N}]+/gu, "-")}.json` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };

  $("resume").onchange = async ({ target }) => {
    try {
      const { academie, format, reviewer, parts } = JSON.parse(await target.files[0].text());
      if (academie !== "review" || format !== 1) throw new TypeError();
      const given = Object.fromEntries(parts.map((part) => [keyOf(part), part]));
      // What was answered in this browser is not overwritten.
      update(() => Object.assign(review, { reviewer: review.reviewer || String(reviewer), parts: { ...given, ...review.parts } }));
      $("trouble").textContent = "";
      $("reviewer").value = review.reviewer;
      show(current);
    } catch {
      $("trouble").textContent = "That file is not a review from this page. Your answers are as they were.";
    }
    target.value = "";
  };

  const numberOf = (id) => steps.findIndex((step) => step.id === id);
  addEventListener("hashchange", () => numberOf(location.hash.slice(1)) < 0 || show(numberOf(location.hash.slice(1))));
  update(() => {});
  $("reviewer").value = review.reviewer;
  show(numberOf(location.hash.slice(1) || review.places[location.pathname]), false);
})();
