// Runs checks one after another, in one tab of Chromium. ONLY=PATTERN picks some by name.
const assert = require("node:assert/strict");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const PATIENCE_MS = 120_000;
const checks = [];

function check(name, report, use, { width = 1400, colorScheme = "light" } = {}) {
  if (new RegExp(process.env.ONLY ?? "").test(name)) checks.push({ name, report, use, width, colorScheme });
}

async function runCheck(page, { report, use, width, colorScheme }) {
  const errors = [];
  await page.goto("about:blank");
  page.removeAllListeners("pageerror");
  page.on("pageerror", (error) => errors.push(error.stack));
  await page.setViewportSize({ width, height: 900 });
  await page.emulateMedia({ colorScheme });
  await page.goto(pathToFileURL(`${report}.html`).href);
  assert.deepEqual(errors, []);
  await use(page);
  assert.deepEqual(errors, []);
}

async function runChecks() {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND"],
  });
  const page = await browser.newPage({ permissions: ["clipboard-read", "clipboard-write"], offline: true, hasTouch: true });
  page.setDefaultTimeout(PATIENCE_MS);
  let failed = 0;
  for (const one of checks)
    await runCheck(page, one).catch((error) => {
      failed++;
      console.log(`FAILED ${one.name}\n${error.stack}`);
    });
  await browser.close();
  console.log(`browser: ${checks.length - failed} passed, ${failed} failed`);
  process.exitCode = failed || !checks.length ? 1 : 0;
}

module.exports = { check, runChecks };
