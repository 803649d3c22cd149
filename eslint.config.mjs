// Checks the scripts against the browsers that package.json lists. `lib` in tsconfig.json does
// the same for the language's own library.
import compat from "eslint-plugin-compat";
import globals from "globals";

// The plugin cannot tell that an object is an element, and does not see these.
const LATE = "/^(aria[A-Z].*|role|inert|popover|checkVisibility|showPicker|requestSubmit|timeout|randomUUID)$/";
const message = "The oldest browsers lack this property. Use an attribute, or another way.";

export default [
  {
    ...compat.configs["flat/recommended"],
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    settings: { lintAllEsApis: true },
  },
  {
    rules: {
      "no-restricted-syntax": [
        "error",
        { selector: `MemberExpression[property.name=${LATE}]:not([object.property.name="dataset"])`, message },
        { selector: `CallExpression[callee.name!="svg"] > ObjectExpression > Property[key.name=${LATE}]`, message },
        { selector: "StaticBlock", message },
      ],
    },
  },
  // The web edition's own scripts. shell/too-old.js turns away the browsers that lack this.
  { files: ["**/device/worker/*.js"], settings: { polyfills: ["DecompressionStream"] } },
  { files: ["**/too-old.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
];
