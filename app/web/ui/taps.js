// One gesture acts once, and whatever looks usable works. For a moment after a tap, the control
// under the finger rests: it is drawn faded, and takes no tap. So the rest of a double tap neither
// repeats the first, nor lands on what a closing dialog or a new turn has put in its place.

/** How many milliseconds after a press a control rests, if it is the same as was pressed. */
const SAME = 200;
/** The same, if it has come to mean something else, and if it asks to confirm that very press. */
const [CHANGED, CONFIRMING] = [450, 900];
/** Where a finger may come down again, in pixels from where it first did. */
// prettier-ignore
const WOBBLE = [[0, 0], [-12, 0], [12, 0], [0, -12], [0, 12]];
const CONTROLS = "a, button, input, label, summary";

/**
 * The control at a point, and what a tap on it would mean.
 * `data-moment` tells apart controls that look alike and do something else, as in another turn.
 * @param {number} x @param {number} y
 */
function spotAt(x, y) {
  const control = document.elementFromPoint(x, y)?.closest(CONTROLS);
  const key = control?.getAttribute("data-key");
  const meaning = JSON.stringify([
    key ?? control?.textContent,
    control?.matches("[data-confirms], [open] > summary"),
    control?.closest("[data-moment]")?.getAttribute("data-moment"),
    control?.closest("dialog")?.firstElementChild?.textContent,
  ]);
  return { x, y, control, key, meaning };
}

/** @typedef {ReturnType<typeof spotAt>} Spot */

/** A control that a redraw has replaced is the same one only if it has a `data-key`. @param {Spot} then @param {Spot} now */
const isSame = (then, now) =>
  then.meaning === now.meaning && Boolean(then.key || then.control === now.control);

/** @typedef {{time: number, spots: Spot[]}} Press */

/** A control that is meant to be tapped quickly has `data-repeats`. @param {Press | undefined} press @param {number} now */
function restingAfter(press, now) {
  return (press?.spots ?? []).flatMap((then, index) => {
    const spot = spotAt(then.x, then.y);
    const { control } = spot;
    if (!press || !control) return [];
    const actsOnce = index === 0 && control.matches(":is(a, button):not([data-repeats])");
    const ifChanged = control.matches("[data-confirms]") ? CONFIRMING : CHANGED;
    const rest = isSame(then, spot) ? (actsOnce ? SAME : 0) : ifChanged;
    return rest && now - press.time < rest ? [control] : [];
  });
}

export function dropStrayTaps() {
  /** The last press that acted. One that did not starts no rest, so tapping on always gets through. @type {Press | undefined} */
  let acted;
  /** The press under way. @type {Press & {isStray: boolean, isIdle: boolean} | undefined} */
  let pressing;
  let frame = 0;

  function showRests() {
    const now = performance.now();
    const resting = restingAfter(acted, now);
    for (const control of [...document.querySelectorAll("[data-resting]"), ...resting]) {
      control.toggleAttribute("data-resting", resting.includes(control));
    }
    frame = acted && now - acted.time < CONFIRMING ? requestAnimationFrame(showRests) : 0;
  }

  /** @param {PointerEvent} event */
  function onPress({ x, y, timeStamp: time }) {
    const spots = WOBBLE.map(([right = 0, down = 0]) => spotAt(x + right, y + down));
    const control = spots[0]?.control;
    const isStray = restingAfter(acted, time).some((each) => each === control);
    pressing = { time, spots, isStray, isIdle: !control || Boolean(control.closest(".dim")) };
  }

  /** A mouse gets no click from the browser if a redraw has replaced the control that it holds down. @param {PointerEvent} event */
  function onRelease({ x, y, pointerType, button }) {
    const [aim] = pressing?.spots ?? [];
    if (pointerType !== "mouse" || button || !aim?.control || aim.control.isConnected) return;
    const twin = spotAt(x, y);
    const click = new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 });
    if (isSame(aim, twin)) twin.control?.dispatchEvent(click);
  }

  /** @param {MouseEvent} event */
  function onClick(event) {
    const press = pressing;
    const [aim] = press?.spots ?? [];
    pressing = undefined;
    // The keyboard and screen readers click without a press, and always count.
    if (!press || !aim || event.detail === 0) return;
    if (press.isStray || !isSame(aim, spotAt(aim.x, aim.y))) {
      event.preventDefault();
      event.stopPropagation();
    } else if (!press.isIdle) {
      acted = press;
      frame ||= requestAnimationFrame(showRests);
    }
  }

  /** A held Enter would press each button that the focus moves on to. @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  }

  addEventListener("pointerdown", onPress, { capture: true });
  addEventListener("pointerup", onRelease, { capture: true });
  addEventListener("pointercancel", () => (pressing = undefined), { capture: true });
  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", onKey, { capture: true });
}
