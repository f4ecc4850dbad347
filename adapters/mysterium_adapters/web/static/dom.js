// Elements are built from text nodes, never from markup, so people's words stay words.

export const byId = (id) => document.getElementById(id);

export const words = byId("words").dataset;

export function make(tag, className = "", ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

// What should outlast a reload of this tab. Some browsers refuse storage; the page works without.
export function recall(name, otherwise) {
  try {
    return JSON.parse(sessionStorage.getItem(`${location.pathname} ${name}`)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function keep(name, value) {
  try {
    sessionStorage.setItem(`${location.pathname} ${name}`, JSON.stringify(value));
  } catch {
    // It is kept in memory only.
  }
}
