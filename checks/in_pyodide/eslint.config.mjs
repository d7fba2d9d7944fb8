// Paths are from the repository's root, where .ci/run calls eslint.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/.*/"] },
  js.configs.recommended,
  { files: ["checks/**"], languageOptions: { globals: globals.node } },
  { files: ["srmkit/**"], languageOptions: { globals: { ...globals.browser, ...globals.worker } } },
];
