// Run in the deck page, which scrolls down but never across: what is wrong with it as it stands.
() => {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const shown = (element) => element.checkVisibility() && !element.closest(".unseen");
  const name = (element) => element.id || element.ariaLabel || element.textContent;
  const faults = [];
  for (const control of top.querySelectorAll("a, button, input, textarea, summary")) {
    if (!shown(control)) continue;
    const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
    if (Math.min(width, height) < 43.5) faults.push(`too small to tap: ${name(control)}`);
  }
  const boxes = "html, dialog, form, section, header, #shelf, #dock, .lines, button, label, p, h2";
  for (const box of document.querySelectorAll(boxes)) {
    if (shown(box) && box.scrollWidth > box.clientWidth + 1) faults.push(`spills: ${name(box)}`);
  }
  if (document.documentElement.scrollHeight > innerHeight) faults.push("the dock is out of sight");
  return faults;
};
