// What only a real driver can get wrong.
#ifdef KARAT_WITH_WGPU

#include "gpu/conformance.hpp"
#include "providers/gpu/wgpu/device.hpp"
#include "providers/gpu/wgpu/staging_ring.hpp"
#include "support/errors.hpp"

#include <cstdlib>

namespace karat::test {
namespace {

TEST(Wgpu, ABackEndOfAnotherPlatformIsAClearError) {
    Log log("test");
#ifdef __APPLE__
    const WgpuOptions options{.backend = GpuBackend::Direct3D12};
#else
    const WgpuOptions options{.backend = GpuBackend::Metal};
#endif
    EXPECT_TRUE(fails_with([&] { make_wgpu_provider(options, log); }, ErrorCode::Graphics,
                           {"no usable graphics driver", "KARAT_RENDERER=null"}));
}

TEST(Wgpu, BadOptionsAreRefused) {
    Log log("test");
    for (const WgpuOptions& options :
         {WgpuOptions{.backend = GpuBackend{9}},
          WgpuOptions{.power_preference = PowerPreference{9}},
          WgpuOptions{.window = {.system = NativeWindow::System::X11}}}) {
        EXPECT_TRUE(
            fails_with([&] { make_wgpu_provider(options, log); }, ErrorCode::InvalidArgument));
    }
}

#ifdef __linux__
TEST(WgpuDeathTest, NoDriverIsAClearError) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    const auto start_without_driver = [] {
        setenv("VK_DRIVER_FILES", "/nonexistent", 1);
        Log log("test");
        std::exit(report_errors([&] { make_wgpu_provider({}, log); }));
    };
    EXPECT_EXIT(start_without_driver(), testing::ExitedWithCode(1),
                "no usable graphics driver.*install a Vulkan driver.*KARAT_RENDERER=null");
}
#endif

TEST(Wgpu, ALostDeviceFailsEveryLaterStep) {
    wgpu::Device device({.power_preference = PowerPreference::LowPower});
    wgpu::StagingRing staging(device);
    wgpu::Owned<WGPUCommandEncoder> encoder = device.begin_commands();
    staging.begin_frame(16);
    wgpuDeviceDestroy(device.get());

    const auto is_lost = [](auto step) { return fails_with(step, ErrorCode::Graphics, {"lost"}); };
    EXPECT_TRUE(is_lost([&] { device.submit(std::move(encoder)); }));
    EXPECT_TRUE(is_lost([&] { device.begin_commands(); }));
    EXPECT_TRUE(is_lost([&] { staging.begin_frame(16); }));
    EXPECT_TRUE(is_lost([&] { device.wait(); }));
}

} // namespace
} // namespace karat::test

#endif
