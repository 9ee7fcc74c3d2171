// The words that scene files use for the values of enums, which a type's description lacks.
#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace karat::storage {

class ValueNames {
public:
    /// It starts with the engine's own.
    ValueNames();

    /// `path` is such as "Sprite.blend". A number whose name is empty has none.
    void set(std::string_view path, std::span<const std::string> names);
    /// Empty if the field has none.
    [[nodiscard]] std::span<const std::string> of(std::string_view type,
                                                  std::string_view field) const;

private:
    std::map<std::string, std::vector<std::string>, std::less<>> names_;
};

} // namespace karat::storage
