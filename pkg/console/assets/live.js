// Keeps the page current, by the event stream of its own URL. The root's data-link is "live" only while that stream is heard.

import { morph } from "./morph.js";

// The console sends a beat every five seconds.
const longestSilence = 12_000;
const retryPause = 1_000;

let stream;
let timer;

function setLink(state) {
  document.documentElement.dataset.link = state;
}

function disconnect() {
  stream?.close();
  clearTimeout(timer);
}

function lose() {
  disconnect();
  setLink("lost");
  timer = setTimeout(connect, retryPause);
}

function expectBeat() {
  clearTimeout(timer);
  timer = setTimeout(lose, longestSilence);
}

// connect follows the present URL.
export function connect() {
  disconnect();
  // A browser allows six connections to one server, which hidden tabs must not use up.
  if (document.hidden) {
    setLink("paused");
    return;
  }
  stream = new EventSource(location.href);
  stream.addEventListener("error", lose);
  stream.addEventListener("beat", expectBeat);
  stream.addEventListener("page", (event) => {
    const { title, body } = JSON.parse(event.data);
    document.title = `${title} · Wheelwright`;
    morph(document.getElementById("body"), body);
    setLink("live");
    expectBeat();
    document.dispatchEvent(new Event("redrawn"));
  });
  expectBeat();
}

document.addEventListener("visibilitychange", connect);
