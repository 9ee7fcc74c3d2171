// Takes the run controls from the page's address, as in index.html?seed=1&record=run.jsonl.
"use strict";

/* exported karatRunControls */
var karatRunControls = (() => {
  const VALUES = [
    "headless",
    "renderer",
    "audio",
    "frames",
    "seed",
    "frame_ticks",
    "check_rewind",
    "diagnostics",
    "hashes",
    "history",
    "overlay",
  ];
  const OUTPUTS = ["record", "report", "screenshot", "sound", "trace"];

  const query = new URLSearchParams(location.search);
  const given = (names) => names.filter((name) => query.get(name));
  const variable = (name) => `KARAT_${name.toUpperCase()}`;
  const fileName = (name) => query.get(name).split("/").pop();
  const path = (name) => `/controls/${fileName(name)}`;
  let input = null;

  return {
    /** Downloads the script of input. */
    async prepare() {
      if (!query.get("input")) {
        return;
      }
      const url = new URL(query.get("input"), location.href);
      if (url.origin !== location.origin) {
        throw new Error(`input is '${url}', but it must be on the same site as the game`);
      }
      const response = await fetch(url, { cache: "no-cache" });
      if (!response.ok) {
        throw new Error(`${query.get("input")}: the server answered ${response.status}`);
      }
      input = new Uint8Array(await response.arrayBuffer());
    },

    install(FS, ENV) {
      FS.mkdir("/controls");
      for (const name of given(VALUES)) {
        ENV[variable(name)] = query.get(name);
      }
      for (const name of given(["input", ...OUTPUTS])) {
        ENV[variable(name)] = path(name);
      }
      if (input) {
        FS.writeFile(path("input"), input);
      }
    },

    /** Adds a link for each file that the run wrote. */
    offerFiles(FS, parent) {
      for (const name of given(OUTPUTS).filter((name) => FS.analyzePath(path(name)).exists)) {
        const link = document.createElement("a");
        link.download = link.textContent = fileName(name);
        link.href = URL.createObjectURL(new Blob([FS.readFile(path(name))]));
        parent.append(link);
      }
    },
  };
})();
