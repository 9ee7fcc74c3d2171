#include "providers/gpu/common/validator.hpp"

#include "core/fail.hpp"
#include "providers/gpu/common/texture_traits.hpp"

#include <algorithm>
#include <bit>
#include <bitset>
#include <cstring>

namespace karat::gpu {

namespace {

// What WebGL2 guarantees.
constexpr std::uint32_t max_uniform_size = 16384;
constexpr std::uint32_t max_stride = 252;
constexpr std::uint32_t max_attributes = 16;

template <typename... Args>
void require(bool condition, fmt::format_string<const Args&...> message, const Args&... args) {
    if (!condition) [[unlikely]] {
        fail(ErrorCode::InvalidArgument, fmt::format(message, args...));
    }
}

void require_at_most(std::uint64_t value, std::uint64_t limit, std::string_view what) {
    if (value > limit) [[unlikely]] {
        fail(ErrorCode::LimitExceeded,
             fmt::format("{} is {}, and the limit is {}", what, value, limit));
    }
}

void require_multiple(std::uint64_t value, std::uint64_t step, std::string_view what) {
    require(value % step == 0, "{} is {}, which is not a multiple of {}", what, value, step);
}

void require_range(std::uint64_t offset, std::uint64_t size, std::uint64_t available,
                   std::string_view what) {
    require(offset <= available && size <= available - offset,
            "{} bytes at offset {} do not fit in {}, which has {}", size, offset, what, available);
}

void require_inside(PixelRect rect, Size bounds, std::string_view what) {
    require(rect.x >= 0 && rect.y >= 0 && rect.width >= 0 && rect.height >= 0 &&
                rect.width <= bounds.width - rect.x && rect.height <= bounds.height - rect.y,
            "{}, {} by {} at ({}, {}), is not inside its texture of {} by {}", what, rect.width,
            rect.height, rect.x, rect.y, bounds.width, bounds.height);
}

void require_texel_count(std::size_t count, std::int32_t width, std::int32_t height) {
    require(count == static_cast<std::uint64_t>(width) * height,
            "{} texels were given for an area of {} by {}", count, width, height);
}

Size level_size(const TextureDef& def, std::int32_t mip_level) {
    require(mip_level >= 0 && mip_level < def.mip_levels,
            "there is no mip level {} in a texture that has {}", mip_level, def.mip_levels);
    return {std::max(def.size.width >> mip_level, 1), std::max(def.size.height >> mip_level, 1)};
}

bool covers_whole_blocks(std::int32_t start, std::int32_t length, std::int32_t edge) {
    return start % block_side == 0 && (length % block_side == 0 || start + length == edge);
}

std::uint32_t size_of(VertexFormat format) {
    switch (format) {
    case VertexFormat::Float2:
    case VertexFormat::Snorm16x4:
    case VertexFormat::Unorm16x4:
    case VertexFormat::Uint16x4:
        return 8;
    case VertexFormat::Float3:
        return 12;
    case VertexFormat::Float4:
        return 16;
    default:
        return 4;
    }
}

std::string_view name_of(TextureFormat format) {
    constexpr std::array names{"Rgba8", "Rgba8Srgb", "Rgba16Float", "Rgba32Float", "Depth16"};
    return is_compressed(format) ? "compressed" : names[static_cast<std::size_t>(format)];
}

void check_use(TextureFormat format, TextureUse use, std::size_t slot) {
    require(format != TextureFormat::Rgba32Float || use == TextureUse::Fetched,
            "texture {} is Rgba32Float, which needs TextureUse::Fetched", slot);
    require(format != TextureFormat::Depth16 || use == TextureUse::Compared,
            "texture {} is Depth16, which needs TextureUse::Compared", slot);
    require(format == TextureFormat::Depth16 || use != TextureUse::Compared,
            "texture {} is not Depth16, so it cannot have TextureUse::Compared", slot);
}

void check_shader(const Shader& shader, std::string_view stage) {
    constexpr std::uint32_t magic = 0x07230203;
    constexpr std::size_t header_size = 20;
    if (shader.spirv.empty() && !shader.wgsl.empty()) {
        return;
    }
    require(shader.spirv.size() >= header_size && shader.spirv.size() % 4 == 0 &&
                std::memcmp(shader.spirv.data(), &magic, sizeof(magic)) == 0,
            "the {} shader is not SPIR-V", stage);
}

void check_vertex_layouts(std::span<const VertexLayout> layouts) {
    require_at_most(layouts.size(), max_vertex_buffers, "the number of vertex buffers");
    std::bitset<max_attributes> taken;
    for (const VertexLayout& layout : layouts) {
        require(!layout.attributes.empty(), "a vertex buffer has no attributes");
        require_multiple(layout.stride, 4, "a vertex buffer's stride");
        require_at_most(layout.stride, max_stride, "a vertex buffer's stride");
        for (const VertexAttribute& attribute : layout.attributes) {
            require_enum(attribute.format, VertexFormat::Uint16x4, "vertex format");
            require_multiple(attribute.offset, 4, "an attribute's offset");
            require_range(attribute.offset, size_of(attribute.format), layout.stride, "the stride");
            require_at_most(attribute.location, max_attributes - 1, "an attribute's location");
            require(!taken[attribute.location], "two attributes have location {}",
                    attribute.location);
            taken.set(attribute.location);
        }
    }
}

} // namespace

void Validator::check(const BufferDef& def) const {
    require_between_frames("create a buffer");
    require_enum(def.usage, BufferUsage::Index, "buffer usage");
    require(def.size > 0, "a buffer's size is 0");
    require_multiple(def.size, 4, "a buffer's size");
    require_at_most(def.size, capabilities_->max_buffer_size, "a buffer's size");
}

void Validator::check(const TextureDef& def) const {
    require_between_frames("create a texture");
    require_enum(def.filter, Filter::Nearest, "filter");
    require_enum(def.wrap, Wrap::Mirror, "wrap mode");
    require_enum(def.wrap_v.value_or(def.wrap), Wrap::Mirror, "wrap mode");
    const auto [width, height] = def.size;
    require(width > 0 && height > 0, "a texture of {} by {} has no area", width, height);
    const auto longest = static_cast<std::uint32_t>(std::max(width, height));
    require_at_most(longest, capabilities_->max_texture_size, "a texture's longest side");
    const auto full_chain = static_cast<std::int32_t>(std::bit_width(longest));
    require(def.mip_levels >= 1 && def.mip_levels <= full_chain,
            "a texture of {} by {} has 1 to {} mip levels, not {}", width, height, full_chain,
            def.mip_levels);
    require(def.render_target || !def.depth, "only a render target can have a depth buffer");
    require_enum(def.format, TextureFormat::Bc7, "texture format");
    require(def.render_target || !def.multisampled, "only a render target can be multisampled");
    if (def.format == TextureFormat::Depth16) {
        require(def.render_target, "a Depth16 texture must be a render target");
        require(!def.depth, "a Depth16 texture is its own depth buffer, and cannot have another");
        require(!def.multisampled, "a Depth16 texture cannot be multisampled");
        require(def.mip_levels == 1, "a Depth16 texture has 1 mip level, not {}", def.mip_levels);
    }
    if (is_compressed(def.format)) {
        if (!capabilities_->block_compression) {
            fail(ErrorCode::Unsupported, "this GPU has no compressed texture formats");
        }
        require_multiple(width, block_side, "a compressed texture's width");
        require_multiple(height, block_side, "a compressed texture's height");
    }
    if (def.render_target) {
        require_target_format(def.format);
    }
}

void Validator::check(const PipelineDef& def) const {
    require_between_frames("create a pipeline");
    require_enum(def.topology, Topology::Points, "topology");
    require_enum(def.blend, BlendMode::Replace, "blend mode");
    require_enum(def.depth, Depth::TestAndWrite, "depth mode");
    require_enum(def.cull, Cull::Front, "cull mode");
    require_enum(def.target_format, TextureFormat::Bc7, "texture format");
    require_target_format(def.target_format);
    if (def.target_format == TextureFormat::Depth16) {
        require(def.depth != Depth::None, "a pipeline for Depth16 cannot have Depth::None");
        require(!def.multisampled, "a pipeline for Depth16 cannot be multisampled");
    }
    check_shader(def.vertex, "vertex");
    check_shader(def.fragment, "fragment");
    check_vertex_layouts(def.vertex_buffers);
    require_multiple(def.uniform_size, 4, "the uniform block's size");
    require_at_most(def.uniform_size, max_uniform_size, "the uniform block's size");
    require_multiple(def.parameter_size, 4, "the parameter block's size");
    require_at_most(def.parameter_size, max_uniform_size, "the parameter block's size");
    require_at_most(def.texture_count, max_textures, "the number of textures");
    for (const TextureUse use : std::span(def.texture_uses).first(def.texture_count)) {
        require_enum(use, TextureUse::Compared, "texture use");
    }
}

Pipeline Validator::add(const PipelineDef& def) {
    PipelineInputs inputs{.uniform_size = def.uniform_size,
                          .texture_count = def.texture_count,
                          .parameter_size = def.parameter_size,
                          .depth = def.depth != Depth::None,
                          .is_strip = def.topology == Topology::TriangleStrip,
                          .target_format = def.target_format,
                          .multisampled = def.multisampled,
                          .texture_uses = def.texture_uses};
    for (const VertexLayout& layout : def.vertex_buffers) {
        VertexInput input{.stride = layout.stride, .per_instance = layout.per_instance};
        for (const VertexAttribute& attribute : layout.attributes) {
            input.element_size =
                std::max(input.element_size, attribute.offset + size_of(attribute.format));
        }
        inputs.vertex_buffers.push_back(input);
    }
    return pipelines_.insert(std::move(inputs));
}

void Validator::destroy(Buffer buffer) {
    require_between_frames("destroy a buffer");
    buffers_.erase(buffer);
}

void Validator::destroy(Texture texture) {
    require_between_frames("destroy a texture");
    textures_.erase(texture);
}

void Validator::destroy(Pipeline pipeline) {
    require_between_frames("destroy a pipeline");
    pipelines_.erase(pipeline);
}

void Validator::check_write(BufferSlice destination, std::size_t size) {
    require_between_frames("write a buffer");
    require_multiple(size, 4, "the write's size");
    check_destination(destination, size);
}

void Validator::check_write(Texture texture, std::int32_t mip_level, PixelRect region,
                            std::size_t texel_count) {
    require_between_frames("write a texture");
    const TextureDef& def = textures_.get(texture);
    require(has_color(def), "a Depth16 texture can only be drawn to, not written");
    require(!is_compressed(def.format) && !is_float(def.format),
            "a texture that is {} is written in blocks", name_of(def.format));
    require_inside(region, level_size(def, mip_level), "the region");
    require_texel_count(texel_count, region.width, region.height);
}

void Validator::check_write_blocks(Texture texture, std::int32_t mip_level, PixelRect region,
                                   std::size_t byte_count) {
    require_between_frames("write a texture");
    const TextureDef& def = textures_.get(texture);
    require(is_compressed(def.format) || is_float(def.format),
            "only a compressed texture or one of floats is written in blocks");
    const Size level = level_size(def, mip_level);
    require_inside(region, level, "the region");
    require(!is_compressed(def.format) ||
                (covers_whole_blocks(region.x, region.width, level.width) &&
                 covers_whole_blocks(region.y, region.height, level.height)),
            "the region, {} by {} at ({}, {}), cuts through a block", region.width, region.height,
            region.x, region.y);
    require(byte_count == packed_size(def.format, {region.width, region.height}),
            "{} bytes of blocks were given for an area of {} by {}", byte_count, region.width,
            region.height);
}

void Validator::check_sampling(Texture texture, Filter filter, Wrap wrap) {
    require_between_frames("change a texture's sampling");
    require_enum(filter, Filter::Nearest, "filter");
    require_enum(wrap, Wrap::Mirror, "wrap mode");
    change_sampling(textures_.get(texture), filter, wrap);
}

void Validator::check_read(Texture texture, std::size_t texel_count) {
    require_between_frames("read a texture");
    const TextureDef& def = textures_.get(texture);
    require(def.format == TextureFormat::Rgba8, "a texture that is {} cannot be read back",
            name_of(def.format));
    require_texel_count(texel_count, def.size.width, def.size.height);
}

void Validator::check_begin(std::size_t staging_size) const {
    require_between_frames("begin a frame");
    require_at_most(staging_size, capabilities_->max_buffer_size, "the staging area's size");
}

void Validator::begin_frame(std::size_t staging_size) {
    phase_ = Phase::Copying;
    staging_size_ = staging_size;
}

void Validator::check_copy(std::size_t staging_offset, BufferSlice destination, std::size_t size) {
    require_in_frame("copy to a buffer");
    if (phase_ == Phase::Drawing) {
        fail(ErrorCode::InvalidState, "cannot copy to a buffer after the frame's first pass");
    }
    require_multiple(staging_offset, 4, "the staging offset");
    require_multiple(size, 4, "the copy's size");
    require_range(staging_offset, size, staging_size_, "the staging area");
    check_destination(destination, size);
}

void Validator::check_pass(const Pass& pass) {
    require_in_frame("render a pass");
    const TextureDef& target = textures_.get(pass.target);
    require(target.render_target, "the pass's texture was not made as a render target");
    require(pass.clear || !target.multisampled, "a pass must clear a multisampled target");
    for (const Draw& draw : pass.draws) {
        check_draw(draw, pass.target, target);
    }
    phase_ = Phase::Drawing;
}

void Validator::end_frame() {
    require_in_frame("end a frame");
    phase_ = Phase::BetweenFrames;
}

void Validator::check_presentation(const Presentation& presentation) {
    const TextureFormat format = textures_.get(presentation.source).format;
    require(format == TextureFormat::Rgba8, "a texture that is {} cannot be presented",
            name_of(format));
    require_enum(presentation.vsync, Vsync::Mailbox, "vsync mode");
}

void Validator::require_between_frames(std::string_view action) const {
    if (phase_ != Phase::BetweenFrames) {
        fail(ErrorCode::InvalidState, fmt::format("cannot {} during a frame", action),
             "call end_frame first");
    }
}

void Validator::require_in_frame(std::string_view action) const {
    if (phase_ == Phase::BetweenFrames) {
        fail(ErrorCode::InvalidState, fmt::format("cannot {} outside a frame", action),
             "call begin_frame first");
    }
}

void Validator::require_target_format(TextureFormat format) const {
    using enum TextureFormat;
    require(format == Rgba8 || format == Rgba16Float || format == Depth16,
            "a render target cannot be {}", name_of(format));
    if (format == Rgba16Float && !capabilities_->float_targets) {
        fail(ErrorCode::Unsupported, "this GPU cannot draw to Rgba16Float",
             "use Rgba8 where its capabilities lack float_targets");
    }
}

void Validator::check_destination(BufferSlice destination, std::size_t size) {
    require_multiple(destination.offset, 4, "the destination's offset");
    require_range(destination.offset, size, buffers_.get(destination.buffer).size, "the buffer");
}

void Validator::check_target(const PipelineInputs& inputs, const TextureDef& target) {
    if (inputs.target_format != target.format) [[unlikely]] {
        fail(ErrorCode::InvalidArgument,
             fmt::format("a pipeline for {} cannot draw to a target that is {}",
                         name_of(inputs.target_format), name_of(target.format)));
    }
    require(inputs.multisampled == target.multisampled,
            "a pipeline and its target must both be multisampled, or neither");
    require(inputs.depth || !has_depth(target),
            "a pipeline with Depth::None cannot draw to a target that has a depth buffer");
    require(!inputs.depth || has_depth(target),
            "only a pipeline with Depth::None can draw to a target that has no depth buffer");
}

void Validator::check_vertices(const Draw& draw, const PipelineInputs& inputs) {
    std::uint32_t vertex_count = draw.vertex_count;
    if (draw.indices.buffer != Buffer()) {
        require(!inputs.is_strip, "a triangle strip cannot have indices");
        check_slice(draw.indices, BufferUsage::Index,
                    std::uint64_t{draw.vertex_count} * sizeof(std::uint32_t));
        // Only the GPU sees the indices, but any of them needs one vertex.
        vertex_count = std::min(vertex_count, 1U);
    }
    for (std::size_t slot = 0; slot < inputs.vertex_buffers.size(); ++slot) {
        const VertexInput& input = inputs.vertex_buffers[slot];
        const std::uint64_t count = input.per_instance ? draw.instance_count : vertex_count;
        const std::uint64_t size =
            count == 0 ? 0 : ((count - 1) * input.stride) + input.element_size;
        check_slice(draw.vertex_buffers[slot], BufferUsage::Vertex, size);
    }
}

void Validator::check_draw(const Draw& draw, Texture target, const TextureDef& target_def) {
    const PipelineInputs& inputs = pipelines_.get(draw.pipeline);
    check_target(inputs, target_def);
    require_inside(draw.viewport, target_def.size, "the viewport");
    if (draw.scissor) {
        require_inside(*draw.scissor, target_def.size, "the scissor");
    }
    check_vertices(draw, inputs);
    if (inputs.uniform_size > 0) {
        check_slice(draw.uniforms, BufferUsage::Uniform, inputs.uniform_size);
        require_at_most(draw.uniforms.offset, UINT32_MAX, "the uniform block's offset");
    }
    if (inputs.parameter_size > 0) {
        check_slice(draw.parameters, BufferUsage::Uniform, inputs.parameter_size);
        require_at_most(draw.parameters.offset, UINT32_MAX, "the parameter block's offset");
    }
    for (std::size_t slot = 0; slot < inputs.texture_count; ++slot) {
        const Texture texture = draw.textures[slot];
        check_use(textures_.get(texture).format, inputs.texture_uses[slot], slot);
        require(texture != target, "a pass cannot read the texture that it draws to");
    }
}

void Validator::check_slice(BufferSlice slice, BufferUsage usage, std::uint64_t size) {
    const bool uniform = usage == BufferUsage::Uniform;
    constexpr std::array<std::string_view, 3> names{"a vertex buffer", "the uniform buffer",
                                                    "the index buffer"};
    const std::string_view what = names[static_cast<std::size_t>(usage)];
    const BufferDef& def = buffers_.get(slice.buffer);
    require(def.usage == usage, "{} was made for another usage", what);
    require_multiple(slice.offset, uniform ? uniform_alignment : 4, "a draw's buffer offset");
    require_range(slice.offset, size, def.size, what);
}

} // namespace karat::gpu
