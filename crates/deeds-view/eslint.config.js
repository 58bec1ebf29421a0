import js from "@eslint/js";
import globals from "globals";

const message = "Text from an episode must stay text: build elements with `h`.";
const markupSinks = ["innerHTML", "outerHTML", "insertAdjacentHTML", "setHTMLUnsafe", "srcdoc", "write"];

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-eval": "error" } },
  {
    files: ["page/*.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-properties": ["error", ...markupSinks.map((property) => ({ property, message }))],
      // `src/page.rs` joins the modules by dropping these two keywords, so no other form of them may be used.
      "no-restricted-syntax": [
        "error",
        "ExportDefaultDeclaration",
        "ExportNamedDeclaration[declaration=null]",
        "ImportDefaultSpecifier",
        "ImportNamespaceSpecifier",
      ],
    },
  },
  { files: ["tests/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
