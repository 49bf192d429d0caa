// What is open, and how the solutions are filtered and sorted, stands in the address after `#`.
// So it can be sent on, and it survives a reload and Back.

const SELECTION_KEYS = ["problem", "solution", "repeat", "case", "listing"];
let address = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

function addressText(fields) {
  const given = Object.entries(fields).filter(([, value]) => value);
  return "#" + new URLSearchParams(given).toString().replaceAll("%2F", "/");
}

// A solution or a case may be listed twice. `repeat` and `listing` count the earlier ones.
function selectionOf(run, result) {
  const listing = result && run.cases.filter(({ name }) => name === result.name).indexOf(result);
  return { problem: run?.problem, solution: run?.solution, repeat: run?.repeat, case: result?.name, listing };
}

function findSelected() {
  const run = report.runs.find(({ problem, solution, repeat }) =>
    problem === (address.problem ?? "") && solution === address.solution && repeat === Number(address.repeat ?? 0));
  return { run, result: run?.cases.filter(({ name }) => name === address.case)[address.listing ?? 0] };
}

// `method` is "pushState" for a step that Back undoes, or "replaceState".
function changeAddress(fields, method) {
  const text = addressText({ ...address, ...fields });
  address = Object.fromEntries(new URLSearchParams(text.slice(1)));
  try {
    history[method](null, "", text);
  } catch {
    // A sandboxed frame has no history to write to, and the page works without.
  }
}

function showSelected() {
  document.querySelector("dialog")?.dismiss();
  if (!SELECTION_KEYS.some((key) => address[key])) return;
  const { run, result } = findSelected();
  if (!run || (address.case && !result))
    openDialog("Not in this report", el("p", {}, `It has no ${run ? `case ${address.case}` : `run of ${address.solution}`}.`));
  else if (result) openDialog(...caseDialog(run, result));
  else openDialog([runBadge(run), " ", run.solution], runDetails(run));
}

function select(run, result) {
  changeAddress(selectionOf(run, result), "pushState");
  showSelected();
}

function selectionLink(run, result, ...children) {
  const follow = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    select(run, result);
  };
  return el("a", { href: addressText(selectionOf(run, result)), click: follow }, children);
}

const caseLink = (run, result) => selectionLink(run, result, `case ${result.name}`);

function openDialog(title, ...body) {
  // A drag that selects text can end outside, and that counts as a click there.
  let isPressedOutside = false, isReleasedOutside = false;
  const close = (event) => {
    event.preventDefault();
    select();
  };
  const dialog = el("dialog", {
    "aria-labelledby": "dialog-title",
    cancel: close,
    close: (event) => dialog.isConnected && close(event),
    pointerdown: (event) => (isPressedOutside = event.target === dialog),
    pointerup: (event) => (isReleasedOutside = event.target === dialog),
    click: (event) => event.target === dialog && isPressedOutside && isReleasedOutside && close(event),
  },
  el("header", {}, el("h2", { id: "dialog-title" }, title), copyButton("Copy link", () => location.href),
    el("button", { class: "close", "aria-label": "Close", autofocus: true, click: close }, "×")),
  el("div", { class: "body" }, body));
  dialog.dismiss = () => {
    dialog.close(); // which gives the focus back
    dialog.remove();
  };
  document.body.append(dialog);
  dialog.showModal();
}

function followAddress(showFiltered) {
  const show = () => {
    address = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
    showFiltered();
    showSelected();
  };
  addEventListener("popstate", show);
  show();
}
