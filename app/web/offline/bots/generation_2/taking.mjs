// The draw phase: is the pile worth taking?

import { NATURAL_RANKS, RANK, ranksOf, WILD } from "../../engine/cards.mjs";
import { buriedCards, lay } from "../../engine/melding.mjs";
import { cardsLaid, DRAW, PASS } from "../../engine/moves.mjs";
import { leaves } from "../../engine/opening.mjs";
import { CANASTA_SIZE } from "../../engine/sides.mjs";
import { count, last } from "../../lists.mjs";
import { STAYING_IN } from "../common/ending.mjs";
import { cheapestTake, wildsIn } from "../common/laying.mjs";
import { because } from "../reasons.mjs";
import { outlook } from "./outlook.mjs";
import { counted } from "./race.mjs";
import { favours } from "./style.mjs";

/** @import { Move, Style, View } from "../../types.js" */
/** @import { RaceView } from "./race.mjs" */

const HUGE_PILE = 12;
const TINY_PILE = 2;

/** @param {View} view */
export const leavePile = (view) => (view.stockSize ? because(DRAW, "draw") : because(PASS, "pass"));

/** @param {RaceView} position @param {Style} style */
export function weighPile(position, style) {
  const { view } = position;
  const move = cheapestTake(position);
  if (!move) return leavePile(view);
  if (!view.stockSize) return because(move, "take_to_play_on");
  if (leaves(view, move) < 2) {
    const code = position.verdict(move);
    const staying = because(DRAW, "draw_to_stay_in", { aside: code });
    return STAYING_IN.includes(code) ? staying : because(move, code);
  }

  if (!isWorthTaking(position, style, move)) return because(DRAW, "pile_not_worth_it");
  if (!position.melds.size)
    return because(move, "take_to_open", { minimum: view.side.openingMinimum });
  if (oursOfTopRank(position) !== CANASTA_SIZE - 1) return because(move, "take_pile");
  return because(move, "take_for_canasta", { card: last(view.pile) });
}

/** @param {RaceView} position @param {Style} style @param {Move} move */
function isWorthTaking(position, style, move) {
  const size = position.view.pile.length;
  if (size >= HUGE_PILE && position.theirCanastasMissing > 0) return true;
  if (size <= TINY_PILE && position.melds.size && wildsIn(move)) return false;
  const buried = style.expert && buriedFacts(position, move);
  return favours(style, "take", {
    ...position.situation(),
    ...topCardFacts(position, move),
    ...buried,
  });
}

/** @param {RaceView} position */
function oursOfTopRank(position) {
  const rank = RANK[last(position.view.pile)];
  return position.laid(rank) + position.held(rank);
}

/** @param {RaceView} position @param {Move} move */
function topCardFacts(position, move) {
  const { view, melds } = position;
  const ours = oursOfTopRank(position);
  return {
    lone_card: view.pile.length === 1,
    few_cards: Math.min(view.pile.length, 5) / 2.5,
    opens: !melds.size,
    opens_high: !melds.size && view.side.openingMinimum >= 90,
    wilds_spent: wildsIn(move),
    cards_spent: cardsLaid(move).length / 3,
    new_meld: !melds.has(RANK[last(view.pile)]),
    makes_canasta: ours === CANASTA_SIZE - 1,
    nears_canasta: ours === 4 || ours === 5,
    on_canasta: ours >= CANASTA_SIZE,
    short_hand: 4 / leaves(view, move),
  };
}

/** @param {RaceView} position @param {Move} move */
function buriedFacts({ view, ours: before, theirMelds, pairs }, move) {
  const { hand, melds } = lay(view, move);
  const counts = counted(hand);
  const after = outlook(melds, counts, view.ruleset.canastas_to_go_out);
  const buried = ranksOf(buriedCards(view.pile));
  return {
    fitting_cards: Math.min(buried.filter((rank) => melds.has(rank)).length, 8) / 2,
    their_cards: Math.min(buried.filter((rank) => theirMelds.has(rank)).length, 8) / 2,
    buried_wilds: count(buried, WILD),
    buried_threes: count(buried, "3"),
    pairs_gained: (NATURAL_RANKS.filter((rank) => counts[rank] >= 2).length - pairs) / 2,
    canastas_gained: after.canastas - before.canastas,
    nearer_canastas: (before.short - after.short) / 2,
    nearer_out: 4 * (after.nearOut - before.nearOut),
    way_out: after.nearOut === 1,
  };
}
