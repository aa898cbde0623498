// The numbers' ticks as the editor's drafts leave them, their counts, and the filter by tick.
const numbers = all("#report .number").map((place, index) => ({ ...model.numbers?.[index], place, tick: place.dataset.tick }));
const numberAt = (place) => numbers.find((number) => number.place === place);

// Only a check can say whether a number equals the fact that it was tied to.
function tickOf(number) {
  const draft = drafts.of(number);
  if (!draft) return number.tick;
  return draft.accepted ? "accepted" : "pending";
}

const chosenTick = () => byId("ticks").elements.tick.value;
const isChosen = (number) => !chosenTick() || tickOf(number) === chosenTick();

function showTicks() {
  const counts = { "": numbers.length };
  const chosen = chosenTick();
  for (const number of numbers) {
    const tick = tickOf(number);
    counts[tick] = (counts[tick] ?? 0) + 1;
    if (number.place.dataset.tick !== tick) {
      number.place.dataset.tick = tick;
      number.place.title = say(tick);
      for (const finding of findingsAt(number.place)) {
        finding.classList.toggle("answered", tick !== number.tick && finding.dataset.rule === "unsupported-number");
      }
    }
    number.place.classList.toggle("passed-over", chosen !== "" && tick !== chosen);
  }
  for (const choice of all("[name=tick]")) {
    const count = counts[choice.value] ?? 0;
    choice.parentElement.querySelector("b").textContent = count;
    choice.parentElement.hidden = count === 0 && !choice.checked && choice.value !== "open";
  }
  for (const part of all(".bar i")) {
    part.hidden = !counts[part.dataset.tick];
    part.style.flexGrow = counts[part.dataset.tick] ?? 0;
  }
  byId("progress").textContent = say("progress", { open: counts.open ?? 0, all: numbers.length });
}
