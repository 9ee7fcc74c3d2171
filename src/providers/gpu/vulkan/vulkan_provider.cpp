#include "core/fail.hpp"
#include "providers/gpu/common/driver.hpp"
#include "providers/gpu/vulkan/factory.hpp"
#include "providers/gpu/vulkan/pass_recorder.hpp"
#include "providers/gpu/vulkan/staging.hpp"
#include "providers/gpu/vulkan/swapchain.hpp"
#include "providers/gpu/vulkan/timer.hpp"

namespace karat {

namespace {

/// Uploads wait for the next frame's commands, unless they come to this many bytes.
constexpr std::size_t most_waiting_uploads = std::size_t{64} << 20U;

class VulkanDriver final : public gpu::Driver {
public:
    VulkanDriver(const VulkanOptions& options, Log& log) : device_(options, log) {
        if (options.window.system != NativeWindow::System::None) {
            swapchain_.emplace(resources_, log);
        }
        log.debug(fmt::format("Vulkan is using {}", device_.capabilities.device));
    }

    ~VulkanDriver() override {
        // It fails only if the device is lost, and then nothing is running.
        std::ignore = device_.vk.DeviceWaitIdle(device_.get());
    }

    [[nodiscard]] const GpuCapabilities& capabilities() const override {
        return device_.capabilities;
    }

    void create(gpu::Buffer handle, const gpu::BufferDef& def) override {
        constexpr std::array usages{VK_BUFFER_USAGE_VERTEX_BUFFER_BIT,
                                    VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT,
                                    VK_BUFFER_USAGE_INDEX_BUFFER_BIT};
        const VkBufferUsageFlags usage = usages[static_cast<std::size_t>(def.usage)];
        resources_.buffers.put(
            handle,
            {vulkan::make_buffer(device_, usage | VK_BUFFER_USAGE_TRANSFER_DST_BIT, def.size)});
    }

    void create(gpu::Texture handle, const gpu::TextureDef& def) override {
        resources_.textures.put(handle, {device_, resources_.ring, resources_.passes, def});
    }

    void create(gpu::Pipeline handle, const gpu::PipelineDef& def) override {
        VkRenderPass pass = resources_.passes[vulkan::pass_kind(
            def.target_format, def.depth != gpu::Depth::None, def.multisampled)];
        resources_.pipelines.put(handle,
                                 vulkan::make_pipeline(device_, resources_.descriptors, def, pass));
    }

    void destroy(gpu::Buffer buffer) override {
        resources_.ring.retire(resources_.buffers.take(buffer));
    }

    void destroy(gpu::Texture texture) override {
        resources_.retire_sets_with(texture);
        resources_.ring.retire(resources_.textures.take(texture));
    }

    void destroy(gpu::Pipeline pipeline) override {
        resources_.ring.retire(resources_.pipelines.take(pipeline));
    }

    void write(gpu::BufferSlice destination, std::span<const std::byte> bytes) override {
        staging_.copy(uploads_.stage(bytes), resources_.buffers[destination.buffer].buffer.get(),
                      destination.offset, bytes.size());
        count_upload(bytes.size());
    }

    void write(gpu::Texture texture, std::int32_t mip_level, PixelRect region,
               std::span<const std::byte> bytes) override {
        resources_.textures[texture].write(mip_level, region, uploads_.stage(bytes));
        count_upload(bytes.size());
    }

    void set_sampling(gpu::Texture texture, Filter filter, Wrap wrap) override {
        resources_.retire_sets_with(texture);
        gpu::change_sampling(resources_.textures[texture].def, filter, wrap);
    }

    void read(gpu::Texture texture, std::span<Color> texels) override {
        resources_.textures[texture].read(texels);
    }

    std::span<std::byte> begin_frame(std::size_t staging_size) override {
        const std::span<std::byte> staging = staging_.begin_frame(staging_size);
        uploads_.trim();
        timer_.begin_frame();
        return staging;
    }

    void copy(std::size_t staging_offset, gpu::BufferSlice destination, std::size_t size) override {
        staging_.copy(staging_offset, resources_.buffers[destination.buffer].buffer.get(),
                      destination.offset, size);
    }

    void render_pass(const gpu::Pass& pass) override {
        staging_.end_copies();
        timer_.begin_pass(pass.label);
        record(pass);
        timer_.end_pass();
    }

    void end_frame() override {
        staging_.end_copies();
        submit();
        timer_.end_frame();
    }

    void present(const gpu::Presentation& presentation) override {
        if (swapchain_) {
            swapchain_->present(presentation);
        }
    }

    void wait_idle() override { resources_.ring.finish(); }

    void set_timing(bool enabled) override { timer_.set_enabled(enabled); }
    gpu::FrameTimes frame_times() override { return timer_.latest(); }

private:
    void record(const gpu::Pass& pass) {
        const vulkan::Texture& target = resources_.textures[pass.target];
        vulkan::PassKind kind = target.kind();
        kind.clears = pass.clear.has_value();
        kind.covers_all = pass.covers_all;
        vulkan::PassRecorder recorder(resources_, resources_.ring.commands(),
                                      {.kind = kind,
                                       .framebuffer = target.framebuffer(),
                                       .size = target.def.size,
                                       .clear = pass.clear.value_or(Color{})});
        for (const gpu::Draw& draw : pass.draws) {
            recorder.draw(resources_.pipelines[draw.pipeline], draw);
        }
    }

    void count_upload(std::size_t size) {
        waiting_uploads_ += size;
        if (waiting_uploads_ >= most_waiting_uploads) {
            submit();
        }
    }

    void submit() {
        waiting_uploads_ = 0;
        resources_.ring.submit();
    }

    vulkan::Device device_;
    vulkan::Resources resources_{device_};
    vulkan::Staging staging_{device_, resources_.ring};
    vulkan::Uploads uploads_{device_, resources_.ring};
    vulkan::Timer timer_{device_, resources_.ring};
    std::optional<vulkan::Swapchain> swapchain_;
    std::size_t waiting_uploads_ = 0;
};

} // namespace

std::unique_ptr<GpuProvider> make_vulkan_provider(const VulkanOptions& options, Log& log) {
    require_enum(options.power_preference, PowerPreference::LowPower, "power preference");
    return gpu::make_provider(std::make_unique<VulkanDriver>(options, log), &log);
}

} // namespace karat
