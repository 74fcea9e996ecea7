import js from "@eslint/js";
import globals from "globals";

const TEXT_STAYS_TEXT = "Text goes into the page as text, never as markup.";

export default [
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2021, globals: globals.browser },
    rules: {
      curly: "error",
      eqeqeq: "error",
      "no-eval": "error",
      "no-shadow": "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      "prefer-const": "error",
      "no-restricted-properties": ["error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"]
          .map((property) => ({ property, message: TEXT_STAYS_TEXT }))],
    },
  },
];
