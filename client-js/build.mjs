// Fills dist/ for `npm pack` from the files that the service serves, so that there is one source.

import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import process from "node:process";

const TSC = "node_modules/typescript/bin/tsc";
const MESSAGES = "../app/web/messages";

fs.rmSync("dist", { recursive: true, force: true });
// Left behind, the copy would be linted, found by searches and edited by mistake.
if (process.argv.includes("--clean")) process.exit(0);

if (!fs.existsSync(TSC)) {
  process.stderr.write("TypeScript is not installed: run `npm install` in client-js first.\n");
  process.exit(1);
}
// TypeScript reads no JSDoc inside node_modules, so an app needs declarations.
if (spawnSync(process.execPath, [TSC], { stdio: "inherit" }).status !== 0) process.exit(1);
fs.copyFileSync("../app/web/api.mjs", "dist/api.mjs");
for (const types of ["api-types.d.ts", "admin-types.d.ts"]) {
  fs.copyFileSync(`../app/generated/${types}`, `dist/${types}`);
}

fs.cpSync("../app/web/offline", "dist/offline", { recursive: true });
const filter = (path) => !path.includes("lean-qr");
fs.cpSync("../app/web/vendor", "dist/vendor", { recursive: true, filter });

const catalogues = {};
for (const file of fs.readdirSync(MESSAGES)) {
  const text = fs.readFileSync(`${MESSAGES}/${file}`, "utf8");
  fs.writeFileSync(`dist/messages/${file}`, text);
  if (file.endsWith(".json")) catalogues[file.replace(".json", "")] = JSON.parse(text);
}

// The catalogues are written into the module, since no way to import JSON works everywhere.
fs.writeFileSync(
  "dist/messages/index.mjs",
  `import * as words from "./say.mjs";

export const catalogues = ${JSON.stringify(catalogues, null, 2)};

const catalogueOf = (language) =>
  typeof language === "string" ? catalogues[language.toLowerCase().split(/[-_]/)[0]] : language;

export const say = (reason, language) => words.say(reason, catalogueOf(language));
export const cardName = (card, language) =>
  words.cardName(card, catalogueOf(language) ?? catalogues.en);
`,
);

const keys = Object.keys(catalogues.en).filter((key) => key !== "locale");
const union = (words) => [...new Set(words)].map((word) => `\n  | "${word}"`).join("");
const codes = (kind) =>
  union(keys.filter((key) => key.startsWith(`${kind}.`)).map((key) => key.split(".")[1]));

fs.writeFileSync(
  "dist/messages/index.d.mts",
  `import type { Catalogue, Reason } from "./say.mjs";

export type { Catalogue, Reason };
export type Language =${union(Object.keys(catalogues))};
export const catalogues: Record<Language, Catalogue & Readonly<Record<MessageKey, string>>>;

/** The reason's sentence in a language such as "es" or "es-MX", or else its English \`detail\`. */
export function say(reason: Reason, language: Language | (string & {}) | Catalogue): string;
/** Such as "rey de corazones" for \`KH\`. */
export function cardName(card: string, language: Language | (string & {}) | Catalogue): string;

// These are today's. A later service may add to them, so its answers give a plain string.
export type Code = ProblemCode | RuleCode | HintCode | LessonCode | FlagCode;
export type ProblemCode =${codes("problem")};
export type RuleCode =${codes("rule")};
export type HintCode =${codes("hint")};
export type AsideCode =${codes("aside")};
export type LessonCode =${codes("lesson")};
export type FlagCode =${codes("flag")};
export type MessageKey =${union(keys)};
`,
);
