export const $ = id => document.getElementById(id);

/** An element. Text given as a child stays text. */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat().filter(child => child || child === 0));
  return element;
}

export const address = (path, parameters) => `${path}?${new URLSearchParams(parameters)}`;

export function notify(text) {
  $("notice").textContent = text;
  $("notice").hidden = !text;
}

export async function request(path, parameters, body, signal) {
  const response = await fetch(address(path, parameters), {method: body === undefined ? "GET" : "POST", body, signal}).catch(() => {
    throw new Error("The server does not answer, so nothing is being saved. Start mark again and open its new address.");
  });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

export const read = async (path, parameters) => (await request(path, parameters)).json();
