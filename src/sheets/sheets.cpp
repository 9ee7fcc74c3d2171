#include <karat/sheets.hpp>

#include "assets/registry.hpp"
#include "render/renderer.hpp"
#include "sheets/sheet.hpp"

namespace karat {

std::int32_t Sheets::frame_count(Asset sheet) const {
    return static_cast<std::int32_t>(renderer_->assets.get<SheetData>(sheet).frames.size());
}

SheetFrame Sheets::frame(Asset sheet, std::int32_t index) const {
    return renderer_->assets.get<SheetData>(sheet).frames.at(index);
}

} // namespace karat
