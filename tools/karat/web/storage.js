// Keeps the game's user folder in the browser's local storage, so that it outlasts the page.
//
// Not IndexedDB, which answers later: a game must know at once whether a save was kept, and a page
// that is closing does not wait.
"use strict";

/* exported karatKeepUserFiles */
function karatKeepUserFiles(FS, ENV) {
  const FOLDER = "/user/";
  const KEY_PREFIX = "karat:";
  const NO_SPACE = 51; // Emscripten's ENOSPC.

  ENV.XDG_DATA_HOME = FOLDER;
  FS.mkdirTree(FOLDER);
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(KEY_PREFIX + FOLDER)) {
        const path = key.slice(KEY_PREFIX.length);
        FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        FS.writeFile(
          path,
          Uint8Array.from(localStorage.getItem(key), (letter) => letter.charCodeAt(0)),
        );
      }
    }
  } catch (error) {
    console.warn(`Saves will last only as long as this page: ${error.message}`);
    return;
  }

  // The engine writes every file by renaming a draft over it.
  const { rename, unlink } = FS;
  FS.rename = (draft, path) => {
    if (path.startsWith(FOLDER)) {
      const letters = Array.from(FS.readFile(draft), (byte) => String.fromCharCode(byte));
      try {
        localStorage.setItem(KEY_PREFIX + path, letters.join(""));
      } catch {
        throw new FS.ErrnoError(NO_SPACE);
      }
    }
    rename(draft, path);
    localStorage.removeItem(KEY_PREFIX + draft);
  };
  FS.unlink = (path) => {
    unlink(path);
    localStorage.removeItem(KEY_PREFIX + path);
  };
}
