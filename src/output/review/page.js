// Selection, filters and keys for the review page, which reads and prints without them.
"use strict";
(() => {
  const byId = (id) => document.getElementById(id);
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const numbers = all("#report .number");
  const findings = all(".finding");
  const inspector = byId("inspector");
  const filters = byId("filters");
  let tabStop = numbers[0];
  let currentFinding = null;

  function clear() {
    for (const element of all(".selected")) element.classList.remove("selected");
    inspector.classList.remove("open");
    currentFinding = null;
  }

  function findingsAt(element) {
    const marks = element.matches("mark") ? [element] : all("mark", element);
    return [...new Set(marks.flatMap((mark) => mark.dataset.findings.split(" ")))].map(byId);
  }

  // The inspector repeats the findings, since on a narrow screen their list is out of sight.
  function inspect(place, related) {
    const card = byId("card");
    const isNumber = place.matches(".number");
    byId("shown").textContent = isNumber ? place.textContent : "";
    card.replaceChildren(isNumber ? byId(place.dataset.card).content.cloneNode(true) : "");
    for (const finding of related) card.append(finding.querySelector(".message").cloneNode(true));
    inspector.classList.add("open");
    if (!isNumber) return;
    tabStop.tabIndex = -1;
    tabStop = place;
    tabStop.tabIndex = 0;
  }

  // Scrolls the list alone, never the page.
  function revealInList(finding) {
    const list = byId("findings");
    const item = finding.getBoundingClientRect();
    const frame = list.getBoundingClientRect();
    if (item.top < frame.top || item.bottom > frame.bottom) list.scrollTop += item.top - frame.top - 8;
  }

  function selectPlace(place) {
    clear();
    const related = findingsAt(place);
    for (const element of [place, ...related]) element.classList.add("selected");
    inspect(place, related);
    currentFinding = related[0] ?? null;
    if (currentFinding) revealInList(currentFinding);
  }

  function selectFinding(finding) {
    clear();
    currentFinding = finding;
    const target = byId(finding.hash.slice(1)) ?? byId("report");
    const marks = all(`mark[data-findings~="${finding.id}"]`, target);
    const number = marks[0]?.closest(".number");
    const places = number && marks.every((mark) => number.contains(mark)) ? [number] : marks;
    for (const element of [finding, ...places]) element.classList.add("selected");
    inspect(places[0] ?? target, [finding]);
    revealInList(finding);
    if (target.id !== "report") (places[0] ?? target).scrollIntoView({ block: "center", inline: "nearest" });
  }

  function applyFilters() {
    const { severity, rule, text } = Object.fromEntries(new FormData(filters));
    for (const finding of findings) {
      const matches =
        (!severity || finding.dataset.severity === severity) &&
        (!rule || finding.dataset.rule === rule) &&
        finding.textContent.toLowerCase().includes(text.trim().toLowerCase());
      finding.parentElement.hidden = !matches;
    }
    byId("none-match").hidden = findings.some((finding) => !finding.parentElement.hidden);
  }

  function neighbour(items, item, step) {
    const index = items.indexOf(item);
    return items.at(index < 0 ? Math.min(step, 0) : (index + step) % items.length);
  }

  function stepNumber(from, step) {
    const number = neighbour(numbers, from, step);
    if (!number) return;
    selectPlace(number);
    number.focus();
  }

  function stepFinding(from, step) {
    const shown = findings.filter((finding) => !finding.parentElement.hidden);
    const finding = neighbour(shown, from, step);
    if (!finding) return;
    finding.focus({ preventScroll: true });
    selectFinding(finding);
  }

  function actionFor({ key, code, target }) {
    const finding = target.closest(".finding");
    const number = target.closest(".number") ?? document.querySelector(".number.selected");
    if (key === "Escape") return clear;
    if (target.matches("input, select")) return null;
    if (key === "ArrowRight") return () => stepNumber(number, 1);
    if (key === "ArrowLeft") return () => stepNumber(number, -1);
    // By position too, so that J and K work with a Korean keyboard layout.
    if (key === "j" || code === "KeyJ" || (finding && key === "ArrowDown")) return () => stepFinding(finding ?? currentFinding, 1);
    if (key === "k" || code === "KeyK" || (finding && key === "ArrowUp")) return () => stepFinding(finding ?? currentFinding, -1);
    if (target === number && (key === "Enter" || key === " ")) return () => selectPlace(number);
    return null;
  }

  document.addEventListener("keydown", (event) => {
    const action = event.ctrlKey || event.metaKey || event.altKey ? null : actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });

  document.addEventListener("click", (event) => {
    const finding = event.target.closest(".finding");
    const place = event.target.closest("#report .number") ?? event.target.closest("#report mark");
    if (finding) {
      event.preventDefault();
      selectFinding(finding);
    } else if (place) {
      selectPlace(place);
    } else if (event.target.id === "close") {
      clear();
    }
  });

  for (const number of numbers) {
    number.setAttribute("role", "button");
    number.tabIndex = number === tabStop ? 0 : -1;
  }
  inspector.hidden = false;
  if (filters) {
    filters.hidden = false;
    filters.addEventListener("input", applyFilters);
    filters.addEventListener("change", applyFilters);
    filters.addEventListener("submit", (event) => event.preventDefault());
  }
  addEventListener("beforeprint", () => (document.querySelector(".checks").open = true));
})();
