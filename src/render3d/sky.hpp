// A sky as an asset: a picture to show, and the light that it sheds.
#pragma once

#include "assets/loader.hpp"
#include "render3d/gpu_objects.hpp"
#include "render3d/sky_light.hpp"

namespace karat::render3d {

class SkyAsset final : public AssetData {
public:
    static constexpr std::string_view kind = "sky";

    /// Any thread may make one.
    SkyAsset(GpuProvider& gpu, Panorama sky);

    bool activate(Activation& activation) override;
    [[nodiscard]] std::vector<Fact> describe() const override;
    [[nodiscard]] std::size_t memory_size() const override;
    /// Makes the textures, or fills them again.
    void upload();

    Owned<gpu::Texture> picture;
    Owned<gpu::Texture> reflections;
    std::array<Vec4, 9> irradiance;
    float last_level = 0;
    /// Whether it is the same all the way round, which makes it cheaper to look up.
    bool is_banded;

private:
    /// Of 16-bit floats.
    struct Level {
        Size size;
        std::vector<std::uint64_t> texels;
    };

    static Level packed(const Panorama& panorama);
    void fill(Owned<gpu::Texture>& texture, std::span<const Level> levels);

    GpuProvider* gpu_;
    Size file_size_;
    Level picture_;
    std::vector<Level> reflections_;
};

Loader sky_loader(GpuProvider& gpu);

} // namespace karat::render3d
