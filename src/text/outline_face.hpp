// A face of a TrueType or OpenType file. HarfBuzz shapes it, and FreeType draws it.
#pragma once

#include "assets/loader.hpp"
#include "text/font_face.hpp"

namespace karat {

struct OpenedFace {
    std::shared_ptr<FontFace> face;
    std::vector<Fact> facts;
};

/// Opens the first face. `file` is the name for errors.
OpenedFace open_outline_face(std::vector<std::byte> bytes, std::string file);

std::shared_ptr<FontFace> open_built_in_face(const FaceOptions& options = {});

} // namespace karat
