// Tiled's XML and JSON forms name most things alike, so one reader takes both through this.
#pragma once

#include "assets/loader.hpp"
#include "core/number.hpp"

#include <pugixml.hpp>

#include <optional>
#include <span>
#include <vector>

namespace karat::tilemap {

/// "aarrggbb" or "rrggbb".
std::optional<Color> parse_color(std::string_view digits);
/// Enough of a text for an error to quote.
std::string_view excerpt(std::string_view text);

/// An XML element or a JSON object, or the absence of one. A value that is absent gives nothing,
/// and one of the wrong kind throws.
class Element {
public:
    Element(LoadContext& context, pugi::xml_node xml) : context_(&context), xml_(xml) {}
    Element(LoadContext& context, Node json) : context_(&context), json_(json) {}

    explicit operator bool() const { return json_ ? !!*json_ : !xml_.empty(); }
    [[nodiscard]] LoadContext& context() const { return *context_; }
    [[nodiscard]] bool is_xml() const { return !json_; }
    [[nodiscard]] pugi::xml_node xml() const { return xml_; }
    /// Only if it is not XML.
    [[nodiscard]] Node json() const;

    [[nodiscard]] Element child(const char* name) const;
    /// The children with this tag, or the values of this list.
    [[nodiscard]] std::vector<Element> list(const char* xml_tag, const char* json_key) const;

    [[nodiscard]] std::optional<std::string> text(const char* name) const;
    [[nodiscard]] std::optional<double> number(const char* name) const;
    /// A position, size or factor.
    [[nodiscard]] std::optional<float> real(const char* name) const;
    [[nodiscard]] Vec2 vec2(const char* x, const char* y, float fallback = 0) const;
    [[nodiscard]] std::optional<std::int32_t>
    integer(const char* name, std::int32_t least = INT32_MIN, std::int32_t most = INT32_MAX) const;
    [[nodiscard]] std::int32_t required_integer(const char* name, std::int32_t least = INT32_MIN,
                                                std::int32_t most = INT32_MAX) const;
    /// A tile with its flags.
    [[nodiscard]] std::optional<std::uint32_t> tile(const char* name) const;
    [[nodiscard]] std::optional<bool> boolean(const char* name) const;
    /// "#aarrggbb" or "#rrggbb". As in Tiled, anything else gives nothing.
    [[nodiscard]] std::optional<Color> color(const char* name) const;
    /// The index of its text among `names`. An empty text gives nothing.
    [[nodiscard]] std::optional<std::size_t> choice(const char* name,
                                                    std::span<const std::string_view> names) const;

    /// Throws an error that says where the element is, followed by `complaint`.
    [[noreturn]] void fail(std::string_view complaint, ErrorCode code = ErrorCode::BadFormat) const;

private:
    [[nodiscard]] std::optional<std::int64_t> whole(const char* name, std::int64_t least,
                                                    std::int64_t most) const;

    LoadContext* context_;
    pugi::xml_node xml_;
    std::optional<Node> json_;
};

/// A parsed file of either form. Its contents decide which.
class TiledFile {
public:
    /// `kind` is "map", "tileset" or "template".
    TiledFile(LoadContext& context, std::string_view kind);

    [[nodiscard]] const Element& root() const { return root_; }

private:
    pugi::xml_document xml_;
    Element root_;
};

} // namespace karat::tilemap
