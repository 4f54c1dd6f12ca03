// Does with the port what a script says, and gives the answers. It runs in any interpreter.

import { ApiError } from "../../app/web/api.mjs";
import { LocalGame, replay } from "../../app/web/offline/index.mjs";

/** @param {[call: string, ...args: unknown[]][]} script */
export function answers(script) {
  let local;
  const own = {
    start: (terms) => (local = LocalGame.start(terms)).game,
    resume: (record, options) => (local = LocalGame.resume(record, options)).game,
    reload: (options) => own.resume(JSON.parse(JSON.stringify(local.record())), options),
    replay,
  };
  return script.map(([call, ...args]) => {
    try {
      return own[call] ? own[call](...args) : local[call](...args);
    } catch (error) {
      if (error instanceof ApiError) return error.problem;
      throw error;
    }
  });
}
