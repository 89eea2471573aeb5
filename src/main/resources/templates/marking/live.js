import {$, make, read, request} from "./shared.js";
import {consoleOf} from "./screens.js";

let running;

/** Carries the viewer's bytes over plain requests: one long response down, and short posts up, in order. */
class Tunnel {
  binaryType = "arraybuffer"; protocol = ""; readyState = "open";
  onopen = null; onmessage = null; onerror = null; onclose = null;
  #waiting = []; #sending = false;

  constructor(key) { this.key = key; }

  async send(bytes) {
    this.#waiting.push(bytes.slice());
    if (this.#sending) return;
    this.#sending = true;
    while (this.#waiting.length) await request("live/input", {key: this.key}, new Blob(this.#waiting.splice(0))).catch(() => {});
    this.#sending = false;
  }

  async receive(response) {
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) this.onmessage({data: part.value});
  }

  close() { this.readyState = "closed"; }
}

export function stop() {
  if (running) {
    clearInterval(running.timer);
    navigator.sendBeacon(`live/stop?key=${running.key}`);
    running.abort.abort();
  }
  running = undefined;
  for (const id of ["screen", "console", "main", "running"]) $(id).replaceChildren();
  $("typed").hidden = true;
}

async function report(session) {
  const status = await read("live/status", {key: session.key}).catch(() => undefined);
  if (!status || session !== running || JSON.stringify(status) === session.shown) return;
  session.shown = JSON.stringify(status);
  $("running").textContent = status.ending || "The sample files are in the folder “samples”. Click outside the screen to use the keys again.";
  $("main").replaceChildren(...status.mains.map(main => make("option", {selected: main === status.main}, main)));
  $("console").replaceChildren(...consoleOf(status.console), status.errors && make("pre", {className: "bad"}, status.errors));
  $("typed").hidden = !status.console.reads;
}

export async function start(id, main = "") {
  stop();
  const session = running = {id, key: crypto.randomUUID(), abort: new AbortController()};
  $("running").textContent = "Building…";
  try {
    const response = await request("live/screen", {id, key: session.key, main}, "", session.abort.signal);
    const {default: Viewer} = await import("./novnc/core/rfb.js");
    if (session !== running) return;
    const tunnel = new Tunnel(session.key);
    Object.assign(new Viewer($("screen"), tunnel), {scaleViewport: true, background: "none"});
    session.timer = setInterval(() => report(session), 1000);
    await tunnel.receive(response);
    throw new Error("The program has been closed.");
  } catch (failure) {
    if (session !== running) return;
    clearInterval(session.timer);
    $("running").textContent = failure.message;
  }
}

export const ensureStarted = id => running?.id === id || start(id);

$("run").onclick = $("main").onchange = () => running && start(running.id, $("main").value);
$("typed").onkeydown = event => {
  if (event.key !== "Enter") return;
  request("live/console", {key: running.key}, $("typed").value);
  $("typed").value = "";
};
addEventListener("pagehide", stop);
