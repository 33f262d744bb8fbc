// Connects what a person does to the other modules. The console draws all pages, so nothing here knows a fleet.

import { discardDraft, refreshEditor, saveDraft } from "./editor.js";
import { loadFragments, openAction, restateAction, submitAction, submitPreview } from "./fragments.js";
import { connect } from "./live.js";
import "./keys.js";

const typingPause = 150;

const commands = {
  close: (button) => button.closest("dialog").close(),
  discard: discardDraft,
  keys: () => document.getElementById("keys").showModal(),
  reload: () => loadFragments({ again: true }),
  skip: () => document.getElementById("main").focus(),
  async copy(button) {
    await navigator.clipboard.writeText(button.previousElementSibling.textContent);
    button.textContent = "Copied";
  },
  theme() {
    const root = document.documentElement;
    const isDark = root.dataset.theme === "system" ? matchMedia("(prefers-color-scheme: dark)").matches : root.dataset.theme === "dark";
    root.dataset.theme = isDark ? "light" : "dark";
    localStorage.setItem("theme", root.dataset.theme);
  },
};

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-command], [data-action]");
  if (button?.dataset.action) {
    openAction(button.dataset.action);
  } else if (button) {
    commands[button.dataset.command](button);
  }
});

// A filter's values are the URL's parameters, so a reload or a bookmark shows the same.
function applyFilter(form) {
  const url = new URL(location);
  url.search = new URLSearchParams([...new FormData(form)].filter(([, value]) => value !== ""));
  history.replaceState(null, "", url);
  connect();
}

let typingTimer;

document.addEventListener("input", (event) => {
  const { form } = event.target;
  clearTimeout(typingTimer);
  if (form.matches("[data-filter]")) {
    typingTimer = setTimeout(applyFilter, typingPause, form);
  } else if (form.matches("#preview")) {
    saveDraft();
    // The answer was for another text.
    document.getElementById("answer").classList.add("outdated");
  } else {
    typingTimer = setTimeout(restateAction, typingPause, form);
  }
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.method === "dialog") {
    return;
  }
  event.preventDefault();
  clearTimeout(typingTimer);
  if (form.matches("[data-filter]")) {
    applyFilter(form);
  } else if (form.matches("#preview")) {
    document.getElementById("answer").classList.remove("outdated");
    submitPreview(form);
  } else {
    submitAction(form);
  }
});

function completePage() {
  refreshEditor();
  loadFragments();
}

document.addEventListener("redrawn", completePage);
completePage();
connect();
