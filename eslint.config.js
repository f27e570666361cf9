const javascript = require("@eslint/js");
const typescript = require("typescript-eslint");

const nodeGlobals = ["require", "module", "process", "console", "__dirname", "performance", "gc"];

module.exports = [
  { ignores: ["build/", "tests/fuzz/seeds/", "resources/runtimes/planck/runner/b2scene.js"] }, // tsc writes that from b2scene.ts
  javascript.configs.recommended,
  ...typescript.configs.strict.map((config) => ({ ...config, files: ["**/*.ts"] })),
  {
    files: ["**/*.js"],
    languageOptions: { sourceType: "commonjs", globals: Object.fromEntries(nodeGlobals.map((name) => [name, "readonly"])) },
  },
];
