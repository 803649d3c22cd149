/** Asks the server for a bet's chances, and suggests stakes from them. */

import { call } from "../lib/api.js";

/** @typedef {{win: number, lose: number, tie: number, exact: string[], fair: [number, number] | null, name: string, words: string, throws: string[][]}} Quote */

const LARGEST_TIDY_STAKE = 11;
const USUAL_STAKE = 5;

/** @param {string} game @param {string} bet @returns {Promise<Quote>} */
export function quote(game, bet) {
  return call("GET", `/ui/odds/${game}/quote?${new URLSearchParams({ bet })}`);
}

/** The taker's stake that comes nearest to fair. @param {Quote | undefined} quoted @param {number} mine */
export function fairAgainst(quoted, mine) {
  return quoted?.fair ? Math.max(Math.round((mine * quoted.fair[1]) / quoted.fair[0]), 1) : mine;
}

/** A stake that can be matched exactly, if a small one can. @param {Quote | undefined} quoted */
export function tidyStake(quoted) {
  const [mine, theirs] = quoted?.fair ?? [1, 1];
  return mine > LARGEST_TIDY_STAKE || mine === theirs ? USUAL_STAKE : mine;
}
