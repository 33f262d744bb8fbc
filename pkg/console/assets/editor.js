// The preview's editor shows the stored Application until a person types. Their draft then outlasts a reload of the tab.

const storedText = () => document.getElementById("editor").dataset.stored;
const textArea = () => document.querySelector("#editor textarea");

// A draft has its text, and the stored text that it began with.
const readDraft = () => JSON.parse(sessionStorage.getItem(location.href));

// shown has what each editor was last filled with, so that nothing typed since is replaced.
const shown = new WeakMap();

export function saveDraft() {
  const began = readDraft()?.began ?? storedText();
  sessionStorage.setItem(location.href, JSON.stringify({ began, text: textArea().value }));
}

export function discardDraft() {
  sessionStorage.removeItem(location.href);
  textArea().value = storedText();
  shown.set(textArea(), textArea().value);
  document.getElementById("answer").classList.add("outdated");
  refreshEditor();
}

// refreshEditor does nothing on a page that has none.
export function refreshEditor() {
  const area = textArea();
  if (!area) {
    return;
  }
  const draft = readDraft();
  const isUntouched = area.value === (shown.get(area) ?? "");
  if (isUntouched) {
    area.value = draft?.text ?? storedText();
    shown.set(area, area.value);
  }
  document.getElementById("superseded").hidden = !draft || draft.began === storedText() || storedText() === "";
}
