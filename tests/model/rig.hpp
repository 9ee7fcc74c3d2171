// Writes small model files in memory, and checks all that a Model promises.
#pragma once

#include "model/model_data.hpp"
#include "model/vectors.hpp"
#include "support/errors.hpp"

#include <karat/file_system.hpp>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <initializer_list>

namespace karat::model {

using test::fails_with;
using testing::ElementsAre;
using testing::HasSubstr;
using Bytes = std::vector<std::byte>;

void expect_sound(const Primitive& primitive);
void expect_sound(const Model& model);
/// Reads a file of either format, and expects it to be sound.
Model load(const FileSystem& files, const std::string& path);

std::vector<double> fact(const Model& model, std::string_view name);
testing::AssertionResult is_near(Vec3 actual, Vec3 expected, float tolerance = 1e-4F);
Vec3 direction_of(PackedDirection packed);
/// The vertex at a place, which must be there.
std::size_t vertex_at(const Primitive& primitive, Vec3 position);
/// Of the triangles of one level, each as long as its area.
std::vector<Vec3> areas_of(const Primitive& primitive, std::size_t level = 0);
/// One row of pixels.
Bytes png_of(std::initializer_list<Color> pixels);

template <typename Number>
Bytes bytes_of(std::initializer_list<Number> numbers) {
    const auto bytes = std::as_bytes(std::span(numbers.begin(), numbers.size()));
    return {bytes.begin(), bytes.end()};
}

/// A glTF file with one buffer. Accessor 0 is the positions of a triangle that faces +z.
class GltfWriter {
public:
    GltfWriter();

    // Each returns the index of what it adds.
    int view(const Bytes& bytes, int stride = 0);
    int accessor(std::string_view members);
    int accessor(const Bytes& bytes, int component, std::string_view type, int count,
                 bool normalized = false);
    int floats(std::string_view type, int count, std::initializer_list<float> numbers);

    /// `members` are those besides the asset, buffers, views and accessors.
    [[nodiscard]] std::string json(std::string_view members, std::string_view uri) const;
    [[nodiscard]] Bytes glb(std::string_view members) const;
    Model read(std::string_view members);
    /// Reads one mesh with one primitive, which has these members.
    Primitive read_primitive(std::string_view members);

    FileSystem files;
    Bytes buffer;

private:
    std::vector<std::string> views_;
    std::vector<std::string> accessors_;
};

constexpr std::string_view triangle_mesh =
    R"("meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}])";

constexpr int gl_byte = 5120;
constexpr int gl_unsigned_byte = 5121;
constexpr int gl_short = 5122;
constexpr int gl_unsigned_short = 5123;
constexpr int gl_unsigned_int = 5125;
constexpr int gl_float = 5126;

} // namespace karat::model
