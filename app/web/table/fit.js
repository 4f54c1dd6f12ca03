// Lays out cards in the room that the styles give them. That room stays the same from move to move.

/** The side of a target that a finger hits reliably, in pixels. */
const FINGER = 44;
/** A card's height, in widths. */
const TALL = 1.4;
const ROWS = [1, 2, 3, 4, 5, 6];

/** Beside a meld, and above it for its badges, in pixels. */
const [GAP, HEADROOM] = [10, 10];
/** How much of a meld's card must show for its index, and at most does, in widths. */
const [LEAST_FAN, MOST_FAN] = [0.19, 0.32];

/** @param {{across: number, down: number, card: number}} layout */
const ease = ({ across, down, card }) => Math.min(across, down, card * 1.5, FINGER);

/**
 * A cell for each card, counted along the rows. A rank that would run over the end of a row begins the next
 * one instead, while there are cells to spare.
 * @param {string[]} kinds @param {number} columns @param {number} rows
 */
function inRows(kinds, columns, rows) {
  let [cell, spare, splits] = [0, columns * rows - kinds.length, 0];
  const cells = kinds.map((kind, place) => {
    const left = columns - (cell % columns);
    const alike = kinds.lastIndexOf(kind) + 1 - place;
    if (kinds[place - 1] !== kind && alike > left) {
      if (alike <= columns && left <= spare) [cell, spare] = [cell + left, spare - left];
      else splits++;
    }
    return cell++;
  });
  return { cells, splits };
}

/** The room inside an element, and its largest card, which the styles give as its font size. @param {HTMLElement} box */
function roomIn(box) {
  const style = getComputedStyle(box);
  const height = box.clientHeight - parseFloat(style.paddingTop);
  return { width: box.clientWidth, height, largest: parseFloat(style.fontSize) };
}

/** @param {HTMLElement} box @param {Record<string, number>} lengths In pixels. */
function apply(box, lengths) {
  for (const [name, pixels] of Object.entries(lengths)) {
    box.style.setProperty(`--${name}`, `${pixels}px`);
  }
}

/** Cards overlap to the right and downward. @param {ReturnType<typeof roomIn>} room @param {number} columns @param {number} rows */
function handLayout({ width, height, largest }, columns, rows) {
  const share = width / columns;
  // What shows of a card must hold its index, and is a finger wide before the card grows.
  const spare = share < FINGER ? share * 1.3 : width - FINGER * (columns - 1);
  const card = Math.min(largest, spare, share * 1.6, height / TALL, height / (rows * 0.88 + 0.12));
  const above = Math.max(FINGER, card * 0.88) * (rows - 1);
  const tall = Math.min(card * TALL, Math.max(card, height - above));
  const widest = Math.max(FINGER, card * 0.88);
  const across = Math.min(widest, share, columns > 1 ? (width - card) / (columns - 1) : width);
  const down =
    rows > 1 ? Math.min(Math.max(FINGER, card * 0.95), (height - tall) / (rows - 1)) : tall;
  return { card, tall, across, down };
}

/**
 * The hand has the fewest rows in which each card is a finger wide and high, or else the nearest to
 * that. They are counted for `data-room` cards, which includes those about to be drawn.
 * @param {HTMLElement} hand
 */
function fitHand(hand) {
  const room = roomIn(hand);
  const cards = /** @type {HTMLElement[]} */ ([...hand.querySelectorAll("button:enabled")]);
  const kinds = cards.map((card) => card.dataset.kind ?? "");
  const count = Number(hand.dataset.room) || 1;
  const easeIn = (/** @type {number} */ rows) =>
    ease(handLayout(room, Math.ceil(count / rows), rows));
  const rows = ROWS.reduce((best, next) => (easeIn(next) > easeIn(best) ? next : best));
  // Of the widths that fill those rows and are easiest to tap, the first that splits the fewest ranks.
  const { layout, columns, cells } = [0, 1, 2, 3]
    .map((more) => (Math.ceil(cards.length / rows) || 1) + more)
    .map((columns) => ({
      columns,
      layout: handLayout(room, columns, rows),
      ...inRows(kinds, columns, rows),
    }))
    .filter(({ columns, cells }, more) => !more || (cells.at(-1) ?? 0) >= columns * (rows - 1))
    .reduce((best, next) =>
      (ease(next.layout) - ease(best.layout) || best.splits - next.splits) > 0 ? next : best,
    );
  apply(hand, layout);
  const { card: wide, tall, across, down } = layout;
  const top = (room.height - tall - down * (rows - 1)) / 2;
  const rowOf = (/** @type {number} */ cell) => Math.floor(cell / columns);
  for (const [index, cell] of cells.entries()) {
    const card = /** @type {HTMLElement} */ (cards[index]);
    const inRow = cells.filter((each) => rowOf(each) === rowOf(cell)).length;
    const fromMiddle = (cell % columns) - (inRow - 1) / 2;
    apply(card, {
      x: (room.width - Math.max(wide, across)) / 2 + fromMiddle * across,
      y: top + rowOf(cell) * down,
    });
    card.style.setProperty("--lean", String(fromMiddle / Math.max(3, columns / 2)));
    card.classList.toggle("covered", rowOf(cell) < rows - 1 || across < wide * 0.75);
  }
}

/**
 * A meld's cards have one size, however many there are. As melds crowd in they are squared up, then
 * take another row if there is one, and at last overlap.
 * @param {HTMLElement} melds
 */
function fitMelds(melds) {
  const { width, height, largest } = roomIn(melds);
  const card = Math.min(largest, (height - HEADROOM) / TALL);
  const down = card * TALL + HEADROOM;
  const apart = Math.max(FINGER, card + GAP);
  const count = melds.childElementCount || 1;
  const rows = Math.max(1, Math.min(Math.ceil((count * apart) / width), Math.floor(height / down)));
  const columns = Math.ceil(count / rows);
  const overlaps = columns * (card + 4) > width;
  const share = Math.floor(overlaps ? (width - card - 4) / (columns - 1) : width / columns);
  const across = rows > 1 ? share : Math.min(apart, share);
  const covered = melds.querySelectorAll(".card + .card").length || 1;
  const spare = rows > 1 ? (across - card - GAP) / 5 : (width - count * apart) / covered;
  const isFanned = spare >= Math.max(10, card * LEAST_FAN);
  const step = Math.max(0, Math.min(spare, card * (isFanned ? MOST_FAN : 0.07)));
  apply(melds, { card, down, across, step });
  melds.classList.toggle("one-row", rows === 1);
  melds.classList.toggle("fanned", isFanned);
  melds.classList.toggle("crowded", overlaps || across < FINGER - 4);
}

/** @param {Element} box */
export function fit(box) {
  if (box instanceof HTMLElement) (box.matches(".hand") ? fitHand : fitMelds)(box);
}

/** Fits a hand or a side's melds once it is on the page, and whenever its room changes. @template {Element} Box @param {Box} box */
export function fitted(box) {
  let wasShown = false;
  const watcher = new ResizeObserver(() => {
    if (box.isConnected) fit(box);
    else if (wasShown) watcher.disconnect();
    wasShown ||= box.isConnected;
  });
  watcher.observe(box);
  return box;
}

/** Marks a box for as long as it hides words below its edge. @param {Element} box */
export function markOverflow(box) {
  box.classList.remove("more-below");
  const hidden = box.scrollHeight - box.clientHeight;
  box.classList.toggle("more-below", hidden - box.scrollTop > 2);
  // The keyboard stops there only if there is something to scroll.
  if (hidden > 0) box.setAttribute("tabindex", "0");
  else box.removeAttribute("tabindex");
}
