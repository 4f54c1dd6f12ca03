import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".*/", "dist/", "app/web/vendor/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Names must stay text: build elements with h().",
        })),
      ],
    },
  },
  { files: ["app/web/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["app/web/**/*.{js,mjs}"], languageOptions: { ecmaVersion: 2022 } },
  {
    files: ["app/web/start.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-var": "off" },
  },
  {
    files: ["app/web/table/*.js"],
    ignores: ["app/web/table/referee.js"],
    rules: { "no-restricted-imports": ["error", "../api.mjs", "../session.js", "../following.js"] },
  },
  { files: ["app/web/api.mjs"], languageOptions: { globals: globals["shared-node-browser"] } },
  {
    // It has no globals but the language's own, and of those it may not ask the time or toss a coin.
    files: ["app/web/offline/**"],
    rules: {
      "no-restricted-globals": ["error", "Date", "globalThis"],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
      "no-unused-vars": ["error", { ignoreRestSiblings: true }],
    },
  },
  { files: ["docs/**", "tests/**"], languageOptions: { globals: globals.nodeBuiltin } },
];
