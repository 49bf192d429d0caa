// The page for printing. It is built anew, so no filter, dialog or closed list can hide anything.

const BAND_CASES = 24, PAPER_WIDTH = 700, MAX_FAILURES_IN_FULL = 50;
const failureCount = report.problems.reduce((sum, { runs }) => runs.reduce((more, run) => more + run.failures.length, sum), 0);
const printsAllInFull = () => failureCount <= MAX_FAILURES_IN_FULL;

function figuresTable(problem) {
  const figures = figureColumns(problem).filter(({ kind }) => kind !== "first-failure");
  return table(["Solution", ...figures.map(({ heading }) => heading), "Slowest case"], problem.runs.map((run) =>
    [[runBadge(run), " ", run.label], ...figures.map(({ valueOf }) => valueOf(run)), run.slowest?.name]));
}

// Paper does not scroll, so the grid is cut into bands of cases.
function paperGrid(problem) {
  const bands = [], runs = problem.runs.filter(({ cases }) => cases.length);
  for (let start = 0; start < problem.columns.length; start += BAND_CASES) {
    const columns = problem.columns.slice(start, start + BAND_CASES);
    const rows = runs.map((run) => [run.label, ...columns.map((_, index) => caseCell(run, run.row[start + index]))]);
    if (countsFailures(problem)) rows.push(["Failures by case", ...columns.map(failedCount)]);
    bands.push(el("div", { class: "band" }, table(["Solution", ...columns.map(({ name }) => el("span", { class: "case" }, name))], rows)));
  }
  return [problem.runs.length > 1 && figuresTable(problem), bands];
}

function paperPage() {
  isForPaper = true;
  const page = fill(buildPage(), { class: "paper" }, []);
  isForPaper = false;
  if (!printsAllInFull())
    page.firstChild.after(el("p", { class: "call" },
      `All ${failureCount} failed cases are listed. The first of each solution is printed in full, and the others in one line each.`));
  return page;
}

function removePaperPage() {
  document.querySelector(".paper")?.remove();
}

addEventListener("beforeprint", () => {
  removePaperPage();
  document.body.append(paperPage());
});
addEventListener("afterprint", removePaperPage);
