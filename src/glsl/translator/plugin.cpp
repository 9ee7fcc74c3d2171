#include "glsl/translator/plugin.hpp"

#include "glsl/translator/translator.hpp"

#include <exception>

bool karat_translate_spirv(const std::uint32_t* words, std::size_t count, std::string* text) {
    try {
        *text = karat::glsl::translate({words, count});
        return true;
    } catch (const std::exception& error) {
        *text = error.what();
        return false;
    }
}
