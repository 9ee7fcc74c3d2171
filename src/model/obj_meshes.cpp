// Turns an OBJ file's groups into nodes, with a primitive for each material.
#include "model/facts.hpp"
#include "model/obj.hpp"
#include "model/polygon.hpp"

#include <fmt/format.h>

#include <unordered_map>

namespace karat::model {

namespace {

using ObjCorners = std::span<const tinyobj::index_t>;

Vec3 vec3_at(const std::vector<float>& numbers, int index) {
    const std::size_t first = 3 * static_cast<std::size_t>(index);
    return {numbers[first], numbers[first + 1], numbers[first + 2]};
}

/// Scanners and modelling programs write vertex colours in sRGB, from 0 to 1 or to 255.
void make_colors_linear(std::vector<float>& colors) {
    const double white = !colors.empty() && std::ranges::max(colors) > 2 ? 255 : 1;
    for (float& color : colors) {
        const double part = std::clamp(color / white, 0.0, 1.0);
        color = static_cast<float>(part <= 0.04045 ? part / 12.92
                                                   : math::pow((part + 0.055) / 1.055, 2.4));
    }
}

struct ObjFace {
    ObjCorners corners;
    std::span<const Vec3> points;
    std::uint32_t smoothing_group = 0;
    std::int32_t material = none;
};

class ObjMeshReader {
public:
    ObjMeshReader(Reading& reading, const ObjFile& file)
        : reading_(&reading), file_(&file), materials_(read_obj_materials(reading, file)) {}

    void read() {
        std::map<std::size_t, std::vector<const tinyobj::shape_t*>> groups;
        for (const tinyobj::shape_t& shape : file_->shapes) {
            for_each_face(shape, [&](const ObjFace& face) { add_to_smooth_normals(face); });
            groups[note_of(shape).group].push_back(&shape);
        }
        for (const auto& [group, shapes] : groups) {
            for (const tinyobj::shape_t* shape : shapes) {
                for_each_face(*shape, [&](const ObjFace& face) { add_face(face); });
                add_lines_and_points(*shape, note_of(*shape).material);
            }
            finish_group(group);
        }
    }

private:
    [[nodiscard]] const ShapeNote& note_of(const tinyobj::shape_t& shape) const {
        return file_->shape_notes[std::stoul(shape.name)];
    }

    template <typename Visit>
    void for_each_face(const tinyobj::shape_t& shape, const Visit& visit) const {
        ObjCorners rest = shape.mesh.indices;
        std::vector<Vec3> points;
        for (std::size_t face = 0; face < shape.mesh.num_face_vertices.size(); ++face) {
            const ObjCorners corners = rest.first(shape.mesh.num_face_vertices[face]);
            rest = rest.subspan(corners.size());
            points.clear();
            for (const tinyobj::index_t& corner : corners) {
                points.push_back(vec3_at(file_->vertices.vertices, corner.vertex_index));
            }
            visit(ObjFace{corners, points, shape.mesh.smoothing_group_ids[face],
                          shape.mesh.material_ids[face]});
        }
    }

    static std::uint64_t smoothing_key(const ObjFace& face, const tinyobj::index_t& corner) {
        return (std::uint64_t{face.smoothing_group} << 32U) |
               static_cast<std::uint32_t>(corner.vertex_index);
    }

    void add_to_smooth_normals(const ObjFace& face) {
        const auto has_normal = [](const tinyobj::index_t& at) { return at.normal_index >= 0; };
        if (face.smoothing_group == 0 || std::ranges::all_of(face.corners, has_normal)) {
            return;
        }
        const Vector normal = polygon_normal(face.points);
        const std::size_t count = face.points.size();
        for (std::size_t index = 0; index < count; ++index) {
            const Vector point = wide(face.points[index]);
            const double angle =
                angle_between(wide(face.points[(index + 1) % count]) - point,
                              wide(face.points[(index + count - 1) % count]) - point);
            smooth_normals_[smoothing_key(face, face.corners[index])] += normal * angle;
        }
    }

    MeshArrays& arrays_for(Elements elements, std::int32_t material) {
        MeshArrays& arrays = parts_[{elements, material == none ? none : materials_[material]}];
        arrays.elements = elements;
        return arrays;
    }

    void add_corner(MeshArrays& arrays, const tinyobj::index_t& corner) const {
        const tinyobj::attrib_t& vertices = file_->vertices;
        arrays.positions.push_back(vec3_at(vertices.vertices, corner.vertex_index));
        if (file_->has_colors) {
            arrays.colors.push_back(with_w(vec3_at(vertices.colors, corner.vertex_index), 1));
        }
        if (!vertices.texcoords.empty()) {
            Vec2& uv = arrays.uvs[0].emplace_back();
            if (corner.texcoord_index >= 0) {
                const std::size_t first = 2 * static_cast<std::size_t>(corner.texcoord_index);
                uv = {vertices.texcoords[first], 1 - vertices.texcoords[first + 1]};
            }
        }
    }

    void add_face(const ObjFace& face) {
        MeshArrays& arrays = arrays_for(Elements::Triangles, face.material);
        triangulate(face.points, static_cast<std::uint32_t>(arrays.positions.size()),
                    arrays.indices);
        const Vec3 flat = narrow(polygon_normal(face.points));
        for (const tinyobj::index_t& corner : face.corners) {
            add_corner(arrays, corner);
            if (corner.normal_index >= 0) {
                arrays.normals.push_back(vec3_at(file_->vertices.normals, corner.normal_index));
            } else if (face.smoothing_group != 0) {
                arrays.normals.push_back(narrow(smooth_normals_[smoothing_key(face, corner)]));
            } else {
                arrays.normals.push_back(flat);
            }
        }
    }

    void add_lines_and_points(const tinyobj::shape_t& shape, std::int32_t material) {
        ObjCorners rest = shape.lines.indices;
        for (const int count : shape.lines.num_line_vertices) {
            const ObjCorners line = rest.first(static_cast<std::size_t>(count));
            rest = rest.subspan(line.size());
            for (std::size_t end = 1; end < line.size(); ++end) {
                add_corner(arrays_for(Elements::Lines, material), line[end - 1]);
                add_corner(arrays_for(Elements::Lines, material), line[end]);
            }
        }
        for (const tinyobj::index_t& point : shape.points.indices) {
            add_corner(arrays_for(Elements::Points, material), point);
        }
    }

    void finish_group(std::size_t group) {
        if (parts_.empty()) {
            return;
        }
        const std::string& name = file_->group_names[group];
        const std::string place = name.empty() ? "its geometry" : fmt::format("'{}'", name);
        Mesh mesh{.name = name};
        for (auto& [key, arrays] : parts_) {
            mesh.primitives.push_back(reading_->build(std::move(arrays), place));
            mesh.primitives.back().material = key.second;
        }
        parts_.clear();
        Model& model = reading_->model;
        const auto index = static_cast<std::int32_t>(model.nodes.size());
        model.meshes.push_back(std::move(mesh));
        model.nodes.push_back({.name = name, .mesh = index});
        model.scenes.front().nodes.push_back(index);
    }

    Reading* reading_;
    const ObjFile* file_;
    std::vector<std::int32_t> materials_;
    std::unordered_map<std::uint64_t, Vector> smooth_normals_;
    /// The current group's, by their material.
    std::map<std::pair<Elements, std::int32_t>, MeshArrays> parts_;
};

void read_obj_parts(Reading& reading) {
    ObjFile file = parse_obj(reading);
    for (const float number : file.vertices.vertices) {
        if (!std::isfinite(number)) {
            reading.context.fail("a position is too large, or infinite");
        }
    }
    if (file.has_colors) {
        make_colors_linear(file.vertices.colors);
    }
    Model& model = reading.model;
    model.scenes.emplace_back();
    ObjMeshReader(reading, file).read();
    if (model.meshes.empty()) {
        reading.context.fail("it has no faces, lines or points");
    }
    name_uniquely(model.nodes, "node_");

    std::int64_t faces = 0;
    std::int64_t triangles = 0;
    for (const tinyobj::shape_t& shape : file.shapes) {
        faces += std::ssize(shape.mesh.num_face_vertices);
        triangles += std::ssize(shape.mesh.indices) - 2 * std::ssize(shape.mesh.num_face_vertices);
    }
    model.facts = {{"positions", std::int64_t{std::ssize(file.vertices.vertices) / 3}},
                   {"faces", faces},
                   {"triangles", triangles}};
    std::ranges::move(facts_of(model), std::back_inserter(model.facts));
}

} // namespace

Model read_obj(LoadContext& context) {
    return read_model(context, read_obj_parts);
}

} // namespace karat::model
