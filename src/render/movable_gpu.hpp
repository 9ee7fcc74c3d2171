// A GPU provider that stands before another, so that the one behind can be replaced while every
// handle stays valid. It remembers how each resource was made, but not what it holds.
#pragma once

#include <karat/providers/gpu.hpp>

#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

namespace karat {

class MovableGpu : public GpuProvider {
public:
    /// A pipeline that a new provider would not make. It must not be drawn with.
    struct Refusal {
        gpu::Pipeline pipeline;
        std::string cause;
    };

    explicit MovableGpu(std::unique_ptr<GpuProvider> provider);

    /// Destroys the provider, and makes every resource again on `next`, empty. A compressed texture
    /// that `next` cannot hold becomes one clear texel. If it lacks `float_targets`, such targets
    /// and their pipelines become `Rgba8`. If it throws, move again before any use.
    std::vector<Refusal> move_to(std::unique_ptr<GpuProvider> next);
    /// As `move_to`, for the time between two providers: the capabilities stay as they were.
    void park_on(std::unique_ptr<GpuProvider> stand_in);

    /// Frames are timed while either this or `set_timing` asks for it.
    void set_profiling(bool enabled);
    [[nodiscard]] gpu::Topology topology_of(gpu::Pipeline pipeline);
    /// These call `visit` with each one's definition.
    void each_buffer(const auto& visit) const { buffers_.each_def(visit); }
    void each_texture(const auto& visit) const { textures_.each_def(visit); }

    [[nodiscard]] const GpuCapabilities& capabilities() const override { return capabilities_; }

    gpu::Buffer create_buffer(const gpu::BufferDef& def) override;
    gpu::Texture create_texture(const gpu::TextureDef& def) override;
    gpu::Pipeline create_pipeline(const gpu::PipelineDef& def) override;
    void destroy(gpu::Buffer buffer) override;
    void destroy(gpu::Texture texture) override;
    void destroy(gpu::Pipeline pipeline) override;

    void write_buffer(gpu::BufferSlice destination, std::span<const std::byte> bytes) override;
    void write_texture(gpu::Texture texture, std::int32_t mip_level, PixelRect region,
                       std::span<const Color> texels) override;
    void write_blocks(gpu::Texture texture, std::int32_t mip_level, PixelRect region,
                      std::span<const std::byte> blocks) override;
    void set_sampling(gpu::Texture texture, Filter filter, Wrap wrap) override;
    void read_texture(gpu::Texture texture, std::span<Color> texels) override;

    std::span<std::byte> begin_frame(std::size_t staging_size) override;
    void copy_to_buffer(std::size_t staging_offset, gpu::BufferSlice destination,
                        std::size_t size) override;
    void render_pass(const gpu::Pass& pass) override;
    void end_frame(const std::optional<gpu::Presentation>& presentation) override;
    void wait_idle() override { provider_->wait_idle(); }
    void set_timing(bool enabled) override;
    [[nodiscard]] gpu::FrameTimes frame_times() override { return provider_->frame_times(); }
    [[nodiscard]] bool lost() override { return provider_->lost(); }

private:
    struct ShaderCode {
        std::vector<std::byte> spirv;
        std::string wgsl;
    };
    /// The shaders of `def` point into the code, which pipelines share.
    struct KeptPipeline {
        gpu::PipelineDef def;
        std::shared_ptr<const ShaderCode> vertex;
        std::shared_ptr<const ShaderCode> fragment;
    };

    /// The resources of one kind, by the ids that their users hold.
    template <typename Handle, typename Def>
    struct Table {
        struct Row {
            /// The present provider's.
            Handle handle;
            Def def;
        };

        /// The id is the provider's own unless that is taken, as it can be only after a move.
        Handle add(Handle handle, Def def);
        Row& row(Handle handle);
        /// The present provider's handle. Null stays null.
        Handle current(Handle handle) { return handle == Handle() ? handle : row(handle).handle; }
        void each_def(const auto& visit) const {
            for (const auto& [id, each] : rows) {
                visit(each.def);
            }
        }

        std::unordered_map<std::uint64_t, Row> rows;
    };

    std::vector<Refusal> make_all_on(std::unique_ptr<GpuProvider> next);
    [[nodiscard]] std::shared_ptr<const ShaderCode> keep(const gpu::Shader& shader) const;

    std::unique_ptr<GpuProvider> provider_;
    GpuCapabilities capabilities_;
    Table<gpu::Buffer, gpu::BufferDef> buffers_;
    Table<gpu::Texture, gpu::TextureDef> textures_;
    Table<gpu::Pipeline, KeptPipeline> pipelines_;
    /// Until then the handles are the provider's own, so passes go through untouched.
    bool has_moved_ = false;
    bool is_timing_ = false;
    bool is_profiling_ = false;
    std::vector<gpu::Draw> draws_;
};

} // namespace karat
