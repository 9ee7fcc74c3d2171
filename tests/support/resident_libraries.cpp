// LeakSanitizer looks at the end of the program. By then an unloaded driver's globals are gone, so
// all that they held seems leaked, and by no library that leaks.txt could name.
#ifdef __has_feature
#if __has_feature(address_sanitizer)

extern "C" [[gnu::visibility("default")]] int dlclose(void* /*library*/) {
    return 0;
}

#endif
#endif
