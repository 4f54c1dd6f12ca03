import { h } from "./dom.js";

/**
 * The time to the next daily, counted from the server's clock since the device's may be wrong.
 * @param {import("../types.js").Daily} today
 * @param {AbortSignal} signal
 * @param {() => void} [atZero]
 */
export function countdown(today, signal, atZero) {
  const end = Date.now() + Date.parse(today.ends_at) - Date.parse(today.now);
  const element = h("span", { role: "timer" });
  const timer = setInterval(tick, 1000);
  function tick() {
    const left = Math.max(0, Math.ceil((end - Date.now()) / 1000));
    const parts = [left / 3600, (left / 60) % 60, left % 60];
    const clock = parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
    element.textContent = left ? clock : "Ready";
    if (!left || signal.aborted) clearInterval(timer);
    if (!left && !signal.aborted) atZero?.();
  }
  tick();
  return element;
}
