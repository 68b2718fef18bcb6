import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: ["build/"] },
  js.configs.recommended,
  ...typescript.configs.recommendedTypeChecked.map((config) => ({ ...config, files: ["**/*.ts"] })),
  { files: ["**/*.ts"], languageOptions: { parserOptions: { projectService: true } } },
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
  { files: ["tests/web/*.js"], languageOptions: { globals: globals.browser } },
];
