// Where a shader keeps each of its parameters, and how a value gets there.
#pragma once

#include "render/shading.hpp"

#include <karat/materials.hpp>

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace karat {

/// What WebGL2 guarantees for one uniform block, in bytes.
constexpr std::uint32_t max_parameter_size = 16384;
/// The textures of a 2D draw: the quad's own, and then its material's.
constexpr std::uint32_t max_sprite_textures = 8;
/// Bytes between the items of an array, and between the columns of a matrix.
constexpr std::uint32_t parameter_stride = 16;

struct Parameter : MaterialParameter {
    /// Bytes into the block, or for a texture, its index in Shading::textures.
    std::uint32_t place = 0;

    /// The numbers in each of its vectors.
    [[nodiscard]] std::uint32_t rows() const;
    /// Its vectors, over all items of an array.
    [[nodiscard]] std::uint32_t columns() const;
    /// Where its last number ends, in bytes.
    [[nodiscard]] std::uint64_t end() const;
};

struct ParameterValue {
    enum class Form : std::uint8_t { Numbers, Whole, Color, Texture };

    Form form = Form::Numbers;
    std::vector<float> numbers; ///< For a colour too.
    std::int32_t whole = 0;
    Texture texture;

    void set_color(Color color);
};

/// Null if there is none.
const Parameter* find_parameter(std::span<const Parameter> parameters, std::string_view name);
/// Says which names there are, as an error's hint.
std::string list_parameters(std::span<const Parameter> parameters);

/// Why the value does not suit, as the rest of a sentence about the parameter. Empty if it does.
std::optional<std::string> mismatch(const Parameter& parameter, const ParameterValue& value);
/// The value suits the parameter.
void write_parameter(Shading& shading, const Parameter& parameter, const ParameterValue& value);
std::vector<float> read_parameter(const Shading& shading, const Parameter& parameter);

} // namespace karat
