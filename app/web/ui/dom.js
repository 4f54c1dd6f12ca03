// Building elements. Strings only ever become text nodes, so no name can turn into markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>} Props */

/**
 * `onclick` and its like are listeners, `--name` is a CSS variable, the rest are attributes.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} [props]
 * @param {...(Child | Child[])} children
 */
export function h(tag, props = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(props)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    } else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else if (value != null && (value !== false || name.startsWith("aria-"))) {
      element.setAttribute(name, String(value));
    }
  }
  fill(element, ...children);
  return element;
}

/** @param {Element} element @param {...(Child | Child[])} children */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat().flatMap((child) => (child ? [child] : [])));
}

/**
 * Like `fill`, but the keyboard stays on the control with the same `data-key`.
 * @param {Element} element @param {...(Child | Child[])} children
 */
export function redraw(element, ...children) {
  const focused = document.activeElement;
  const key = element.contains(focused) && focused?.getAttribute("data-key");
  fill(element, ...children);
  const twin = key && element.querySelector(`[data-key="${key}"]`);
  if (twin instanceof HTMLElement) twin.focus({ preventScroll: true });
}

/**
 * Leaves equal text alone, or a screen reader would say it again. Other text is changed in place,
 * since Safari gives no click for a press on words that have been replaced.
 * @param {Element} element @param {string} text
 */
export function setText(element, text) {
  if (element.textContent === text) return;
  const words = element.childNodes.length === 1 && element.firstChild;
  (text && words instanceof Text ? words : element).textContent = text;
}

/** @param {string} selector @param {ParentNode} [root] */
export function find(selector, root = document) {
  const element = root.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`Nothing matches ${selector}`);
  return element;
}

/** Puts the keyboard and screen readers at the start of a page. @param {ParentNode} content */
export function focusHeading(content) {
  const heading = find("h1", content);
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
}

/** @param {...(string | false | null | undefined)} names */
export const classes = (...names) => names.filter(Boolean).join(" ");

/** An action that ignores a second tap while the first is under way, or its page is being replaced. @param {() => unknown} action */
function oneAtATime(action) {
  let running = false;
  return async (/** @type {Event} */ event) => {
    event.preventDefault();
    const isPast = event.target instanceof Element && event.target.closest("main[aria-busy]");
    if (running || isPast) return;
    const pressed = event instanceof SubmitEvent ? event.submitter : event.target;
    const showWorking = () =>
      pressed instanceof Element && pressed.classList.toggle("working", running);
    running = true;
    showWorking();
    try {
      await action();
    } finally {
      running = false;
      showWorking();
    }
  };
}

/** @param {string} label @param {() => unknown} action @param {Props} [props] */
export function button(label, action, props = {}) {
  return h(
    "button",
    { type: "button", class: "button", onclick: oneAtATime(action), ...props },
    label,
  );
}

/**
 * Sending it twice does nothing more, unless it was corrected in between.
 * @param {() => unknown} action @param {...(Child | Child[])} children
 */
export function form(action, ...children) {
  let submit = oneAtATime(action);
  const oninput = () => (submit = oneAtATime(action));
  return h(
    "form",
    { oninput, onsubmit: (/** @type {Event} */ event) => submit(event) },
    ...children,
  );
}

/** The props of the one button or link that a screen leads to. */
export const PRIMARY = { class: "button primary" };
/** The props of a button that deletes or ends something. */
export const DANGER = { class: "button danger" };

/** Small print. @param {...Child} children */
export const aside = (...children) => h("p", { class: "quiet" }, children);

/** A name, which may run right to left, and must not reorder the words around it. @param {string} name */
export const named = (name) => h("bdi", {}, name);

/** @param {string} label @param {string} href @param {Props} [props] */
export const link = (label, href, props = {}) => h("a", { class: "button", href, ...props }, label);

/** @param {...(Child | Child[])} children */
export const row = (...children) => h("div", { class: "row" }, ...children);

/** @param {Child | Child[]} title @param {...(Child | Child[])} children */
export const page = (title, ...children) =>
  h("div", { class: "page" }, h("h1", {}, title), ...children);

/** @param {string | null} title @param {...(Child | Child[])} children */
export function panel(title, ...children) {
  return h("section", { class: "panel" }, title && h("h2", {}, title), ...children);
}

/** Labelled figures; those without a value are left out. @param {Record<string, Child>} values */
export function figures(values) {
  const items = Object.entries(values).map(
    ([label, value]) => value && h("div", {}, h("dt", {}, label), h("dd", {}, value)),
  );
  return h("dl", { class: "figures" }, items);
}

/** A table whose first cell names each row. @param {Child[]} headings @param {Child[][]} rows */
export function dataTable(headings, rows) {
  const line = (/** @type {Child[]} */ [name, ...cells]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      cells.map((cell) => h("td", {}, cell)),
    );
  return h(
    "table",
    {},
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        headings.map((heading) => h("th", { scope: "col" }, heading)),
      ),
    ),
    h("tbody", {}, rows.map(line)),
  );
}

/** Show the current page afresh. */
export const refresh = () => dispatchEvent(new HashChangeEvent("hashchange"));

/** @param {string} filename @param {unknown} data */
export function download(filename, data) {
  const href = URL.createObjectURL(new Blob([JSON.stringify(data)], { type: "application/json" }));
  h("a", { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
