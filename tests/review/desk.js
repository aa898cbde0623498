// An editor's desk for the browser tests: a scratch folder, the built program, and headless Chromium.
const assert = require("node:assert/strict");
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after } = require("node:test");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

let browser;
after(async () => (await browser)?.close());

function launch() {
  const folders = process.env.PATH.split(path.delimiter);
  const executablePath = ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => folders.map((folder) => path.join(folder, name)))
    .find((program) => fs.existsSync(program));
  assert.ok(executablePath, "these tests need chromium on PATH");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

// A test fails if its page throws, breaks its own policy or loads anything.
async function desk(test, files, viewport = { width: 1280, height: 800 }) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "reportlint-"));
  const at = (name) => path.join(folder, name);
  const write = (name, content) =>
    fs.writeFileSync(at(name), typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content));
  for (const [name, content] of Object.entries(files)) write(name, content);

  const context = await (await (browser ??= launch())).newContext({ viewport });
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
  test.after(async () => {
    await context.close();
    fs.rmSync(folder, { recursive: true });
    assert.deepEqual(faults, []);
  });

  function run(...words) {
    const result = spawnSync("reportlint", words, { cwd: folder, encoding: "utf8" });
    assert.ok([0, 1].includes(result.status), result.stderr);
    return result;
  }

  const texts = (selector) => page.locator(selector).filter({ visible: true }).allTextContents();
  return {
    page,
    run,
    write,
    texts,
    text: async (selector) => (await texts(selector)).join(" | "),
    read: (name) => fs.readFileSync(at(name), "utf8"),
    json: (...words) => JSON.parse(run(...words, "--format", "json").stdout).files[0],
    number: (text) => page.locator(".number").getByText(text, { exact: true }).or(page.locator(`.number:text-is("${text}")`)).first(),
    focused: () => page.evaluate(() => document.activeElement.dataset.rule ?? document.activeElement.textContent),
    async review(...words) {
      run("review", ...words, "--output", "review.html");
      await page.goto(pathToFileURL(at("review.html")).href);
    },
    async save() {
      const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
      await download.saveAs(at(download.suggestedFilename()));
      return download.suggestedFilename();
    },
  };
}

module.exports = { desk };
