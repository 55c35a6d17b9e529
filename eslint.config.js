import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["dist", "target"] },
  js.configs.recommended,
  typescript.configs.strict,
  // tsc checks its names.
  { files: ["examples/*.mjs"], rules: { "no-undef": "off" } },
  {
    files: ["tools/bench/**/*.ts", "js/**/*.ts", "tools/site/**/*.ts", "web/**/*.ts"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
);
