// Uses the reports that scripts/check/browser made as a reader would, with real clicks and keys.
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const { check, runChecks } = require("./harness.js");
const findFaultsOfLooks = require("./looks.js");

const JOSE = "Jose\u0301";
const cell = (page, label) => page.locator(`.cell[aria-label*="${label}"]`).first();
const names = (page) => page.locator("[role=rowheader] .label").allTextContents();
const focused = (page) => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
const says = async (locator, pattern) => assert.match(await locator.innerText(), pattern);

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function filterBy(page, text) {
  await page.getByRole("searchbox").click({ clickCount: 3 });
  await page.keyboard.type(text);
  return names(page);
}

async function copyBy(page, button) {
  await page.locator("dialog").getByText(button).click();
  await page.getByText("Copied").waitFor();
  return clipboard(page);
}

async function printed(page, name) {
  await page.pdf({ path: `${name}.pdf`, format: "A4" });
  return execFileSync("pdftotext", ["-layout", `${name}.pdf`, "-"], { encoding: "utf8" });
}

// What a reader sees at the middle of the focused element is that element.
const isFocusInSight = (page) => page.evaluate(() => {
  const { x, y, width, height } = document.activeElement.getBoundingClientRect();
  return document.activeElement.contains(document.elementFromPoint(x + width / 2, y + height / 2));
});

const hueOf = (locator) => locator.evaluate((node) => {
  const [red, green] = getComputedStyle(node).backgroundColor.match(/\d+/g).map(Number);
  return red > green ? "red" : "green";
});

for (const report of ["test", "verify", "diff", "grade", "profile", "large"])
  for (const [width, colorScheme] of [[1400, "light"], [360, "dark"]])
    check(`looks of ${report} at ${width} pixels`, report, async (page) => {
      await page.screenshot({ path: `${report}-${width}-${colorScheme}.png`, fullPage: true });
      await page.locator("[role=grid] .cell:is(.bad, .limit)").first().click();
      await says(page.locator("dialog h2"), /^(WA|TLE|MLE) on case /);
      assert.deepEqual(await page.evaluate(findFaultsOfLooks, colorScheme === "dark"), []);
    }, { width, colorScheme });

for (const [width, colorScheme] of [[1400, "light"], [360, "dark"]])
  check(`a marked line of an audit opens at ${width} pixels`, "audit", async (page) => {
    await says(page.locator("h1"), /\d+ weakness/);
    const line = page.locator("summary.audit-weak", { hasText: "if (sum < 0)" });
    await says(line, /6 ![^]*<img src=x/);
    await line.click();
    await page.locator(".audit-source summary", { hasText: "a dropped branch" }).first().click();
    await says(page.locator(".audit-source .audit-after").first(), /\+ if \(0\) sum = -sum/);
    await page.screenshot({ path: `audit-${width}-${colorScheme}.png`, fullPage: true });
    assert.deepEqual(await page.evaluate(findFaultsOfLooks, colorScheme === "dark"), []);
  }, { width, colorScheme });

check("a link to a failure survives a reload, Back and Forward", "grade", async (page) => {
  await cell(page, `${JOSE} on case 8:`).click();
  const link = await copyBy(page, "Copy link");
  await page.reload();
  await says(page.locator("dialog"), /WA on case 8[^]*expected "36", got "-36"/);
  await page.goBack();
  await page.locator("dialog").waitFor({ state: "detached" });
  await page.goForward();
  await page.locator("dialog").waitFor();
  await press(page, "Escape");
  assert.doesNotMatch(page.url(), /case=/);

  await page.goto("about:blank");
  await page.goto(link);
  await says(page.locator("dialog"), /got "-36"/);
  await page.goto(link.replace("case=8", "case=80"));
  await page.getByText("It has no case 80").waitFor();
});

check("printing holds everything, whatever is open or filtered", "grade", async (page) => {
  await filterBy(page, "jose");
  await cell(page, "on case 8:").click();
  const text = await printed(page, "grade");
  assert.equal(text.match(/^\s*line 1, token 1: expected/gm).length, 19);
  assert.equal(text.match(/14 submissions/g).length, 1);
  assert.match(text, /edward( +✓){12}/);
  assert.doesNotMatch(text, /Show \d+ more/);
  assert.deepEqual(await names(page), [JOSE]);
});

check("printing cuts a wide grid into bands", "verify", async (page) => {
  const cells = await page.locator("[role=grid] .cell.good").count();
  const text = await printed(page, "verify");
  assert.ok(cells > 24 && text.match(/✓/g).length >= cells);
});

check("the slowest case is named, and a plot is read by touch and by keys", "large", async (page) => {
  const slowest = await page.evaluate(() => Math.max(...report.runs.flatMap((run) => run.cases.map(({ cpu_ms }) => cpu_ms))));
  const plot = page.locator("figure").first();
  await says(plot.locator("figcaption"), new RegExp(`Slowest: case group2/\\d+, ${slowest} ms by student\\d+\\.c`));
  await plot.locator("svg").tap({ position: { x: 59, y: 100 } });
  await says(plot.locator(".reading"), /^Case group0\/\d: \d+ ms by student\d+\.c, median/);
  await plot.locator("svg").press("End");
  await says(plot.locator(".reading"), /^Case group2\/100: /);
  await plot.getByRole("link").tap();
  await says(page.locator("dialog"), new RegExp(`${slowest} ms of 2 s`));
});

check("a class has failures by case, sorting, and only those who failed", "grade", async (page) => {
  assert.deepEqual(await page.locator(".failed-count").allTextContents(), ["", "", "", "", "", "", "", "10", "", "3", "3", "3"]);
  await says(page.locator(".by-case").first(), /case 8\s+10 of 13 failed: 10 WA/);
  await page.getByRole("button", { name: "Solution" }).click();
  assert.deepEqual((await names(page)).slice(0, 5), ["alice", "broken", "edward", JOSE, "lara"]);
  await page.getByRole("button", { name: "Solution" }).click();
  assert.equal((await names(page))[0], "student9");
  await page.getByLabel("Only failures").click();
  assert.equal((await names(page)).length, 12);
  await page.locator(".by-case", { hasText: "case 11" }).click();
  await page.reload();
  assert.deepEqual(await names(page), ["student7", "student4", "student1"]);
});

check("late work is marked in its row", "grade", async (page) => {
  assert.deepEqual(await page.locator("[role=rowheader]", { hasText: "late" }).locator(".label").allTextContents(), ["lara"]);
});

check("the filter knows verdicts from names, and ignores accents", "grade", async (page) => {
  assert.equal((await filterBy(page, "WA")).length, 10);
  assert.ok(!(await names(page)).includes("edward"));
  assert.deepEqual(await filterBy(page, "ce"), ["broken"]);
  assert.deepEqual(await filterBy(page, "la"), ["lara"]);
  for (const spelling of ["jose", "Jos\u00e9", JOSE]) assert.deepEqual(await filterBy(page, spelling), [JOSE]);
  assert.deepEqual(await page.locator("summary > b").allTextContents(), [JOSE]);
  assert.deepEqual(await filterBy(page, "zzz"), []);
  assert.ok(await page.getByText("No solution matches").isVisible());
});

check("a small input is whole, and the right answer is green and has no sign", "grade", async (page) => {
  await cell(page, `${JOSE} on case 8:`).click();
  await says(page.locator("dialog .excerpt", { hasText: "Input" }), /^Input\s+8\s+1\s+2\s+3\s+4\s+5\s+6\s+7\s+8\s*$/);
  const [right, wrong] = await page.locator("dialog :is(.right, .wrong)").all();
  await says(right, /^expected 1\s?36\s*$/);
  await says(wrong, /^output +1\s?-36\s*$/);
  assert.deepEqual([await hueOf(right), await hueOf(wrong)], ["green", "red"]);
  await page.screenshot({ path: "wrong-answer.png" });
});

check("an expected failure has a command, which a button copies and a drag selects", "verify", async (page) => {
  await page.locator("[role=grid] .cell.bad").first().click();
  assert.match(await copyBy(page, "Copy command"), /^\S+ test \S+\/wrong\/\S+ \S+ --case \S+$/);
  const { x, y } = await page.locator("dialog .rerun code").boundingBox();
  await page.mouse.move(x + 200, y + 8);
  await page.mouse.down();
  await page.mouse.move(5, y + 8, { steps: 3 });
  await page.mouse.up();
  assert.ok(await page.locator("dialog").isVisible());
  await page.mouse.click(5, 5);
  assert.equal(await page.locator("dialog").count(), 0);
});

check("the keyboard reaches a filtered grid, and keeps its place", "grade", async (page) => {
  await filterBy(page, "student2");
  await press(page, "Tab", "Tab", "Tab", "Tab", "End");
  assert.match(await focused(page), /^student2 on case 12: wrong answer, /);
  await press(page, "Enter");
  await says(page.locator("dialog h2"), /WA on case 12/);
  await press(page, "Escape", "ArrowLeft");
  assert.match(await focused(page), /^student2 on case 11: accepted, /);

  await filterBy(page, " ");
  await page.getByText(/Show \d+ more/).press("Enter");
  assert.match(await focused(page), /student\d/);
});

check("a wide grid keeps the focus in sight, and names each row's first failure", "large", async (page) => {
  await page.locator("[role=rowheader]").first().focus();
  await press(page, "End", ...Array(45).fill("ArrowLeft"), ...Array(35).fill("ArrowDown"));
  assert.ok(await isFocusInSight(page));
  await press(page, ...Array(30).fill("ArrowUp"));
  assert.ok(await isFocusInSight(page));

  await press(page, "End");
  const first = page.locator("[role=rowheader] .first-failure").nth(5), [, name] = /^on (\S+)\s*\+\d+$/.exec(await first.innerText());
  await first.click();
  await says(page.locator("dialog h2"), new RegExp(`on case ${name}$`));
  await press(page, "Escape");
  assert.ok(await isFocusInSight(page));
  await page.screenshot({ path: "wide.png" });
}, { width: 1024 });

check("a slower case is marked", "slower", async (page) => {
  assert.deepEqual(await page.locator("[role=grid] .cell").allTextContents(), ["✓", "▲"]);
  await cell(page, "slower than before").click();
  await says(page.locator("dialog"), /time: 10 ms → 900 ms/);
});

check("a diff of nothing is no good news", "nothing", (page) => says(page.locator("h1"), /^✗\s+Nothing was compared$/));

check("a fault of the problem heads the page", "faulty", (page) => says(page.locator("h1"), /^✗\s+The problem is at fault$/));

check("the page has its date and command, and says who has no source", "grade", async (page) => {
  await says(page.locator(".call"), /20\d\d, \d\d:\d\d.* judge grade class sum --ref sum\.c/);
  await says(page.locator("[role=row]", { hasText: "nobody" }), /no source|not graded/);
});

check("a crash shows its source line", "crash", async (page) => {
  await says(page.locator(".finding.cause"), /crashes\.c:6: .*null pointer[^]*if \(n == 3\) \*\(volatile/);
  await page.screenshot({ path: "crash.png", fullPage: true });
});

check("a profile shows its lines and their shares", "profile", async (page) => {
  await says(page.locator(".finding.time"), /(100|9\d)% of the time at spins\.c:6, in main[^]*for \(volatile int k/);
  assert.ok((await page.locator(".finding.time .bar i").boundingBox()).width > 70);
});

check("scores show for the run and its groups", "points", async (page) => {
  await says(page.locator("h1"), /Runtime error, 30 \/ 100 points/);
  await says(page.locator("table"), /large\s+RE\s+0 \/ 70[^]*small\s+AC\s+30 \/ 30|small\s+AC\s+30 \/ 30[^]*large\s+RE\s+0 \/ 70/);
});

check("a report of the first release opens", "released", async (page) => {
  await says(page.locator(".call"), /without their date/);
  const failure = page.locator("[role=grid] .cell.bad").first();
  await failure.click();
  const message = await failure.evaluate(({ result }) => result.message);
  assert.ok((await page.locator("dialog").innerText()).includes(message.split("\n")[0]));
});

runChecks();
