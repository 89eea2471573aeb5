import {$, address, make} from "./shared.js";

export const consoleOf = ({crashes, printed, reads}) => [
  ...crashes.map(crash => make("pre", {className: "bad"}, crash)),
  reads && make("p", {className: "bad"}, "It reads from the console."),
  printed && make("details", {}, make("summary", {}, "It prints to the console: ", printed.slice(0, 80)), make("pre", {}, printed)),
].filter(Boolean);

const listed = (caption, labels) => labels.length > 0 && make("p", {}, make("span", {className: "soft"}, caption), labels.join(" · "));

export function showScreens({id, windows}) {
  if (!windows) {
    $("screens").replaceChildren(make("p", {className: "soft"}, "There are no screenshots: grade --screenshots takes them. Press l to run the program here."));
    return;
  }
  $("screens").replaceChildren(make("div", {},
    windows.notes.map(note => make("p", {className: "bad lines"}, note[0].toUpperCase() + note.slice(1))),
    windows.errors && make("details", {open: true}, make("summary", {className: "bad"}, "The compiler's errors"), make("pre", {}, windows.errors)),
    windows.looks.map(look => make("section", {className: "card"},
      make("h3", {}, look.pressed ? `After pressing “${look.pressed}”` : `Starting ${windows.main}`),
      look.picture ? make("img", {src: address("picture", {id, name: look.picture}), alt: look.titles.join(", ")}) : make("p", {className: "soft"}, "No window is open."),
      listed("Buttons: ", look.buttons), listed("Menus: ", look.menus), consoleOf(look.console)))));
}
