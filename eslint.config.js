import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["_build", ".venv", "my-notebooks"] },
  {
    ...js.configs.recommended,
    files: ["publish/web/**/*.js"],
    // Pages opened from disk cannot load modules, so these are plain scripts.
    languageOptions: { sourceType: "script", globals: globals.browser },
  },
];
