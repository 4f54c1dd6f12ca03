// Which card to throw: the standing advice narrows the choice, and the weights make it.

import { discard } from "../../engine/moves.mjs";
import { CANASTA_SIZE } from "../../engine/sides.mjs";
import { best } from "../../lists.mjs";
import { LARGE_PILE, REAL_RISK } from "../common/measures.mjs";
import { because } from "../reasons.mjs";
import { isSure, Judge } from "./discard_facts.mjs";
import { weigh } from "./style.mjs";

/** @import { Card, Json, Option, Style } from "../../types.js" */
/** @import { RaceView } from "./race.mjs" */

export const WORTH_GUARDING = 4;
const ROUNDING = 1e-9;

/** @param {RaceView} position @param {Style} style */
export function chooseDiscard(position, style) {
  const judge = new Judge(position, style.expert);
  const options = [...position.naturals.keys()].map((rank) => judge.option(rank));
  return chooseAmong(judge, style, options, style.expert);
}

/** One of these naturals, or a card that blocks the pile. @param {Judge} judge @param {Style} style @param {Option[]} options @param {boolean} throwsWilds */
export function chooseAmong(judge, style, options, throwsWilds) {
  const { position } = judge;
  const [[three], [wild]] = [position.threes, position.wilds];
  if (!options.length) return three ? thrown(three, "black_three") : thrown(wild, "only_wilds");
  let allowed = allowedOf(position, style, options);
  const large = position.view.pile.length >= LARGE_PILE;

  const blockers = [];
  if (three) {
    blockers.push({ facts: judge.blackThree(), choice: thrown(three, "black_three") });
    allowed = allowed.filter((one) => !callsForAThree(position, one));
  } else if (throwsWilds && mayThrowWild(judge, large)) {
    if (large && !judge.frozenForThem && options.every(isSure))
      return thrown(wild, "freeze_large_pile");
    const code = judge.frozenForThem ? "block_with_wild" : "freeze_pile";
    blockers.push({ facts: judge.wild(), choice: thrown(wild, code) });
  }

  const naturals = allowed.map((one) => ({
    facts: { ...judge.use(one.rank), ...judge.danger(one) },
    choice: one,
  }));
  const { choice } = best([...naturals, ...blockers], ({ facts }) =>
    weigh(style, "discard", facts),
  );
  if ("move" in choice) return choice;
  if (!style.explains) return because(discard(position.cards(choice.rank)[0]), "");
  return explained(judge, style, choice, options);
}

/** Each piece of advice strikes out some options, unless it would strike out all. @param {RaceView} position @param {Style} style @param {Option[]} options */
function allowedOf(position, style, options) {
  /** @param {(option: Option) => boolean} isBad */
  function strike(isBad) {
    if (!options.every(isBad)) options = options.filter((option) => !isBad(option));
  }

  strike((option) => givesACanasta(position, option));
  if (position.view.pile.length >= WORTH_GUARDING) strike((option) => option.feedsMeld);
  strike((option) => option.knownPair);
  if (!style.expert && !position.frozen) strike((option) => position.needs(option.rank));
  if (position.frozen) {
    const risks = options.filter(({ rank }) => position.held(rank) !== 2).map(({ risk }) => risk);
    const least = risks.length ? Math.min(...risks) : 0;
    strike((option) => isLivePair(position, option) && option.risk + REAL_RISK >= least);
  }
  return options;
}

/** @param {RaceView} position @param {Option} option */
const givesACanasta = (position, { feedsMeld, rank }) =>
  feedsMeld && position.laid(rank, position.theirMelds) === CANASTA_SIZE - 1;

/** @param {RaceView} position @param {Option} option */
const isLivePair = (position, { rank }) => position.held(rank) === 2 && position.unseen(rank) > 0;

/** @param {RaceView} position @param {Option} option */
function callsForAThree(position, option) {
  const size = position.view.pile.length;
  if (option.knownPair || givesACanasta(position, option)) return true;
  return option.feedsMeld ? size >= WORTH_GUARDING : size >= LARGE_PILE && option.risk >= REAL_RISK;
}

/** @param {Judge} judge @param {boolean} large */
function mayThrowWild({ position, frozenForThem }, large) {
  const neededToOpen = !position.melds.size && position.view.side.openingMinimum >= 90;
  if (!position.wilds.length || neededToOpen || position.lastTurn) return false;
  return large || !frozenForThem;
}

/** Say why the card that could best be spared is kept, if it is. @param {Judge} judge @param {Style} style @param {Option} chosen @param {Option[]} options */
function explained(judge, style, chosen, options) {
  const { position } = judge;
  const cards = position.cards(chosen.rank);
  const sparest = best([chosen, ...options], (one) => weigh(style, "discard", judge.use(one.rank)));
  const kept = { rank: sparest.rank };
  if (sparest.knownPair && !chosen.knownPair) return thrown(cards[0], "avoid_known_pair", kept);
  if (sparest.risk > chosen.risk + ROUNDING) return thrown(cards[0], "safer_discard", kept);
  if (position.frozen && isLivePair(position, sparest) && cards.length !== 2) {
    return thrown(cards[0], "keep_pair_whole", kept);
  }
  return thrown(cards[0], cards.length > 2 ? "spare_from_set" : "least_useful");
}

/** @param {Card} card @param {string} code @param {Json} [params] */
const thrown = (card, code, params) => because(discard(card), code, { card, ...params });
