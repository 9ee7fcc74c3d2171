#include "providers/gpu/common/validator.hpp"
#include "providers/gpu/wgpu/factory.hpp"
#include "providers/gpu/wgpu/pass_encoder.hpp"
#include "providers/gpu/wgpu/presenter.hpp"
#include "providers/gpu/wgpu/staging_ring.hpp"

#include <fmt/format.h>

namespace karat {

namespace {

class WgpuProvider final : public GpuProvider {
public:
    WgpuProvider(const WgpuOptions& options, Log& log) : device_(options) {
        if (options.window.system != NativeWindow::System::None) {
            presenter_.emplace(device_, resources_, options.window, log);
        }
        log.debug(fmt::format("wgpu is using {} through {}", device_.capabilities().device,
                              device_.capabilities().backend));
    }

    [[nodiscard]] const GpuCapabilities& capabilities() const override {
        return device_.capabilities();
    }

    gpu::Buffer create_buffer(const gpu::BufferDef& def) override {
        validator_.check(def);
        wgpu::Buffer buffer = resources_.create(def);
        return resources_.put(validator_.add(def), std::move(buffer));
    }

    gpu::Texture create_texture(const gpu::TextureDef& def) override {
        validator_.check(def);
        wgpu::Texture texture = resources_.create(def);
        return resources_.put(validator_.add(def), std::move(texture));
    }

    gpu::Pipeline create_pipeline(const gpu::PipelineDef& def) override {
        validator_.check(def);
        wgpu::Pipeline pipeline =
            wgpu::create_pipeline(device_, resources_, def, wgpu::texture_format);
        return pipelines_.put(validator_.add(def), std::move(pipeline));
    }

    void destroy(gpu::Buffer buffer) override {
        validator_.destroy(buffer);
        resources_.destroy(buffer);
    }

    void destroy(gpu::Texture texture) override {
        validator_.destroy(texture);
        resources_.destroy(texture);
    }

    void destroy(gpu::Pipeline pipeline) override {
        validator_.destroy(pipeline);
        pipelines_[pipeline] = {};
    }

    void write_texture(gpu::Texture texture, std::int32_t mip_level, PixelRect region,
                       std::span<const Color> texels) override {
        validator_.check_write(texture, mip_level, region, texels.size());
        resources_.write(texture, mip_level, region, std::as_bytes(texels), region.height);
    }

    void write_blocks(gpu::Texture texture, std::int32_t mip_level, PixelRect region,
                      std::span<const std::byte> blocks) override {
        validator_.check_write_blocks(texture, mip_level, region, blocks.size());
        // WebGPU counts whole blocks, even where they overhang a small level.
        const std::int32_t rows = gpu::blocks_across(region.height);
        region.width = gpu::blocks_across(region.width) * gpu::block_side;
        region.height = rows * gpu::block_side;
        resources_.write(texture, mip_level, region, blocks, rows);
    }

    void set_sampling(gpu::Texture texture, Filter filter, Wrap wrap) override {
        validator_.check_sampling(texture, filter, wrap);
        resources_.set_sampling(texture, filter, wrap);
    }

    void read_texture(gpu::Texture texture, std::span<Color> texels) override {
        validator_.check_read(texture, texels.size());
        resources_.read(texture, texels);
    }

    std::span<std::byte> begin_frame(std::size_t staging_size) override {
        validator_.check_begin(staging_size);
        encoder_ = device_.begin_commands();
        const std::span<std::byte> staging = staging_.begin_frame(staging_size);
        validator_.begin_frame(staging_size);
        return staging;
    }

    void copy_to_buffer(std::size_t staging_offset, gpu::BufferSlice destination,
                        std::size_t size) override {
        validator_.check_copy(staging_offset, destination, size);
        if (size > 0) {
            staging_.copy(encoder_.get(), staging_offset,
                          resources_[destination.buffer].buffer.get(), destination.offset, size);
        }
    }

    void render_pass(const gpu::Pass& pass) override {
        validator_.check_pass(pass);
        wgpu::PassEncoder encoder(resources_, encoder_.get(),
                                  resources_[pass.target].target_view.get(), pass.clear);
        for (const gpu::Draw& draw : pass.draws) {
            encoder.draw(pipelines_[draw.pipeline], draw);
        }
    }

    void end_frame(const std::optional<gpu::Presentation>& presentation) override {
        validator_.end_frame();
        // Submitted on its own, so that the GPU is drawing while we wait for the display.
        staging_.end_frame(device_.submit(std::move(encoder_)));
        if (presentation) {
            validator_.check_presentation(*presentation);
            if (presenter_) {
                presenter_->present(*presentation);
            }
        }
    }

    void wait_idle() override { device_.wait(); }

private:
    wgpu::Device device_;
    gpu::Validator validator_{device_.capabilities()};
    wgpu::Resources resources_{device_};
    wgpu::HandleTable<gpu::Pipeline, wgpu::Pipeline> pipelines_;
    wgpu::StagingRing staging_{device_};
    std::optional<wgpu::Presenter> presenter_;
    wgpu::Owned<WGPUCommandEncoder> encoder_;
};

} // namespace

std::unique_ptr<GpuProvider> make_wgpu_provider(const WgpuOptions& options, Log& log) {
    return std::make_unique<WgpuProvider>(options, log);
}

} // namespace karat
