// Builds the page from plain descriptions. Whatever a player typed can only ever become text.

const SVG = "http://www.w3.org/2000/svg";
const SVG_TAGS = new Set(["svg", "path"]);

/**
 * Return an element. An attribute that is false, null or undefined is left out, as is such a child.
 * `colours` sets CSS variables, and `press` is what a tap on it asks for.
 */
export function element(tag, attributes = {}, ...children) {
  const made = SVG_TAGS.has(tag) ? document.createElementNS(SVG, tag) : document.createElement(tag);
  const { colours = {}, press, ...others } = attributes;
  for (const [name, value] of Object.entries(others)) {
    if (value !== false && value !== null && value !== undefined) {
      made.setAttribute(name, value === true ? "" : value);
    }
  }
  for (const [name, value] of Object.entries(colours)) {
    made.style.setProperty(`--${name}`, value);
  }
  if (press) {
    made.dataset.press = JSON.stringify(press);
  }
  made.append(...children.flat().filter(Boolean));
  return made;
}

/** Return the class names that are wanted, from an object that says whether each is. */
export function classes(wanted) {
  return Object.keys(wanted).filter((name) => wanted[name]).join(" ");
}

/**
 * Make an element's children match these, changing as little as it can.
 * Replacing them would lose a tap whose finger is still down, and whatever is being typed.
 */
export function update(parent, children) {
  children.forEach((wanted, index) => {
    const present = parent.childNodes[index];
    if (!present) {
      parent.append(wanted);
    } else if (present.nodeName !== wanted.nodeName || present.id !== wanted.id) {
      present.replaceWith(wanted);
    } else if (present.nodeType === Node.TEXT_NODE) {
      present.data = wanted.data;
    } else {
      copyAttributes(present, wanted);
      update(present, [...wanted.childNodes]);
    }
  });
  while (parent.childNodes.length > children.length) {
    parent.lastChild.remove();
  }
}

function copyAttributes(present, wanted) {
  for (const { name } of [...present.attributes]) {
    if (!wanted.hasAttribute(name)) {
      present.removeAttribute(name);
    }
  }
  for (const { name, value } of wanted.attributes) {
    if (present.getAttribute(name) === value) {
      continue;
    }
    if (name === "style") {
      present.style.cssText = value; // the page's security policy forbids setting it as an attribute
    } else {
      present.setAttribute(name, value);
    }
  }
}
