// The list of findings and its filters.
const findings = all(".finding");
const isListed = (finding) => !finding.parentElement.hidden;

function findingsAt(place) {
  const marks = place.matches("mark") ? [place] : all("mark", place);
  return [...new Set(marks.flatMap((mark) => mark.dataset.findings.split(" ")))].map(byId);
}

// Scrolls the list alone, never the page.
function revealInList(finding) {
  const list = byId("findings");
  const item = finding.getBoundingClientRect();
  const frame = list.getBoundingClientRect();
  if (isListed(finding) && (item.top < frame.top || item.bottom > frame.bottom)) list.scrollTop += item.top - frame.top - 8;
}

function filterFindings() {
  const { severity, rule, text } = Object.fromEntries(new FormData(byId("filters")));
  const sought = text.trim().toLowerCase();
  const matches = new Set(
    findings.filter((finding) => (!rule || finding.dataset.rule === rule) && finding.textContent.toLowerCase().includes(sought)),
  );
  const has = (finding, wanted) => matches.has(finding) && (!wanted || finding.dataset.severity === wanted);
  for (const finding of findings) finding.parentElement.hidden = !has(finding, severity);
  for (const choice of all("[name=severity]")) {
    choice.parentElement.querySelector("b").textContent = findings.filter((finding) => has(finding, choice.value)).length;
  }
  byId("none-match").hidden = findings.some(isListed);
}

if (findings.length > 0) followForm(byId("filters"), filterFindings);
addEventListener("beforeprint", () => (document.querySelector(".checks").open = true));
