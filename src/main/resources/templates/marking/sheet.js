import {$, make, markerName} from "./shared.js";
import {draftsOf} from "./drafts.js";

export const KEYED_ITEMS = 9;

const ticksOf = item => item.items.length ? item.items.flatMap(ticksOf) : [item];

/** The items in the order of the sheet, each with its task. */
export const itemsOf = submission => submission.tasks.filter(task => task.by_hand).flatMap(task => task.items.flatMap(ticksOf).map(item => ({task, item})));

/** The ids that a tick of this one takes away. */
const rivals = (items, id, oneOf) => items.flatMap(item =>
  ticksOf(item).some(tick => tick.id === id) ? rivals(item.items, id, item.one_of) : oneOf ? ticksOf(item).map(tick => tick.id) : []);

const slotOf = task => now => now.tasks.find(one => one.id === task.id).slot;

/** A change that sets one tick, and keeps the others and any typed number. */
export const ticking = (task, id, ticked) => ({
  slot: slotOf(task),
  value(before) {
    const gone = [id, ...ticked ? rivals(task.items, id, false) : []];
    const known = task.items.flatMap(ticksOf).map(tick => tick.id);
    const kept = (before?.ticks ?? []).filter(one => known.includes(one) && !gone.includes(one));
    return {ticks: ticked ? [...kept, id] : kept, points: before?.points ?? null};
  },
});

/** Changes that mark the tasks that nobody has marked, with nothing ticked. */
export const markingTheRest = submission => submission.tasks
  .filter(task => task.by_hand && task.score === null && !task.slot.disputed)
  .map(task => ({slot: slotOf(task), value: () => task.items.length ? {ticks: []} : {points: 0}}));

const numberIn = field => field.value === "" ? null : Number(field.value);

/**
 * Draws the marks of a submission.
 * @param firstKeyed the position of the item that the key 1 ticks
 * @param save takes a change: its slot in the submission as it is by then, and its value from the one that it builds on
 */
export function showSheet(submission, firstKeyed, save) {
  const drafts = draftsOf(submission.id);
  const items = itemsOf(submission).map(({item}) => item);
  const field = (id, saved, properties) => make("input", {id, value: drafts.get(id) ?? saved ?? "", ...properties});
  const numberField = (id, saved, properties) => field(id, saved, {type: "number", step: "any", ...properties});
  const sameSlot = slot => now => slotsOf(now).find(one => JSON.stringify(one.subject) === JSON.stringify(slot.subject)) ?? slot;
  const set = (slot, value, ...fields) => save({slot: sameSlot(slot), value: () => value, fields});

  /** While markers differ, each sees their own. */
  const shown = slot => slot.disputed ? slot.entries.findLast(entry => entry.marker === markerName())?.value : slot.value;

  const describe = value => [value.points, ...(value.ticks ?? []).map(id => items.find(item => item.id === id)?.title ?? id)]
    .filter(part => part !== null).join(", ") || (value.ticks ? "nothing ticked" : value.text || "withdrawn");

  /** A way to settle a dispute, or to confirm a mark of an earlier submission. */
  const standing = slot => (slot.disputed || slot.outdated) && make("div", {className: "bad settle"},
    slot.disputed ? "Markers differ, and neither counts. Keep: " : "Given to an earlier submission. Confirm: ",
    slot.entries.map(entry => make("button", {onclick: () => save({slot: () => slot, value: () => entry.value, settles: true})}, `${entry.marker}: ${describe(entry.value)}`)));

  function itemView(task, item) {
    if (item.items.length) {
      const rule = [item.one_of && "one of", item.points !== null && `at most ${item.points}`].filter(Boolean).join(", ");
      return make("div", {}, make("div", {className: "soft"}, item.title, rule && ` (${rule})`), make("div", {className: "group"}, item.items.map(inner => itemView(task, inner))));
    }
    const key = items.indexOf(item) - firstKeyed + 1, id = `${task.id}-${item.id}`;
    function rescore({target}) {
      if (confirm(`Make “${item.title}” worth ${target.value || "the rubric's points"} for everyone who has it?`)) return set(item.slot, {points: numberIn(target)}, target.id);
      drafts.delete(target.id);
      target.value = item.points;
    }
    return make("div", {}, make("div", {className: "row item"},
      make("label", {className: "grow"}, make("kbd", {className: key >= 1 && key <= KEYED_ITEMS ? "keyed" : "unkeyed"}, key >= 1 && key <= KEYED_ITEMS ? key : 0),
        make("input", {type: "checkbox", id: `tick-${id}`, checked: Boolean(shown(task.slot)?.ticks?.includes(item.id)), onchange: event => save(ticking(task, item.id, event.target.checked))}), item.title),
      numberField(`points-${id}`, item.points, {ariaLabel: `Points for ${item.title}, for everyone`, onchange: rescore})), standing(item.slot));
  }

  const taskView = task => make("div", {},
    make("h3", {className: "row"}, make("span", {className: "grow"}, task.title, " ", make("small", {className: "soft"}, task.slot.value && task.slot.entries.at(-1).marker)),
      numberField(`mark-${task.id}`, task.score, {placeholder: "–", ariaLabel: `Points for ${task.title}`, onchange: ({target}) => set(task.slot, {points: numberIn(target)}, target.id)}), `/ ${task.max}`),
    standing(task.slot), task.items.map(item => itemView(task, item)));

  /** @param allows asks the marker, if the number is a surprising one */
  function withReason(id, title, slot, placeholder, allows = () => true) {
    const points = numberField(`mark-${id}`, shown(slot)?.points, {placeholder: placeholder ?? "", ariaLabel: title});
    const reason = field(`reason-${id}`, shown(slot)?.text, {className: "grow", placeholder: "Reason, then Enter", ariaLabel: `Reason: ${title}`});
    function send() {
      if (points.value === "") set(slot, {}, points.id, reason.id);
      else if (allows(numberIn(points))) set(slot, {points: numberIn(points), text: reason.value}, points.id, reason.id);
    }
    // Enter makes a change too, but only once, and a refused entry is sent again by it.
    const onkeydown = event => {
      if (event.key === "Enter" || (event.key === "Tab" && event.target === reason && reason.value && points.value && (drafts.has(reason.id) || drafts.has(points.id)))) send();
    };
    return make("div", {}, make("span", {className: "soft"}, title), make("div", {className: "row", onkeydown}, points, reason), standing(slot));
  }

  const adjustment = (id, title, slot, score) => withReason(id, title, slot, "", points => {
    const total = Math.round(100 * (score - (slot.value?.points ?? 0) + points)) / 100;
    return (total >= 0 && total <= submission.max) || confirm(`That makes ${total} of ${submission.max}. Go on?`);
  });

  const releaseView = slot => make("div", {className: submission.state === "held" ? "bad" : "soft"}, make("p", {className: "lines"}, `Held: ${submission.hold}`),
    submission.state === "held"
      ? make("button", {id: "release", onclick: () => set(slot, {text: "released"})}, "I have looked: release this mark")
      : make("p", {}, `Released by ${slot.entries.at(-1)?.marker}. `, make("button", {onclick: () => set(slot, {})}, "Hold it again")));

  const focused = document.activeElement, caret = [focused.selectionStart, focused.selectionEnd];
  const automatic = submission.tasks.filter(task => !task.by_hand);
  $("name").textContent = submission.name || submission.id;
  $("id").textContent = submission.name ? submission.id : "";
  $("score").replaceChildren(`${submission.score ?? "–"} `, make("small", {}, `/ ${submission.max}`));
  $("state").textContent = submission.state;
  $("warnings").replaceChildren(submission.hold ? releaseView(submission.release) : "", ...submission.warnings.map(warning => make("p", {className: "bad lines"}, warning)));
  $("tasks").replaceChildren(...submission.tasks.filter(task => task.by_hand).map(taskView));
  $("comments").replaceChildren(...submission.comments.map(slot => make("div", {}, make("div", {className: "row"},
    make("span", {className: "grow lines"}, make("span", {className: "soft"}, slot.value.place.split("/").at(-1), " "), slot.value.text),
    make("button", {ariaLabel: "Remove this comment", onclick: () => set(slot, {})}, "×")), standing(slot))));
  $("overrides").replaceChildren(...automatic.map(task => withReason(task.id, `${task.title} (of ${task.max})`, task.slot, task.score)),
    adjustment("adjustment", submission.members.length ? "Add to the team's score, or take from it" : "Add to the score, or take from it", submission.adjustment, submission.score),
    ...submission.members.map(member => adjustment(`member-${member.id}`, `For ${member.name} alone, who has ${member.score ?? "–"}`, member.adjustment, member.score)));
  if ([...automatic.map(task => task.slot), submission.adjustment, ...submission.members.map(member => member.adjustment)].some(slot => slot.value || slot.disputed)) $("more").open = true;
  if (focused.id && !focused.isConnected && $(focused.id)) {
    $(focused.id).focus();
    if (caret[0] !== null && caret[0] !== undefined) $(focused.id).setSelectionRange(...caret);
  }
}

export const slotsOf = submission => [
  ...submission.tasks.map(task => task.slot), ...itemsOf(submission).map(({item}) => item.slot), ...submission.comments,
  submission.adjustment, submission.release, ...submission.members.map(member => member.adjustment)];
