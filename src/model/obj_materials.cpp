// MTL files.
#include "core/number.hpp"
#include "core/text_file.hpp"
#include "model/obj.hpp"
#include "model/obj_images.hpp"

#include <karat/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <sstream>

namespace karat::model {

namespace {

/// The lines of one material. tinyobjloader reads them, but does not say which were there.
struct MtlBlock {
    std::string name;
    std::string library; ///< Its path.
    std::string text = "newmtl material\n";
    std::set<std::string, std::less<>> keywords;
};

/// The library takes three words after these options, though the format needs only one number.
std::string with_full_options(std::string_view rest) {
    std::string full;
    while (!rest.empty()) {
        const char* start = rest.data();
        const std::string_view word = take_word(rest);
        // With the spaces after it, which may be part of a file's name.
        full.append(start, rest.empty() ? word.size() : rest.data() - start);
        const bool takes_vector = word == "-s" || word == "-o" || word == "-t";
        for (int part = 0; takes_vector && part < 3; ++part) {
            std::string_view after = rest;
            if (const std::string_view number = take_word(after); parse_number(number)) {
                full.append(number).append(" ");
                rest = after;
            } else {
                full += word == "-s" ? "1 " : "0 ";
            }
        }
    }
    return full;
}

void add_statement(MtlBlock& block, const Statement& statement) {
    const auto [keyword, rest, line] = statement;
    block.keywords.emplace(keyword);
    if (keyword.starts_with('K') && parse_number(rest)) {
        // One number stands for a grey.
        block.text += fmt::format("{0} {1} {1} {1}\n", keyword, rest);
    } else {
        block.text += fmt::format("{} {}\n", keyword, with_full_options(rest));
    }
}

/// `fallback` stands in for what is not finite.
float within(float value, float low, float high, float fallback = 0) {
    return std::isfinite(value) ? std::clamp(value, low, high) : fallback;
}

Vec3 mtl_color(std::span<const float, 3> color, float most = 1) {
    return {within(color[0], 0, most), within(color[1], 0, most), within(color[2], 0, most)};
}

/// The options work on coordinates whose v runs up.
Map map_of(std::int32_t image, const tinyobj::texture_option_t& options) {
    if (image == none) {
        return {};
    }
    constexpr float most = 1e9F;
    const Vec2 scale{within(options.scale[0], -most, most, 1),
                     within(options.scale[1], -most, most, 1)};
    const Vec2 offset{within(options.origin_offset[0], -most, most),
                      within(options.origin_offset[1], -most, most)};
    const Wrap wrap = options.clamp ? Wrap::Clamp : Wrap::Repeat;
    return {.image = image,
            .wrap_u = wrap,
            .wrap_v = wrap,
            .to_u = {scale.x, 0, offset.x},
            .to_v = {0, scale.y, 1 - scale.y - offset.y}};
}

class MtlReader {
public:
    explicit MtlReader(Reading& reading) : reading_(&reading), context_(&reading.context) {}

    /// `names` is one name with spaces in it, or several.
    void add_libraries(std::string_view names) {
        std::string_view rest = names;
        const bool several = has_suffix(take_word(rest), ".mtl");
        if (!several) {
            add_library(names);
        }
        while (several && !names.empty()) {
            add_library(take_word(names));
        }
    }

    std::int32_t add_material(const std::string& name) {
        const auto found = blocks_.find(name);
        if (found == blocks_.end()) {
            // A lost library has been noted, and exporters name materials where there is none.
            if (!libraries_.empty() && !lost_library_) {
                reading_->note(Error({ErrorCode::NotFound, "none of its MTL files has it"}),
                               fmt::format("material '{}'", name));
            }
            return none;
        }
        std::vector<Material>& materials = reading_->model.materials;
        materials.push_back(read_block(found->second));
        return static_cast<std::int32_t>(materials.size()) - 1;
    }

private:
    /// Exporters write paths of their own machine, so a file is also sought beside its holder.
    [[nodiscard]] std::string find_file(const std::string& holder, std::string_view name) const {
        if (name.size() > 2 && name.starts_with('"') && name.ends_with('"')) {
            name = name.substr(1, name.size() - 2);
        }
        const FileSystem& files = context_->files;
        const std::string path = resolve_reference(files, holder, name);
        const std::string beside =
            resolve_reference(files, holder, name.substr(name.find_last_of("/\\") + 1));
        return !files.exists(path) && files.exists(beside) ? beside : path;
    }

    void add_library(std::string_view name) {
        if (!libraries_.emplace(name).second) {
            return;
        }
        try {
            const std::string path = find_file(context_->path(), name);
            const std::vector<std::byte> bytes = context_->read_part(path);
            MtlBlock* block = nullptr;
            for_each_statement(text_of_file(bytes, path), [&](const Statement& statement) {
                if (statement.keyword == "newmtl") {
                    const std::string material(statement.rest);
                    const auto [at, is_new] = blocks_.emplace(material, MtlBlock{material, path});
                    block = is_new ? &at->second : nullptr;
                } else if (block) {
                    add_statement(*block, statement);
                }
            });
        } catch (const Error& error) {
            reading_->note(error, fmt::format("MTL file '{}'", name));
            lost_library_ = true;
        }
    }

    /// The index of the image that `key` stands for, which is made the first time.
    std::int32_t image_for(const std::string& key, const std::function<Image()>& make) {
        std::vector<Image>& images = reading_->model.images;
        const auto [found, is_new] = images_.emplace(key, static_cast<std::int32_t>(images.size()));
        if (is_new) {
            images.push_back(make());
        }
        return found->second;
    }

    /// `none` if there is no name, or the file cannot be read.
    std::int32_t load(const MtlBlock& block, const std::string& name) {
        if (name.empty()) {
            return none;
        }
        const std::int32_t index = image_for(fmt::format("{}\n{}", block.library, name), [&] {
            return reading_->image(
                fmt::format("image '{}', which {} names,", name, block.library),
                [&] { return context_->read_part(find_file(block.library, name)); });
        });
        return image(index).pixels.empty() ? none : index;
    }

    [[nodiscard]] const Image& image(std::int32_t index) const {
        static const Image nothing;
        return index == none ? nothing : reading_->model.images[index];
    }

    std::int32_t merge(std::int32_t base, Channel to, std::int32_t source, Channel from) {
        if (source == none || (base == source && to == from)) {
            return base;
        }
        return image_for(fmt::format("{} {} {}", base, Color{0, 1, 2, 3}.*to, source), [&] {
            reading_->reserve(std::max(image(base).pixels.size(), image(source).pixels.size()),
                              sizeof(Color));
            return with_channel(image(base), to, image(source), from);
        });
    }

    void add_color_map(Material& material, const MtlBlock& block,
                       const tinyobj::material_t& source) {
        const std::int32_t color = load(block, source.diffuse_texname);
        const std::int32_t opacity = load(block, source.alpha_texname);
        const Channel from = has_transparency(image(opacity)) ? &Color::a : &Color::g;
        // A colour image that is named for opacity too has that in its alpha, or is opaque.
        const std::int32_t merged =
            opacity == color ? color : merge(color, &Color::a, opacity, from);
        material.maps[ColorMap] =
            map_of(merged, color != none ? source.diffuse_texopt : source.alpha_texopt);
        if (material.color.w < 1 || (opacity != none && has_transparency(image(merged)))) {
            material.coverage = Coverage::Blend;
        }
    }

    void add_normal_map(Material& material, const MtlBlock& block,
                        const tinyobj::material_t& source) {
        const bool is_bump = source.normal_texname.empty();
        const tinyobj::texture_option_t& options =
            is_bump ? source.bump_texopt : source.normal_texopt;
        std::int32_t index = load(block, is_bump ? source.bump_texname : source.normal_texname);
        // The format means heights by `bump`, but most exporters put normal maps there.
        if (index != none && is_bump && is_grey(image(index))) {
            index = image_for(fmt::format("normals of {}", index), [&] {
                reading_->reserve(image(index).pixels.size(), sizeof(Color));
                return normals_of_heights(image(index));
            });
        }
        material.maps[NormalMap] = map_of(index, options);
        material.normal_scale = within(options.bump_multiplier, -1000, 1000, 1);
    }

    void make_physical(Material& material, const MtlBlock& block,
                       const tinyobj::material_t& source) {
        const std::int32_t rough = load(block, source.roughness_texname);
        const std::int32_t metal = load(block, source.metallic_texname);
        material.lighting = Lighting::Physical;
        if (block.keywords.contains("Pr") || rough != none) {
            material.roughness = block.keywords.contains("Pr") ? within(source.roughness, 0, 1) : 1;
        }
        if (block.keywords.contains("Pm") || metal != none) {
            material.metallic = block.keywords.contains("Pm") ? within(source.metallic, 0, 1) : 1;
        }
        const std::int32_t both =
            merge(merge(none, &Color::g, rough, &Color::g), &Color::b, metal, &Color::b);
        material.maps[MetalRoughMap] =
            map_of(both, rough != none ? source.roughness_texopt : source.metallic_texopt);
    }

    Material read_block(const MtlBlock& block) {
        std::istringstream text(block.text);
        std::map<std::string, int> numbers;
        std::vector<tinyobj::material_t> parsed;
        tinyobj::LoadMtl(&numbers, &parsed, &text, nullptr, nullptr);
        const tinyobj::material_t& source = parsed.front();
        const auto has = [&](std::string_view keyword) { return block.keywords.contains(keyword); };

        const Vec3 color = has("Kd") ? mtl_color(source.diffuse) : Vec3{1, 1, 1};
        Material material{.name = block.name,
                          .lighting = Lighting::BlinnPhong,
                          .color = {color.x, color.y, color.z, within(source.dissolve, 0, 1, 1)},
                          .metallic = 0,
                          .emissive = mtl_color(source.emission, 1e30F),
                          // Illumination model 1 has no highlights.
                          .specular = source.illum == 1 ? Vec3{} : mtl_color(source.specular)};
        if (has("Ns")) {
            material.shininess = within(source.shininess, 1, 10000, 1);
        }
        add_color_map(material, block, source);
        add_normal_map(material, block, source);
        material.maps[EmissiveMap] =
            map_of(load(block, source.emissive_texname), source.emissive_texopt);
        if (material.maps[EmissiveMap].image != none && !has("Ke")) {
            material.emissive = {1, 1, 1};
        }
        if (has("Pr") || has("Pm") || has("map_Pr") || has("map_Pm")) {
            make_physical(material, block, source);
        }
        return material;
    }

    Reading* reading_;
    LoadContext* context_;
    std::set<std::string> libraries_;
    bool lost_library_ = false;
    std::map<std::string, MtlBlock> blocks_;
    std::map<std::string, std::int32_t> images_;
};

/// Some were only read to make others from.
void drop_unused_pixels(Model& model) {
    std::vector<Image> used(model.images.size());
    for (const Material& material : model.materials) {
        for (const Map& map : material.maps) {
            if (map.image != none && used[map.image].pixels.empty()) {
                used[map.image] = std::move(model.images[map.image]);
            }
        }
    }
    model.images = std::move(used);
}

} // namespace

std::vector<std::int32_t> read_obj_materials(Reading& reading, const ObjFile& file) {
    MtlReader reader(reading);
    for (const std::string& names : file.libraries) {
        reader.add_libraries(names);
    }
    std::vector<std::int32_t> indices;
    indices.reserve(file.material_names.size());
    for (const std::string& name : file.material_names) {
        indices.push_back(reader.add_material(name));
    }
    drop_unused_pixels(reading.model);
    return indices;
}

} // namespace karat::model
