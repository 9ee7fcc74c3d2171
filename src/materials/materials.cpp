#include <karat/materials.hpp>

#include "core/fail.hpp"
#include "glsl/translation.hpp"
#include "materials/material_store.hpp"
#include "render/renderer.hpp"

#include <array>

namespace karat {

namespace {

using Form = ParameterValue::Form;

ParameterValue& blank_value(MaterialStore& store, Form form) {
    store.renderer.world.impl().require_not_parallel("use materials");
    store.scratch.form = form;
    store.scratch.numbers.clear();
    return store.scratch;
}

} // namespace

Asset Materials::create(std::string_view name, const MaterialDef& def) {
    return store_->create(name, def);
}

void Materials::set_float(Asset material, std::string_view name, float value) {
    set_floats(material, name, {&value, 1});
}

void Materials::set_int(Asset material, std::string_view name, std::int32_t value) {
    ParameterValue& whole = blank_value(*store_, Form::Whole);
    whole.whole = value;
    store_->set(material, name, whole);
}

void Materials::set_bool(Asset material, std::string_view name, bool value) {
    set_int(material, name, value ? 1 : 0);
}

void Materials::set_vec2(Asset material, std::string_view name, Vec2 value) {
    set_floats(material, name, std::array{value.x, value.y});
}

void Materials::set_vec3(Asset material, std::string_view name, Vec3 value) {
    set_floats(material, name, std::array{value.x, value.y, value.z});
}

void Materials::set_vec4(Asset material, std::string_view name, Vec4 value) {
    set_floats(material, name, std::array{value.x, value.y, value.z, value.w});
}

void Materials::set_color(Asset material, std::string_view name, Color value) {
    ParameterValue& color = blank_value(*store_, Form::Color);
    color.set_color(value);
    store_->set(material, name, color);
}

void Materials::set_floats(Asset material, std::string_view name, std::span<const float> values) {
    for (const float value : values) {
        require_finite(value, "a material's parameter");
    }
    ParameterValue& numbers = blank_value(*store_, Form::Numbers);
    numbers.numbers.assign(values.begin(), values.end());
    store_->set(material, name, numbers);
}

void Materials::set_texture(Asset material, std::string_view name, Texture texture) {
    if (texture != Texture()) {
        static_cast<void>(store_->renderer.textures.get(texture));
    }
    ParameterValue& value = blank_value(*store_, Form::Texture);
    value.texture = texture;
    store_->set(material, name, value);
}

std::vector<MaterialParameter> Materials::parameters(Asset material) {
    const std::vector<Parameter>& parameters = store_->get(material).shader.parameters;
    return {parameters.begin(), parameters.end()};
}

std::vector<float> Materials::values(Asset material, std::string_view name) {
    const MaterialData& data = store_->get(material);
    const Parameter& parameter = store_->parameter(data, name);
    return read_parameter(*data.shading, parameter);
}

std::vector<std::byte> Materials::spirv(Asset material) {
    const SpirvWords& plain = store_->get(material).shader.spirv;
    if (plain.empty()) {
        fail(ErrorCode::InvalidArgument,
             "the material has no SPIR-V: it is WGSL, or has failed to load");
    }
    const SpirvWords words = glsl::with_translation(plain);
    const auto bytes = std::as_bytes(std::span(words));
    return {bytes.begin(), bytes.end()};
}

} // namespace karat
