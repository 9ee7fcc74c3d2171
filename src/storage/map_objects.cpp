// Spawns prefabs for a map's objects, by describing them as a scene file would.
#include "assets/document_builder.hpp"
#include "assets/mount.hpp"
#include "storage/scene_file_system.hpp"

#include <karat/files.hpp>
#include <karat/math.hpp>
#include <karat/tilemap.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>

namespace karat {

namespace {

struct PrefabObject {
    MapObject object;
    std::string prefab;
};

std::vector<PrefabObject> find_prefab_objects(const TileMaps& maps, const FileSystem& files,
                                              Entity map, std::string_view folder) {
    std::vector<PrefabObject> found;
    for (MapObject& object : maps.objects(map)) {
        for (const std::string_view suffix : {".prefab.json", ".prefab"}) {
            std::string path =
                normal_path(join_path(folder, fmt::format("{}{}", object.class_name, suffix)));
            if (!object.class_name.empty() && files.exists(path)) {
                found.push_back({std::move(object), std::move(path)});
                break;
            }
        }
    }
    return found;
}

Vec2 anchor_of(const MapObject& object) {
    const Rect& box = object.bounds;
    const bool has_size = object.size.x > 0 || object.size.y > 0;
    return has_size ? Vec2{box.x + (box.width / 2), box.y + (box.height / 2)} : object.position;
}

/// What a prefab says of its top entity.
struct PrefabTop {
    Vec2 position;
    bool takes_width = false;
    bool takes_height = false;
};

/// The last word on a field. Nothing if no file has one.
std::optional<Node> find_field(const storage::Member& member, std::string_view component,
                               std::string_view field) {
    std::optional<Node> found;
    const auto part = std::ranges::find(member.parts, component, &storage::Part::name);
    if (part != member.parts.end()) {
        for (const storage::Layer& layer : part->layers) {
            found = layer.fields[field] ? layer.fields[field] : found;
        }
    }
    return found;
}

PrefabTop read_top(const storage::Member& member) {
    const auto coordinate = [&](std::string_view axis) {
        const std::optional<Node> node = find_field(member, "Transform2D", axis);
        return node ? node->real() : 0;
    };
    const bool collides = std::ranges::count(member.parts, "Collider2D", &storage::Part::name) > 0;
    return {.position = {coordinate("x"), coordinate("y")},
            .takes_width = collides && !find_field(member, "Collider2D", "width"),
            .takes_height = collides && !find_field(member, "Collider2D", "height")};
}

class ObjectScene {
public:
    ObjectScene(const std::string& file, SceneFileSystem& system,
                std::span<const PrefabObject> objects)
        : out_(file), file_(file), system_(&system) {
        for (const PrefabObject& each : objects) {
            ids_.insert(each.object.id);
        }
        out_.open(ConfigType::Table);
        open("entities", ConfigType::List);
    }

    void add_unchanged(const std::string& prefab) {
        out_.open(ConfigType::Table);
        text("prefab", prefab);
        out_.close();
    }

    /// `position` and `size` are the object's, in the world.
    void add(const PrefabObject& each, const PrefabTop& top, Vec2 position, Vec2 size) {
        const MapObject& object = each.object;
        out_.open(ConfigType::Table);
        text("id", id_of(object.id));
        text("prefab", each.prefab);
        open("components");
        open("Transform2D");
        number("x", top.position.x + position.x);
        number("y", top.position.y + position.y);
        if (object.rotation != 0) {
            number("rotation", object.rotation);
        }
        out_.close();
        if (object.shape == MapShape::Rectangle || object.shape == MapShape::Tile) {
            add_extent("width", top.takes_width ? size.x : 0);
            add_extent("height", top.takes_height ? size.y : 0);
        }
        if (!object.name.empty()) {
            open("Name");
            text("text", object.name);
            out_.close();
        }
        for (std::span rest(object.properties); !rest.empty();) {
            rest = rest.subspan(add_override(object, rest));
        }
        out_.close();
        out_.close();
    }

    Document finish() {
        out_.close();
        out_.close();
        return out_.finish();
    }

private:
    static std::string id_of(std::int64_t object) { return fmt::format("object {}", object); }

    void open(std::string_view key, ConfigType type = ConfigType::Table) {
        out_.key(std::string(key), 0);
        out_.open(type);
    }
    void text(std::string_view key, std::string value) {
        out_.key(std::string(key), 0);
        out_.text(std::move(value));
    }
    void number(std::string_view key, double value) {
        out_.key(std::string(key), 0);
        out_.number(value);
    }

    /// A component that is named again gets one more layer of fields.
    void add_extent(std::string_view field, float extent) {
        if (extent > 0) {
            open("Collider2D");
            number(field, extent);
            out_.close();
        }
    }

    /// A name that only looks like a component's is likely to be a slip.
    void warn_of_component(const MapObject& object, const std::string& property) {
        const bool is_capital = property.front() >= 'A' && property.front() <= 'Z';
        if (is_capital && system_->warned.insert(fmt::format("{} {}", file_, property)).second) {
            system_->log.warning(fmt::format("{}: the property `{}` of object {} names no "
                                             "component that the game has declared",
                                             file_, property, object.id));
        }
    }

    /// Of the first property. Returns how many it has used, since a list's items follow it.
    std::size_t add_override(const MapObject& object, std::span<const MapProperty> properties) {
        const MapProperty& property = properties.front();
        const std::string_view name = property.name;
        const std::size_t dot = name.find('.');
        const bool has_field = dot != std::string_view::npos;
        // A class's members follow it as properties of their own.
        if (has_field == (property.type == PropertyType::Class)) {
            return 1;
        }
        if (!system_->find_type(system_->links.registry.world, name.substr(0, dot))) {
            if (has_field) {
                warn_of_component(object, property.name);
            }
            return 1;
        }
        open(name.substr(0, dot));
        std::size_t used = 1;
        if (property.type == PropertyType::List) {
            open(name.substr(dot + 1), ConfigType::List);
            const std::string item = property.name + '[';
            for (; used < properties.size() && properties[used].name.starts_with(item); ++used) {
                add_value(properties[used]);
            }
            out_.close();
        } else if (has_field) {
            out_.key(std::string(name.substr(dot + 1)), 0);
            add_value(property);
        }
        out_.close();
        return used;
    }

    void add_value(const MapProperty& property) {
        const auto [r, g, b, a] = property.color;
        if (property.type == PropertyType::Boolean) {
            out_.boolean(property.boolean);
        } else if (property.type == PropertyType::Integer) {
            out_.integer(property.integer);
        } else if (property.type == PropertyType::Number) {
            out_.number(property.number);
        } else if (property.type == PropertyType::Color) {
            out_.text(fmt::format("#{:02x}{:02x}{:02x}{:02x}", r, g, b, a));
        } else if (property.type == PropertyType::Object && ids_.contains(property.integer)) {
            out_.text(id_of(property.integer));
        } else if (property.type == PropertyType::Text ||
                   (property.type == PropertyType::File && !property.text.empty())) {
            out_.text(property.text);
        } else {
            out_.null();
        }
    }

    DocumentBuilder out_;
    std::string file_;
    SceneFileSystem* system_;
    std::set<std::int64_t> ids_;
};

std::map<std::string, PrefabTop> read_tops(const std::string& file, SceneFileSystem& system,
                                           std::span<const PrefabObject> objects) {
    std::map<std::string, PrefabTop> tops;
    for (const PrefabObject& each : objects) {
        if (!tops.contains(each.prefab)) {
            ObjectScene alone(file, system, {});
            alone.add_unchanged(each.prefab);
            const storage::Blueprint blueprint =
                storage::expand_document(system.links.registry.files, alone.finish());
            tops[each.prefab] = read_top(blueprint.members.front());
        }
    }
    return tops;
}

} // namespace

std::vector<SpawnedEntity> SceneFiles::spawn_objects(Entity map, std::string_view folder) {
    AssetRegistry& registry = system_->links.registry;
    World& world = registry.world;
    TileMaps& maps = *system_->maps;
    const std::vector<PrefabObject> objects =
        find_prefab_objects(maps, registry.files, map, folder);
    const std::string path = registry.entry(world.read<TileMap>(map).map).path;
    const std::string file = registry.files.locate(path).name;
    const std::map<std::string, PrefabTop> tops = read_tops(file, *system_, objects);
    const WorldTransform2D pose = world.world_transform_2d(map);
    ObjectScene scene(file, *system_, objects);
    for (const PrefabObject& each : objects) {
        const Vec2 size = each.object.size;
        scene.add(each, tops.at(each.prefab), maps.map_to_world(map, anchor_of(each.object)),
                  {size.x * math::length(pose.x_axis), size.y * math::length(pose.y_axis)});
    }
    const storage::Blueprint blueprint = storage::expand_document(registry.files, scene.finish());
    const std::vector<Entity> entities = storage::spawn_blueprint(*system_, world, blueprint, {});

    std::vector<SpawnedEntity> spawned;
    for (std::size_t member = 0; member < entities.size(); ++member) {
        if (blueprint.members[member].instance) {
            continue;
        }
        const MapObject& object = objects[spawned.size()].object;
        spawned.push_back({object.name, entities[member]});
        if (object.tile != 0) {
            maps.set_object_visible(map, object.id, false);
        }
    }
    return spawned;
}

} // namespace karat
