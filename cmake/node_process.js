// Makes a program under Node see its process as a native one would.

// Emscripten gives it an environment of its own, but the run controls are in Node's.
Module.preRun = [() => Object.assign(ENV, process.env)];

// Emscripten takes every standard stream for a terminal, which would put colours in log files.
Module.onRuntimeInitialized = () => {
  for (const descriptor of [0, 1, 2]) {
    FS.getStream(descriptor).tty = require("node:tty").isatty(descriptor);
  }
};
