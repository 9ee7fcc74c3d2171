// Linked into every program of the sanitize and coverage presets. Variables would not do, since
// tests start programs with none.
// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the runtimes' names.
extern "C" {

#ifdef KARAT_COUNTS_FOLDER

// With %m, the runs of one program add to one file.
extern const char __llvm_profile_filename[] = KARAT_COUNTS_FOLDER "/%m.profraw";

#else

// Tests crash games on purpose, and expect the signal.
const char* __asan_default_options() {
    return "handle_segv=0";
}

const char* __lsan_default_options() {
    return "print_suppressions=0";
}

const char* __lsan_default_suppressions() {
    return "leak:pa_xmalloc\n"  // miniaudio 0.11.22 keeps PulseAudio's loop if there is no server.
           "leak:libX11.so\n"   // Xlib keeps its locale tables for good.
           "leak:libLLVM.so\n"; // The software drivers leak with each shader that they compile.
}

// LeakSanitizer looks at the end of the program. By then an unloaded driver's globals are gone, so
// all that they held seems leaked, and by no library that could be named above.
int dlclose(void* /*library*/) {
    return 0;
}

#endif
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
