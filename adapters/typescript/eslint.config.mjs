import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

export default defineConfig(js.configs.recommended, ts.configs.recommendedTypeChecked, ts.configs.stylisticTypeChecked, {
  languageOptions: {
    globals: { console: "readonly", process: "readonly" },
    parserOptions: { projectService: true },
  },
});
