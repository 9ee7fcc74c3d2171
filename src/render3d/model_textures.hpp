// A model's images as textures: one for each way in which its materials sample an image.
#pragma once

#include "render3d/gpu_objects.hpp"

#include <vector>

namespace karat::render3d {

class ModelTextures {
public:
    /// Any thread may make one. It takes the model's pixels.
    ModelTextures(GpuProvider& gpu, model::Model& model);

    /// Sends rows while there is budget, and lets go of each that is sent. Returns whether it is
    /// done.
    bool upload(std::int64_t& budget);
    [[nodiscard]] bool empty() const { return entries_.empty(); }
    /// Takes the pixels of the same model, read again, for those that still fit.
    void take_pixels(ModelTextures& fresh);
    /// Null where the material has no map. They are all uploaded.
    [[nodiscard]] std::array<gpu::Texture, model::map_count>
    maps_of(const model::Material& material) const;

private:
    struct Key {
        std::int32_t image;
        Filter filter;
        bool mipmaps;
        Wrap wrap_u;
        Wrap wrap_v;
        bool is_color;

        friend bool operator==(Key, Key) = default;
    };
    struct Entry {
        Key key;
        Size size;
        std::vector<Image> levels;
        Owned<gpu::Texture> texture;
    };

    static Key key_of(const model::Material& material, std::size_t slot);
    /// Returns the bytes sent.
    std::int64_t send_strip(Entry& entry, std::int64_t budget);

    GpuProvider* gpu_;
    std::vector<Entry> entries_;
    /// How far the first entry that still has levels has come.
    std::size_t level_ = 0;
    std::int32_t top_ = 0;
};

} // namespace karat::render3d
