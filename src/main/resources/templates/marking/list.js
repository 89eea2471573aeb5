import {$, make} from "./shared.js";
import {hasDrafts} from "./drafts.js";

const MOST_MARKERS = 8;
let listed;

const plain = text => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** The submissions that this marker has taken on. */
export function shareOf(course) {
  const [kind, which, among] = JSON.parse($("share").value || "[]");
  return course.submissions.filter((row, index) => kind === "section" ? row.section === which : kind === "part" ? index % among === which - 1 : true);
}

/** A search looks through the whole class. */
export function found(course) {
  const words = plain($("student").value).split(/\s+/).filter(Boolean);
  return words.length ? course.submissions.filter(row => words.every(word => plain([row.id, row.name, ...row.students].join(" ")).includes(word))) : shareOf(course);
}

export function offerShares(course) {
  const option = (text, ...value) => make("option", {value: JSON.stringify(value)}, text);
  const upTo = count => Array.from({length: count}, (_, index) => index + 1);
  $("share").replaceChildren(option("The whole class"),
    ...[...new Set(course.submissions.map(row => row.section))].filter(Boolean).sort().map(section => option(`Section ${section}`, "section", section)),
    ...upTo(MOST_MARKERS).slice(1).flatMap(among => upTo(among).map(part => option(`Part ${part} of ${among}`, "part", part, among))));
  $("share").value = sessionStorage.share ?? "[]";
}

export function showList(course, openId, open) {
  const share = shareOf(course), rows = found(course), done = some => some.filter(row => row.marked).length;
  const state = JSON.stringify([course, share.length, rows, openId, rows.map(row => hasDrafts(row.id))]);
  if (listed === state) return;
  listed = state;
  $("title").textContent = course.title;
  Object.assign($("progress"), {max: share.length || 1, value: done(share)});
  $("counts").textContent = `${done(share)} of ${share.length} marked` + (share.length < course.submissions.length ? `; ${done(course.submissions)} of ${course.submissions.length} in the class` : "")
    + Object.entries(course.marked_by).map(([marker, count]) => ` · ${marker}: ${count}`).join("");
  const names = course.submissions.map(row => row.name);
  const hasNamesake = row => row.name && names.indexOf(row.name) !== names.lastIndexOf(row.name);
  $("list").replaceChildren(...rows.map(row => make("button", {ariaCurrent: row.id === openId, title: row.id, onclick: () => open(row.id)},
    row.unsettled ? "⚠ " : row.marked ? "✓ " : "○ ", hasDrafts(row.id) && "✎ ", row.name || row.id, hasNamesake(row) && make("small", {}, " ", row.students[0] ?? row.id),
    Object.hasOwn(course.open, row.id) && ` (${course.open[row.id]})`)));
  $("earlier").replaceChildren(...course.comments.map(value => make("option", {value})));
}
