// Turns paths such as "Sprite.tint.a" into fields, and keeps them right as scripts declare and
// reload their components.
#pragma once

#include "animation/field.hpp"

#include <karat/error.hpp>
#include <karat/world.hpp>

#include <string>
#include <string_view>
#include <unordered_map>

namespace karat {

struct FieldPath {
    std::string text;
    String id;
    AnimatedField field;
    /// Why the field has no type.
    ErrorInfo problem;
    /// The component that it named when it was last looked up, and that one's layout.
    const ComponentType* component = nullptr;
    std::uint32_t layout_version = 0;
};

class FieldPaths {
public:
    explicit FieldPaths(World& world);

    /// It keeps its address. Throws only if `text` is not written as a path, since a clip may load
    /// before its components are declared.
    const FieldPath& add(std::string_view text);
    /// The same for a path in a component, but it never throws for its text.
    const FieldPath& get(String text);
    /// Looks again at each path whose component has changed.
    void refresh();
    /// Grows whenever `refresh` changes a field.
    [[nodiscard]] std::uint64_t version() const { return version_; }

private:
    void look_up(FieldPath& path) const;
    void refresh(FieldPath& path);

    World* world_;
    const TypeRegistry* types_;
    std::unordered_map<std::uint64_t, FieldPath> paths_;
    std::uint64_t version_ = 1;
};

} // namespace karat
