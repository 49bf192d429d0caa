// Time and memory by case, on a log scale, against the limit. A few runs get a shape each; a
// crowd is drawn as each case's range and median, with the run under the pointer on top.

const SHAPES = [
  "m-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0", "m-3-3h6v6h-6z", "m0-4 4 7h-8z",
  "m0-4 4 4-4 4-4-4z", "m0 4 4-7h-8z", "m-4 0h8m-4-4v8",
];
const MEASURES = [
  { title: "CPU time", field: "cpu_ms", show: showTime, least: 0.1, step: 10, superlative: "Slowest", key: "slowest" },
  { title: "Memory", field: "memory_kib", show: showSize, least: 256, step: 4, superlative: "Largest", key: "largest" },
];
const FRAME = { height: 210, top: 14, right: 8, bottom: 26, left: 58 };

// For each column: its limit, and the sorted figures of the runs that reached it.
function columnFigures(problem, { field }) {
  return problem.columns.map((_, column) => {
    const reached = problem.runs.filter((run) => wasRun(run.row[column]));
    const run = reached.at(-1) ?? problem.runs[0];
    const limit = (run.row[column]?.limits ?? run.limits)?.[field];
    return { limit, values: reached.map(({ row }) => row[column][field]).sort((a, b) => a - b) };
  });
}

function makeScale(figures, { least, step }, width) {
  let low = Infinity, high = least;
  for (const { limit, values } of figures) {
    low = Math.min(low, values[0] ?? Infinity, limit ?? Infinity);
    high = Math.max(high, values.at(-1) ?? 0, limit ?? 0);
  }
  const ticks = [least];
  while (ticks[0] * step <= Math.min(low, high)) ticks[0] *= step;
  high = Math.max(high * 1.5, ticks[0] * step);
  const stride = high / ticks[0] > step ** 8 ? step * step : step;
  while (ticks.at(-1) * stride <= high) ticks.push(ticks.at(-1) * stride);
  const base = FRAME.height - FRAME.bottom, band = (width - FRAME.left - FRAME.right) / figures.length;
  const share = (value) => Math.log(Math.max(value / ticks[0], 1)) / Math.log(high / ticks[0]);
  return {
    ticks, band, base,
    x: (column) => +(FRAME.left + column * band).toFixed(1),
    y: (value) => +(base - share(value) * (base - FRAME.top)).toFixed(1),
  };
}

function drawAxes(problem, { show }, { ticks, x, y, base }) {
  const end = x(problem.columns.length);
  return [
    ticks.map((tick) => [
      svg("path", { class: "rule", d: `M${x(0)} ${y(tick)}H${end}` }),
      svg("text", { x: x(0) - 6, y: y(tick) + 4, "text-anchor": "end" }, show(tick)),
    ]),
    problem.groups.map(({ name, start, size }) => [
      svg("path", { class: "rule", d: `M${x(start)} ${FRAME.top}V${base + 16}` }),
      x(start + size) - x(start) > 6.5 * name.length + 4 && svg("text", { x: x(start) + 4, y: base + 15 }, name),
    ]),
  ];
}

function drawLimit(figures, { show }, { x, y }) {
  const limit = figures.at(-1).limit;
  if (!limit) return null;
  const steps = figures.map((figure, column) => `V${y(figure.limit ?? limit)}H${x(column + 1)}`);
  return [
    svg("path", { class: "ceiling", d: `M${x(0)} ${y(figures[0].limit ?? limit)}${steps.join("")}` }),
    svg("text", { class: "ceiling", x: x(figures.length), y: y(limit) - 7, "text-anchor": "end" }, `limit ${show(limit)}`),
  ];
}

function drawRun(run, series, { field }, { x, y, band }) {
  const points = run.row.map((result, column) =>
    result.verdict === "SKIP" ? "" : `M${x(column) + band / 2} ${y(result[field])}${SHAPES[series]}`);
  return svg("path", { class: `series series-${series}`, d: points.join("") });
}

function drawCrowd(figures, { x, y, band }) {
  const path = (draw) => figures.map(({ values }, column) => (values.length ? draw(values, x(column) + band / 2) : "")).join("");
  const width = Math.min(Math.max(band - 1.5, 1), 10);
  return [
    svg("path", { class: "range", "stroke-width": width, d: path((values, at) => `M${at} ${y(values[0]) + 1}V${y(values.at(-1)) - 1}`) }),
    svg("path", { class: "median", d: path((values, at) => `M${at - width / 2} ${y(values[values.length >> 1])}h${width}`) }),
  ];
}

// A few runs are each named; of a crowd, only the one with the most.
function describeColumn({ runs, columns }, column, { field, show }) {
  const figureOf = (run) => run.row[column][field];
  const reached = runs.filter(({ row }) => wasRun(row[column])).sort((a, b) => figureOf(b) - figureOf(a));
  const named = (run) => show(figureOf(run)) + (runs.length > 1 ? ` by ${run.label}` : "");
  const figures = reached.length <= SHAPES.length ? reached.map(named)
    : [named(reached[0]), `median ${show(figureOf(reached[(reached.length - 1) >> 1]))}`, `least ${show(figureOf(reached.at(-1)))}`];
  return `Case ${columns[column].name}: ${figures.join(", ") || "not run"}`;
}

function worstLine({ runs }, { field, show, superlative, key }) {
  const run = runs.filter(hasRun).reduce((a, b) => (b[key][field] > a[key][field] ? b : a));
  return el("span", {}, `${superlative}: `, caseLink(run, run[key]), `, ${show(run[key][field])}`, runs.length > 1 && ` by ${run.label}`);
}

// Returns the figure, a function that draws it, and one that picks out one run of a crowd.
function plot(problem, measure) {
  const figures = columnFigures(problem, measure), isCrowd = problem.runs.length > SHAPES.length;
  const reading = el("p", { class: "reading", "aria-live": "polite" }, "Point at the plot, tap it or use the arrow keys to read a case.");
  const picked = svg("g", {}), cursor = svg("path", { class: "cursor", d: "" });
  let scale, current = -1;
  const read = (column) => {
    current = Math.min(Math.max(column, 0), figures.length - 1);
    cursor.setAttribute("d", `M${scale.x(current + 0.5)} ${FRAME.top}V${scale.base}`);
    reading.textContent = visible(describeColumn(problem, current, measure));
  };
  const onPointer = (event) => read(Math.floor((event.clientX - canvas.getBoundingClientRect().left - FRAME.left) / scale.band));
  const onKey = (event) => {
    const column = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: Infinity }[event.key];
    if (column == null || event.altKey) return;
    read(column);
    event.preventDefault();
  };
  const canvas = svg("svg", { role: "img", "aria-label": `${measure.title} by case`, height: FRAME.height, tabindex: 0,
    pointermove: onPointer, pointerdown: onPointer, keydown: onKey });
  const node = el("figure", {}, el("figcaption", {}, el("b", {}, measure.title), worstLine(problem, measure)), canvas, reading);
  const draw = (width = canvas.clientWidth) => {
    scale = makeScale(figures, measure, width);
    canvas.replaceChildren();
    fill(canvas, { viewBox: `0 0 ${width} ${FRAME.height}` }, [drawAxes(problem, measure, scale), cursor,
      isCrowd ? drawCrowd(figures, scale) : problem.runs.map((run, series) => drawRun(run, series, measure, scale)),
      picked, drawLimit(figures, measure, scale)]);
    if (current >= 0) read(current);
  };
  const pick = (run) => {
    if (!isCrowd || !scale) return;
    picked.replaceChildren(drawRun(run, 0, measure, scale));
    reading.textContent = visible(`○ ${run.label}`);
  };
  return { node, draw, pick };
}

function plotLegend({ runs }) {
  const key = (attributes, name) => el("span", {}, svg("svg", { width: 12, height: 12 }, svg("path", attributes)), name);
  return runs.length > 1 && el("p", { class: "legend" }, runs.length > SHAPES.length
    ? [key({ class: "range", "stroke-width": 8, d: "M6 0V12" }, "least to most"), key({ class: "median", d: "M1 6H11" }, "median")]
    : runs.map((run, series) => hasRun(run) && key({ class: `series series-${series}`, d: "M6 6" + SHAPES[series] }, run.label)));
}
