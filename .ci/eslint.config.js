// Patterns are relative to the top of the repository, where .ci/lint-scripts runs ESLint.

import js from "@eslint/js";
import globals from "globals";

/** What miniquad's gl.js declares. */
const miniquad = { importObject: "readonly", wasm_exports: "writable", wasm_memory: "writable" };

export default [
  { ignores: ["target/", "dist/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "max-len": ["error", 120] } },
  { files: ["assets/web/**/*.js"], languageOptions: { globals: { ...globals.browser, ...miniquad } } },
  // Tests and tools hand some of their functions to the page.
  { files: ["{tests,tools}/**/*.{js,mjs}"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
