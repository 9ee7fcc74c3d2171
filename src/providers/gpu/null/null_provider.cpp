#include "providers/gpu/common/validator.hpp"
#include "providers/gpu/null/factory.hpp"

#include <algorithm>

namespace karat {

namespace {

class NullGpuProvider final : public GpuProvider {
public:
    [[nodiscard]] const GpuCapabilities& capabilities() const override { return capabilities_; }

    gpu::Buffer create_buffer(const gpu::BufferDef& def) override { return create(def); }
    gpu::Texture create_texture(const gpu::TextureDef& def) override { return create(def); }
    gpu::Pipeline create_pipeline(const gpu::PipelineDef& def) override { return create(def); }
    void destroy(gpu::Buffer buffer) override { validator_.destroy(buffer); }
    void destroy(gpu::Texture texture) override { validator_.destroy(texture); }
    void destroy(gpu::Pipeline pipeline) override { validator_.destroy(pipeline); }

    void write_texture(gpu::Texture texture, std::int32_t mip_level, PixelRect region,
                       std::span<const Color> texels) override {
        validator_.check_write(texture, mip_level, region, texels.size());
    }

    void write_blocks(gpu::Texture texture, std::int32_t mip_level, PixelRect region,
                      std::span<const std::byte> blocks) override {
        validator_.check_write_blocks(texture, mip_level, region, blocks.size());
    }

    void set_sampling(gpu::Texture texture, Filter filter, Wrap wrap) override {
        validator_.check_sampling(texture, filter, wrap);
    }

    void read_texture(gpu::Texture texture, std::span<Color> texels) override {
        validator_.check_read(texture, texels.size());
        std::ranges::fill(texels, Color{0, 0, 0, 0});
    }

    std::span<std::byte> begin_frame(std::size_t staging_size) override {
        validator_.check_begin(staging_size);
        const std::size_t blocks = (staging_size + sizeof(Block) - 1) / sizeof(Block);
        if (blocks > staging_.size()) {
            staging_.assign(blocks + (blocks / 2), Block{});
        }
        validator_.begin_frame(staging_size);
        return std::as_writable_bytes(std::span(staging_)).first(staging_size);
    }

    void copy_to_buffer(std::size_t staging_offset, gpu::BufferSlice destination,
                        std::size_t size) override {
        validator_.check_copy(staging_offset, destination, size);
    }

    void render_pass(const gpu::Pass& pass) override { validator_.check_pass(pass); }

    void end_frame(const std::optional<gpu::Presentation>& presentation) override {
        validator_.end_frame();
        if (presentation) {
            validator_.check_presentation(*presentation);
        }
    }

    void wait_idle() override {}

private:
    struct alignas(16) Block {
        std::array<std::byte, 16> bytes;
    };

    template <typename Def>
    auto create(const Def& def) -> decltype(std::declval<gpu::Validator>().add(def)) {
        validator_.check(def);
        return validator_.add(def);
    }

    GpuCapabilities capabilities_{.provider = "null",
                                  .max_texture_size = 16384,
                                  .max_buffer_size = std::uint64_t{1} << 30U,
                                  .block_compression = true,
                                  .wgsl = true};
    gpu::Validator validator_{capabilities_};
    std::vector<Block> staging_;
};

} // namespace

std::unique_ptr<GpuProvider> make_null_gpu_provider() {
    return std::make_unique<NullGpuProvider>();
}

} // namespace karat
