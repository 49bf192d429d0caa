// Added to the end of a report by scripts/check/browser. It uses the page as a reader would, and
// logs one line that starts with PASS or FAIL. It never waits, so it ends before the page has loaded
// and the screenshot is taken.
(() => {
  const faults = [];
  const expect = (condition, fault) => condition || faults.push(fault);
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const report = JSON.parse(document.getElementById("report").textContent);
  const results = report.runs.flatMap((run) => run.cases);
  const fitsWidth = () => document.documentElement.scrollWidth <= innerWidth;

  function luminance(colour) {
    const [red, green, blue] = colour.match(/[\d.]+/g).map((part) => part / 255)
      .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  }

  function contrast(node) {
    let ground = node;
    while (getComputedStyle(ground).backgroundColor === "rgba(0, 0, 0, 0)") ground = ground.parentElement;
    const [dark, light] = [getComputedStyle(node).color, getComputedStyle(ground).backgroundColor].map(luminance).sort((a, b) => a - b);
    return (light + 0.05) / (dark + 0.05);
  }

  function checkLooks() {
    const isDark = luminance(getComputedStyle(document.body).backgroundColor) < 0.2;
    expect(isDark === (location.hash === "#dark"), "the wrong colour scheme");
    const kinds = new Map(all("main *").filter((node) => node instanceof HTMLElement && node.firstChild?.nodeType === Node.TEXT_NODE)
      .map((node) => [`${node.tagName}.${node.className}`, node]));
    for (const [kind, node] of kinds) expect(contrast(node) >= 4.5, `${kind} has a contrast of ${contrast(node).toFixed(1)}`);
    expect(fitsWidth(), "the page scrolls sideways");
  }

  function checkGrid() {
    dispatchEvent(new Event("beforeprint")); // fills the rows that are out of view
    const cells = all("[role=grid] .cell").filter((cell) => cell.result), verdictOfMark = new Map();
    expect(cells.length === results.length, `${cells.length} cells for ${results.length} results`);
    for (const { textContent, result } of cells) {
      if (!verdictOfMark.has(textContent)) verdictOfMark.set(textContent, result.verdict);
      expect(verdictOfMark.get(textContent) === result.verdict, "two verdicts differ only in colour");
    }
    expect(all("figure").length >= 2 && all("figure").every((plot) => plot.querySelector("path.ceiling")), "a plot or its limit is missing");
    expect(all("svg path").every((path) => !/NaN|Infinity/.test(path.getAttribute("d"))), "a plot has a point with no place");
    return cells;
  }

  function checkOpening(cell) {
    const press = (key) => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    cell.click();
    const dialog = document.querySelector("dialog[open]");
    expect(dialog?.textContent.includes(visible(cell.result.message.trimEnd())), "a failure does not open to its explanation");
    expect(dialog?.offsetWidth <= innerWidth, "the dialog is wider than the window");
    dialog?.close();
    const start = document.querySelector("[role=grid] [tabindex='0']");
    start.focus();
    press("Enter");
    expect(document.querySelector("dialog[open]"), "Enter opens nothing");
    document.querySelector("dialog[open]")?.close();
    for (const depth of [1, 2])
      for (const foldout of all("details").slice(0, 4 * depth)) {
        foldout.open = true;
        foldout.dispatchEvent(new Event("toggle"));
      }
    expect(all("details[open]").every((foldout) => foldout.querySelector(".body")), "a list opens to nothing");
  }

  function checkFilter(box) {
    box.value = "student299";
    box.dispatchEvent(new Event("input"));
    expect(all("[role=rowgroup] .row:not([hidden])").length === 1, "the filter keeps the wrong rows");
    box.value = "";
    box.dispatchEvent(new Event("input"));
  }

  try {
    document.body.getBoundingClientRect();
    const milliseconds = Math.round(performance.now());
    checkOpening(checkGrid().find(({ result }) => isFailure(result.verdict)));
    checkLooks();
    all("input").forEach(checkFilter);
    expect(!window.injected && !document.querySelector("img, main script"), "a program's output became markup");
    expect(performance.getEntriesByType("resource").length === 0, "the page fetched something");
    console.log(faults.length ? `FAIL ${[...new Set(faults)].join("; ")}` : `PASS ${results.length} cells, laid out in ${milliseconds} ms`);
  } catch (error) {
    console.log(`FAIL ${error}`);
  }
})();
