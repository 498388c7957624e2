export const $ = (id) => document.getElementById(id);

// Every element is built here, and strings become text nodes, so nothing that
// a member or the bot wrote is ever read as HTML. Falsy children are left out.
export function el(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat().filter(Boolean));
  return element;
}

export const classes = (flags) => Object.keys(flags).filter((name) => flags[name]).join(" ");

export function avatar(name) {
  const element = el("span", { className: "avatar", ariaHidden: "true" }, name[0].toUpperCase());
  element.style.setProperty("--hue", (name.charCodeAt(0) * 72) % 360);
  return element;
}
