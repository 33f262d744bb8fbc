// Brings a part of the page up to date in place, so that focus, scroll positions, selections and typed text stay.
//
// An element is matched by its data-key or id, or else by its order among those of its tag. The children of an element with
// data-keep are the browser's own, and are left alone.

// The console's templates have escaped all text in the HTML.
export function morph(element, html) {
  const parsed = document.createElement("template");
  parsed.innerHTML = html;
  morphChildren(element, parsed.content);
}

function keyOf(node) {
  const name = node.nodeType === Node.ELEMENT_NODE ? (node.dataset.key ?? node.getAttribute("id") ?? "") : "";
  return `${node.nodeName} ${name}`;
}

function morphChildren(parent, wantedParent) {
  const unmatched = Map.groupBy([...parent.childNodes].reverse(), keyOf);
  const pairs = [...wantedParent.childNodes].map((wanted) => [unmatched.get(keyOf(wanted))?.pop(), wanted]);
  for (const leftovers of unmatched.values()) {
    leftovers.forEach((node) => node.remove());
  }

  let place = parent.firstChild;
  for (const [present, wanted] of pairs) {
    // A node that moves loses the focus, so those before it make way instead.
    if (present?.contains(document.activeElement)) {
      while (place !== present) {
        place = place.nextSibling;
        place.previousSibling.remove();
      }
    }
    if (present && present === place) {
      place = place.nextSibling;
    } else {
      parent.insertBefore(present ?? wanted, place);
    }
    if (present) {
      morphNode(present, wanted);
    }
  }
}

function morphNode(present, wanted) {
  if (present.isEqualNode(wanted)) {
    return;
  }
  if (present.nodeType !== Node.ELEMENT_NODE) {
    present.nodeValue = wanted.nodeValue;
    return;
  }
  for (const name of new Set([...present.getAttributeNames(), ...wanted.getAttributeNames()])) {
    const value = wanted.getAttribute(name);
    // Whether details are open is the reader's choice.
    if (name === "open" || value === present.getAttribute(name)) {
      continue;
    }
    if (value === null) {
      present.removeAttribute(name);
    } else {
      present.setAttribute(name, value);
    }
  }
  if (!present.hasAttribute("data-keep")) {
    morphChildren(present, wanted);
  }
}
