export const $ = id => document.getElementById(id);

/** An element. Text given as a child stays text. */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat().filter(child => child || child === 0));
  return element;
}

export const address = (path, parameters) => `${path}?${new URLSearchParams(parameters)}`;

const notices = new Map();

/** Shows what is wrong with one thing, until it is called for that thing with no text. */
export function notify(about, text) {
  if (text) notices.set(about, text);
  else notices.delete(about);
  $("notice").textContent = [...new Set(notices.values())].join("\n");
  $("notice").hidden = notices.size === 0;
}

$("notice").onclick = () => [...notices.keys()].forEach(about => notify(about));

export async function request(path, parameters, body, signal) {
  const response = await fetch(address(path, parameters), {method: body === undefined ? "GET" : "POST", body, signal}).catch(() => {
    throw new Error("The server does not answer, so nothing is being saved. Start mark again and open its new address.");
  });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

export const read = async (path, parameters) => (await request(path, parameters)).json();

export const markerName = () => $("marker").value.trim();
