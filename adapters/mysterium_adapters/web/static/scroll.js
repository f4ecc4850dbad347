// Holds one message still on the screen while pictures load and panels change around it.

const GAP = 8; // px above a message that is brought to the top
const GLIDE = 350; // ms
const calm = matchMedia("(prefers-reduced-motion: reduce)");

export class Scroll {
  #box;
  #list;
  #anchor = null; // an element and its distance from the top; with none, the end is held
  #expected = 0;

  constructor(box, onMove) {
    this.#box = box;
    this.#list = box.firstElementChild;
    const sizes = new ResizeObserver(() => {
      this.restore();
      onMove(false);
    });
    sizes.observe(box);
    sizes.observe(this.#list);
    box.addEventListener("scroll", () => onMove(this.#noticeReader()));
  }

  get atEnd() {
    const box = this.#box;
    return box.scrollHeight - box.scrollTop - box.clientHeight < 60;
  }

  // -1 if it is above the screen, 1 if below, and 0 if at least `enough` px of it show.
  where(element, enough = 40) {
    const [box, its] = [this.#box.getBoundingClientRect(), element.getBoundingClientRect()];
    const needed = Math.min(enough, its.height - 1);
    if (its.bottom - box.top < needed) return -1;
    return box.bottom - its.top < needed ? 1 : 0;
  }

  gapAbove(element) {
    return element.offsetTop - this.#box.scrollTop;
  }

  // Brings it as near the top as the messages below allow, now and as more arrive.
  show(element, glide = true) {
    const from = this.gapAbove(element);
    const anchor = (this.#anchor = { element, offset: GAP });
    if (!glide || calm.matches || document.hidden) return this.restore();
    const started = performance.now();
    const step = () => {
      if (this.#anchor !== anchor) return;
      const left = 1 - Math.min(1, (performance.now() - started) / GLIDE);
      anchor.offset = GAP + (from - GAP) * left ** 3;
      this.restore();
      if (left) requestAnimationFrame(step);
    };
    step();
  }

  toEnd() {
    this.#anchor = null;
    this.restore();
  }

  // Stay on this, or on what is at the top of the screen, whatever changes around it.
  hold(element) {
    const top = this.#box.scrollTop;
    element ??= [...this.#list.children].find((e) => e.offsetTop + e.offsetHeight > top);
    this.#anchor = element ? { element, offset: element.offsetTop - top } : null;
  }

  restore() {
    const box = this.#box;
    if (this.#anchor && !this.#anchor.element.offsetParent) this.hold();
    const anchor = this.#anchor;
    const wanted = anchor ? anchor.element.offsetTop - anchor.offset : box.scrollHeight;
    // Setting it needlessly would stop a flick on a phone.
    if (Math.abs(box.scrollTop - wanted) >= 1) box.scrollTop = wanted;
    this.#expected = box.scrollTop;
  }

  #noticeReader() {
    if (Math.abs(this.#box.scrollTop - this.#expected) < 2) return false;
    this.#expected = this.#box.scrollTop;
    if (this.atEnd) this.#anchor = null;
    else this.hold();
    return true;
  }
}
