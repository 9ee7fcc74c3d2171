// Markers for the public headers, which are the one definition of the API in every language.
#pragma once

/// Marks a declaration as C++ sugar or plumbing, which other languages do not get. Templates,
/// operators and everything in `karat::detail` are C++-only without it.
#ifdef __clang__
#define KARAT_CPP_ONLY [[clang::annotate("karat::cpp_only")]]
#else
#define KARAT_CPP_ONLY
#endif
