// The timed part of offline.py, which runs in QuickJS.

import { computerMove } from "../app/web/offline/bots/computers.mjs";
import { step } from "../app/web/offline/engine/play.mjs";
import { readRecord } from "../app/web/offline/engine/reading.mjs";
import { newHand } from "../app/web/offline/engine/state.mjs";
import { LocalGame } from "../app/web/offline/index.mjs";

function timed(work) {
  const began = Date.now();
  work();
  return Date.now() - began;
}

/** In milliseconds. A turn that ends a hand includes the next deal. */
export function times(records) {
  const [turns, discards, resumes] = [[], [], []];
  for (const record of records) {
    let state = newHand(readRecord(record));
    const playTurn = (seat) => {
      do state = step(state, seat, computerMove(record.computer, state)).after;
      while (state.status === "active" && state.phase === "play");
    };
    while (state.status === "active") turns.push(timed(() => playTurn(state.turn)));

    const local = LocalGame.resume({ ...record, moves: [] });
    for (const { seat, ...move } of record.moves) {
      const time = seat === 0 && timed(() => local.move(move));
      if (seat === 0 && move.type === "discard") discards.push(time);
    }
    resumes.push(timed(() => LocalGame.resume(record).game));
  }
  return { turns, discards, resumes };
}
