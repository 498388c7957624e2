// Redrawing without losing the visitor's place: their focus, and what they are reading.
import { $ } from "./dom.js";

// update leaves alone the children that have not changed, and moves the focus
// from one that has to the same spot in its successor.
export function update(parent, children) {
  const focused = document.activeElement;
  const holder = [...parent.children].find((old) => old.contains(focused));
  const kept = children.map((child) => {
    const old = parent.children.namedItem(child.id);
    return old?.isEqualNode(child) ? old : child;
  });
  for (const old of [...parent.children]) {
    if (!kept.includes(old)) old.remove();
  }
  kept.forEach((child, i) => parent.children[i] === child || parent.insertBefore(child, parent.children[i] ?? null));

  const successor = holder && !holder.isConnected && parent.children.namedItem(holder.id);
  if (successor) (buttons(successor)[buttons(holder).indexOf(focused)] ?? successor).focus({ preventScroll: true });
}

const buttons = (element) => [...element.querySelectorAll(".button, .menu")];

// The log is laid out from the bottom up, so 0 is its end.
export const atNewest = () => $("scroller").scrollTop > -2;

export function scrollToNewest() {
  $("scroller").scrollTop = 0;
}

// reveal scrolls as near to the log's end as leaves the top of a message in view.
export function reveal(article) {
  scrollToNewest();
  if (article.getBoundingClientRect().top < $("scroller").getBoundingClientRect().top) article.scrollIntoView({ block: "start" });
}

const loaded = new Map();

// loadPictures lets a redrawn board swap its picture without a blank in between.
export function loadPictures(messages) {
  const pictures = messages.flatMap((message) => message.Files ?? []).filter((file) => file.Width > 0);
  for (const { URL: src } of pictures) {
    if (!loaded.has(src)) loaded.set(src, new Promise((done) => Object.assign(new Image(), { onload: done, onerror: done, src })));
  }
  return Promise.all(pictures.map((file) => loaded.get(file.URL)));
}
