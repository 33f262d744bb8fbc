// Keyboard shortcuts. The dialog #keys lists them.

let previousKey;

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  const isAfterG = previousKey === "g";
  previousKey = undefined;
  if (key === "Enter" && (event.ctrlKey || event.metaKey) && target.matches("textarea")) {
    target.form.requestSubmit();
  }
  if (event.ctrlKey || event.metaKey || event.altKey || target.closest("input, select, textarea, dialog[open]")) {
    return;
  }
  previousKey = key;

  const search = document.querySelector("input[type=search]");
  if (isAfterG) {
    document.querySelector(`[data-go="${CSS.escape(key)}"]`)?.click();
  } else if (key === "/" && search) {
    event.preventDefault();
    search.select();
    search.focus();
  } else if (key === "?") {
    document.getElementById("keys").showModal();
  } else if (target.matches(".tile")) {
    moveAmongTiles(event);
  }
});

// A group of tiles is one stop for the tab key, and the arrows move within it.
function moveAmongTiles(event) {
  const group = event.target.parentElement;
  const tiles = [...group.children];
  const columns = getComputedStyle(group).gridTemplateColumns.split(" ").length;
  const at = tiles.indexOf(event.target);
  const next = { ArrowLeft: at - 1, ArrowRight: at + 1, ArrowUp: at - columns, ArrowDown: at + columns, Home: 0, End: tiles.length - 1 };
  if (event.key in next) {
    event.preventDefault();
    tiles[next[event.key]]?.focus();
  }
}
