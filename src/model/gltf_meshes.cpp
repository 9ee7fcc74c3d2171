#include "model/gltf_accessors.hpp"
#include "model/gltf_draco.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>
#include <numeric>
#include <optional>

namespace karat::model {

namespace {

using Attributes = std::map<std::string, int>;

template <typename Item>
std::vector<Item> grouped(const std::vector<float>& numbers) {
    std::array<float, sizeof(Item) / sizeof(float)> parts{};
    std::vector<Item> items(numbers.size() / parts.size());
    for (std::size_t index = 0; index < items.size(); ++index) {
        std::copy_n(&numbers[index * parts.size()], parts.size(), parts.begin());
        items[index] = std::bit_cast<Item>(parts);
    }
    return items;
}

Elements elements_of(int mode) {
    if (mode == TINYGLTF_MODE_POINTS) {
        return Elements::Points;
    }
    return mode < TINYGLTF_MODE_TRIANGLES ? Elements::Lines : Elements::Triangles;
}

/// Indices of separate triangles, lines or points. Those that make no whole one are dropped.
std::vector<std::uint32_t> as_list(std::vector<std::uint32_t> run, int mode) {
    std::vector<std::uint32_t> list;
    switch (mode) {
    case TINYGLTF_MODE_POINTS:
        return run;
    case TINYGLTF_MODE_LINE:
        run.resize(run.size() / 2 * 2);
        return run;
    case TINYGLTF_MODE_TRIANGLES:
        run.resize(run.size() / 3 * 3);
        return run;
    case TINYGLTF_MODE_LINE_LOOP:
        if (run.size() > 1) {
            run.push_back(run.front());
        }
        [[fallthrough]];
    case TINYGLTF_MODE_LINE_STRIP:
        for (std::size_t at = 0; at + 1 < run.size(); ++at) {
            list.insert(list.end(), {run[at], run[at + 1]});
        }
        return list;
    case TINYGLTF_MODE_TRIANGLE_STRIP:
        for (std::size_t at = 0; at + 2 < run.size(); ++at) {
            list.insert(list.end(), {run[at], run[at + 1 + at % 2], run[at + 2 - at % 2]});
        }
        return list;
    default:
        for (std::size_t at = 0; at + 2 < run.size(); ++at) {
            list.insert(list.end(), {run[at + 1], run[at + 2], run[0]});
        }
        return list;
    }
}

/// Puts an influence in place of a vertex's lightest, if it is heavier.
void keep_if_heavier(std::array<std::uint16_t, 4>& joints, std::array<float, 4>& weights,
                     std::uint16_t joint, float weight) {
    const auto slot = std::ranges::min_element(weights) - weights.begin();
    if (weight > weights[slot]) {
        weights[slot] = weight;
        joints[slot] = joint;
    }
}

class PrimitiveReader {
public:
    PrimitiveReader(GltfFile& file, const tinygltf::Primitive& primitive, Node json)
        : file_(&file), primitive_(&primitive), json_(json) {
        if (const Node extension = json["extensions"][draco_extension]) {
            draco_ = decode_draco(file, primitive, extension);
        }
    }

    /// With no indices if there is nothing to draw.
    MeshArrays read(UvSets uv_sets, std::size_t morph_targets) {
        MeshArrays arrays;
        arrays.positions = grouped<Vec3>(attribute("POSITION", {TINYGLTF_TYPE_VEC3}));
        count_ = arrays.positions.size();
        read_elements(arrays);
        arrays.normals = grouped<Vec3>(attribute("NORMAL", {TINYGLTF_TYPE_VEC3}));
        // Tangents are made for one set of normals, so glTF has them ignored without it.
        if (!arrays.normals.empty()) {
            arrays.tangents = grouped<Vec4>(attribute("TANGENT", {TINYGLTF_TYPE_VEC4}));
        }
        for (std::size_t set = 0; set < uv_sets.size(); ++set) {
            arrays.uvs[set] = grouped<Vec2>(
                attribute(fmt::format("TEXCOORD_{}", uv_sets[set]), {TINYGLTF_TYPE_VEC2}));
        }
        arrays.colors = read_colors();
        read_influences(arrays);
        for (const Attributes& target : primitive_->targets) {
            arrays.morphs.push_back(
                {displacements(target, "POSITION"),
                 arrays.normals.empty() ? std::vector<Vec3>() : displacements(target, "NORMAL"),
                 arrays.tangents.empty() ? std::vector<Vec3>() : displacements(target, "TANGENT")});
        }
        arrays.morphs.resize(morph_targets);
        return arrays;
    }

private:
    /// Empty if the primitive lacks it.
    std::vector<float> attribute(const std::string& name, std::initializer_list<int> types) {
        const auto found = primitive_->attributes.find(name);
        if (found == primitive_->attributes.end()) {
            return {};
        }
        const std::size_t width = require_type(*file_, found->second, types);
        file_->reading.limit(file_->parsed.accessors[found->second].count, max_vertices,
                             "vertices in a primitive");
        std::vector<float> numbers = draco_ && draco_->attributes.contains(name)
                                         ? std::move(draco_->attributes.extract(name).mapped())
                                         : read_floats(*file_, found->second, types);
        if (name != "POSITION" && numbers.size() != count_ * width) {
            json_["attributes"][name].fail(
                fmt::format("has {} elements for {} positions", numbers.size() / width, count_));
        }
        return numbers;
    }

    std::vector<Vec3> displacements(const Attributes& target, const std::string& name) {
        const auto found = target.find(name);
        return found == target.end()
                   ? std::vector<Vec3>()
                   : grouped<Vec3>(read_floats(*file_, found->second, {TINYGLTF_TYPE_VEC3}));
    }

    void read_elements(MeshArrays& arrays) {
        const int mode = draco_ ? TINYGLTF_MODE_TRIANGLES : primitive_->mode;
        if (mode > TINYGLTF_MODE_TRIANGLE_FAN) {
            json_["mode"].fail("is not one of glTF's");
        }
        std::vector<std::uint32_t> run;
        if (draco_) {
            run = std::move(draco_->indices);
        } else if (primitive_->indices != none) {
            run = read_indices(*file_, primitive_->indices);
        } else {
            run.resize(count_);
            std::iota(run.begin(), run.end(), 0U);
        }
        // A strip or a fan grows to three indices for each.
        file_->reading.reserve(run.size(),
                               (mode == TINYGLTF_MODE_TRIANGLES ? 1 : 3) * sizeof(std::uint32_t));
        arrays.elements = elements_of(mode);
        arrays.indices = as_list(std::move(run), mode);
    }

    std::vector<Vec4> read_colors() {
        const std::vector<float> numbers =
            attribute("COLOR_0", {TINYGLTF_TYPE_VEC3, TINYGLTF_TYPE_VEC4});
        if (numbers.size() == 4 * count_) {
            return grouped<Vec4>(numbers);
        }
        std::vector<Vec4> colors;
        for (const Vec3 color : grouped<Vec3>(numbers)) {
            colors.push_back({color.x, color.y, color.z, 1});
        }
        return colors;
    }

    void read_influences(MeshArrays& arrays) {
        std::vector<std::array<float, 4>> kept;
        for (int set = 0;; ++set) {
            const std::string name = fmt::format("JOINTS_{}", set);
            const std::vector<float> joints = attribute(name, {TINYGLTF_TYPE_VEC4});
            const std::vector<float> weights =
                attribute(fmt::format("WEIGHTS_{}", set), {TINYGLTF_TYPE_VEC4});
            if (joints.size() != weights.size()) {
                json_.fail("has joints or weights, but not both");
            }
            if (joints.empty()) {
                break;
            }
            arrays.joints.resize(count_);
            kept.resize(count_);
            for (std::size_t at = 0; at < joints.size(); ++at) {
                if (joints[at] < 0 || joints[at] > UINT16_MAX) {
                    json_["attributes"][name].fail("holds a number that is no joint");
                }
                keep_if_heavier(arrays.joints[at / 4], kept[at / 4],
                                static_cast<std::uint16_t>(joints[at]), weights[at]);
            }
        }
        for (const std::array<float, 4>& weights : kept) {
            arrays.weights.push_back(std::bit_cast<Vec4>(weights));
        }
    }

    GltfFile* file_;
    const tinygltf::Primitive* primitive_;
    Node json_;
    std::optional<DracoMesh> draco_;
    std::size_t count_ = 0;
};

class MeshReader {
public:
    MeshReader(GltfFile& file, std::span<const UvSets> uv_sets) : file_(&file), uv_sets_(uv_sets) {}

    void add_mesh(std::size_t index) {
        const tinygltf::Mesh& source = file_->parsed.meshes[index];
        std::size_t targets = 0;
        for (const tinygltf::Primitive& primitive : source.primitives) {
            targets = std::max(targets, primitive.targets.size());
        }
        file_->reading.limit(targets, max_morph_targets, "morph targets in a mesh");
        Mesh& mesh = file_->reading.model.meshes.emplace_back();
        mesh.name = source.name;
        mesh.weights.assign(source.weights.begin(), source.weights.end());
        mesh.weights.resize(targets);
        for (std::size_t part = 0; part < source.primitives.size(); ++part) {
            if (std::optional<Primitive> primitive = read_primitive(index, part)) {
                primitive->material = source.primitives[part].material;
                mesh.primitives.push_back(std::move(*primitive));
            }
        }
    }

private:
    std::optional<Primitive> read_primitive(std::size_t mesh, std::size_t part) {
        Reading& reading = file_->reading;
        const tinygltf::Primitive& source = file_->parsed.meshes[mesh].primitives[part];
        const Node json = file_->root()["meshes"][mesh]["primitives"][part];
        if (!source.attributes.contains("POSITION")) {
            return std::nullopt;
        }
        UvSets uv_sets{0, 1};
        std::uint32_t tangent_uv_set = 0;
        if (source.material != none) {
            uv_sets = uv_sets_[source.material];
            tangent_uv_set = reading.model.materials[source.material].maps[NormalMap].uv_set;
        }
        const std::size_t targets = reading.model.meshes[mesh].weights.size();

        // glTF has to repeat a mesh to give it another material. Its geometry is built once.
        const std::string recipe =
            fmt::format("{} {} {} {} {} {} {} {}", source.attributes, source.targets,
                        source.indices, source.mode, uv_sets, tangent_uv_set, targets,
                        json["extensions"][draco_extension]["bufferView"].int32_or(none));
        if (const auto found = built_.find(recipe); found != built_.end()) {
            const Primitive& same =
                reading.model.meshes[found->second.mesh].primitives[found->second.primitive];
            reading.reserve(same.vertices.size(), sizeof(Vertex) + targets * sizeof(MorphDelta));
            reading.reserve(same.indices.size(), sizeof(std::uint32_t));
            return same;
        }

        MeshArrays arrays = PrimitiveReader(*file_, source, json).read(uv_sets, targets);
        if (arrays.indices.empty()) {
            return std::nullopt;
        }
        arrays.tangent_uv_set = tangent_uv_set;
        built_[recipe] = {mesh, reading.model.meshes[mesh].primitives.size()};
        return reading.build(std::move(arrays),
                             fmt::format("`meshes[{}].primitives[{}]`", mesh, part));
    }

    struct Place {
        std::size_t mesh = 0;
        std::size_t primitive = 0;
    };

    GltfFile* file_;
    std::span<const UvSets> uv_sets_;
    std::map<std::string, Place> built_;
};

} // namespace

void read_gltf_meshes(GltfFile& file, std::span<const UvSets> uv_sets) {
    MeshReader reader(file, uv_sets);
    for (std::size_t index = 0; index < file.parsed.meshes.size(); ++index) {
        reader.add_mesh(index);
    }
}

} // namespace karat::model
