#include "glsl/translator/translator.hpp"

#include "glsl/names.hpp"

#include <spirv_glsl.hpp>

#include <map>

namespace karat::glsl {

namespace {

using spirv_cross::CompilerGLSL;

CompilerGLSL::Options options_for_webgl() {
    CompilerGLSL::Options options;
    options.version = 300;
    options.es = true;
    options.force_zero_initialized_variables = true; // As wgpu and browsers do.
    options.vertex.flip_vert_y = true;
    options.vertex.fixup_clipspace = true;
    options.vertex.support_nonzero_base_instance = false;
    options.fragment.default_float_precision = CompilerGLSL::Options::Highp;
    options.fragment.default_int_precision = CompilerGLSL::Options::Highp;
    return options;
}

std::string numbered(std::string_view prefix, std::uint32_t number) {
    return std::string(prefix) + std::to_string(number);
}

/// OpenGL joins the stages by name, and SPIR-V by location.
void name_varyings(CompilerGLSL& compiler, std::span<const spirv_cross::Resource> varyings) {
    for (const spirv_cross::Resource& varying : varyings) {
        const std::uint32_t location = compiler.get_decoration(varying.id, spv::DecorationLocation);
        compiler.set_name(varying.id, numbered("karat_varying", location));
    }
}

void name_blocks(CompilerGLSL& compiler, std::span<const spirv_cross::Resource> blocks,
                 std::string_view prefix) {
    for (const spirv_cross::Resource& block : blocks) {
        const std::string name =
            numbered(prefix, compiler.get_decoration(block.id, spv::DecorationDescriptorSet));
        compiler.set_name(block.base_type_id, name);
        compiler.set_name(block.id, name + "_values");
    }
}

/// A texture that is read through several samplers becomes several uniforms.
void combine_textures(CompilerGLSL& compiler) {
    compiler.build_combined_image_samplers();
    std::map<std::uint32_t, std::uint32_t> uses;
    for (const spirv_cross::CombinedImageSampler& pair : compiler.get_combined_image_samplers()) {
        const std::uint32_t index =
            compiler.get_decoration(pair.image_id, spv::DecorationBinding) / 2;
        compiler.set_name(pair.combined_id,
                          numbered(texture_prefix, index) + numbered("_", uses[index]++));
    }
}

} // namespace

std::string translate(std::span<const std::uint32_t> spirv) {
    CompilerGLSL compiler(spirv.data(), spirv.size());
    compiler.set_common_options(options_for_webgl());
    compiler.build_dummy_sampler_for_combined_images();

    // What the shader does not use may have any binding.
    auto used = compiler.get_active_interface_variables();
    const spirv_cross::ShaderResources resources = compiler.get_shader_resources(used);
    compiler.set_enabled_interface_variables(std::move(used));

    const bool is_vertex = compiler.get_execution_model() == spv::ExecutionModelVertex;
    name_varyings(compiler, is_vertex ? resources.stage_outputs : resources.stage_inputs);
    name_blocks(compiler, resources.uniform_buffers,
                is_vertex ? vertex_block_prefix : fragment_block_prefix);
    combine_textures(compiler);
    return compiler.compile();
}

} // namespace karat::glsl
