// Keys and clicks, and the page's start.
function focusField(form, name) {
  return selection.number && model.ties && !form.hidden ? () => form.elements[name].focus() : null;
}

function actionFor({ key, code, target }) {
  if (key === "Escape") return closeCard;
  if (target.matches("select, input:not([type=radio], [type=checkbox])")) return null;
  // By position too, so that letters work with a Korean keyboard layout.
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace("Key", "");
  const inList = target.matches(".finding");
  if (letter === "J" || (inList && key === "ArrowDown")) return () => stepFinding(1);
  if (letter === "K" || (inList && key === "ArrowUp")) return () => stepFinding(-1);
  if (letter === "A") return focusField(acceptForm, acceptForm.elements.by.value ? "note" : "by");
  if (letter === "T") return focusField(tieForm, "query");
  const step = { ArrowRight: 1, ArrowLeft: -1 }[key];
  if (step && !target.matches("[type=radio]")) return () => stepNumber(step)?.place.focus({ preventScroll: true });
  if (target.matches(".number") && (key === "Enter" || key === " ")) return () => selectPlace(target);
  if (target.matches(".fact") && key === "ArrowDown") return () => target.nextSibling?.focus();
  if (target.matches(".fact") && key === "ArrowUp") return () => (target.previousSibling ?? tieForm.elements.query).focus();
  return null;
}

document.addEventListener("keydown", (event) => {
  const action = event.ctrlKey || event.metaKey || event.altKey || event.isComposing ? null : actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
});

document.addEventListener("click", (event) => {
  const { target } = event;
  const place = target.closest("#report .number") ?? target.closest("#report mark");
  if (target.closest(".finding")) {
    event.preventDefault();
    selectFinding(target.closest(".finding"));
  } else if (place) {
    selectPlace(place);
  } else if (target.id === "close") {
    closeCard();
  } else if (target.dataset.step) {
    const step = Number(target.dataset.step);
    const followsFindings = inspector.contains(target) && selection.opener?.matches(".finding");
    followsFindings ? stepFinding(step) : stepNumber(step);
  } else if (target.matches("#ticks label *") && event.detail > 0) {
    // A tick picked by pointer starts the walk through its numbers; the arrow keys then step.
    setTimeout(() => {
      selection.lastNumber?.place.setAttribute("tabindex", "-1");
      selection.lastNumber = null;
      stepNumber(1)?.place.focus({ preventScroll: true });
    });
  }
});

for (const [index, { place }] of numbers.entries()) {
  place.setAttribute("role", "button");
  place.tabIndex = index === 0 ? 0 : -1;
}
for (const control of all(".scripted")) control.classList.remove("scripted");
byId("saving").hidden = !model.ties;
byId("stale").hidden = !model.stale?.length;
byId("stale-words").textContent = say("drop_stale", { count: model.stale?.length });
followForm(byId("ticks"), showWork);
showWork();
