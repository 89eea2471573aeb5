import {$, address, make, notify, read, request} from "./shared.js";
import {showScreens} from "./screens.js";
import {showSheet} from "./sheet.js";
import {showSource} from "./source.js";
import * as live from "./live.js";

const VIEWS = ["screens", "source", "result"];
const MOST_MARKERS = 8;
let course, submission, view = "screens", actions = new Map(), line = {}, queue = Promise.resolve(), listed;

/** Everything that reads or changes the open submission waits its turn, so that fast typing keeps its order. */
const inTurn = step => queue = queue.then(step).catch(failure => notify(failure.message));

function mine() {
  const [kind, which, among] = JSON.parse($("share").value || "[]");
  return course.submissions.filter((row, index) => kind === "section" ? row.section === which : kind === "part" ? index % among === which - 1 : true);
}

function offerShares() {
  const option = (text, ...value) => make("option", {value: JSON.stringify(value)}, text);
  const upTo = count => Array.from({length: count}, (_, index) => index + 1);
  $("share").replaceChildren(option("The whole class"),
    ...[...new Set(course.submissions.map(row => row.section))].filter(Boolean).sort().map(section => option(`Section ${section}`, "section", section)),
    ...upTo(MOST_MARKERS).slice(1).flatMap(among => upTo(among).map(part => option(`Part ${part} of ${among}`, "part", part, among))));
  $("share").value = sessionStorage.share ?? "[]";
}

function showClass() {
  const rows = mine(), done = some => some.filter(row => row.marked).length;
  if (listed === JSON.stringify([course, rows, submission?.id])) return;
  listed = JSON.stringify([course, rows, submission?.id]);
  $("title").textContent = course.title;
  Object.assign($("progress"), {max: rows.length || 1, value: done(rows)});
  $("counts").textContent = `${done(rows)} of ${rows.length} marked` + (rows.length < course.submissions.length ? `; ${done(course.submissions)} of ${course.submissions.length} in the class` : "")
    + Object.entries(course.marked_by).map(([marker, count]) => ` · ${marker}: ${count}`).join("");
  $("list").replaceChildren(...rows.map(row => make("button", {ariaCurrent: row.id === submission?.id, title: row.id, onclick: () => inTurn(() => open(row.id))},
    row.unsettled ? "⚠ " : row.marked ? "✓ " : "○ ", row.name || row.id, Object.hasOwn(course.open, row.id) && ` (${course.open[row.id]})`)));
  $("earlier").replaceChildren(...course.comments.map(value => make("option", {value})));
  if (course.trouble) notify(course.trouble);
}

async function refreshClass() {
  course = await read("class", {marker: $("marker").value.trim(), id: submission?.id ?? ""});
  showClass();
}

function chooseLine(chosen) {
  line = chosen;
  $("place").textContent = line.place ? `On ${line.place.split("/").at(-1)}` : "";
  if (line.place) $("comment").focus();
}

async function showView(wanted) {
  view = wanted;
  document.querySelectorAll("[role=tab]").forEach(tab => $(tab.dataset.view).hidden = !(tab.ariaSelected = tab.dataset.view === view));
  if (view === "source") await showSource(submission, chooseLine);
  if (view === "live") live.ensureStarted(submission.id);
  if (view === "result") $("result").replaceChildren(make("iframe", {sandbox: "", title: "The automatic result", src: address("result", {id: submission.id})}));
}

async function reload(id) {
  submission = await read("submission", {id});
  actions = showSheet(submission, save);
}

async function open(id) {
  live.stop();
  await reload(id);
  history.replaceState(null, "", `#${encodeURIComponent(id)}`);
  chooseLine({});
  showScreens(submission);
  await showView(view);
  await refreshClass();
  $("list").querySelector("[aria-current=true]")?.scrollIntoView({block: "nearest"});
}

function save(change) {
  const id = submission.id;
  return inTurn(async () => {
    if (id !== submission.id) throw new Error(`Not saved: that entry was for ${id}, which is no longer open.`);
    const [slot, value] = change(submission);
    if (!slot) return;
    try {
      await request("entry", {id}, JSON.stringify({marker: $("marker").value, work: submission.work, subject: slot.subject, value, over: slot.over}));
      if (slot.subject.kind === "COMMENT" && slot.over.length === 0) { $("comment").value = ""; chooseLine({}); }
    } finally {
      await reload(id);
    }
    if (view === "source") await showSource(submission, chooseLine);
    await refreshClass();
  });
}

async function step(by, wanted = () => true) {
  await refreshClass();
  const rows = mine(), at = rows.findIndex(row => row.id === submission?.id);
  const next = rows.map((_, index) => rows.at((at + by * (index + 1)) % rows.length)).find(wanted);
  if (next) await open(next.id);
  else notify("Nothing in your share is waiting, but for what others have open.");
}

const nextUnmarked = () => step(1, row => (!row.marked || row.unsettled) && !Object.hasOwn(course.open, row.id));

const COMMANDS = new Map(Object.entries({
  n: nextUnmarked,
  ArrowRight: () => step(1),
  ArrowLeft: () => step(-1),
  v: () => showView(VIEWS[(VIEWS.indexOf(view) + 1) % VIEWS.length]),
  l: () => showView("live"),
  "/": () => showView("source").then(() => $("find").focus()),
}));

/** A key waits for all before it, saving too, so that it acts on the submission that is open by then. */
let keys = Promise.resolve();
addEventListener("keydown", event => {
  if (event.key === "Escape") document.activeElement.blur();
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.target.matches("input:not([type=checkbox]), select, canvas")) return;
  if (!COMMANDS.has(event.key) && !actions.has(event.key) && event.key !== "c") return;
  event.preventDefault();
  if (event.key === "c") return $("comment").focus();
  keys = keys.then(() => queue).then(() => COMMANDS.has(event.key) ? inTurn(COMMANDS.get(event.key)) : actions.get(event.key)());
});

$("comment").onkeydown = event => {
  if (event.key !== "Enter" || event.isComposing || !$("comment").value.trim()) return;
  const value = {text: $("comment").value, ...line};
  $("comment").blur();
  keys = keys.then(() => queue).then(() => save(now => [{subject: {kind: "COMMENT", submission: now.id, name: crypto.randomUUID()}, over: []}, value]));
};
$("notice").onclick = () => notify("");
$("marker").value = localStorage.marker ?? "";
$("marker").onchange = () => localStorage.marker = $("marker").value;
$("marker").onkeydown = event => { if (event.key === "Enter") $("marker").blur(); };
$("share").onchange = () => { sessionStorage.share = $("share").value; $("share").blur(); inTurn(() => open(mine()[0]?.id ?? submission.id)); };
$("tabs").onclick = event => event.target.dataset.view && inTurn(() => showView(event.target.dataset.view));

inTurn(async () => {
  await refreshClass();
  offerShares();
  const asked = decodeURIComponent(location.hash.slice(1));
  await open((course.submissions.find(row => row.id === asked) ?? mine().find(row => !row.marked) ?? course.submissions[0]).id);
  if (!$("marker").value) $("marker").focus();
  setInterval(() => inTurn(refreshClass), 4000);
});
