// Spawns prefabs for a map's objects, by describing them as a scene file would.
#include "assets/document_builder.hpp"
#include "assets/mount.hpp"
#include "storage/scene_file_system.hpp"

#include <karat/files.hpp>
#include <karat/tilemap.hpp>

#include <fmt/format.h>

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

class ObjectScene {
public:
    ObjectScene(const std::string& file, SceneFileSystem& system,
                std::span<const PrefabObject> objects)
        : out_(file), system_(&system) {
        for (const PrefabObject& each : objects) {
            ids_.insert(each.object.id);
        }
        out_.open(ConfigType::Table);
        open("entities", ConfigType::List);
    }

    void add(const PrefabObject& each, Vec2 position) {
        const MapObject& object = each.object;
        out_.open(ConfigType::Table);
        text("id", id_of(object.id));
        text("prefab", each.prefab);
        open("components");
        open("Transform2D");
        number("x", position.x);
        number("y", position.y);
        if (object.rotation != 0) {
            number("rotation", object.rotation);
        }
        out_.close();
        if (!object.name.empty()) {
            open("Name");
            text("text", object.name);
            out_.close();
        }
        for (const MapProperty& property : object.properties) {
            add_override(property);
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
    void add_override(const MapProperty& property) {
        const std::string_view name = property.name;
        const std::size_t dot = name.find('.');
        if (dot == std::string_view::npos ||
            !system_->find_type(system_->links.registry.world, name.substr(0, dot))) {
            return;
        }
        open(name.substr(0, dot));
        out_.key(std::string(name.substr(dot + 1)), 0);
        add_value(property);
        out_.close();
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
    SceneFileSystem* system_;
    std::set<std::int64_t> ids_;
};

} // namespace

std::vector<SpawnedEntity> SceneFiles::spawn_objects(Entity map, std::string_view folder) {
    AssetRegistry& registry = system_->links.registry;
    World& world = registry.world;
    TileMaps& maps = *system_->maps;
    const std::vector<PrefabObject> objects =
        find_prefab_objects(maps, registry.files, map, folder);
    const std::string path = registry.entry(world.read<TileMap>(map).map).path;
    ObjectScene scene(registry.files.locate(path).name, *system_, objects);
    for (const PrefabObject& each : objects) {
        scene.add(each, maps.map_to_world(map, anchor_of(each.object)));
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
