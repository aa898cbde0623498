// What a user does on the review page, for browser_test.cpp. Each scenario notes what it sees.
const one = (selector) => document.querySelector(selector);
const every = (selector) => [...document.querySelectorAll(selector)];
const seen = (selector) => every(selector).filter((element) => element.getClientRects().length > 0);
const texts = (selector) => seen(selector).map((element) => element.textContent.replaceAll("\n", " "));
const rules = (selector) => seen(selector).map((finding) => finding.dataset.rule);
const press = (key) => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));

function enter(selector, value) {
  one(selector).value = value;
  one(selector).dispatchEvent(new Event("input", { bubbles: true }));
}

function editor(note) {
  const sign = (number) => getComputedStyle(number, "::after").content.replace(/none|"/g, "");
  const inspector = () => [
    texts("#shown, .status").join(" "),
    ...["metric", "value", "grade", "sources"].flatMap((row) => texts(`#card .${row}`)),
    ...rules(".finding.selected"),
  ];
  const selection = () => `${rules(".finding.selected")} at ${texts("#report .selected")}`;

  note("verdict", texts(".verdict code"));
  note("numbers", seen(".number").map((n) => `${n.textContent} ${n.classList[1]} ${sign(n)}`.trim()));
  one(".number.wrong").click();
  note("click 25.0x", inspector());
  press("ArrowRight");
  note("right arrow", inspector());
  press("Escape");
  note("escape", seen("#card, .selected").length === 0 ? "nothing" : "still shown");

  note("all", rules(".finding"));
  one("input[value=MINOR]").click();
  note("minor", rules(".finding"));
  press("j");
  note("j", selection());
  one("input[value='']").click();
  enter("select", "blank-over-wrong");
  note("rule", rules(".finding"));
  enter("select", "");
  enter("input[type=search]", "p/e");
  note("search", rules(".finding"));
  seen(".finding")[0].click();
  note("click finding", selection());
  enter("input[type=search]", "no such words");
  note("no match", texts(".finding, .empty"));
}

function markup(note) {
  one(".number").click();
  one("#report h2").click();
  note("name", texts("h1"));
  note("paragraph", texts("#report p"));
  note("cell", texts("td:last-child"));
  note("sources", texts("#card .sources"));
  note("foreign elements", every("img, main script, [onclick], [onerror]").length);
  note("scripts that ran", window.ran ?? 0);
}

// The notes replace the page, for --dump-dom to print.
function run(scenario) {
  const notes = [];
  try {
    scenario((name, value) => notes.push(`${name}: ${[value].flat().join(", ")}`));
  } catch (error) {
    notes.push(error.stack);
  }
  const output = document.createElement("xmp");
  output.textContent = notes.join("\n");
  document.body.replaceChildren(output);
}
