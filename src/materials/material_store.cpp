#include "materials/material_store.hpp"

#include "assets/mount.hpp"
#include "assets/registry.hpp"
#include "core/as_text.hpp"
#include "core/fail.hpp"
#include "core/hash.hpp"
#include "materials/precompiled.hpp"
#include "render/renderer.hpp"

#include <ranges>

namespace karat {

namespace {

/// wgpu's message without the call that failed, what it repeats, and code that is not the shader's
/// own.
std::string cause_in(std::string_view message, bool keeps_code) {
    std::string cause;
    for (const auto part : std::views::split(message, '\n')) {
        std::string_view line(part.begin(), part.end());
        const auto has = [&](std::string_view words) {
            return line.find(words) != std::string_view::npos;
        };
        const bool is_preamble = has("Validation Error") || has("Caused by:") || has("In wgpu");
        if (is_preamble || has("┌─") || has("naga::") || (has("│") && !keeps_code)) {
            continue;
        }
        for (const std::string_view label : {"parsing error: ", "validation error: "}) {
            line.remove_prefix(has(label) ? line.find(label) + label.size() : 0);
        }
        if (const std::size_t indent = line.find_first_not_of(' ');
            indent != std::string_view::npos &&
            (has("│") || cause.find(line.substr(indent)) == std::string::npos)) {
            cause += cause.empty() ? std::string(line.substr(indent)) : fmt::format("\n{}", line);
        }
    }
    return cause.empty() ? std::string(message) : cause;
}

} // namespace

MaterialData::MaterialData(MaterialStore& owner, Shader compiled)
    : store(&owner), shader(std::move(compiled)),
      initial{.parameters = std::vector<std::byte>(shader.parameter_size),
              .textures = std::vector<Texture>(shader.texture_count)} {}

bool MaterialData::activate(Activation& activation) {
    asset = activation.asset;
    if (!shader.file.empty()) {
        store->install(*this);
    }
    return true;
}

void MaterialData::deactivate() {
    store->uninstall(asset);
}

std::vector<Fact> MaterialData::describe() const {
    return {
        {"parameters", static_cast<std::int64_t>(shader.parameters.size() - shader.texture_count)},
        {"textures", std::int64_t{shader.texture_count}},
        {"parameter_bytes", std::int64_t{shader.parameter_size}}};
}

MaterialStore::MaterialStore(Renderer& game_renderer) : renderer(game_renderer) {
    renderer.assets.add_loader(
        {.kind = std::string(material_kind),
         .suffixes = {".material.json", ".material.toml", ".frag", ".wgsl", ".spv"},
         .parse = [this](LoadContext& context) { return parse_material(context, *this); },
         .fallback = [this] { return std::make_unique<MaterialData>(*this, Shader()); }});
}

Asset MaterialStore::create(std::string_view name, const MaterialDef& def) {
    if (def.shader.empty() == def.source.empty()) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("the material '{}' needs either a shader or a source", name));
    }
    std::vector<Define> defines;
    for (const std::string& text : def.defines) {
        const std::optional<Define> define = parse_define(text);
        if (!define) {
            fail(ErrorCode::InvalidArgument, fmt::format("'{}' is not a define", text),
                 "write NAME or NAME=VALUE, on one line");
        }
        defines.push_back(*define);
    }
    const auto parse = [this, def, defines](LoadContext& context) {
        if (def.source.empty()) {
            return std::make_unique<MaterialData>(
                *this, load_shader(context, normal_path(def.shader), defines));
        }
        ShaderText source = shader_text({}, context.path(), std::as_bytes(std::span(def.source)));
        return std::make_unique<MaterialData>(
            *this, shader_from_glsl(context, std::move(source), defines));
    };
    return renderer.assets.define(name, {.kind = std::string(material_kind), .parse = parse});
}

MaterialData& MaterialStore::get(Asset material) {
    renderer.world.impl().require_not_parallel("use materials");
    return renderer.assets.get<MaterialData>(material);
}

const Parameter& MaterialStore::parameter(const MaterialData& data, std::string_view name) {
    const Parameter* found = find_parameter(data.shader.parameters, name);
    if (found == nullptr) {
        fail(ErrorCode::NotFound,
             fmt::format("the material '{}' has no parameter '{}'",
                         renderer.assets.entry(data.asset).path, name),
             data.shading != nullptr ? list_parameters(data.shader.parameters)
                                     : "it has failed to load");
    }
    return *found;
}

void MaterialStore::set(Asset material, std::string_view name, const ParameterValue& value) {
    const MaterialData& data = get(material);
    if (data.shading != nullptr) {
        const Parameter& target = parameter(data, name);
        if (const std::optional<std::string> complaint = mismatch(target, value)) {
            fail(ErrorCode::InvalidArgument,
                 fmt::format("the parameter '{}' of the material '{}' {}", name,
                             renderer.assets.entry(material).path, *complaint));
        }
        write_parameter(*data.shading, target, value);
    }
    auto& values = set_values_[material.id];
    if (const auto known = values.find(name); known != values.end()) {
        known->second = value;
    } else {
        values.emplace(name, value);
    }
}

std::shared_ptr<const QuadPipelines> MaterialStore::pipelines_for(const Shader& shader) {
    std::erase_if(pipelines_, [](const auto& cached) { return cached.second.expired(); });
    const gpu::Shader code{std::as_bytes(std::span(shader.spirv)), shader.wgsl};
    auto& cached = pipelines_[hash_text(shader.wgsl.empty() ? as_text(code.spirv) : code.wgsl)];
    std::shared_ptr<const QuadPipelines> pipelines = cached.lock();
    try {
        if (!pipelines) {
            cached = pipelines = std::make_shared<QuadPipelines>(
                renderer.gpu, QuadShader{code, shader.parameter_size, shader.texture_count});
        }
    } catch (const Error& error) {
        const ErrorInfo& info = error.info();
        const std::int32_t line = info.line <= shader.own_lines ? info.line : 0;
        shader.fail(cause_in(info.message, line > 0),
                    line != info.line
                        ? "check its defines, and that it has `fn shade(pixel: Pixel) -> vec4f`"
                        : info.hint,
                    line);
    }
    return pipelines;
}

void MaterialStore::install(MaterialData& data) {
    Shading shading = data.initial;
    shading.pipelines = data.shader.is_surface ? nullptr : pipelines_for(data.shader);
    if (!save_folder.empty() && !data.shader.spirv.empty()) {
        save_precompiled(data.shader, save_folder);
    }
    for (const auto& [path, def] : data.samplings) {
        // The material holds it already, as a dependency.
        renderer.assets.release({renderer.textures.load(path, def).id});
    }
    for (const auto& [name, value] : set_values_[data.asset.id]) {
        const Parameter* target = find_parameter(data.shader.parameters, name);
        if (target != nullptr && !mismatch(*target, value)) {
            write_parameter(shading, *target, value);
        }
    }
    data.shading = &renderer.shadings.install(data.asset, std::move(shading));
}

void MaterialStore::uninstall(Asset material) {
    renderer.shadings.remove(material);
    set_values_.erase(material.id);
}

} // namespace karat
