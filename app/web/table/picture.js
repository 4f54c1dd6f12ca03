// What the view should show of a table as it stands.

import { gameName, number } from "../ui/format.js";
import { actionsOf } from "./actions.js";
import { recapOf, withNews } from "./log.js";
import { isStandIns } from "./narration.js";

/** @import { Advice, Picture, Scene } from "../types.js" */
/** @import { Table } from "./table.js" */

/** @param {Table} table @returns {Picture} */
export function pictureOf(table) {
  const { turn, game, company, playback, isMoving: moving, showsOwnHand } = table;
  const { scene, moment: { ending } = {} } = table;
  const cards = showsOwnHand ? game.hand : scene.hand;
  const actions = actionsOf(turn).map((action) => ({
    ...action,
    usable: action.usable && !moving,
    run: () => table.gestures.act(action.run),
  }));
  const toDraw = Math.min(game.rules.draw_count, game.stock_size);
  const offered = turn.step ? [turn.step.move] : game.legal_moves;
  return {
    title: turn.step ? "Your first hand" : gameName(game),
    subtitle: `Hand ${ending?.number ?? scene.hand_number} · to ${number(game.target)}`,
    houseRules: table.houseRules,
    warning: company?.warning,
    scene: withNews(scene, playback.history),
    recap: recapOf(playback.history, scene),
    hand: {
      cards,
      fresh: playback.fresh,
      room: turn.plan.held.length + (turn.hasDrawn ? 0 : toDraw),
      held: showsOwnHand ? turn.plan.held : [...cards.keys()],
      picked: showsOwnHand ? turn.selection.places : [],
      wanted: (!moving && turn.step?.cards) || [],
    },
    handsLeft: ending?.hands,
    advice: moving ? whileMoving(table, scene) : atRest(table),
    actions: ending?.actions ?? [...(company?.actions ?? []), ...actions],
    offers: moving ? [] : offered.map(({ type }) => type),
    busy: table.isBusy && !ending,
    moving,
    version: game.version,
    moment: `${game.version} ${moving}`,
  };
}

/** @param {Table} table @param {Scene} scene @returns {Advice} */
function whileMoving({ moment, turn, playback: { showing } }, { seats, seat, turn: toPlay }) {
  const name = toPlay === seat ? "you" : seats[toPlay ?? -1]?.name;
  const standsIn = showing && isStandIns(showing) && !seats[toPlay ?? -1]?.computer;
  const other = name && toPlay !== seat ? `${name} is playing…` : "";
  const text = moment?.ending?.words ?? (standsIn ? `The computer is playing for ${name}…` : other);
  return { text, tone: turn.step && "coach" };
}

/** @param {Table} table @returns {Advice} */
function atRest({ turn, company }) {
  const absence = turn.isUntouched && !turn.isAsked && company?.absence;
  return absence ? { text: absence, tone: "warning" } : turn.advice;
}
