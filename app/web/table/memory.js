// What this device remembers of each recent game, and the server is not told.

import { onChange, recall, remember } from "../storage.js";

/** @import { Placed } from "../types.js" */
/**
 * @typedef {object} Notes
 * @property {Placed[][]} [laid] The melds that await the discard.
 * @property {number} [version] The game's, when they were laid.
 * @property {number} [handsSeen] How many hands' ends the player has gone on from.
 * @property {number} [lastHand] The hand with which the game ended here.
 * @property {number} [backAt] The version at which the player last came back to a table.
 * @property {boolean} [isLesson]
 */

const GAMES_KEPT = 30;

const allNotes = () => /** @type {Record<string, Notes>} */ (recall("tables"));

/** @param {string} gameId @returns {Notes} */
export const notesOn = (gameId) => allNotes()[gameId] ?? {};

/** @param {string} gameId @param {Notes} more */
export function note(gameId, more) {
  const others = Object.entries(allNotes()).filter(([id]) => id !== gameId);
  const recent = [...others, [gameId, { ...notesOn(gameId), ...more }]].slice(-GAMES_KEPT);
  remember("tables", Object.fromEntries(recent));
}

/** @param {() => unknown} listener @param {AbortSignal} signal */
export const onNotesElsewhere = (listener, signal) => onChange("tables", listener, signal);
