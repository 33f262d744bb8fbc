// Asks the console for parts of a page: an action's dialog, a preview's answer and a machine's output.

import { morph } from "./morph.js";

const dialog = document.getElementById("action");

const unanswered = `<div data-key="unanswered">
  <p class="callout failing" role="alert">The console has not answered. If this was an action, look at the page before you repeat it.</p>
  <div class="buttons end in-dialog"><button type="button" data-command="close" autofocus>Close</button></div>
</div>`;

// latest has each element's last request, so that a slow answer cannot replace a later one.
const latest = new WeakMap();

// fill reports whether it has shown the answer.
async function fill(element, url, { form, accepts = () => true } = {}) {
  const request = Symbol(url);
  latest.set(element, request);
  let html = unanswered;
  try {
    const response = await fetch(url, form && { method: "POST", body: new URLSearchParams(new FormData(form)) });
    if (response.ok) {
      html = await response.text();
    }
  } catch (error) {
    console.warn(error);
  }
  if (latest.get(element) !== request || !accepts(html)) {
    return false;
  }
  morph(element, html);
  return true;
}

export async function openAction(url) {
  // The outcome of a running action must not be lost.
  if (dialog.ariaBusy) {
    dialog.showModal();
    return;
  }
  dialog.replaceChildren();
  if (await fill(dialog, url)) {
    dialog.showModal();
  }
}

// restateAction brings the dialog's command up to date with what has been typed.
export function restateAction(form) {
  if (!dialog.ariaBusy) {
    fill(dialog, `${form.action}&${new URLSearchParams(new FormData(form))}`, { accepts: isProposal });
  }
}

// A refusal would take the place of what has been typed.
const isProposal = (html) => html.trimStart().startsWith("<form");

export async function submitAction(form) {
  if (dialog.ariaBusy) {
    return;
  }
  dialog.ariaBusy = "true";
  const isShown = await fill(dialog, form.action, { form });
  dialog.ariaBusy = null;
  if (isShown) {
    // Whoever has closed the dialog meanwhile must still learn the outcome.
    dialog.showModal();
    dialog.querySelector("[autofocus]").focus();
  }
}

export async function submitPreview(form) {
  const answer = document.getElementById("answer");
  form.ariaBusy = "true";
  morph(answer, `<p class="card none">Working out the effect…</p>`);
  if (await fill(answer, form.action, { form })) {
    form.ariaBusy = null;
    answer.scrollIntoView({ block: "nearest" });
  }
}

// loaded has the URL that each element with data-load was last filled from.
const loaded = new WeakMap();

export function loadFragments({ again } = {}) {
  const isHubLost = document.querySelector(".frame.stale") !== null;
  for (const element of document.querySelectorAll("[data-load]")) {
    if (isHubLost) {
      loaded.delete(element);
    } else if (again || loaded.get(element) !== element.dataset.load) {
      loaded.set(element, element.dataset.load);
      fill(element, element.dataset.load);
    }
  }
}
