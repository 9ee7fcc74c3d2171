#include "text/font_library.hpp"

#include "assets/registry.hpp"
#include "core/hash.hpp"
#include "text/characters.hpp"
#include "text/font_data.hpp"
#include "text/outline_face.hpp"

#include <algorithm>
#include <utility>

namespace karat {

namespace {

bool has_cluster(const FontFace& face, std::span<const char32_t> cluster) {
    const auto has = [&](char32_t code_point) {
        return is_invisible(code_point) || face.has(code_point);
    };
    if (std::ranges::all_of(cluster, has)) {
        return true;
    }
    // Many fonts have an accented letter but not its accent alone. Shaping composes them.
    std::optional<char32_t> letter = cluster.front();
    for (const char32_t mark : cluster.subspan(1)) {
        letter = letter ? composed(*letter, mark) : std::nullopt;
    }
    return cluster.size() > 1 && letter && face.has(*letter);
}

} // namespace

std::uint16_t FontChain::face_for(std::span<const char32_t> cluster) const {
    for (const std::span<const char32_t> wanted : {cluster, cluster.first(1)}) {
        for (std::size_t index = 0; index < faces.size(); ++index) {
            if (has_cluster(*faces[index], wanted)) {
                return static_cast<std::uint16_t>(index);
            }
        }
    }
    return 0;
}

bool FontChain::covers(std::span<const char32_t> cluster) const {
    return has_cluster(*faces[face_for(cluster)], cluster);
}

namespace {

const FontData* loaded_font(const AssetRegistry& assets, Asset font) {
    const AssetEntry* entry = assets.find(font);
    const bool is_font = entry != nullptr && entry->kind == font_kind;
    return is_font ? static_cast<const FontData*>(entry->data.get()) : nullptr;
}

void report_page_errors(AssetRegistry& assets, Asset font) {
    if (const FontData* data = loaded_font(assets, font)) {
        for (const ErrorInfo& error : data->page_errors) {
            assets.problems.report(hash_text(error.file + error.message),
                                   [&] { return Error(error); });
        }
    }
}

} // namespace

FontLibrary::FontLibrary(AssetRegistry& registry) : assets(registry) {
    assets.add_loader(font_loader());
}

const std::vector<std::shared_ptr<FontFace>>* FontLibrary::faces_of(Asset font) const {
    const FontData* data = loaded_font(assets, font);
    return data != nullptr ? &data->faces : nullptr;
}

FontChain FontLibrary::gather(Asset font) {
    if (!built_in_) {
        built_in_ = open_built_in_face();
    }
    FontChain chain;
    const auto add = [&](const std::shared_ptr<FontFace>& face) {
        if (std::ranges::count(chain.faces, face) == 0) {
            face->id = face->id != 0 ? face->id : ++last_face_id_;
            chain.faces.push_back(face);
        }
    };
    for (const Asset source : {font, default_}) {
        if (const auto* faces = faces_of(source)) {
            std::ranges::for_each(*faces, add);
        }
    }
    add(built_in_);
    return chain;
}

void FontLibrary::drop_outdated_chains() {
    assets_version_ = assets.version();
    version_ += std::exchange(has_stood_in_, false) ? 1 : 0;
    version_ += std::erase_if(chains_, [&](const auto& known) {
        const Asset font{known.first};
        return (font && faces_of(font) == nullptr) || gather(font).faces != known.second->faces;
    });
}

std::uint64_t FontLibrary::version() {
    if (assets_version_ != assets.version()) {
        drop_outdated_chains();
    }
    return version_;
}

const std::shared_ptr<const FontChain>& FontLibrary::chain(Asset font) {
    version();
    if (font && !chains_.contains(font.id)) {
        if (assets.find(font) != nullptr) {
            assets.wait(font);
        }
        if (assets.for_drawing<FontData>(font) == nullptr) {
            font = {};
            has_stood_in_ = true;
        }
    }
    if (!chains_.contains(font.id)) {
        report_page_errors(assets, font);
        report_page_errors(assets, default_);
    }
    std::shared_ptr<const FontChain>& found = chains_[font.id];
    if (!found) {
        found = std::make_shared<FontChain>(gather(font));
    }
    return found;
}

void FontLibrary::require_font(Asset font) const {
    if (font) {
        assets.get<FontData>(font);
    }
}

void FontLibrary::set_default(Asset font) {
    require_font(font);
    if (font) {
        assets.retain(font);
    }
    // The game may have released it once too often.
    if (assets.find(default_) != nullptr) {
        assets.release(default_);
    }
    default_ = font;
    drop_outdated_chains();
}

} // namespace karat
