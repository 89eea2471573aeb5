import {$, make, read} from "./shared.js";

const MOST_FOUND = 200;
let files = [], loaded, comments = [], choose;

const placeOf = (file, number) => `${file.name}:${number}`;

const codeOf = pieces => pieces.map(piece => piece.textContent).join("").trim().slice(0, 300);

/** The highlighter escapes the text and marks it up as a whole; this cuts its result into lines. */
function highlighted(file) {
  const whole = make("template");
  whole.innerHTML = hljs.highlight(file.text, {language: file.name.endsWith(".java") && file.text.length < 300000 ? "java" : "plaintext"}).value;
  const lines = [[]];
  const texts = document.createTreeWalker(whole.content, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    texts.currentNode.data.split("\n").forEach((piece, index) => {
      if (index > 0) lines.push([]);
      lines.at(-1).push(make("span", {className: texts.currentNode.parentElement?.className ?? ""}, piece));
    });
  }
  return lines;
}

function showFile(chosenLine) {
  const file = files[$("file").selectedIndex];
  if (!file) {
    $("code").replaceChildren(make("p", {className: "soft"}, "These results hold no source of this submission."));
    return;
  }
  const page = document.createDocumentFragment();
  highlighted(file).forEach((pieces, index) => {
    const place = placeOf(file, index + 1);
    const line = make("div", {className: index + 1 === chosenLine ? "line chosen" : "line", onclick: () => getSelection().isCollapsed && select(line, place, pieces)},
      make("button", {title: "Comment on this line", tabIndex: -1}, index + 1), pieces);
    // After a resubmission the line may have other code, and the comment then stands only in the sheet.
    page.append(line, ...comments.filter(one => one.place === place && one.code === codeOf(pieces)).map(one => make("div", {className: "said"}, one.text)));
  });
  $("code").replaceChildren(page);
  document.querySelector(".line.chosen")?.scrollIntoView({block: "center"});
}

function select(line, place, pieces) {
  document.querySelector(".line.chosen")?.classList.remove("chosen");
  line.classList.add("chosen");
  choose({place, code: codeOf(pieces)});
}

function search() {
  const words = $("find").value.toLowerCase();
  const hits = !words ? [] : files.flatMap((file, at) => file.text.split("\n")
    .flatMap((text, index) => text.toLowerCase().includes(words) ? [{file, at, number: index + 1, text}] : []));
  $("found").replaceChildren(...hits.slice(0, MOST_FOUND).map(hit => make("button", {onclick() { $("file").selectedIndex = hit.at; showFile(hit.number); }},
    make("span", {className: "soft"}, placeOf(hit.file, hit.number).split("/").at(-1), " "), hit.text.trim().slice(0, 200))),
    words && hits.length === 0 ? "Not found." : hits.length > MOST_FOUND ? `And ${hits.length - MOST_FOUND} more.` : "");
}

/** @param onLine is told of the line that the marker picks for a comment */
export async function showSource(submission, onLine) {
  const said = submission.comments.map(slot => slot.value).filter(Boolean);
  const changed = JSON.stringify(said) !== JSON.stringify(comments);
  [comments, choose] = [said, onLine];
  const wanted = `${submission.id} ${submission.work}`;
  if (loaded !== wanted) {
    files = await read("sources", {id: submission.id});
    loaded = wanted;
    const main = `/${submission.windows?.main.split(".").at(-1)}.java`;
    $("file").replaceChildren(...files.map(file => make("option", {selected: file.name.endsWith(main)}, file.name)));
    search();
    showFile();
  } else if (changed) {
    const scrolled = $("code").scrollTop;
    showFile();
    $("code").scrollTop = scrolled;
  }
}

$("file").onchange = () => showFile();
$("find").oninput = search;
$("find").onkeydown = event => { if (event.key === "Enter") $("found").querySelector("button")?.click(); };
