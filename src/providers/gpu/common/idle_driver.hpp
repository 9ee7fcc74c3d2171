#pragma once

#include "providers/gpu/common/driver.hpp"

#include <algorithm>
#include <vector>

namespace karat::gpu {

/// Draws nothing. Its staging memory is real, and its textures read back as transparent black.
class IdleDriver : public Driver {
public:
    explicit IdleDriver(GpuCapabilities capabilities) : capabilities_(std::move(capabilities)) {}

    [[nodiscard]] const GpuCapabilities& capabilities() const override { return capabilities_; }

    void create(Buffer, const BufferDef&) override {}
    void create(Texture, const TextureDef&) override {}
    void create(Pipeline, const PipelineDef&) override {}
    void destroy(Buffer) override {}
    void destroy(Texture) override {}
    void destroy(Pipeline) override {}

    void write(BufferSlice, std::span<const std::byte>) override {}
    void write(Texture, std::int32_t, PixelRect, std::span<const std::byte>) override {}
    void set_sampling(Texture, Filter, Wrap) override {}
    void read(Texture, std::span<Color> texels) override {
        std::ranges::fill(texels, Color{0, 0, 0, 0});
    }

    std::span<std::byte> begin_frame(std::size_t staging_size) override {
        const std::size_t blocks = (staging_size + sizeof(Block) - 1) / sizeof(Block);
        if (blocks > staging_.size()) {
            staging_.assign(blocks + (blocks / 2), Block{});
        }
        return std::as_writable_bytes(std::span(staging_)).first(staging_size);
    }
    void copy(std::size_t, BufferSlice, std::size_t) override {}
    void render_pass(const Pass&) override {}
    void end_frame() override {}
    void present(const Presentation&) override {}
    void wait_idle() override {}

    void set_timing(bool) override {}
    FrameTimes frame_times() override { return {}; }

private:
    struct alignas(16) Block {
        std::array<std::byte, 16> bytes;
    };

    GpuCapabilities capabilities_;
    std::vector<Block> staging_;
};

} // namespace karat::gpu
