// One field for any of our codes: an invitation, a second device's link or a recovery code.

import { go, goInstead } from "../navigation.js";
import { isRefusal, isSignedIn, read, signIn, write } from "../session.js";
import { recall, remember } from "../storage.js";
import { findCode, SHORT } from "../ui/codes.js";
import { refresh } from "../ui/dom.js";
import { Mistake, oneField } from "../ui/fields.js";
import { inLine } from "../ui/format.js";
import { confirmed } from "../ui/notices.js";
import { forfeitWarning } from "./online/forfeits.js";

/** @import { Me } from "../types.js" */

/** For how long an invitation that was looked at is where signing in leads, in milliseconds. */
const INVITATION_KEPT = 3_600_000;
const UNKNOWN =
  "This code does not work. It may be mistyped or replaced, and a link code lasts only five minutes.";

/** @param {string} label */
export function codeField(label) {
  // A code is no word to correct.
  const props = { autocomplete: "off", autocapitalize: "characters", spellcheck: "false" };
  return oneField(label, props, "Use it", use);
}

/** @param {string} pasted */
async function use(pasted) {
  const { kind, code } = findCode(pasted);
  if (!code) throw new Mistake(UNKNOWN);
  if (kind === "recovery") return enter({ recovery_code: code });
  // A bare link code looks like an invitation's. It is tried first, since it must not go in a path.
  try {
    if (kind !== "join") return await enter({ link_code: code });
  } catch (error) {
    if (kind || !isRefusal(error, "invalid_link_code", "invalid_request")) throw error;
  }
  // Nor must a longer one, which may be a recovery code with a character missing.
  if (code.length > SHORT || !(await lookUpInvitation(code))) throw new Mistake(UNKNOWN);
  go(`#/join/${code}`);
}

/** Null if there is none. @param {string} code */
export async function lookUpInvitation(code) {
  try {
    return code ? await read("/v1/invites/{code}", { path: { code } }) : null;
  } catch (error) {
    if (isRefusal(error, "invalid_invite", "not_found")) return null;
    throw error;
  }
}

/** The device remembers it, since a link for signing in opens in another tab. @param {string} code Empty to forget it. */
export const keepInvitation = (code) => remember("invitation", { code, at: Date.now() });

/** Sign in, and go on to the invitation that led here, if one did. @param {Parameters<typeof signIn>[0]} code */
export async function enter(code) {
  if (!(await agreesToSwitch("link_code" in code ? code.link_code : code.recovery_code))) return;
  await signIn(code);
  const kept = /** @type {{code?: string, at?: number}} */ (recall("invitation"));
  const isFresh = kept.code && Date.now() - (kept.at ?? 0) < INVITATION_KEPT;
  const next = isFresh ? `#/join/${kept.code}` : "#/profile";
  keepInvitation("");
  if (location.hash === next) refresh();
  else goInstead(next);
}

/** Whether the player has no way back once this device forgets them. @param {Me} me */
export const wouldBeLost = (me) => !me.linked && !me.has_recovery_code && me.devices < 2;

/** Asked before the code is spent, so that it is still good after a no. @param {string} code */
async function agreesToSwitch(code) {
  if (!isSignedIn() || !(await hasTakenPart())) return true;
  const [next, me] = await Promise.all([
    write("post", "/v1/tokens/checks", { body: { code } }),
    read("/v1/me"),
  ]);
  if (me.id === next.id) return true;
  const loss = wouldBeLost(me)
    ? "The player here has no recovery code. Its games and leagues are lost for good."
    : `This device stops playing as ${inLine(me.name)}.`;
  return confirmed(`Switch to ${inLine(next.name)}?`, loss + (await forfeitWarning()), "Switch");
}

async function hasTakenPart() {
  const [{ games }, { tables }, { leagues, challenges }] = await Promise.all([
    read("/v1/games", { query: { limit: 1 } }),
    read("/v1/tables", { query: { limit: 1 } }),
    read("/v1/me/stats"),
  ]);
  return games.length + tables.length + leagues + challenges.joined > 0;
}
