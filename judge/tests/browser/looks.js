// Runs inside a page, and returns what is wrong with its contrast, width, marks, plots and escaping.
module.exports = function findFaultsOfLooks(wantsDark) {
  const faults = new Set();
  const expect = (condition, fault) => condition || faults.add(fault);
  const all = (selector) => [...document.querySelectorAll(selector)];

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

  expect(luminance(getComputedStyle(document.body).backgroundColor) < 0.2 === wantsDark, "the wrong colour scheme");
  const withText = all("main *, dialog *").filter((node) => node instanceof HTMLElement && node.firstChild?.nodeType === Node.TEXT_NODE);
  const kinds = new Map(withText.map((node) => [`${node.parentNode.className} > ${node.tagName}.${node.className}`, node]));
  for (const [kind, node] of kinds) expect(contrast(node) >= 4.5, `${kind} has a contrast of ${contrast(node).toFixed(1)}`);
  expect(document.documentElement.scrollWidth <= innerWidth, "the page scrolls sideways");
  expect(all("dialog").every((dialog) => dialog.scrollWidth <= dialog.clientWidth), "the dialog scrolls sideways");

  const verdictOfMark = new Map();
  for (const { textContent, result } of all("[role=grid] .cell").filter((cell) => cell.result)) {
    if (!verdictOfMark.has(textContent)) verdictOfMark.set(textContent, result.verdict);
    expect(verdictOfMark.get(textContent) === result.verdict, "two verdicts differ only in colour");
  }
  const hasPlots = all("figure").length >= 2 || report.runs.length === 0;
  expect(hasPlots && all("figure").every((plot) => plot.querySelector("path.ceiling")), "a plot or its limit is missing");
  expect(all("svg path").every((path) => !/NaN|Infinity/.test(path.getAttribute("d"))), "a plot has a point with no place");
  expect(!window.injected && !document.querySelector("img, main script, dialog script"), "a program's output became markup");
  expect(performance.getEntriesByType("resource").length === 0, "the page fetched something");
  return [...faults];
};
