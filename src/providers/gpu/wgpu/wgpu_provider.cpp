#include "providers/gpu/common/driver.hpp"
#include "providers/gpu/wgpu/factory.hpp"
#include "providers/gpu/wgpu/pass_encoder.hpp"
#include "providers/gpu/wgpu/presenter.hpp"
#include "providers/gpu/wgpu/staging_ring.hpp"
#include "providers/gpu/wgpu/timer.hpp"

#include <fmt/format.h>

namespace karat {

namespace {

class WgpuDriver final : public gpu::Driver {
public:
    WgpuDriver(const WgpuOptions& options, Log& log) : device_(options) {
        if (options.window.system != NativeWindow::System::None) {
            presenter_.emplace(device_, resources_, options.window, log);
        }
        log.debug(fmt::format("wgpu is using {} through {}", device_.capabilities().device,
                              device_.capabilities().backend));
    }

    [[nodiscard]] const GpuCapabilities& capabilities() const override {
        return device_.capabilities();
    }

    void create(gpu::Buffer handle, const gpu::BufferDef& def) override {
        resources_.create(handle, def);
    }

    void create(gpu::Texture handle, const gpu::TextureDef& def) override {
        resources_.create(handle, def);
    }

    void create(gpu::Pipeline handle, const gpu::PipelineDef& def) override {
        pipelines_.put(handle, wgpu::create_pipeline(device_, resources_, def,
                                                     wgpu::format_of(def.target_format)));
    }

    void destroy(gpu::Buffer buffer) override { resources_.destroy(buffer); }
    void destroy(gpu::Texture texture) override { resources_.destroy(texture); }
    void destroy(gpu::Pipeline pipeline) override { pipelines_[pipeline] = {}; }

    void write(gpu::BufferSlice destination, std::span<const std::byte> bytes) override {
        resources_.write(destination, bytes);
    }

    void write(gpu::Texture texture, std::int32_t mip_level, PixelRect region,
               std::span<const std::byte> bytes) override {
        resources_.write(texture, mip_level, region, bytes);
    }

    void set_sampling(gpu::Texture texture, Filter filter, Wrap wrap) override {
        resources_.set_sampling(texture, filter, wrap);
    }

    void read(gpu::Texture texture, std::span<Color> texels) override {
        resources_.read(texture, texels);
    }

    std::span<std::byte> begin_frame(std::size_t staging_size) override {
        encoder_ = device_.begin_commands();
        const std::span<std::byte> staging = staging_.begin_frame(staging_size);
        timer_.begin_frame(encoder_.get());
        return staging;
    }

    void copy(std::size_t staging_offset, gpu::BufferSlice destination, std::size_t size) override {
        staging_.copy(encoder_.get(), staging_offset, resources_[destination.buffer].buffer.get(),
                      destination.offset, size);
    }

    void render_pass(const gpu::Pass& pass) override {
        const wgpu::Texture& target = resources_[pass.target];
        const wgpu::PassTarget views{.color = target.target_view.get(),
                                     .depth = target.depth_view.get(),
                                     .samples = target.samples_view.get(),
                                     .size = target.def.size};
        wgpu::PassEncoder encoder(resources_, encoder_.get(), views, pass,
                                  timer_.begin_pass(pass.label));
        for (const gpu::Draw& draw : pass.draws) {
            encoder.draw(pipelines_[draw.pipeline], draw);
        }
    }

    void end_frame() override {
        timer_.copy_out(encoder_.get());
        staging_.end_frame(device_.submit(std::move(encoder_)));
        timer_.end_frame();
    }

    void present(const gpu::Presentation& presentation) override {
        if (presenter_) {
            presenter_->present(presentation);
        }
    }

    void wait_idle() override { device_.wait(); }

    void set_timing(bool enabled) override { timer_.set_enabled(enabled); }
    gpu::FrameTimes frame_times() override { return timer_.latest(); }

private:
    wgpu::Device device_;
    wgpu::Resources resources_{device_};
    gpu::HandleTable<gpu::Pipeline, wgpu::Pipeline> pipelines_;
    wgpu::StagingRing staging_{device_};
    wgpu::Timer timer_{device_};
    std::optional<wgpu::Presenter> presenter_;
    wgpu::Owned<WGPUCommandEncoder> encoder_;
};

} // namespace

std::unique_ptr<GpuProvider> make_wgpu_provider(const WgpuOptions& options, Log& log) {
    return gpu::make_provider(std::make_unique<WgpuDriver>(options, log), &log);
}

} // namespace karat
