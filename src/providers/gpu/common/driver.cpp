#include "providers/gpu/common/driver.hpp"

#include "providers/gpu/common/idle_driver.hpp"
#include "providers/gpu/common/validator.hpp"

namespace karat::gpu {

namespace {

class CheckedProvider final : public GpuProvider {
public:
    CheckedProvider(std::unique_ptr<Driver> driver, Log* log)
        : driver_(std::move(driver)), log_(log) {}

    [[nodiscard]] const GpuCapabilities& capabilities() const override {
        return driver_->capabilities();
    }

    Buffer create_buffer(const BufferDef& def) override { return create<Buffer>(def); }
    Texture create_texture(const TextureDef& def) override { return create<Texture>(def); }
    Pipeline create_pipeline(const PipelineDef& def) override { return create<Pipeline>(def); }
    void destroy(Buffer buffer) override { remove(buffer); }
    void destroy(Texture texture) override { remove(texture); }
    void destroy(Pipeline pipeline) override { remove(pipeline); }

    void write_buffer(BufferSlice destination, std::span<const std::byte> bytes) override {
        validator_.check_write(destination, bytes.size());
        if (!bytes.empty()) {
            call([&](Driver& driver) { driver.write(destination, bytes); });
        }
    }

    void write_texture(Texture texture, std::int32_t mip_level, PixelRect region,
                       std::span<const Color> texels) override {
        validator_.check_write(texture, mip_level, region, texels.size());
        write(texture, mip_level, region, std::as_bytes(texels));
    }

    void write_blocks(Texture texture, std::int32_t mip_level, PixelRect region,
                      std::span<const std::byte> blocks) override {
        validator_.check_write_blocks(texture, mip_level, region, blocks.size());
        write(texture, mip_level, region, blocks);
    }

    void set_sampling(Texture texture, Filter filter, Wrap wrap) override {
        validator_.check_sampling(texture, filter, wrap);
        call([&](Driver& driver) { driver.set_sampling(texture, filter, wrap); });
    }

    void read_texture(Texture texture, std::span<Color> texels) override {
        validator_.check_read(texture, texels.size());
        call([&](Driver& driver) { driver.read(texture, texels); });
    }

    std::span<std::byte> begin_frame(std::size_t staging_size) override {
        validator_.check_begin(staging_size);
        std::span<std::byte> staging;
        call([&](Driver& driver) { staging = driver.begin_frame(staging_size); });
        validator_.begin_frame(staging_size);
        return staging;
    }

    void copy_to_buffer(std::size_t staging_offset, BufferSlice destination,
                        std::size_t size) override {
        validator_.check_copy(staging_offset, destination, size);
        if (size > 0) {
            call([&](Driver& driver) { driver.copy(staging_offset, destination, size); });
        }
    }

    void render_pass(const Pass& pass) override {
        validator_.check_pass(pass);
        call([&](Driver& driver) { driver.render_pass(pass); });
    }

    void end_frame(const std::optional<Presentation>& presentation) override {
        validator_.end_frame();
        call([](Driver& driver) { driver.end_frame(); });
        if (presentation) {
            validator_.check_presentation(*presentation);
            call([&](Driver& driver) { driver.present(*presentation); });
        }
    }

    void wait_idle() override {
        call([](Driver& driver) { driver.wait_idle(); });
    }

    void set_timing(bool enabled) override {
        if (capabilities().timestamps) {
            call([&](Driver& driver) { driver.set_timing(enabled); });
        }
    }

    [[nodiscard]] FrameTimes frame_times() override {
        FrameTimes times;
        call([&](Driver& driver) { times = driver.frame_times(); });
        return times;
    }

    [[nodiscard]] bool lost() override { return stand_in_.has_value(); }

private:
    template <typename Action>
    void call(const Action& action) {
        if (!stand_in_) [[likely]] {
            try {
                action(*driver_);
                return;
            } catch (const DeviceLost& loss) {
                // The driver stays, since the caller may still hold its staging memory.
                stand_in_.emplace(capabilities());
                if (log_ != nullptr) {
                    log_->warning(loss.info().message);
                }
            }
        }
        action(*stand_in_);
    }

    template <typename Handle, typename Def>
    Handle create(const Def& def) {
        validator_.check(def);
        const Handle handle = validator_.add(def);
        try {
            call([&](Driver& driver) { driver.create(handle, def); });
        } catch (...) {
            validator_.destroy(handle);
            throw;
        }
        return handle;
    }

    template <typename Handle>
    void remove(Handle handle) {
        validator_.destroy(handle);
        call([&](Driver& driver) { driver.destroy(handle); });
    }

    void write(Texture texture, std::int32_t mip_level, PixelRect region,
               std::span<const std::byte> bytes) {
        if (!bytes.empty()) {
            call([&](Driver& driver) { driver.write(texture, mip_level, region, bytes); });
        }
    }

    std::unique_ptr<Driver> driver_;
    Log* log_;
    Validator validator_{driver_->capabilities()};
    std::optional<IdleDriver> stand_in_;
};

} // namespace

std::unique_ptr<GpuProvider> make_provider(std::unique_ptr<Driver> driver, Log* log) {
    return std::make_unique<CheckedProvider>(std::move(driver), log);
}

} // namespace karat::gpu
