// Markers for the public headers, which are the one definition of the API in every language.
#pragma once

#ifdef __clang__
#define KARAT_MARK(name) [[clang::annotate(name)]]
#else
#define KARAT_MARK(name)
#endif

/// Marks a declaration as C++ sugar or plumbing, which other languages do not get. Templates,
/// operators and everything in `karat::detail` are C++-only without it.
#define KARAT_CPP_ONLY KARAT_MARK("karat::cpp_only")

/// Marks a struct to which a later release may append fields. All other structs are frozen.
#define KARAT_EXTENSIBLE KARAT_MARK("karat::extensible")

/// Marks a function of one number, string or list that returns a plain struct. Scripts may then
/// write that argument wherever the struct is wanted, as in `width = "50%"`.
#define KARAT_SHORTHAND KARAT_MARK("karat::shorthand")
