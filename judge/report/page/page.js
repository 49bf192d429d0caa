// Puts the page together: the header, the changes or the ranking, and a section for each problem.

// Each part that depends on the window's width adds a function that fits it.
const fitters = [];

// Counts say nothing new unless several solutions fail on one case.
const countsFailures = ({ runs, columns }) => runs.length > 2 && !report.changes && columns.some(({ failures }) => failures.length > 1);

function failureList(title, runs) {
  return runs.length > 0 && [el("h3", {}, title), shortList(runs, runFoldout)];
}

function failureLists(runs) {
  const shown = shownRuns(runs);
  return [failureList("Failures", shown.filter(isUnwanted)),
    failureList("Failures that were expected", shown.filter((run) => !isUnwanted(run) && isFailure(run.verdict)))];
}

// Each line narrows the page to the solutions that failed on its case.
function failuresByCase(problem) {
  const columns = problem.columns.filter(({ failures }) => failures.length).sort((a, b) => b.failures.length - a.failures.length);
  const line = ({ name, failures, ranCount }) => {
    const verdicts = [...groupBy(failures, ({ verdict }) => verdict)].map(([verdict, { length }]) => `${length} ${verdict}`);
    const click = () => {
      choose({ failing: name, of: problem.name });
      button.closest("section").querySelector(".grid").scrollIntoView({ block: "center" });
    };
    const button = el("button", { class: "by-case", title: "Show only those who failed it", click }, el("b", {}, `case ${name}`),
      bar(failures.length / ranCount), el("span", {}, `${failures.length} of ${ranCount} failed: ${verdicts.join(", ")}`));
    return button;
  };
  return [el("h3", {}, "Cases that failed most"), shortList(columns, line, 5)];
}

function plotsOf(problem) {
  const plots = problem.runs.some(hasRun) ? MEASURES.map((measure) => plot(problem, measure)) : [];
  for (const { draw } of plots) isForPaper ? draw(PAPER_WIDTH) : fitters.push(draw);
  return plots;
}

function gridOf(problem, plots) {
  if (isForPaper) return paperGrid(problem);
  if (problem.runs.length === 1) return soleGrid(problem);
  const { node, fit } = runsGrid(problem, (run) => plots.forEach(({ pick }) => pick(run)));
  fitters.push(fit);
  return node;
}

function problemSection(problem) {
  const { runs, columns } = problem, limits = runs.find((run) => run.limits)?.limits, plots = plotsOf(problem);
  const about = [count(columns.length, "case"), limits && showTime(limits.cpu_ms), limits && showSize(limits.memory_kib)];
  const plotted = plots.length > 0 && [el("div", { class: "plots" }, plots.map(({ node }) => node)), plotLegend(problem)];
  const grid = (runs.length > 1 || plotted) && [gridOf(problem, plots), gridLegend(problem)];
  const section = el("section", {},
    el("h2", {}, problem.name, el("small", {}, about.filter(Boolean).join(" · "))),
    [...new Set(runs.map((run) => run.caveat).filter(Boolean))].map((text) => el("p", { class: "remark" }, text)));
  if (runs.length > 1)
    return fill(section, {}, [grid, countsFailures(problem) && failuresByCase(problem), plotted, following(() => failureLists(runs))]);
  if (!isForPaper && report.runs.length > 1) filterFollowers.push(() => (section.hidden = !isShown(runs[0])));
  return fill(section, {}, [el("p", { class: "solution" }, runBadge(runs[0]), " ", runs[0].solution), grid, runDetails(runs[0]), plotted]);
}

function remarks(title, texts) {
  return texts && el("section", {}, el("h2", {}, title), shortList(texts, (text) => el("p", { class: "remark" }, text)));
}

function warningText({ file, line, text }) {
  return file ? `${file}${line ? `:${line}` : ""}: ${text}` : text;
}

function changesSection(changes) {
  const sorted = [...changes].sort((a, b) => b.regression - a.regression);
  return el("section", {}, el("h2", {}, "Changes"),
    shortList(sorted, (change) => changeFoldout(change, change === sorted[0] && change.detail != null)));
}

// With one problem its grid is the ranking. Of the orders, only that by name applies to all problems at once.
function rankingSection(standings) {
  const problems = standings[0].runs.map((_, column) => standings.find(({ runs }) => runs[column]).runs[column].problem);
  const labelOf = ({ runs }) => runs.find(Boolean).label;
  const gradeLink = (run) => run && selectionLink(run, undefined, runBadge(run), run.grade != null && ` ${run.grade}%`);
  const row = (standing) => [standing.rank ?? "–", [labelOf(standing), standing.runs.some((run) => run?.late) && " (late)"],
    standing.rank ? [bar(standing.grade / 100), " ", el("b", {}, `${standing.grade}%`)] : "not graded", ...standing.runs.map(gradeLink)];
  const compare = (a, b) => (address.sort === "name" ? compareNames(labelOf(a), labelOf(b)) : 0);
  const shown = () => (isForPaper ? standings : inChosenOrder(standings.filter(({ runs }) => runs.some((run) => run && isShown(run))), compare));
  return el("section", { class: "ranking" }, el("h2", {}, "Ranking"),
    following(() => table(["Rank", "Submission", "Grade", ...problems], shown().map(row))));
}

function buildPage() {
  const { status, faults, warnings, changes, standings, notes, runs, problems } = report;
  return el("main", {}, pageHeader(),
    status === 2 && remarks("Faults", faults ?? ["The problem or the judge is at fault in the results marked JE."]),
    remarks("Warnings", warnings?.map(warningText)),
    changes?.length > 0 && changesSection(changes),
    changes && remarks("Notes", notes),
    runs.length > 2 && !isForPaper && filterControls(),
    standings[0]?.runs.length > 1 && rankingSection(standings),
    problems.map(problemSection),
    report.audits?.map(auditSection),
    !changes && remarks("Notes", notes));
}

function showReport() {
  document.body.append(buildPage());
  const fitAll = () => document.querySelector("main").offsetWidth && fitters.forEach((fit) => fit());
  addEventListener("resize", fitAll);
  fitAll();
  followAddress(showFiltered);
}

showReport();
