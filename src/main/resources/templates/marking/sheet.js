import {$, make} from "./shared.js";

const KEYS = "1234567890qwertyuiopasdfghjkxbm";

const ticksOf = item => item.items.length ? item.items.flatMap(ticksOf) : [item];

/** The ids that a tick of this one takes away. */
const rivals = (items, id, oneOf) => items.flatMap(item =>
  ticksOf(item).some(tick => tick.id === id) ? rivals(item.items, id, item.one_of) : oneOf ? ticksOf(item).map(tick => tick.id) : []);

const describe = value => value.points ?? (value.ticks ? value.ticks.join(", ") || "nothing ticked" : "withdrawn");

/**
 * Draws the marks of a submission, and gives what each key does.
 * `save` takes a function from the submission as it then is to a slot and its new value, since entries queue up.
 */
export function showSheet(submission, save) {
  const actions = new Map();
  const taskIn = (now, task) => now.tasks.find(one => one.id === task.id);
  const setTask = (task, value) => save(now => [taskIn(now, task).slot, value]);
  const numberIn = field => field.value === "" ? null : Number(field.value);

  const toggle = (task, id) => save(now => {
    const slot = taskIn(now, task).slot, ticks = slot.value?.ticks ?? [];
    const gone = [id, ...rivals(task.items, id, false)];
    const known = task.items.flatMap(ticksOf).map(tick => tick.id);
    return [slot, {ticks: [...ticks.filter(one => known.includes(one) && !gone.includes(one)), ...ticks.includes(id) ? [] : [id]]}];
  });

  /** Who entered it, and a way to settle a dispute or to confirm a mark of an earlier submission. */
  const standing = slot => (slot.disputed || slot.outdated) && make("div", {className: "bad"},
    slot.disputed ? "Markers differ. Keep: " : "Given to an earlier submission. Confirm: ",
    slot.entries.map(entry => make("button", {onclick: () => save(() => [slot, entry.value])}, `${entry.marker}: ${describe(entry.value)}`)));

  function itemView(task, item) {
    if (item.items.length) {
      const rule = [item.one_of && "one of", item.points !== null && `at most ${item.points}`].filter(Boolean).join(", ");
      return make("div", {}, make("div", {className: "soft"}, item.title, rule && ` (${rule})`), make("div", {className: "group"}, item.items.map(inner => itemView(task, inner))));
    }
    const key = KEYS[actions.size];
    actions.set(key, () => toggle(task, item.id));
    const rescore = event => confirm(`Make “${item.title}” worth ${event.target.value || "the rubric's points"} for everyone who has it?`)
      ? save(() => [item.slot, {points: numberIn(event.target)}]) : event.target.value = item.points;
    return make("div", {}, make("div", {className: "row item"},
      make("label", {className: "grow"}, key && make("kbd", {}, key),
        make("input", {type: "checkbox", id: `tick-${task.id}-${item.id}`, checked: Boolean(task.slot.value?.ticks?.includes(item.id)), onchange: () => toggle(task, item.id)}), item.title),
      make("input", {type: "number", step: "any", id: `points-${task.id}-${item.id}`, value: item.points, ariaLabel: `Points for ${item.title}, for everyone`, onchange: rescore})), standing(item.slot));
  }

  const taskView = task => make("div", {},
    make("h3", {className: "row"}, make("span", {className: "grow"}, task.title, " ", make("small", {className: "soft"}, task.slot.value && task.slot.entries.at(-1).marker)),
      make("input", {type: "number", step: "any", id: `mark-${task.id}`, value: task.score ?? "", placeholder: "–", ariaLabel: `Points for ${task.title}`, onchange: event => setTask(task, {points: numberIn(event.target)})}), `/ ${task.max}`),
    standing(task.slot), task.items.map(item => itemView(task, item)));

  function withReason(id, title, slot, shown) {
    const points = make("input", {type: "number", step: "any", id: `mark-${id}`, value: slot.value?.points ?? "", placeholder: shown ?? "", ariaLabel: title});
    const reason = make("input", {className: "grow", id: `reason-${id}`, value: slot.value?.text ?? "", placeholder: "Reason, then Enter", ariaLabel: `Reason: ${title}`});
    const onkeydown = event => {
      if (event.key === "Enter") save(() => [slot, points.value === "" ? {} : {points: numberIn(points), text: reason.value}]);
    };
    return make("div", {}, make("span", {className: "soft"}, title), make("div", {className: "row", onkeydown}, points, reason), standing(slot));
  }

  const focused = document.activeElement.id;
  $("name").textContent = submission.name || submission.id;
  $("id").textContent = submission.name ? submission.id : "";
  $("score").replaceChildren(`${submission.score ?? "–"} `, make("small", {}, `/ ${submission.max}`));
  $("warnings").replaceChildren(...submission.warnings.map(warning => make("p", {className: "bad lines"}, warning)));
  $("tasks").replaceChildren(...submission.tasks.filter(task => task.by_hand).map(taskView));
  $("comments").replaceChildren(...submission.comments.map(slot => make("div", {}, make("div", {className: "row"},
    make("span", {className: "grow lines"}, make("span", {className: "soft"}, slot.value.place.split("/").at(-1), " "), slot.value.text),
    make("button", {ariaLabel: "Remove this comment", onclick: () => save(() => [slot, {}])}, "×")), standing(slot))));
  $("overrides").replaceChildren(...submission.tasks.filter(task => !task.by_hand).map(task => withReason(task.id, `${task.title} (of ${task.max})`, task.slot, task.score)),
    withReason("adjustment", "Add to the score, or take from it", submission.adjustment));
  if (focused) $(focused)?.focus();

  return actions.set("z", () => submission.tasks.filter(task => task.by_hand).forEach(task => save(now => {
    const {slot, score} = taskIn(now, task);
    return score === null && !slot.disputed ? [slot, task.items.length ? {ticks: []} : {points: 0}] : [];
  })));
}
