// Which buttons stand under the hand. Each has a key that does the same.

import { plural } from "../ui/format.js";

/** @import { Action } from "../types.js" */
/** @import { Turn } from "./turn.js" */

/** One that cannot work is dimmed but still answers, with the reason. @param {Turn} turn @returns {Action[]} */
export function actionsOf(turn) {
  const { game, plan, selection } = turn;
  const hint = { key: "h", label: "Hint", run: () => turn.hint(), usable: true };
  const undo = {
    key: "u",
    label: "Undo",
    run: () => turn.undo(),
    usable: selection.places.length > 0 || turn.ready || (turn.playing && plan.steps.length > 0),
  };
  const hints = game.hints_allowed && !turn.step ? [hint] : [];
  if (turn.isAsked) return [...hints, ...toAnswer(turn)];
  return [...hints, undo, ...(turn.hasDrawn ? toFinish(turn) : toBegin(turn))];
}

/** @param {Turn} turn @returns {Action[]} */
function toAnswer(turn) {
  return [
    { key: "n", label: "No, not yet", run: () => turn.answer(false), usable: true },
    { key: "y", label: "Yes, go out", run: () => turn.answer(true), usable: true, main: true },
  ];
}

/** @param {Turn} turn @returns {Action[]} */
function toBegin(turn) {
  const canDraw = turn.offers("draw") || turn.offers("pass");
  const takes = turn.ready || !canDraw || turn.step?.move.type === "take_pile";
  return [
    {
      key: "m",
      label: turn.ready ? `Take ${plural(turn.game.pile.size, "card")}` : "Take pile",
      // Decided now, or a press that has to wait for the server could take cards yet to be shown.
      run: turn.hasChosenTake ? () => turn.takePile() : () => turn.previewTake(),
      confirms: turn.isPreviewing,
      usable: turn.offers("take_pile"),
      main: takes,
    },
    {
      key: "d",
      label: turn.drawing && !turn.offers("draw") ? "Pass" : "Draw",
      run: () => turn.draw(),
      usable: canDraw,
      main: !takes,
    },
  ];
}

/** @param {Turn} turn @returns {Action[]} */
function toFinish(turn) {
  const { plan, selection, ready } = turn;
  const canDiscard = turn.offers("discard") && !plan.isShort;
  const goesOut = plan.held.length === 0 || (plan.held.length === 1 && canDiscard);
  const melds = turn.step ? turn.step.move.type === "meld" : ready;
  const ask = { key: "g", label: "May I go out?", run: () => turn.ask(), usable: true };
  return [
    // The game's own list, since the question may be put before any meld that is still waiting.
    ...(turn.game.legal_moves.some(({ type }) => type === "ask") ? [ask] : []),
    {
      key: "m",
      label: "Meld",
      run: () => turn.meld(),
      usable: turn.playing && selection.places.length > 0,
      main: melds,
    },
    {
      key: "d",
      label: goesOut ? "Go out" : "Discard",
      run: () => turn.discard(),
      usable: turn.playing && (!plan.held.length || (canDiscard && Boolean(selection.single))),
      main: !melds,
    },
  ];
}
