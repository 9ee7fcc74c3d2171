// The rules of the GPU interface, in one place, so that every provider refuses the same calls with
// the same errors and no invalid call reaches a driver. It also issues the handles.
#pragma once

#include <karat/providers/gpu.hpp>

#include "core/handle_pool.hpp"

namespace karat::gpu {

class Validator {
public:
    /// `capabilities` outlives the validator.
    explicit Validator(const GpuCapabilities& capabilities) : capabilities_(&capabilities) {}

    // A provider checks a definition, makes the resource, then adds it.
    void check(const BufferDef& def) const;
    void check(const TextureDef& def) const;
    void check(const PipelineDef& def) const;
    Buffer add(const BufferDef& def) { return buffers_.insert(def); }
    Texture add(const TextureDef& def) { return textures_.insert(def); }
    Pipeline add(const PipelineDef& def);

    void destroy(Buffer buffer);
    void destroy(Texture texture);
    void destroy(Pipeline pipeline);

    void check_write(BufferSlice destination, std::size_t size);
    void check_write(Texture texture, std::int32_t mip_level, PixelRect region,
                     std::size_t texel_count);
    void check_write_blocks(Texture texture, std::int32_t mip_level, PixelRect region,
                            std::size_t byte_count);
    void check_sampling(Texture texture, Filter filter, Wrap wrap);
    void check_read(Texture texture, std::size_t texel_count);

    /// Comes before `begin_frame`, so that a frame that cannot get its memory never starts.
    void check_begin(std::size_t staging_size) const;
    void begin_frame(std::size_t staging_size);
    void check_copy(std::size_t staging_offset, BufferSlice destination, std::size_t size);
    void check_pass(const Pass& pass);
    void end_frame();
    void check_presentation(const Presentation& presentation);

private:
    enum class Phase : std::uint8_t { BetweenFrames, Copying, Drawing };

    struct VertexInput {
        std::uint32_t stride = 0;
        std::uint32_t element_size = 0; ///< Up to the end of the last attribute.
        bool per_instance = false;
    };
    struct PipelineInputs {
        std::vector<VertexInput> vertex_buffers;
        std::uint32_t uniform_size = 0;
        std::uint32_t texture_count = 0;
        std::uint32_t parameter_size = 0;
        bool depth = false;
        bool is_strip = false;
        TextureFormat target_format = TextureFormat::Rgba8;
        bool multisampled = false;
        std::array<TextureUse, max_textures> texture_uses{};
    };

    void require_between_frames(std::string_view action) const;
    void require_in_frame(std::string_view action) const;
    void require_target_format(TextureFormat format) const;
    void check_destination(BufferSlice destination, std::size_t size);
    static void check_target(const PipelineInputs& inputs, const TextureDef& target);
    void check_vertices(const Draw& draw, const PipelineInputs& inputs);
    void check_draw(const Draw& draw, Texture target, const TextureDef& target_def);
    void check_slice(BufferSlice slice, BufferUsage usage, std::uint64_t size);

    const GpuCapabilities* capabilities_;
    HandlePool<Buffer, BufferDef> buffers_{"GPU buffer"};
    HandlePool<Texture, TextureDef> textures_{"GPU texture"};
    HandlePool<Pipeline, PipelineInputs> pipelines_{"GPU pipeline"};
    Phase phase_ = Phase::BetweenFrames;
    std::size_t staging_size_ = 0;
};

} // namespace karat::gpu
