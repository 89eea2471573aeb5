import {$, address, make, markerName, notify, read, request} from "./shared.js";
import {anyDrafts, draftsOf} from "./drafts.js";
import {found, offerShares, shareOf, showList} from "./list.js";
import {showScreens} from "./screens.js";
import {KEYED_ITEMS, itemsOf, markingTheRest, showSheet, slotsOf, ticking} from "./sheet.js";
import {showSource} from "./source.js";
import * as live from "./live.js";

const VIEWS = ["screens", "source", "result"];
const PAUSE_BETWEEN_LOOKS = 1500;
let course, submission, view = "screens", firstKeyed = 0, drawn, lastFailure, queue = Promise.resolve(), waiting = 0, pointerUp = Promise.resolve();

/** The entries that this marker has knowingly had before them. A change builds on these and the marker's own, and disputes any other. */
let seen = new Set();
const see = (shown = submission) => shown && slotsOf(shown).forEach(slot => slot.entries.forEach(entry => seen.add(entry.id)));

/** This marker's entries, the last on top, to take back. */
const made = [];

/** Everything that changes or opens a submission waits its turn, so that fast typing keeps its order on a slow line. */
function inTurn(step) {
  $("saving").hidden = ++waiting < 2;
  return queue = queue.then(step).then(() => notify("step"), failure => notify("step", (lastFailure = failure).message))
    .then(() => { if (--waiting === 0) $("saving").hidden = true; });
}

/** Keys that were typed ahead of a step that failed were meant for another submission. */
function afterKey(step) {
  const before = lastFailure;
  inTurn(() => before === lastFailure ? step() : Promise.reject(lastFailure));
}

const listClass = () => showList(course, submission?.id, id => inTurn(() => open(id)));

function takeClass(fresh) {
  course = fresh;
  notify("results", course.trouble);
  listClass();
}

const askForClass = () => read("class", {marker: markerName(), id: submission?.id ?? ""});

async function draw() {
  // A box that is replaced between the press and the release of a button would lose the click.
  await pointerUp;
  const state = JSON.stringify([submission, firstKeyed]);
  const {id, type} = document.activeElement;
  // A field that is replaced forgets that it has been edited.
  const typing = type === "number" && $("tasks").dataset.of === submission.id && draftsOf(submission.id).has(id);
  if (state === drawn || typing) return;
  drawn = state;
  $("tasks").dataset.of = submission.id;
  showSheet(submission, firstKeyed, saveFromSheet);
  $("undo").disabled = made.length === 0;
}

async function take(fresh) {
  const before = submission;
  submission = fresh;
  if (JSON.stringify(before) === JSON.stringify(fresh)) return draw();
  if (before?.id !== fresh.id) showComment();
  if (before?.id !== fresh.id || before.work !== fresh.work) live.stop();
  if (JSON.stringify([before?.id, before?.windows]) !== JSON.stringify([fresh.id, fresh.windows])) showScreens(fresh);
  await draw();
  await fillView();
}

async function fillView() {
  if (view === "source") await showSource(submission, chooseLine);
  if (view === "live") live.ensureStarted(submission.id);
  if (view === "result") $("result").replaceChildren(make("iframe", {sandbox: "", title: "The result", src: address("result", {id: submission.id})}));
}

/** The view changes at once, so that what is typed next can go into it. */
function showView(wanted) {
  view = wanted;
  document.querySelectorAll("[role=tab]").forEach(tab => $(tab.dataset.view).hidden = !(tab.ariaSelected = tab.dataset.view === view));
  inTurn(() => submission && fillView());
}

function showComment() {
  const drafts = draftsOf(submission.id);
  $("comment").value = drafts.get("comment") ?? "";
  $("place").textContent = lines.has(submission.id) ? `On ${lines.get(submission.id).place.split("/").at(-1)}` : "";
}

/** By submission, the source line that its next comment is on. */
const lines = new Map();

function chooseLine(line) {
  lines.set(submission.id, line);
  showComment();
  $("comment").focus();
}

async function open(id) {
  const fresh = await read("submission", {id});
  firstKeyed = 0;
  $("more").open = false;
  drawn = undefined;
  seen = new Set();
  see(fresh);
  await take(fresh);
  history.replaceState(null, "", `#${encodeURIComponent(id)}`);
  takeClass(await askForClass());
  $("list").querySelector("[aria-current=true]")?.scrollIntoView({block: "nearest"});
}

/** Gives whether it was saved. The notice of a failure stays until the same subject is saved. */
async function send(id, entry) {
  const about = JSON.stringify(entry.subject.kind === "COMMENT" ? id : entry.subject);
  try {
    await request("entry", {id}, JSON.stringify({marker: markerName(), ...entry}));
    notify(about);
    return true;
  } catch (failure) {
    notify(about, `Not saved for ${id}: ${failure.message}`);
    return false;
  }
}

async function save(change) {
  const {id, work} = submission, slot = change.slot(submission);
  const basis = slot.entries.filter(entry => change.settles || entry.marker === markerName() || (!slot.disputed && seen.has(entry.id)));
  const entry = {id: crypto.randomUUID(), work, subject: slot.subject, value: change.value(basis.at(-1)?.value), over: basis.map(one => one.id)};
  if (await send(id, entry)) {
    made.push({submission: id, entry});
    change.fields?.forEach(field => draftsOf(id).delete(field));
    change.saved?.();
  }
  drawn = undefined;
  await take(await read("submission", {id}));
}

function saveFromSheet(change) {
  const id = submission.id;
  inTurn(async () => {
    if (id !== submission.id) await open(id);
    await save(change);
  });
}

async function undo() {
  const last = made.at(-1);
  if (!last) return;
  if (await send(last.submission, {...last.entry, id: crypto.randomUUID(), value: {}, over: [], undoes: last.entry.id})) made.pop();
  await open(last.submission);
}

async function step(by, wanted = () => true) {
  takeClass(await askForClass());
  const rows = shareOf(course), at = rows.findIndex(row => row.id === submission?.id);
  const next = rows.map((_, index) => rows.at((at + by * (index + 1)) % rows.length)).find(wanted);
  if (!next) throw new Error("Nothing in your share is waiting, but for what others have open.");
  await open(next.id);
}

async function moveKeys(by) {
  const first = firstKeyed + by * KEYED_ITEMS;
  if (first >= 0 && first < itemsOf(submission).length) firstKeyed = first;
  await draw();
  [...document.querySelectorAll(".keyed")].reverse().forEach(key => key.scrollIntoView({block: "nearest"}));
}

async function pressDigit(digit, ticked) {
  if (digit === 0) {
    for (const change of ticked ? markingTheRest(submission) : []) await save(change);
    return;
  }
  const keyed = itemsOf(submission)[firstKeyed + digit - 1];
  if (keyed) await save(ticking(keyed.task, keyed.item.id, ticked));
}

const COMMANDS = new Map(Object.entries({
  n: () => afterKey(() => step(1, row => (!row.marked || row.unsettled) && !Object.hasOwn(course.open, row.id))),
  ArrowRight: () => inTurn(() => step(1)),
  ArrowLeft: () => inTurn(() => step(-1)),
  ArrowDown: () => afterKey(() => moveKeys(1)),
  ArrowUp: () => inTurn(() => moveKeys(-1)),
  v: () => showView(VIEWS[(VIEWS.indexOf(view) + 1) % VIEWS.length]),
  l: () => showView("live"),
  c: () => $("comment").focus(),
  "/": () => { showView("source"); $("find").focus(); },
}));

addEventListener("keydown", event => {
  if (event.key === "Escape") document.activeElement.blur();
  if (event.altKey || event.repeat || event.target.matches("input:not([type=checkbox]), select, canvas")) return;
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
  if (event.ctrlKey || event.metaKey) {
    if (event.key !== "z") return;
    event.preventDefault();
    inTurn(undo);
  } else if (COMMANDS.has(event.key)) {
    event.preventDefault();
    COMMANDS.get(event.key)();
  } else if (digit) {
    afterKey(() => pressDigit(Number(digit), !event.shiftKey));
  } else if (/^\p{L}$/u.test(event.key) || event.key === "Process") {
    // Any other letter starts a comment, so that no digit in what follows ticks anything.
    $("comment").focus();
  }
});

const sheet = document.querySelector("aside");
sheet.addEventListener("pointerdown", () => {
  see();
  pointerUp = new Promise(resolve => ["pointerup", "pointercancel"].forEach(end => addEventListener(end, () => setTimeout(resolve), {once: true})));
});
sheet.addEventListener("input", ({target}) => {
  if (target.type === "number") see();
  if (target.type !== "checkbox") draftsOf(submission.id).set(target.id, target.value);
});

$("comment").onkeydown = event => {
  if (event.key !== "Enter" || event.isComposing || !$("comment").value.trim()) return;
  const {id} = submission, value = {text: $("comment").value, ...lines.get(id)};
  $("comment").blur();
  saveFromSheet({
    slot: () => ({subject: {kind: "COMMENT", submission: id, name: crypto.randomUUID()}, entries: []}),
    value: () => value,
    saved() {
      if (draftsOf(id).get("comment") !== value.text) return;
      draftsOf(id).delete("comment");
      lines.delete(id);
      showComment();
    },
  });
};
$("undo").onclick = () => inTurn(undo);
$("marker").value = localStorage.marker ?? "";
$("marker").onchange = () => localStorage.marker = $("marker").value;
$("marker").onkeydown = event => { if (event.key === "Enter") $("marker").blur(); };
$("share").onchange = () => { sessionStorage.share = $("share").value; $("share").blur(); inTurn(() => open(shareOf(course)[0]?.id ?? submission.id)); };
$("student").oninput = listClass;
$("student").onkeydown = event => {
  const [first] = found(course);
  if (event.key !== "Enter" || !first) return;
  $("student").value = "";
  $("student").blur();
  inTurn(() => open(first.id));
};
$("tabs").onclick = event => event.target.dataset.view && showView(event.target.dataset.view);
addEventListener("beforeunload", event => (waiting > 0 || anyDrafts()) && event.preventDefault());

/** Fetches what other markers and runs have changed. An answer is dropped if this marker has acted since it was asked for. */
async function look() {
  const before = queue;
  try {
    const [fresh, others] = waiting > 0 ? [] : await Promise.all([read("submission", {id: submission.id}), askForClass()]);
    if (fresh && before === queue) {
      takeClass(others);
      await take(fresh);
    }
    notify("look");
  } catch (failure) {
    notify("look", failure.message);
  }
  setTimeout(look, PAUSE_BETWEEN_LOOKS);
}

showView(view);
inTurn(async () => {
  takeClass(await askForClass());
  offerShares(course);
  const asked = decodeURIComponent(location.hash.slice(1));
  await open((course.submissions.find(row => row.id === asked) ?? shareOf(course).find(row => !row.marked) ?? course.submissions[0]).id);
  if (!markerName()) $("marker").focus();
  look();
});
