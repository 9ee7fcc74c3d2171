#include "gpu/conformance.hpp"
#include "providers/gpu/common/idle_driver.hpp"
#include "support/errors.hpp"

namespace karat::test {
namespace {

/// Loses its device in a frame's first pass.
class FragileDriver final : public gpu::IdleDriver {
public:
    FragileDriver() : IdleDriver({.max_texture_size = 16, .max_buffer_size = 1024}) {}

    void render_pass(const gpu::Pass&) override { throw gpu::DeviceLost("it was unplugged"); }
    void end_frame() override { ADD_FAILURE() << "a lost driver was called"; }
};

TEST(LostDevice, CallsStillGiveHandlesAndMemoryAndAreStillChecked) {
    Log log("test");
    std::string logged;
    log.set_listener([&](LogLevel, std::string_view message) { logged += message; });
    const auto provider = gpu::make_provider(std::make_unique<FragileDriver>(), &log);
    const gpu::Texture target = provider->create_texture({.size = {1, 1}, .render_target = true});
    provider->begin_frame(16);
    EXPECT_FALSE(provider->lost());
    provider->render_pass({.target = target});
    provider->render_pass({.target = target});
    provider->end_frame(std::nullopt);
    EXPECT_TRUE(provider->lost());
    EXPECT_EQ(logged, "it was unplugged");

    EXPECT_NE(provider->create_buffer({.size = 4}).id, 0U);
    provider->destroy(target);
    EXPECT_TRUE(fails_with([&] { provider->destroy(target); }, ErrorCode::StaleHandle));
    EXPECT_EQ(provider->begin_frame(64).size(), 64U);
}

} // namespace
} // namespace karat::test
