// The page's half of web_audio.cpp, as an Emscripten library.
//
// Blocks are mixed on the page's thread, and scheduled end to end. A worklet would need shared
// memory, and so special headers, to call the mixer.
addToLibrary({
  /** For each provider that has started, what stops it. */
  $karatSpeakers: {},

  karat_speaker_start__deps: ["$karatSpeakers", "$dynCall"],
  karat_speaker_start: (sampleRate, channels, blockFrames, render, provider) => {
    if (!globalThis.AudioContext) return false;
    const TOP_UP_MS = 10;
    // How far ahead it mixes, in seconds. It grows each time that a slow frame lets it run dry.
    const LEAST_LEAD = 0.05;
    const MOST_LEAD = 0.25;
    const listeners = new AbortController();
    let context = null;
    let lead = LEAST_LEAD;
    let nextFrame = 0;
    let mixedUntil = performance.now();

    const mixBlock = () => dynCall("ii", render, [provider]) / Float32Array.BYTES_PER_ELEMENT;

    function scheduleBlock() {
      const first = mixBlock();
      const buffer = context.createBuffer(channels, blockFrames, sampleRate);
      for (let channel = 0; channel < channels; channel++) {
        const samples = buffer.getChannelData(channel);
        for (let frame = 0; frame < blockFrames; frame++) {
          samples[frame] = HEAPF32[first + frame * channels + channel];
        }
      }
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(context.destination);
      source.start(nextFrame / sampleRate);
      nextFrame += blockFrames;
    }

    function play() {
      const now = Math.ceil(context.currentTime * sampleRate);
      if (nextFrame <= now) {
        lead = Math.min(nextFrame > 0 ? 1.5 * lead : lead, MOST_LEAD);
        nextFrame = now + 2 * blockFrames;
      } else {
        lead = Math.max(0.9995 * lead, LEAST_LEAD);
      }
      while (nextFrame < now + lead * sampleRate) scheduleBlock();
    }

    // Otherwise every sound so far would be heard at once, at the first gesture.
    function playUnheard() {
      mixedUntil = Math.max(mixedUntil, performance.now() - 1000 * MOST_LEAD);
      for (; mixedUntil < performance.now(); mixedUntil += (1000 * blockFrames) / sampleRate) {
        mixBlock();
      }
    }

    // Made only after a gesture, since the browser complains of one that comes before.
    function followPage() {
      if (document.hidden) {
        context?.suspend();
      } else if (navigator.userActivation?.hasBeenActive !== false) {
        context ??= new AudioContext({ sampleRate });
        context.resume();
      }
    }
    for (const type of ["keydown", "pointerdown", "pointerup", "visibilitychange"]) {
      document.addEventListener(type, followPage, { capture: true, signal: listeners.signal });
    }
    followPage();

    const timer = setInterval(() => {
      if (document.hidden || ABORT) return;
      if (context?.state === "running") play();
      else playUnheard();
    }, TOP_UP_MS);

    karatSpeakers[provider] = () => {
      clearInterval(timer);
      listeners.abort();
      context?.close();
    };
    return true;
  },

  karat_speaker_stop__deps: ["$karatSpeakers"],
  karat_speaker_stop: (provider) => {
    karatSpeakers[provider]?.();
    delete karatSpeakers[provider];
  },
});
