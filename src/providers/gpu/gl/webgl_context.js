// The page's half of webgl_context.cpp, as an Emscripten library.
//
// Emscripten's own functions would remove the canvas's input handlers along with a context.
addToLibrary({
  // Returns a handle, or a Refusal of webgl_context.cpp.
  karat_webgl_open__deps: ["$GL", "$UTF8ToString"],
  karat_webgl_open: (selector, lowPower) => {
    const canvas = selector
      ? globalThis.document?.querySelector(UTF8ToString(selector))
      : globalThis.OffscreenCanvas && new OffscreenCanvas(1, 1);
    if (!canvas?.getContext) return -1;
    const gl = canvas.getContext("webgl2", {
      alpha: false,
      antialias: false,
      depth: false,
      powerPreference: lowPower ? "low-power" : "high-performance",
    });
    if (!gl) return -2;

    // The listener outlives the provider, which may be gone before the event arrives.
    if (canvas.karatLosses === undefined) {
      canvas.karatLosses = 0;
      canvas.addEventListener("webglcontextlost", (event) => {
        event.preventDefault(); // Or else the browser never restores it.
        canvas.karatLosses++;
      });
    }
    if (gl.isContextLost()) return -3;

    gl.getExtension("WEBGL_compressed_texture_s3tc");
    gl.getExtension("EXT_texture_compression_rgtc");
    gl.getExtension("EXT_texture_compression_bptc");
    gl.getExtension("EXT_color_buffer_float");
    gl.getExtension("EXT_color_buffer_half_float");
    gl.getExtension("EXT_texture_filter_anisotropic");
    gl.getExtension("EXT_disjoint_timer_query_webgl2");
    if (gl.getParameter(gl.RENDERER) === "WebKit WebGL") {
      gl.getExtension("WEBGL_debug_renderer_info");
    }
    const handle = GL.registerContext(gl, { majorVersion: 2 });
    GL.contexts[handle].karatLosses = canvas.karatLosses;
    return handle;
  },

  karat_webgl_close__deps: ["$GL"],
  karat_webgl_close: (handle) => {
    if (GL.currentContext === GL.contexts[handle]) GL.makeContextCurrent(0);
    GL.contexts[handle] = null;
  },

  // The count shows a loss that was repaired while the game was not running.
  karat_webgl_lost__deps: ["$GL"],
  karat_webgl_lost: (handle) => {
    const { GLctx: gl, karatLosses } = GL.contexts[handle];
    return gl.isContextLost() || gl.canvas.karatLosses !== karatLosses;
  },

  karat_webgl_resize__deps: ["$GL"],
  karat_webgl_resize: (handle, width, height) => {
    const canvas = GL.contexts[handle].GLctx.canvas;
    // Setting a side makes a new drawing buffer, even if it is the same.
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
  },
});
