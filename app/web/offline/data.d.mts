import type { Schemas } from "../api.mjs";
import type { Learning, Ruleset, Weights } from "./types.js";

export const RULESETS: Record<string, Ruleset>;
export const OPTIONS: {
  name: keyof Schemas["Rules"];
  numbers: number[] | null;
  rulesets: string[];
}[];
export const TARGETS: { step: number; min: number; max: number };
/** Each level's newest version. */
export const LEVELS: Record<string, string>;
export const ENGLISH: Record<string, string>;
/** These two are by ruleset. */
export const MEDIUM_2: Record<string, Weights>;
export const HARD_3: Record<string, Learning>;
