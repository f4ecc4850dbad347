// Run in the page: what is wrong with the screen as it stands, and where its controls are.
() => {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const shown = (element) => element.checkVisibility({ visibilityProperty: true });
  const name = (element) => element.id || element.ariaLabel || element.textContent;
  const controls = [...top.querySelectorAll("button, select, input")]
    .filter((element) => shown(element) && !element.closest("[inert], #sheet-body, #glass"))
    .map((element) => [element, element.getBoundingClientRect()]);
  const faults = [];
  for (const box of document.querySelectorAll("html, body, main")) {
    const [across, down] = [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight];
    if (across > 0 || down > 0) faults.push(`${box.tagName} scrolls by ${across} × ${down}`);
  }
  for (const [element, { left, top, right, bottom, width, height }] of controls) {
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) {
      faults.push(`out of sight: ${name(element)}`);
    } else if (Math.min(width, height) < 24) {
      faults.push(`too small to tap: ${name(element)}`);
    } else if (!element.closest(".dreams")) {
      const under = document.elementFromPoint(left + width / 2, top + height / 2);
      if (!element.contains(under)) faults.push(`covered: ${name(element)}`);
    }
  }
  for (const words of top.querySelectorAll("#ask, #hint, #caption, .action, .card .words")) {
    const cut =
      words.scrollWidth > words.clientWidth || words.scrollHeight > words.clientHeight + 1;
    if (shown(words) && cut) faults.push(`cut off: ${words.textContent}`);
  }
  const places = controls
    .filter(([element]) => !element.closest(".thumbs, .dreams"))
    .map(([, box]) => [box.left, box.top, box.width, box.height].map(Math.round));
  return { faults, places };
};
