// What a case, a run or a change opens to.

function facts(pairs) {
  return el("dl", { class: "facts" }, pairs.filter(([, value]) => value)
    .map(([name, value]) => el("div", {}, el("dt", {}, name), el("dd", {}, value))));
}

function caseDetails(run, result) {
  const limits = result.limits ?? run.limits;
  const against = (field, show) => show(result[field]) + (limits ? ` of ${show(limits[field])}` : "");
  return [
    result.verdict !== "SKIP" && facts([
      ["CPU time", against("cpu_ms", showTime)],
      ["Wall time", showTime(result.wall_ms)],
      ["Memory", against("memory_kib", showSize)],
      ["Score", result.score != null && showScore(result)],
      ["Best so far", result.best_score != null && `${result.best_score}`],
    ]),
    explanation(result, result.message),
    result.output && excerpt("Output", plainText(result.output)),
  ];
}

// Its title and its body.
function caseDialog(run, result) {
  return [[badge(result.verdict), ` on case ${result.name}`],
    el("p", { class: "faint" }, selectionLink(run, undefined, run.solution), ` · ${VERDICTS[result.verdict].meaning}`),
    result.changes?.map((change) => el("p", {}, changeBadge(change), " ", changeText(change))),
    caseDetails(run, result), plainText(result.costs?.join("\n"))];
}

function sectionLine(section) {
  const cells = [
    el("b", {}, section.name),
    el("span", { class: "faint" }, `weight ${section.weight}`),
    section.skipped || !section.total
      ? el("span", { class: "faint why" }, section.skipped ? `skipped: ${section.skipped}` : "not run")
      : [bar(section.share ?? section.passed / section.total), el("span", { class: "tally" }, `${section.passed}/${section.total}`)],
  ];
  const line = el("span", { class: "section" }, cells);
  return section.notes.length ? foldout(line, () => textExplanation(section.notes.join("\n"), ANSWER_SIDES), isForPaper) : el("div", { class: "plain" }, line);
}

function failedCases(run) {
  const remarked = run.cases.filter(({ verdict, message }) => isFailure(verdict) || (message && verdict !== "SKIP"));
  const first = remarked.find(({ verdict }) => isFailure(verdict));
  return remarked.length > 0 && shortList(remarked, (result) => foldout(
    [badge(result.verdict), el("b", {}, `on case ${result.name}`), el("span", { class: "faint clip" }, headline(result.message))],
    () => [caseDetails(run, result), !isForPaper && el("p", {}, selectionLink(run, result, "Link to this case"))],
    result === first || (isForPaper && printsAllInFull())));
}

function scoreView(item) {
  return item.score != null && [item.max_score > 0 && [bar(item.score / item.max_score), " "], showScore(item)];
}

function runDetails(run) {
  return [
    facts([
      ["Grade", run.grade != null && `${run.grade}%`],
      [run.objective === "min" ? "Score (lower is better)" : "Score", scoreView(run)],
      ["Of the best", run.relative_score != null && `${run.relative_score.toFixed(2)}%`],
      ["Expected", run.expected],
      ["Passed", hasRun(run) && `${passed(run)} of ${run.cases.filter(wasRun).length} run`],
      ["Slowest", run.slowest && [`${showTime(run.slowest.cpu_ms)} on `, caseLink(run, run.slowest)]],
      ["Largest", run.largest && [`${showSize(run.largest.memory_kib)} on `, caseLink(run, run.largest)]],
      ["Handed in", run.late && "late"],
      ["Host", run.host],
    ]),
    plainText(run.surprises?.join("\n")),
    plainText(run.message),
    run.sections && el("div", { class: "list" }, run.sections.map(sectionLine)),
    run.groups?.some(({ score }) => score != null) && table(["Group", "Verdict", "Score"],
      run.groups.map((group) => [group.name, badge(group.verdict), scoreView(group)])),
    failedCases(run),
    run.warnings && !run.sections && el("div", { class: "list" }, foldout("Compiler warnings", () => plainText(run.warnings), isForPaper)),
  ];
}

function runFoldout(run) {
  const [failure] = run.failures;
  const why = run.surprises?.[0] ?? (failure ? `on case ${failure.name}: ${headline(failure.message)}` : run.message);
  return foldout([runBadge(run), el("b", {}, run.label), el("span", { class: "faint clip" }, headline(why))],
    () => runDetails(run), isForPaper);
}

function changeBadge({ regression }) {
  return el("span", { class: `badge wide ${regression ? "bad" : "none"}` }, regression ? "regression" : "change");
}

function changeText({ kind, before, after }) {
  return before === after ? kind : `${kind}: ${before} → ${after}`;
}

function changeFoldout(change, isOpen) {
  const sides = sidesOfChange(change), where = [change.problem, change.solution].filter(Boolean).join(" · ");
  const body = () => [
    el("p", { class: "faint" }, change.result ? selectionLink(change.run, change.result, where) : where),
    explanation(change, change.detail, change.kind === "output" ? sides : ANSWER_SIDES),
    textExplanation(change.diff, sides),
  ];
  return foldout([changeBadge(change), el("b", {}, change.case ? `case ${change.case}` : "the build"),
    el("span", { class: "clip" }, changeText(change))], body, isOpen || isForPaper);
}
