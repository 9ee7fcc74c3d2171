// For all TypeScript in the repository. `./dev lint typescript` installs what this requires, and
// runs it on a copy in which the SDK has its generated half.
const js = require("@eslint/js");
const typescript = require("typescript-eslint");

module.exports = [
  { ignores: ["**/dist", "**/generated", "**/*.cjs", "**/*.js"] },
  js.configs.recommended,
  ...typescript.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/no-floating-promises": [
        "error",
        { allowForKnownSafeCalls: [{ from: "package", package: "node:test", name: "test" }] },
      ],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },
];
