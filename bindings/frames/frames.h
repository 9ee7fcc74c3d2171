/* The whole C API as one function, for runtimes in which each native entry point needs glue of its
 * own: Node-API, WebAssembly and JNI. The SDK writes a call's arguments to a frame, and reads the
 * result from it. bindings/generator/frames.py gives the functions' numbers and the frames'
 * layouts.
 */
#pragma once

#include <stdbool.h> /* NOLINT(modernize-deprecated-headers): this header is C. */
#include <stdint.h>  /* NOLINT(modernize-deprecated-headers) */

#ifdef __cplusplus
extern "C" {
#endif

/** `frame` is aligned to 8 bytes. Returns false if the thread then has an error. */
bool karat_frames_call(uint32_t function, void* frame);

/** The host defines this, to run a closure. To fail, it calls karat_raise; it must not unwind. */
void karat_frames_invoke(uint32_t closure, const void* frame);
/** The host defines this. It runs once for each closure that was put in a frame. */
void karat_frames_release(uint32_t closure);

#ifdef __cplusplus
}
#endif
