// Canasta against the computer, on the device. index.d.mts describes these three.
//
// It is a port: engine/ and bots/ have the files of app/engine and app/bots, whose comments give
// the reasons, and tests/offline fails until a change to either side has reached the other.

export { LocalGame } from "./games/local_game.mjs";
export { SyncedGame } from "./games/synced_game.mjs";
export { replay } from "./games/verifying.mjs";
