#include "model/rig.hpp"

#include <fmt/ranges.h>

#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

#include <numeric>
#include <set>

namespace karat::model {

namespace {

template <typename Item>
bool is_all_finite(const Item& item) {
    return std::ranges::all_of(std::bit_cast<std::array<float, sizeof(Item) / 4>>(item),
                               [](float number) { return std::isfinite(number); });
}

template <typename Items>
bool is_none_or_in(std::int32_t index, const Items& items) {
    return index >= none && index < std::ssize(items);
}

bool is_sound(const Vertex& vertex, Elements elements) {
    const auto is_unit = [](PackedDirection packed) {
        return std::abs(length(unpack_direction(packed)) - 1) < 1e-3;
    };
    const bool has_directions = is_unit(vertex.normal) && vertex.normal[3] == 0 &&
                                is_unit(vertex.tangent) && std::abs(vertex.tangent[3]) == 32767;
    return is_all_finite(vertex.position) && is_all_finite(vertex.uv) &&
           (has_directions ||
            (elements != Elements::Triangles && vertex.normal == PackedDirection{}));
}

void expect_sound_node(const Model& model, const SceneNode& node) {
    ASSERT_TRUE(is_none_or_in(node.parent, model.nodes) && is_none_or_in(node.mesh, model.meshes) &&
                is_none_or_in(node.skin, model.skins) && is_none_or_in(node.light, model.lights) &&
                is_none_or_in(node.camera, model.cameras));
    EXPECT_TRUE(is_all_finite(node.transform));
    EXPECT_EQ(node.weights.size(), node.mesh == none ? 0 : model.meshes[node.mesh].weights.size());
    if (node.skin == none) {
        return;
    }
    ASSERT_NE(node.mesh, none);
    for (const Primitive& primitive : model.meshes[node.mesh].primitives) {
        for (const SkinVertex& vertex : primitive.skin) {
            ASSERT_LT(std::ranges::max(vertex.joints), model.skins[node.skin].joints.size());
        }
    }
}

void expect_sound_motion(const Model& model, const Motion& motion) {
    ASSERT_TRUE(motion.node != none && is_none_or_in(motion.node, model.nodes));
    ASSERT_FALSE(motion.times.empty());
    EXPECT_TRUE(motion.times.front() >= 0 && std::ranges::is_sorted(motion.times));
    const std::size_t each = motion.interpolation == Motion::Interpolation::Cubic ? 3 : 1;
    EXPECT_EQ(motion.values.size(), motion.times.size() * motion.width * each);
    EXPECT_TRUE(std::ranges::all_of(motion.values, is_all_finite<float>));
}

void expect_sound_scenes(const Model& model) {
    ASSERT_LT(model.default_scene, model.scenes.size());
    for (const Scene& scene : model.scenes) {
        std::set<std::int32_t> seen{none};
        for (const std::int32_t node : scene.nodes) {
            EXPECT_TRUE(seen.contains(model.nodes.at(node).parent) && seen.insert(node).second);
        }
        EXPECT_TRUE(is_all_finite(scene_bounds(model, scene)));
    }
}

} // namespace

void expect_sound(const Primitive& primitive) {
    const std::size_t count = primitive.vertices.size();
    ASSERT_GT(count, 0);
    EXPECT_TRUE(std::ranges::all_of(primitive.vertices, [&](const Vertex& vertex) {
        return is_sound(vertex, primitive.elements);
    }));
    EXPECT_TRUE(primitive.skin.empty() || primitive.skin.size() == count);
    for (const SkinVertex& vertex : primitive.skin) {
        ASSERT_EQ(std::accumulate(vertex.weights.begin(), vertex.weights.end(), 0), 65535);
    }
    EXPECT_TRUE(std::ranges::all_of(primitive.morphs, is_all_finite<MorphDelta>));
    ASSERT_FALSE(primitive.levels.empty());
    DetailLevel finer{.count = UINT32_MAX, .error = -1};
    for (const DetailLevel& level : primitive.levels) {
        ASSERT_LE(level.first + level.count, primitive.indices.size());
        EXPECT_TRUE(level.count > 0 && level.count < finer.count && level.error > finer.error);
        EXPECT_EQ(level.count % (3 - static_cast<std::uint32_t>(primitive.elements)), 0);
        finer = level;
    }
    EXPECT_LT(std::ranges::max(primitive.indices), count);
}

void expect_sound(const Model& model) {
    for (const Mesh& mesh : model.meshes) {
        for (const Primitive& primitive : mesh.primitives) {
            expect_sound(primitive);
            EXPECT_EQ(primitive.morphs.size(), primitive.vertices.size() * mesh.weights.size());
            EXPECT_TRUE(is_none_or_in(primitive.material, model.materials));
        }
    }
    for (const Material& material : model.materials) {
        EXPECT_TRUE(is_all_finite(material.color) && is_all_finite(material.emissive));
        for (const Map& map : material.maps) {
            EXPECT_TRUE(is_none_or_in(map.image, model.images) && map.uv_set < 2);
        }
    }
    std::set<std::string> names{""};
    for (const SceneNode& node : model.nodes) {
        EXPECT_TRUE(names.insert(node.name).second) << node.name;
        expect_sound_node(model, node);
    }
    for (const AnimationClip& clip : model.animations) {
        for (const Motion& motion : clip.motions) {
            expect_sound_motion(model, motion);
        }
    }
    expect_sound_scenes(model);
}

Model load(const FileSystem& files, const std::string& path) {
    LoadContext context(files, path, false);
    Model model = context.has_suffix(".obj") ? read_obj(context) : read_gltf(context);
    expect_sound(model);
    return model;
}

std::vector<double> fact(const Model& model, std::string_view name) {
    const auto found = std::ranges::find(model.facts, name, &Fact::name);
    if (found == model.facts.end()) {
        return {};
    }
    if (const auto* whole = std::get_if<std::int64_t>(&found->value)) {
        return {static_cast<double>(*whole)};
    }
    if (const auto* number = std::get_if<double>(&found->value)) {
        return {*number};
    }
    return std::get<std::vector<double>>(found->value);
}

testing::AssertionResult is_near(Vec3 actual, Vec3 expected, float tolerance) {
    if (math::distance3(actual, expected) <= tolerance) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure()
           << fmt::format("it is {} {} {}", actual.x, actual.y, actual.z);
}

Vec3 direction_of(PackedDirection packed) {
    return narrow(unpack_direction(packed));
}

std::size_t vertex_at(const Primitive& primitive, Vec3 position) {
    const auto found = std::ranges::find(primitive.vertices, position, &Vertex::position);
    if (found == primitive.vertices.end()) {
        throw std::out_of_range(
            fmt::format("no vertex is at {} {} {}", position.x, position.y, position.z));
    }
    return static_cast<std::size_t>(found - primitive.vertices.begin());
}

std::vector<Vec3> areas_of(const Primitive& primitive, std::size_t level) {
    std::vector<Vec3> areas;
    const DetailLevel run = primitive.levels.at(level);
    for (std::size_t first = run.first; first < run.first + run.count; first += 3) {
        const auto corner = [&](std::size_t index) {
            return primitive.vertices[primitive.indices[first + index]].position;
        };
        areas.push_back(math::cross3(corner(1) - corner(0), corner(2) - corner(0)) / 2);
    }
    return areas;
}

Bytes png_of(std::initializer_list<Color> pixels) {
    Bytes png;
    const auto append = [](void* target, void* data, int size) {
        const auto* bytes = static_cast<const std::byte*>(data);
        static_cast<Bytes*>(target)->assign(bytes, bytes + size);
    };
    stbi_write_png_to_func(append, &png, static_cast<int>(pixels.size()), 1, 4, pixels.begin(), 0);
    return png;
}

GltfWriter::GltfWriter() {
    floats("VEC3", 3, {0, 0, 0, 1, 0, 0, 0, 1, 0});
}

int GltfWriter::view(const Bytes& bytes, int stride) {
    views_.push_back(fmt::format(R"({{"buffer": 0, "byteOffset": {}, "byteLength": {}{}}})",
                                 buffer.size(), bytes.size(),
                                 stride == 0 ? "" : fmt::format(R"(, "byteStride": {})", stride)));
    buffer.insert(buffer.end(), bytes.begin(), bytes.end());
    buffer.resize((buffer.size() + 3) / 4 * 4);
    return static_cast<int>(views_.size()) - 1;
}

int GltfWriter::accessor(std::string_view members) {
    accessors_.push_back(fmt::format("{{{}}}", members));
    return static_cast<int>(accessors_.size()) - 1;
}

int GltfWriter::accessor(const Bytes& bytes, int component, std::string_view type, int count,
                         bool normalized) {
    return accessor(fmt::format(
        R"("bufferView": {}, "componentType": {}, "type": "{}", "count": {}, "normalized": {})",
        view(bytes), component, type, count, normalized));
}

int GltfWriter::floats(std::string_view type, int count, std::initializer_list<float> numbers) {
    return accessor(bytes_of(numbers), gl_float, type, count);
}

std::string GltfWriter::json(std::string_view members, std::string_view uri) const {
    return fmt::format(R"({{"asset": {{"version": "2.0"}}, "buffers": [{{"byteLength": {}{}}}],)"
                       "\r\n"
                       R"("bufferViews": [{}], "accessors": [{}], {}}})",
                       buffer.size(), uri.empty() ? "" : fmt::format(R"(, "uri": "{}")", uri),
                       fmt::join(views_, ", "), fmt::join(accessors_, ", "), members);
}

Bytes GltfWriter::glb(std::string_view members) const {
    std::string text = json(members, "");
    text.resize((text.size() + 3) / 4 * 4, ' ');
    const auto text_size = static_cast<std::uint32_t>(text.size());
    const auto buffer_size = static_cast<std::uint32_t>(buffer.size());
    Bytes file = bytes_of<std::uint32_t>(
        {0x46546C67, 2, 28 + text_size + buffer_size, text_size, 0x4E4F534A});
    std::ranges::copy(std::as_bytes(std::span(text)), std::back_inserter(file));
    std::ranges::copy(bytes_of<std::uint32_t>({buffer_size, 0x004E4942}), std::back_inserter(file));
    std::ranges::copy(buffer, std::back_inserter(file));
    return file;
}

Model GltfWriter::read(std::string_view members) {
    files.add_file("art/model.bin", buffer);
    files.add_text_file("art/model.gltf", json(members, "model.bin"));
    return load(files, "art/model.gltf");
}

Primitive GltfWriter::read_primitive(std::string_view members) {
    return read(fmt::format(R"("meshes": [{{"primitives": [{{{}}}]}}])", members))
        .meshes.at(0)
        .primitives.at(0);
}

} // namespace karat::model
