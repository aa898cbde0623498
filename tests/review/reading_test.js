// Reading the review page: cards, findings, keys, a phone and paper.
const assert = require("node:assert/strict");
const { test } = require("node:test");
const { desk } = require("./desk.js");

const files = {
  "note.md": `# Tarnwick (TRNW)

| Metric | Value |
|---|---|
| Beta | 1.20 |
| P/E | 25.0x |
| EV/EBITDA | 9.1x |
| Churn | 4% |
| Market cap | $1,178m |

## Recommendation

The shares could do well.
`,
  "data.json": {
    ticker: "TRNW",
    validated_metrics: {
      beta: { value: 1.2, grade: "B" },
      pe_ratio: { value: 20, unit: "x", grade: "A", tag: "[Calc]", sources: ["annual report"] },
      ev_ebitda: { value: null, grade: "D" },
      market_cap: { value: 1187, unit: "millions_usd", grade: "A" },
    },
  },
};
const options = ["note.md", "--data", "data.json", "--select", "financial-consistency,blank-over-wrong,hedging"];
const listed = (page) => page.locator(".finding:visible").evaluateAll((items) => items.map((item) => item.dataset.rule));

test("a card gives a number's source, its finding, and a true reason for its tick", async (t) => {
  const { page, review, text, number } = await desk(t, files);
  await review(...options);
  const signs = await page.$$eval(".number", (all) => all.map((one) => getComputedStyle(one, "::after").content.at(-2)));
  assert.deepEqual(signs, ["✓", "✗", "⊘", "?", "≈"]);
  await number("25.0x").click();
  assert.equal(await text("#card :is(.status, .metric, .value, .grade, .sources)"), "Wrong | P/E | 20x | A | [Calc]\nannual report");
  assert.match(await text("#card .message"), /^P\/E is 25.0x here but 20x/);
  await page.keyboard.press("ArrowRight");
  assert.equal(await text("#shown, .status, #card .value"), "9.1x | Excluded | No reliable value");
  await page.keyboard.press("ArrowRight");
  assert.equal(await text(".status"), "Open");
  assert.match(await text("#card .why"), /was not tied|could not be tied/);
  await page.keyboard.press("ArrowRight");
  assert.equal(await text(".status, #card .why"), "Close | Not equal: it is 0.8% from the data, which is within the tolerance.");
});

test("counts follow the filters, and Back restores the list with its controls", async (t) => {
  const { page, review, text } = await desk(t, files);
  await review(...options);
  assert.equal(await text("#filters label"), "All 3 | Blocker 2 | Minor 1");
  await page.selectOption("#filters select", "blank-over-wrong");
  assert.equal(await text("#filters label"), "All 1 | Blocker 1 | Minor 0");
  await page.selectOption("#filters select", "");
  await page.fill("#filters [name=text]", "no such words");
  assert.equal(await text(".finding, .empty"), "No finding matches.");
  await page.fill("#filters [name=text]", "could");
  await page.click("#filters label:has([value=MINOR])");
  await page.goto("about:blank");
  await page.goBack();
  await page.waitForFunction(() => document.querySelector("#filters b").textContent === "1");
  assert.equal(await page.inputValue("#filters [name=text]"), "could");
  assert.deepEqual(await listed(page), ["hedging"]);
});

test("closing a card gives the focus back, and J goes on from the last finding", async (t) => {
  const { page, review, text, number, focused } = await desk(t, files);
  await review(...options);
  await number("25.0x").click();
  await page.click("#close");
  assert.equal(await focused(), "25.0x");
  assert.equal(await text("#card, .selected"), "");
  await page.keyboard.press("j");
  assert.equal(await focused(), "blank-over-wrong");
  await page.keyboard.press("ArrowRight");
  assert.equal(await focused(), "4%");
  await page.keyboard.press("j");
  assert.equal(await text("#report .selected"), "could");
  await page.click("#close");
  assert.equal(await focused(), "hedging");
});

test("a contradiction marks both of its places, and an interrupted list keeps its numbers", async (t) => {
  const note = "# Tarnwick\n\nShare price: $84.20\n\n1. One\n\n   More.\n\n2. Two\n\n## Summary\n\nShare price: $48.20\n";
  const { page, review, texts } = await desk(t, { "note.md": note });
  await review("note.md", "--select", "self-contradiction");
  await page.click(".finding:has(.related)");
  assert.deepEqual(await texts("#report .selected"), ["$84.20", "$48.20"]);
  assert.deepEqual(await page.$$eval("#report li", (items) => items.map((item) => item.value)), [1, 2]);
});

test("markup in a report, its name, its data or its ties shows as text", async (t) => {
  const name = "<img src=x>{{script}}.html";
  const markup = '</script></template><img src=x onerror="ran = 1">';
  const { page, review, text, number } = await desk(t, {
    [name]: `<title>TRNW</title><script>window.ran = 1</script><h1 onclick='ran = 1'>TRNW</h1>
      <p>&lt;/article&gt;&lt;script&gt;window.ran = 1&lt;/script&gt; {{style}} churn is 4%</p>
      <table><tr><td>P/E<td data-fact="pe_ratio">25.0x<tr><td>Tail<td>7.5% &lt;!-- &lt;/script&gt;</table>`,
    "data.json": { ticker: "TRNW", validated_metrics: { pe_ratio: { value: 20, grade: "A", sources: [markup] } } },
    "ties.json": { version: 1, ties: [{ text: "4%", accepted: { by: markup } }] },
  });
  await review(name, "--data", "data.json", "--ties", "ties.json");
  assert.equal(await text("h1"), name);
  assert.equal(await text("#report p"), "</article><script>window.ran = 1</script> {{style}} churn is 4%");
  await number("25.0x").click();
  assert.equal(await text("#card .sources"), markup);
  await number("4%").click();
  assert.equal(await text("#card .by"), markup);
  assert.equal(await page.locator("img, main script, [onclick], [onerror]").count(), 0);
  assert.equal(await page.evaluate(() => window.ran), undefined);
});

const tile = (label, value) => `<div><div>${label}</div><div>${value}</div></div>`;
const row = (tag, label, cell) => `<tr><${tag}>${label}${Array.from({ length: 11 }, (_, i) => `<${tag}>${cell(i)}`).join("")}`;
const wide = `<meta charset=utf-8><h1>한빛전자 실적 요약</h1>
  <div>${tile("시가총액", "₩1,234,567,890,000,000")}${tile("매출", "333조 6,059억 1,200만원")}${tile("주가", "₩216,000")}</div>
  <table>${row("th", "항목", (i) => 2015 + i)}${row("td", "영업활동현금흐름", (i) => `₩${10 + i},345,678,901`)}</table>
  ${"<p>실적은 꾸준히 좋아지고 있습니다.".repeat(30)}<p>고객 만족도는 93.5%입니다.`;
const overflowing = (page, selector) =>
  page.$$eval(selector, (boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.textContent));

test("at 360 px nothing overflows, and the sheet steps without covering its number", async (t) => {
  const { page, review, text, number } = await desk(t, { "note.html": wide }, { width: 360, height: 640 });
  await review("note.html");
  assert.equal(await page.locator(".tile").count(), 3);
  assert.deepEqual(await overflowing(page, "html, .tile"), []);
  const isInSight = async () => {
    const place = await page.locator(".number.selected").boundingBox();
    const sheet = await page.locator("#inspector").boundingBox();
    return place.y >= 0 && place.y + place.height <= sheet.y && place.x >= 0 && place.x + place.width <= 360;
  };
  await number("93.5%").evaluate((place) => place.scrollIntoView({ block: "end" }));
  await number("93.5%").click();
  assert.ok(await isInSight());
  await page.click("#inspector [data-step='-1']");
  assert.equal(await text("#shown, #inspector .position"), "14 / 15 | ₩20,345,678,901");
  assert.ok(await isInSight());
  await page.click("#inspector [data-step='1']");
  assert.equal(await text("#shown"), "93.5%");
  assert.deepEqual(await overflowing(page, "html, #details"), []);
});

test("on A4 a table of twelve columns fits, and there are no controls", async (t) => {
  const printedWidth = Math.floor((178 / 25.4) * 96);
  const { page, review, text } = await desk(t, { "note.html": wide }, { width: printedWidth, height: 1000 });
  await review("note.html");
  await page.emulateMedia({ media: "print" });
  assert.deepEqual(await overflowing(page, "html, .table, .tile"), []);
  assert.equal(await text("button"), "");
});
