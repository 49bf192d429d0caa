// The top of the page: what the report comes to, and where it came from.

function histogram(standings) {
  const bins = groupBy(standings, ({ grade }) => Math.min(Math.max(Math.floor(grade / 10), 0), 9));
  const tallest = Math.max(...[...bins.values()].map(({ length }) => length));
  return el("div", { class: "histogram", "aria-label": "Submissions by grade" }, Array.from({ length: 10 }, (_, tenth) => {
    const size = bins.get(tenth)?.length ?? 0, column = el("i", {});
    column.style.height = `${1 + (30 * size) / tallest}px`;
    return el("span", { title: `${count(size, "submission")} from ${tenth * 10}%` }, size > 0 && el("b", {}, size), column, tenth * 10);
  }));
}

function gradesSummary(standings) {
  const graded = standings.filter(({ rank }) => rank), ungraded = standings.length - graded.length;
  if (!graded.length) return "Not graded";
  if (standings.length === 1) return `Grade ${graded[0].grade}%`;
  const mean = graded.reduce((sum, { grade }) => sum + grade, 0) / graded.length;
  return `${count(graded.length, "submission")}, mean grade ${+mean.toFixed(1)}%${ungraded ? `; ${ungraded} not graded` : ""}`;
}

// The runs of a diff come in pairs, old and new.
function hasCompared({ runs, changes }) {
  return changes.length > 0 || runs.some((run, index) => {
    const names = new Set(index % 2 ? runs[index - 1].cases.filter(wasRun).map(({ name }) => name) : []);
    return run.cases.some((result) => wasRun(result) && names.has(result.name));
  });
}

function changesSummary(changes) {
  if (!changes.length) return "No change";
  const regressions = changes.filter(({ regression }) => regression).length, others = changes.length - regressions;
  return (regressions ? count(regressions, "regression") : "No regression") + (others ? ` and ${count(others, "other change")}` : "");
}

function runsSummary(runs, isVerify) {
  if (runs.length === 1 && !isVerify) {
    const [run] = runs, { meaning } = VERDICTS[run.verdict];
    return meaning[0].toUpperCase() + meaning.slice(1) + (run.score == null ? "" : `, ${showScore(run)} points`);
  }
  const skipped = runs.filter(({ verdict }) => verdict === "SKIP").length;
  const good = runs.filter((run) => run.verdict !== "SKIP" && !isUnwanted(run)).length;
  return `${good} of ${count(runs.length, "solution")} ${isVerify ? "as expected" : "passed"}${skipped ? `, ${skipped} skipped` : ""}`;
}

// The kind of report, what it comes to, and whether that is good news; grades are neither.
function summaryOf({ runs, changes, standings, audits, status, faults }) {
  const isVerify = runs.some((run) => run.expected), isGood = status === 0;
  if (changes && !hasCompared({ runs, changes })) return { kind: "Comparison", title: "Nothing was compared", isGood: false };
  const summary = changes ? { kind: "Comparison", title: changesSummary(changes), isGood }
    : standings.length ? { kind: "Assessment", title: gradesSummary(standings) }
      : audits && !runs.length ? { kind: "Audit", title: auditsSummary(audits), isGood }
        : { kind: isVerify ? "Verification" : "Test", title: runsSummary(runs, isVerify), isGood };
  if (status !== 2) return summary;
  const title = faults ? "The problem is at fault" : "The problem or the judge is at fault";
  return { kind: summary.kind, title, aside: runs.length > 0 && summary.title, isGood: false };
}

function callLine({ command, date }) {
  const time = new Date(date), style = { dateStyle: "medium", timeStyle: "long" };
  return el("p", { class: "call" }, el("time", { datetime: date }, isNaN(time) ? date : time.toLocaleString("en-GB", style)),
    " ", el("code", {}, command));
}

function callLines(calls) {
  if (!calls) return el("p", { class: "call" }, "These results were saved without their date and command.");
  if (calls.length <= 3 || isForPaper) return calls.map(callLine);
  const latest = calls.reduce((a, b) => (a.date > b.date ? a : b));
  return [callLine(latest), foldout(`All ${calls.length} calls`, () => calls.map(callLine))];
}

function pageHeader() {
  const { kind, title, aside, isGood } = summaryOf(report);
  document.title = `${title} · ${kind}`;
  return el("header", {},
    el("div", {}, el("p", { class: "kind" }, kind),
      el("h1", {}, isGood != null && el("span", { class: `status ${isGood ? "good" : "bad"}` }, isGood ? "✓" : "✗"), title),
      aside && el("p", { class: "call" }, aside), callLines(report.calls)),
    report.standings.length >= 10 && histogram(report.standings.filter(({ rank }) => rank)));
}
