// Makes a blueprint's entities. All that can fail is done before the world is touched.
#include "core/fail.hpp"
#include "ecs/world_impl.hpp"
#include "storage/field_reader.hpp"
#include "storage/scene_file_system.hpp"

#include <algorithm>
#include <cstring>

namespace karat::storage {

namespace {

constexpr std::size_t most_in_one_spawn = 64;

class Spawner {
public:
    Spawner(SceneFileSystem& system, World& world, const Blueprint& blueprint,
            const Placement& placement)
        : system_(&system), world_(&world), path_(blueprint.scopes.front().path),
          blueprint_(&blueprint), placement_(&placement) {}

    std::vector<Entity> spawn() && {
        const EntityIndex& index = world_->impl().store.entities;
        // References need the ids beforehand. A script's loader of some asset may take them.
        std::vector<Entity> ids;
        do {
            ids = index.upcoming(blueprint_->entity_count);
            prepare(ids);
        } while (ids != index.upcoming(blueprint_->entity_count));
        if (placement_->parent) {
            world_->impl().require_alive(placement_->parent);
        }
        commit();
        return std::move(entities_);
    }

private:
    struct Prepared {
        ComponentId type;
        std::size_t offset = 0;
        std::size_t size = 0;
    };

    const ComponentInfo& find_type(const Part& part, ComponentId& id) {
        id = system_->find_type(*world_, part.name);
        if (!id) {
            part.layers.front().fields.fail("is not a component that the game has declared",
                                            "declare it first; in C++, with world.id<T>()");
        }
        return world_->component_info(id);
    }

    const ComponentInfo& prepare_part(FieldReader& reader, const Part& part) {
        Prepared prepared{.offset = bytes_.size()};
        const ComponentInfo& info = find_type(part, prepared.type);
        if (info.read_only) {
            part.layers.front().fields.fail("is set only by the engine",
                                            "link entities with `children` or `parent`");
        }
        prepared.size = info.size;
        bytes_.insert(bytes_.end(), info.def.defaults.begin(), info.def.defaults.end());
        reader.read(part, info, bytes_.data() + prepared.offset);
        prepared_.push_back(prepared);
        return info;
    }

    /// Moves the component that was prepared last.
    template <typename Transform>
    void shift() {
        std::byte* bytes = &bytes_[prepared_.back().offset];
        Transform transform;
        std::memcpy(&transform, bytes, sizeof transform);
        // Adding 0 would lose the sign of a zero.
        const auto add = [](float& value, float step) { value = step != 0 ? value + step : value; };
        add(transform.x, placement_->x);
        add(transform.y, placement_->y);
        if constexpr (requires { transform.z; }) {
            add(transform.z, placement_->z);
        }
        std::memcpy(bytes, &transform, sizeof transform);
    }

    void prepare_member(FieldReader& reader, const Member& member) {
        for (const Part& part : member.parts) {
            if (prepare_part(reader, part).def.presentation) {
                part.layers.front().fields.fail("is a presentation type, which no entity can have");
            }
            if (!member.parent && part.name == "Transform2D") {
                shift<Transform2D>();
            } else if (!member.parent && part.name == "Transform3D") {
                shift<Transform3D>();
            }
        }
    }

    [[noreturn]] void fail_member(std::size_t member, ErrorInfo info) const {
        const std::string path = blueprint_->path_of(member);
        const std::string id(path.empty() ? blueprint_->members[member].id : path);
        const std::string& file = blueprint_->documents.at(*path_).file();
        info.message =
            fmt::format("entity {}{}: {}", id.empty() ? fmt::to_string(member + 1) : "'" + id + "'",
                        info.file == file || info.file.empty() ? "" : " of " + file, info.message);
        info.file = info.file.empty() ? file : info.file;
        throw Error(std::move(info));
    }

    void prepare(std::span<const Entity> ids) {
        const std::vector<Member>& members = blueprint_->members;
        entities_.clear();
        prepared_.clear();
        bytes_.clear();
        for (auto next = ids.begin(); const Member& member : members) {
            entities_.push_back(member.removed ? Entity() : *next++);
        }
        const AssetLinks& links = system_->links;
        FieldReader reader(
            {*blueprint_, entities_, world_->values(), links.registry.files, system_->names});
        for (std::size_t member = 0; member < members.size(); ++member) {
            try {
                if (!members[member].removed) {
                    prepare_member(reader, members[member]);
                }
            } catch (const Error& error) {
                fail_member(member, error.info());
            }
        }
        for (const Part& part : blueprint_->resources) {
            prepare_part(reader, part);
        }
        for (const auto& [name, node] : reader.unknown_fields) {
            warn_of_field(name, node);
        }
        for (const AssetName& asset : reader.assets) {
            if (asset.is_file || links.registry.files.exists(asset.path)) {
                links.hold(system_->held[*path_], asset.path, asset.kind);
            }
        }
    }

    void warn_of_field(const std::string& name, Node node) {
        if (!system_->warned.insert(fmt::format("{} {}", *path_, name)).second) {
            return;
        }
        try {
            node.fail("is not a field of that component, so it is passed over");
        } catch (const Error& error) {
            system_->log.warning(error.what());
        }
    }

    void commit() {
        std::vector<ComponentData> all;
        all.reserve(prepared_.size());
        for (const Prepared& prepared : prepared_) {
            all.push_back(
                {prepared.type, std::span(bytes_).subspan(prepared.offset, prepared.size)});
        }
        std::span<const ComponentData> rest = all;
        for (const Member& member : blueprint_->members) {
            if (member.removed) {
                continue;
            }
            const std::span<const ComponentData> own = rest.first(member.parts.size());
            rest = rest.subspan(own.size());
            const std::size_t at_once = std::min(own.size(), most_in_one_spawn);
            const Entity entity = world_->spawn(own.first(at_once));
            for (const ComponentData& component : own.subspan(at_once)) {
                world_->add_component(entity, component);
            }
            if (const Entity parent =
                    member.parent ? entities_[*member.parent] : placement_->parent) {
                world_->set_parent(entity, parent);
            }
        }
        for (const ComponentData& resource : rest) {
            world_->set_resource(resource);
        }
    }

    SceneFileSystem* system_;
    World* world_;
    const std::string* path_;
    const Blueprint* blueprint_;
    const Placement* placement_;
    std::vector<Entity> entities_;
    /// The components of each entity in turn, and then the resources.
    std::vector<Prepared> prepared_;
    std::vector<std::byte> bytes_;
};

} // namespace

std::vector<Entity> spawn_blueprint(SceneFileSystem& system, World& world,
                                    const Blueprint& blueprint, const Placement& placement) {
    world.impl().require_not_parallel("spawn a scene file");
    for (const float offset : {placement.x, placement.y, placement.z}) {
        require_finite(offset, "the placement");
    }
    return Spawner(system, world, blueprint, placement).spawn();
}

} // namespace karat::storage
