// What src/hosts/page.ts needs of Emscripten's runtime, as an Emscripten library.
addToLibrary({
  $karatBridge__deps: ["$karatPage"],
  $karatBridge__postset: `Module["onRuntimeInitialized"] = karatBridge.announce;`,
  $karatBridge: {
    // The SDK sets these three.
    invoke: null,
    release: null,
    onFramesEnded: null,

    heap: () => HEAPU8,

    /** Whether the last trap was the one by which Game::run hands its frames to the page. */
    takeExpectedTrap() {
      const expected = karatPage.expectsTrap;
      karatPage.expectsTrap = false;
      return expected;
    },

    announce() {
      Module["bridge"] = karatBridge;
      dispatchEvent(new Event("karatready"));
    },
  },

  karat_frames_invoke__deps: ["$karatBridge"],
  karat_frames_invoke: (closure, frame) => karatBridge.invoke(closure, frame),

  karat_frames_release__deps: ["$karatBridge"],
  karat_frames_release: (closure) => karatBridge.release(closure),

  // In place of Emscripten's own, which would end the runtime under the code that awaits the game.
  $exitJS__deps: ["$karatBridge"],
  $exitJS: (status) => karatBridge.onFramesEnded(status),
});
