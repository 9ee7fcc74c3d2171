// What is particular to the Vulkan provider.
#ifdef KARAT_WITH_VULKAN

#include "gpu/conformance.hpp"
#include "providers/gpu/common/driver.hpp"
#include "providers/gpu/vulkan/descriptors.hpp"
#include "providers/gpu/vulkan/memory.hpp"
#include "support/errors.hpp"

#include <gmock/gmock.h>

#include <cstdlib>
#include <set>

namespace karat::test {
namespace {

TEST(Vulkan, TheValidationLayerIsListening) {
    Log log("test", LogLevel::Error);
    std::string logged;
    log.set_listener([&](LogLevel, std::string_view message) { logged += message; });
    const vulkan::Device device({.validate = true}, log);
    EXPECT_EQ(logged, "");
    const VkSamplerCreateInfo backwards{
        .sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO, .minLod = 2, .maxLod = 1};
    std::ignore =
        device.make(device.vk.CreateSampler, device.vk.DestroySampler, backwards, "make it");
    EXPECT_THAT(logged, testing::HasSubstr("maxLod"));
}

TEST(Vulkan, ADiscreteGpuComesFirstAndSoftwareLast) {
    const auto order = [](PowerPreference preference) {
        std::vector types{VK_PHYSICAL_DEVICE_TYPE_CPU, VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU,
                          VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU,
                          VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU};
        std::ranges::sort(types, {},
                          [&](auto type) { return vulkan::rank_device(type, preference); });
        return std::pair(types.front(), types.back());
    };
    EXPECT_EQ(order(PowerPreference::HighPerformance),
              std::pair(VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU, VK_PHYSICAL_DEVICE_TYPE_CPU));
    EXPECT_EQ(order(PowerPreference::LowPower),
              std::pair(VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU, VK_PHYSICAL_DEVICE_TYPE_CPU));
}

TEST(Vulkan, DescriptorSetsOutgrowTheirFirstPool) {
    StrictLog log;
    const vulkan::Device device({.validate = true}, log);
    vulkan::Descriptors descriptors(device);
    const vulkan::OwnedBuffer buffer =
        vulkan::make_buffer(device, VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT, 16);
    std::set<vulkan::OwnedSet> sets;
    for (int count = 0; count < 1000; ++count) {
        sets.insert(descriptors.make_block_set(buffer.get(), 16));
    }
    EXPECT_EQ(sets.size(), 1000);
}

TEST(Vulkan, AFailedResultSaysWhatAndWhy) {
    EXPECT_TRUE(fails_with([] { vulkan::check(VK_ERROR_OUT_OF_DEVICE_MEMORY, "create a buffer"); },
                           ErrorCode::Graphics, {"create a buffer", "out of memory"}));
    EXPECT_THROW(vulkan::check(VK_ERROR_DEVICE_LOST, "draw"), gpu::DeviceLost);
}

TEST(VulkanDeathTest, NoDriverIsAClearError) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    const auto start_without_driver = [] {
        setenv("VK_DRIVER_FILES", "/nonexistent", 1);
        Log log("test");
        std::exit(report_errors([&] { make_vulkan_provider({}, log); }));
    };
    EXPECT_EXIT(start_without_driver(), testing::ExitedWithCode(1),
                "no usable Vulkan driver.*install a Vulkan driver.*KARAT_RENDERER=null");
}

} // namespace
} // namespace karat::test

#endif
