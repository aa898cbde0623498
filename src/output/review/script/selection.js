// What is selected, its card, and stepping from it. Stepping goes on from the last number and the last
// finding, also after their card is closed.
const inspector = byId("inspector");
const selection = { number: null, place: null, opener: null, lastNumber: null, lastFinding: null };

function clearSelection() {
  for (const selected of all(".selected")) selected.classList.remove("selected");
  inspector.classList.remove("shown");
  Object.assign(selection, { number: null, place: null, opener: null });
}

function closeCard() {
  const { opener } = selection;
  const hadFocus = inspector.contains(document.activeElement) || document.activeElement === document.body;
  clearSelection();
  if (hadFocus) opener?.focus({ preventScroll: true });
}

// On a narrow screen the card is a sheet over the foot of the page.
function keepInSight() {
  if (!selection.place) return;
  const floor = getComputedStyle(inspector).position === "fixed" ? inspector.getBoundingClientRect().top : innerHeight;
  const { top, bottom } = selection.place.getBoundingClientRect();
  if (top < 16 || bottom > floor - 16) scrollBy(0, top - floor / 3);
}

function showPosition() {
  const chosen = numbers.filter(isChosen);
  const index = chosen.indexOf(selection.number);
  for (const position of all(".position")) {
    position.textContent = index < 0 ? "" : say("position", { index: index + 1, all: chosen.length });
  }
}

function showCard(place, related) {
  const number = numberAt(place) ?? null;
  const card = byId("card");
  byId("shown").textContent = number ? place.textContent : "";
  card.replaceChildren(number ? byId(place.dataset.card).content.cloneNode(true) : "");
  for (const finding of related) {
    if (finding.matches(".answered")) continue;
    const message = finding.querySelector(".message").cloneNode(true);
    message.dataset.severity = finding.dataset.severity;
    card.append(message);
  }
  if (number) {
    (selection.lastNumber ?? numbers[0]).place.tabIndex = -1;
    place.tabIndex = 0;
    selection.lastNumber = number;
  }
  Object.assign(selection, { number, place: place.id === "report" ? null : place });
  showSignOff(number);
  showPosition();
  inspector.classList.add("shown");
  byId("details").scrollTop = 0;
  selection.place?.scrollIntoView({ block: "nearest", inline: "nearest" });
  keepInSight();
}

function selectPlace(place) {
  clearSelection();
  const related = findingsAt(place);
  for (const selected of [place, ...related]) selected.classList.add("selected");
  if (place.matches("mark")) place.tabIndex = -1;
  selection.opener = place;
  showCard(place, related);
  if (related.length === 0) return;
  selection.lastFinding = related[0];
  revealInList(related[0]);
}

function selectFinding(finding) {
  clearSelection();
  const target = byId(finding.hash.slice(1)) ?? byId("report");
  const marks = all(`mark[data-findings~="${finding.id}"]`);
  const places = [...new Set(marks.map((mark) => mark.closest(".number") ?? mark))];
  const own = places.filter((place) => target.contains(place));
  for (const selected of [finding, ...places]) selected.classList.add("selected");
  Object.assign(selection, { opener: finding, lastFinding: finding });
  showCard(own.find((place) => place.matches(".number")) ?? own[0] ?? target, [finding]);
  revealInList(finding);
}

// Returns the number that it selects, if the filter leaves any.
function stepNumber(step) {
  const number = neighbour(numbers, selection.lastNumber, step, isChosen);
  if (number) selectPlace(number.place);
  return number;
}

function stepFinding(step) {
  const finding = neighbour(findings, document.activeElement.closest(".finding") ?? selection.lastFinding, step, isListed);
  if (!finding) return;
  finding.focus({ preventScroll: true });
  selectFinding(finding);
}

// The sheet grows with its search results.
new ResizeObserver(() => getComputedStyle(inspector).position === "fixed" && keepInSight()).observe(inspector);
