// `./dev lint javascript` installs what this requires.
const js = require("@eslint/js");
const globals = require("globals");

const readOnly = (names) => Object.fromEntries(names.split(/\s+/).map((name) => [name, false]));

// What Emscripten gives to its libraries, and what those declare for each other with a $.
const emscripten = readOnly(`addToLibrary Module ENV FS GL ABORT ExitStatus HEAPU8 HEAPF32 HEAPF64
  UTF8ToString dynCall err exitJS handleException
  karatPage karatBridge karatDevices karatGamepads karatSpeakers karatPeers karatWebSockets
  karatListenToKeys karatListenToText karatListenToPointers`);

module.exports = [
  js.configs.recommended,
  { files: ["**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  {
    files: ["src/**/*.js", "cmake/*.js", "sdks/typescript/native/*.js"],
    languageOptions: { globals: emscripten },
  },
  { files: ["**/*.{cjs,mjs}", "cmake/*.js"], languageOptions: { globals: globals.node } },
];
