import {$, make, read, request} from "./shared.js";
import {consoleOf} from "./screens.js";

const LARGEST_SCALE = 2;
const LARGEST_POINTER = 32;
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
  for (const id of ["desk", "console", "main", "running"]) $(id).replaceChildren();
  $("typed").hidden = true;
}

/** The part of the screen that has windows on it. The rest is black, but for the pointer. */
function occupied(canvas) {
  const pixels = new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer);
  const columns = new Uint16Array(canvas.width), rows = new Uint16Array(canvas.height);
  for (let at = 0; at < pixels.length; at++) {
    if ((pixels[at] & 0xffffff) === 0) continue;
    columns[at % canvas.width]++;
    rows[Math.floor(at / canvas.width)]++;
  }
  const used = count => count > LARGEST_POINTER;
  const left = columns.findIndex(used), top = rows.findIndex(used);
  return left >= 0 && top >= 0 && {left, top, width: columns.findLastIndex(used) + 1 - left, height: rows.findLastIndex(used) + 1 - top};
}

/** Scales and moves the screen so that its windows fill the pane. */
function fit() {
  const canvas = $("desk").querySelector("canvas"), pane = $("screen").getBoundingClientRect();
  const box = canvas?.width && pane.width && occupied(canvas);
  if (!box) return;
  const scale = Math.min(pane.width / box.width, pane.height / box.height, LARGEST_SCALE), px = length => `${Math.round(length * scale)}px`;
  Object.assign($("desk").style, {
    width: px(canvas.width), height: px(canvas.height),
    left: px((pane.width / scale - box.width) / 2 - box.left), top: px((pane.height / scale - box.height) / 2 - box.top),
    clipPath: `xywh(${[box.left, box.top, box.width, box.height].map(px).join(" ")})`,
  });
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
    Object.assign(new Viewer($("desk"), tunnel), {scaleViewport: true, background: "none"});
    session.timer = setInterval(() => { fit(); report(session); }, 500);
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
$("enlarge").onclick = () => $("screen").requestFullscreen();
$("typed").onkeydown = event => {
  if (event.key !== "Enter") return;
  request("live/console", {key: running.key}, $("typed").value);
  $("typed").value = "";
};
addEventListener("pagehide", stop);
