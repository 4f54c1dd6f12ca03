// The player: name, record, other devices and their data.

import { ApiError } from "../api.mjs";
import { api, forgetPlayer, isSignedIn } from "../session.js";
import {
  button,
  dataTable,
  download,
  figures,
  fill,
  form,
  h,
  link,
  page,
  panel,
  refresh,
  row,
} from "../ui/dom.js";
import { gameName, number } from "../ui/format.js";
import { gameList } from "../ui/game-list.js";
import { confirmed, toast } from "../ui/notices.js";

/** @type {import("../types.js").Page} */
export async function profilePage() {
  if (!isSignedIn()) {
    return page(
      "Profile",
      panel(
        "No sign-up needed",
        h("p", {}, "Your profile appears with your first game."),
        row(link("Play", "#/", { class: "button primary" })),
      ),
      panel(
        "Played on another device?",
        h("p", { class: "quiet" }, "Get a link code from the profile there."),
        linkForm(false),
      ),
    );
  }
  const [me, stats, games] = await Promise.all([
    api.call("get", "/v1/me"),
    api.call("get", "/v1/me/stats"),
    pastGames(),
  ]);
  const { dailies } = stats;
  const records = stats.games.map((each) => [
    gameName({ ...each, daily: null }),
    number(each.played),
    number(each.won),
  ]);
  return page(
    "Profile",
    panel(
      "Your name",
      oneField(
        `Shown on the boards · #${me.tag}`,
        { value: me.name, autocomplete: "nickname" },
        "Save",
        async (name) => {
          await api.call("patch", "/v1/me", { body: { name } });
          toast("Name saved.");
        },
      ),
    ),
    panel(
      "Your record",
      figures({
        Dailies: number(dailies.played),
        Won: number(dailies.won),
        "Best score": dailies.best_score !== null && number(dailies.best_score),
        Streak: number(dailies.current_streak),
        "Best streak": number(dailies.longest_streak),
      }),
      records.length > 0 && dataTable(["Game", "Played", "Won"], records),
    ),
    games,
    devices(Boolean(games) && !me.linked),
    panel(
      "Your data",
      row(
        button("Export", async () =>
          download("canasta-export.json", await api.call("get", "/v1/me/export")),
        ),
        button("Sign out everywhere", () => signOut(me.linked)),
        button("Delete my player", deletePlayer, { class: "button danger" }),
      ),
    ),
  );
}

/**
 * A one-line form that shows the server's refusal under its field.
 * @param {string} label @param {import("../ui/dom.js").Props} props @param {string} action
 * @param {(value: string) => Promise<unknown>} submit
 */
function oneField(label, props, action, submit) {
  const input = h("input", { type: "text", required: true, dir: "auto", ...props });
  const refusal = h("p", { class: "refusal", role: "alert" });
  const send = async () => {
    refusal.textContent = "";
    try {
      await submit(input.value.trim());
    } catch (error) {
      if (!(error instanceof ApiError) || error.code === "unauthorized") throw error;
      refusal.textContent = error.message;
    }
  };
  return form(
    send,
    h(
      "div",
      { class: "field" },
      h("label", {}, label, input),
      h("button", { class: "button" }, action),
    ),
    refusal,
  );
}

/** @param {boolean} atStake Whether switching would leave a guest's games behind. */
function linkForm(atStake) {
  const props = {
    autocomplete: "one-time-code",
    autocapitalize: "characters",
    spellcheck: "false",
  };
  return oneField("Link code from another device", props, "Link", async (link_code) => {
    const loss =
      "The games of the player here stay behind, and are lost unless another device is linked to it.";
    if (atStake && !(await confirmed("Switch player?", loss, "Switch"))) return;
    const player = await api.signIn({ link_code });
    toast(`You are now playing as ${player.name}.`);
    refresh();
  });
}

/** @param {boolean} atStake */
function devices(atStake) {
  const shown = h("div", { role: "status" });
  const getCode = async () => {
    const { code } = await api.call("post", "/v1/me/link-codes");
    fill(
      shown,
      h("p", { class: "link-code" }, code),
      h(
        "p",
        { class: "quiet" },
        "Type it under Profile on the other device within five minutes. It works once.",
      ),
    );
  };
  return panel(
    "Other devices",
    h(
      "p",
      { class: "quiet" },
      "Your player lives in this browser. Link a second device to play on both, and to keep it if this one is cleared.",
    ),
    row(button("Get a link code", getCode)),
    shown,
    linkForm(atStake),
  );
}

async function pastGames() {
  const lists = h("div");
  /** @type {string | undefined} */
  let cursor;
  const load = async () => {
    const { games, next_cursor } = await api.call("get", "/v1/games", {
      query: { limit: 8, cursor },
    });
    if (games.length) lists.append(gameList(games));
    cursor = next_cursor ?? undefined;
    more.hidden = !cursor;
  };
  const more = button("Older games", load);
  await load();
  return lists.hasChildNodes() && panel("Your games", lists, more);
}

/** @param {boolean} linked */
async function signOut(linked) {
  const loss = linked
    ? "Every device is signed out, until you sign in again in the app."
    : "Every device is signed out. A guest has no password, so you cannot get this player back.";
  if (!(await confirmed("Sign out everywhere?", loss, "Sign out"))) return;
  await api.call("delete", "/v1/tokens");
  forgetPlayer();
  refresh();
}

async function deletePlayer() {
  const loss = "Your games and your places on the boards go with it. This cannot be undone.";
  if (!(await confirmed("Delete your player?", loss, "Delete"))) return;
  await api.call("delete", "/v1/me");
  forgetPlayer();
  toast("Your player has been deleted.");
  refresh();
}
