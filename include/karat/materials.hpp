// Custom shaders for sprites, shapes, text and particles.
//
//     const karat::Asset dissolve = game.assets().load("dissolve.material.toml");
//     game.spawn(karat::Transform2D{}, karat::Sprite{.texture = hero, .material = dissolve});
//     game.materials().set_float(dissolve, "amount", 0.5F);
//
// A material is a shader with values for its parameters. It is presentation: those values are not
// in snapshots or the hash.
#pragma once

#include <karat/api.hpp>
#include <karat/asset.hpp>
#include <karat/geometry.hpp>
#include <karat/sprite.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace karat {

class MaterialStore;

/// What a shader's parameter holds.
enum class ParameterType : std::uint8_t {
    Float,   ///< One number.
    Vec2,    ///< Two numbers.
    Vec3,    ///< Three numbers, or a colour without its opacity.
    Vec4,    ///< Four numbers, or a colour.
    Mat3,    ///< Three columns of three numbers.
    Mat4,    ///< Four columns of four numbers.
    Int,     ///< A whole number, or true or false.
    Texture, ///< A texture.
};

/// A parameter that a shader declares.
struct MaterialParameter {
    std::string name;                          ///< As in the shader.
    ParameterType type = ParameterType::Float; ///< What it holds.
    std::int32_t count = 1;                    ///< Its length, if it is an array.
};

/// Describes a material. It has either `shader` or `source`.
struct KARAT_EXTENSIBLE MaterialDef {
    /// The path of a shader: WGSL if it ends in ".wgsl", SPIR-V if in ".spv", and otherwise GLSL.
    std::string shader;
    std::string source;               ///< A shader's text, in GLSL.
    std::vector<std::string> defines; ///< Each is "NAME" or "NAME=VALUE".
};

/// A game's materials. Use it on the thread that runs the game.
///
/// Each setter fails for a name that the shader lacks or a value of the wrong type, unless the
/// material has failed to load. A value lasts through reloads, and a frame draws with the last one.
class Materials {
public:
    KARAT_CPP_ONLY explicit Materials(MaterialStore& store) : store_(&store) {}

    /// Makes a material whose numbers are 0 and whose textures are white, or replaces the one that
    /// was made under this name. It fails, reloads and is released as one from `Assets::load` is.
    Asset create(std::string_view name, const MaterialDef& def);

    /// Sets a `float`.
    void set_float(Asset material, std::string_view name, float value);
    /// Sets an `int` or a `uint`.
    void set_int(Asset material, std::string_view name, std::int32_t value);
    /// Sets a `bool`.
    void set_bool(Asset material, std::string_view name, bool value);
    /// Sets a `vec2`.
    void set_vec2(Asset material, std::string_view name, Vec2 value);
    /// Sets a `vec3`.
    void set_vec3(Asset material, std::string_view name, Vec3 value);
    /// Sets a `vec4`.
    void set_vec4(Asset material, std::string_view name, Vec4 value);
    /// Sets a `vec3` or a `vec4` to a colour's channels, from 0 to 1.
    void set_color(Asset material, std::string_view name, Color value);
    /// Sets all the numbers of an array, a matrix or a vector, a column after another.
    void set_floats(Asset material, std::string_view name, std::span<const float> values);
    /// Sets a texture, which may be a render target. Null is white.
    void set_texture(Asset material, std::string_view name, Texture texture = {});

    /// What the material's shader declares. One that has failed to load has none.
    [[nodiscard]] std::vector<MaterialParameter> parameters(Asset material);
    /// The numbers that a parameter holds.
    [[nodiscard]] std::vector<float> values(Asset material, std::string_view name);
    /// A GLSL material's shader as the contents of a ".spv" file, which needs no compiler to load.
    [[nodiscard]] std::vector<std::byte> spirv(Asset material);

private:
    MaterialStore* store_;
};

} // namespace karat
