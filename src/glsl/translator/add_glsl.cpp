// The build's tool that makes a SPIR-V file carry its translation.
#include "glsl/carrier.hpp"
#include "glsl/translator/translator.hpp"

#include <fstream>
#include <iostream>
#include <iterator>
#include <stdexcept>

namespace {

void add_glsl(const char* input, const char* output) {
    std::ifstream source(input, std::ios::binary);
    const std::string bytes(std::istreambuf_iterator<char>(source), {});
    const karat::glsl::Words plain = karat::glsl::words_of(std::as_bytes(std::span(bytes)));
    if (!karat::glsl::is_whole(plain)) {
        throw std::runtime_error("it cannot be read as SPIR-V");
    }
    const karat::glsl::Words words =
        karat::glsl::with_carried_text(plain, karat::glsl::translate(plain));

    std::ofstream destination(output, std::ios::binary);
    destination.write(reinterpret_cast<const char*>(words.data()),
                      static_cast<std::streamsize>(std::span(words).size_bytes()));
    if (!destination.flush()) {
        throw std::runtime_error(std::string("cannot write ") + output);
    }
}

} // namespace

int main(int count, char** arguments) {
    if (count != 3) {
        std::cerr << "usage: karat-add-glsl INPUT.spv OUTPUT.spv\n";
        return 2;
    }
    try {
        add_glsl(arguments[1], arguments[2]);
        return 0;
    } catch (const std::exception& error) {
        std::cerr << arguments[1] << ": " << error.what() << '\n';
        return 1;
    }
}
