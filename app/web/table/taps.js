// No move can be undone, so a tap meant for one position must never play in the next.

const PAUSE = 400;

/**
 * Drops the rest of a run of taps on one control once the position has changed under it. Without
 * this, a double tap on Discard would also draw, as would drumming on the stock to hurry the computer.
 * @param {HTMLElement} root
 * @param {() => unknown} position
 */
export function dropRunOnTaps(root, position) {
  const controlOf = (/** @type {Event} */ { target }) =>
    target instanceof Element && target.closest("[data-key]")?.getAttribute("data-key");
  let last = { control: /** @type {unknown} */ (null), time: 0, meantFor: position() };
  let pressed = false;

  root.addEventListener("pointerdown", (event) => {
    const [control, time] = [controlOf(event), Date.now()];
    const runsOn = control === last.control && time - last.time < PAUSE;
    pressed = true;
    last = { control, time, meantFor: runsOn ? last.meantFor : position() };
  });
  root.addEventListener(
    "click",
    (event) => {
      // The keyboard and screen readers click without a press, and always count.
      const tapped = pressed && event.detail > 0 && controlOf(event);
      pressed = false;
      if (tapped && last.meantFor !== position()) event.stopPropagation();
    },
    { capture: true },
  );
}
