// Checks the styles against the browsers that package.json lists.
export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    // The plugin sees neither container units nor nested rules.
    "unit-disallowed-list": ["cqw", "cqh", "cqi", "cqb", "cqmin", "cqmax"],
    "selector-disallowed-list": [/&/],
    "plugin/browser-compat": [
      true,
      {
        allow: {
          partialImplementation: true,
          // A browser that lacks one of these loses only a nicety.
          features: ["properties.accent-color", "properties.overscroll-behavior", "properties.resize", "properties.-webkit-touch-callout", "properties.-webkit-tap-highlight-color"],
        },
      },
    ],
  },
};
