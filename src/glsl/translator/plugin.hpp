// The one function of libkarat-glsl.so.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

/// Sets `text` to the translation and returns true, or to why there is none.
extern "C" bool karat_translate_spirv(const std::uint32_t* words, std::size_t count,
                                      std::string* text);
