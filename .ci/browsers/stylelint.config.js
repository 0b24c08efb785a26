// The page uses only the old parts of these. Desktop Safari alone lacks touch-action.
const ignore = ["css-clip-path", "css-masks", "css-overflow", "css-touch-action", "text-decoration"];

export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    "plugin/no-unsupported-browser-features": [true, { ignore }],
    // The plugin does not know color-mix() and its like, so look a function up before adding it here.
    "function-allowed-list": [
      ...["brightness", "calc", "env", "inset", "max", "min", "minmax", "repeat", "rotate", "url", "var"],
      "/-gradient$/",
    ],
    "property-disallowed-list": ["text-decoration"], // Safari drops the shorthand if it holds a colour
  },
};
