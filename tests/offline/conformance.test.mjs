// The port passes every case of tests/conformance, whose README gives their format.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { inOrder, MELD_RANKS, wildsAmong } from "../../app/web/offline/engine/cards.mjs";
import { step } from "../../app/web/offline/engine/play.mjs";
import { readMove, readRecord } from "../../app/web/offline/engine/reading.mjs";
import { replay as replayRules } from "../../app/web/offline/engine/record.mjs";
import { RULESETS } from "../../app/web/offline/engine/rulesets.mjs";
import { openingMinimum } from "../../app/web/offline/engine/sides.mjs";
import { newHand } from "../../app/web/offline/engine/state.mjs";
import { replay } from "../../app/web/offline/index.mjs";

const cases = (...names) =>
  names.flatMap((name) => {
    const text = readFileSync(new URL(`../conformance/${name}.jsonl`, import.meta.url), "utf8");
    return text
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  });
const refusals = cases("refusals", "house-refusals");
const withCode = (codes) => (refusal) => codes.includes(refusal.code);

for (const { name, record, expect } of cases("games", "house-games")) {
  test(`the game ${name}, and its refusals`, () => {
    const { scoresheet, totals, winner, result } = replay({ ...record, computer: null });
    for (const row of scoresheet) delete row.version;
    assert.deepEqual({ scoresheet, totals, winner, result }, expect);

    const states = [];
    states.push(replayRules(readRecord(record), ({ before }) => states.push(before)).state);
    for (const { after, move, codes } of refusals.filter(({ game }) => game === name)) {
      const { seat, ...sent } = move;
      assert.throws(() => step(states[after], seat, readMove(sent)), withCode(codes));
    }
  });
}

for (const { name, position, moves, expect } of cases("positions")) {
  test(`the position ${name}`, () => {
    const play = (state, move) => step(state, 0, readMove(move)).after;
    const before = moves.slice(0, -1).reduce(play, stateAt(position));
    if (expect.codes)
      return assert.throws(() => play(before, moves.at(-1)), withCode(expect.codes));
    const { scoresheet, hands, sides } = play(before, moves.at(-1));
    const scored = scoresheet.at(-1)?.sides[0];
    for (const line in expect.scored) assert.equal(scored[line] + 0, expect.scored[line]);
    if (!expect.scored) assert.deepEqual(hands[0], inOrder(expect.hand));
    if (expect.melds) assert.deepEqual(sides[0].melds, meldsOf(expect.melds));
  });
}

function meldsOf(groups) {
  const melds = groups.map(({ rank, cards }) => ({
    rank,
    cards: inOrder(cards),
    wilds: wildsAmong(cards),
  }));
  melds.sort((a, b) => MELD_RANKS.indexOf(a.rank) - MELD_RANKS.indexOf(b.rank));
  return new Map(melds.map((meld) => [meld.rank, meld]));
}

function stateAt({
  ruleset: name,
  phase,
  hand,
  pile,
  stock,
  total,
  melds,
  red_threes,
  melded_before,
}) {
  const ruleset = RULESETS[name];
  const dealt = newHand({ ruleset, target: ruleset.targets[0], seed: "position" });
  const ours = {
    total,
    openingMinimum: openingMinimum(total),
    melds: meldsOf(melds),
    redThrees: red_threes,
  };
  return {
    ...{ ...dealt, phase, pile, stock },
    hands: dealt.hands.map((_, seat) => (seat ? ["4C"] : inOrder(hand))),
    sides: [ours, { ...dealt.sides[1], redThrees: [] }],
    exposed: dealt.hands.map((_, seat) => !seat && melds.length > 0 && melded_before),
  };
}
