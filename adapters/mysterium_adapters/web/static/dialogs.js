// The enlarged picture, the invitation and the menu.

import { byId, words } from "./dom.js";

const viewer = byId("viewer");
const glass = viewer.querySelector(".glass");
const large = glass.querySelector("img");

export function enlarge(image, event) {
  Object.assign(large, { src: image.src, alt: image.alt });
  viewer.showModal();
  // On a phone the picture fills the width already, so only a closer look is an enlargement.
  zoom(image.clientWidth > 0.75 * innerWidth, spotIn(image, event));
}

function spotIn(image, event) {
  const box = image.getBoundingClientRect();
  const byPointer = event.detail > 0;
  return byPointer ? [(event.x - box.x) / box.width, (event.y - box.y) / box.height] : [0.5, 0];
}

function zoom(closer, [x, y] = [0.5, 0]) {
  viewer.classList.toggle("closer", closer);
  byId("zoom").ariaPressed = closer;
  const centre = () => {
    const left = x * large.clientWidth - glass.clientWidth / 2;
    glass.scrollTo(left, y * large.clientHeight - glass.clientHeight / 2);
  };
  large.decode().then(centre, centre);
}

const isCloser = () => viewer.classList.contains("closer");
byId("zoom").onclick = () => zoom(!isCloser());
glass.onclick = (event) => {
  if (event.target === large) zoom(!isCloser(), spotIn(large, event));
  else viewer.close();
};

const link = byId("link");
link.value = location.origin + location.pathname;
link.onfocus = () => link.select();
byId("local").hidden = !["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);
byId("share").hidden = !navigator.share;
byId("share").onclick = () => navigator.share({ url: link.value }).catch(() => {});

byId("copy").onclick = async ({ target }) => {
  try {
    await navigator.clipboard.writeText(link.value);
  } catch {
    link.select(); // Plain HTTP has no clipboard, only this older way.
    if (!document.execCommand("copy")) return;
  }
  target.textContent = words.copied;
};

for (const opener of document.querySelectorAll(".invites")) {
  opener.onclick = () => {
    byId("copy").textContent = words.copy;
    byId("invite").showModal();
  };
}

byId("menu-button").onclick = () => byId("menu").showModal();

for (const sheet of [byId("menu"), byId("invite")]) {
  sheet.onclick = ({ target, x, y }) => {
    const box = sheet.getBoundingClientRect();
    const outside = x < box.left || x > box.right || y < box.top || y > box.bottom;
    if (target === sheet && outside) sheet.close();
  };
}
