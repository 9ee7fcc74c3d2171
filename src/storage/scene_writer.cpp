// Writes a world's entities as a scene file.
#include "core/fail.hpp"
#include "ecs/world_impl.hpp"
#include "storage/field_writer.hpp"
#include "storage/references.hpp"
#include "storage/scene_file_system.hpp"
#include "unicode/utf8.hpp"

#include <algorithm>
#include <unordered_set>

namespace karat::storage {

namespace {

/// Deeper entities go at the top of the file and name their parents, since JSON cannot nest freely.
constexpr std::size_t deepest_children = 32;

class SceneWriter {
public:
    SceneWriter(const SceneFileSystem& system, const World& world, const std::string& path,
                const SceneContents& contents, Sink& sink)
        : world_(&world), state_(&world.impl()), contents_(&contents), sink_(&sink),
          fields_({state_->values, &ids_, system.links, system.names, path}, sink) {}

    void write() {
        tops_ = find_roots();
        const std::size_t root_count = tops_.size();
        give_ids();
        sink_->open(Shape::TableOfLines);
        sink_->key("version");
        sink_->integer(scene_file_version);
        sink_->key("entities");
        sink_->open(Shape::ListOfLines);
        // By index, since it grows.
        for (std::size_t index = 0; index < tops_.size(); ++index) {
            write_entity(tops_[index], 0, index >= root_count);
        }
        sink_->close();
        write_resources();
        sink_->close();
    }

private:
    [[nodiscard]] std::vector<Entity> find_roots() const {
        std::vector<Entity> roots;
        if (contents_->roots.empty()) {
            for (const Table* table : state_->store.sorted_tables()) {
                if (table->find(*state_->store.parent_type) == nullptr) {
                    roots.insert(roots.end(), table->entities(), table->entities() + table->size());
                }
            }
            std::ranges::sort(roots, {}, [](Entity entity) { return handle_index(entity.id); });
            return roots;
        }
        std::unordered_set<std::uint64_t> chosen;
        for (const Entity entity : contents_->roots) {
            if (chosen.insert(entity.id).second) {
                roots.push_back(entity);
            }
        }
        std::erase_if(roots, [&](Entity entity) {
            Entity above = world_->parent(entity);
            while (above && !chosen.contains(above.id)) {
                above = world_->parent(above);
            }
            return static_cast<bool>(above);
        });
        return roots;
    }

    /// Its `Name`, if that can be an id.
    [[nodiscard]] std::string name_of(Entity entity) const {
        const ComponentType* type = state_->store.types.find("Name");
        const std::vector<FieldDef> fields{{"text", FieldType::String}};
        const String* name = type != nullptr && type->info.def.fields == fields
                                 ? state_->store.find<String>(entity, *type)
                                 : nullptr;
        const std::string_view text = name != nullptr ? state_->values.text(*name) : "";
        return is_entity_id(text) ? valid_utf8(text) : "";
    }

    void give_ids() {
        std::unordered_set<std::string> taken{""};
        std::size_t last_number = 0;
        for (const Entity root : tops_) {
            for (Entity entity = root; entity;
                 entity = state_->hierarchy.next_in_tree(entity, root)) {
                std::string id = name_of(entity);
                while (!taken.insert(id).second) {
                    id = fmt::format("e{}", ++last_number);
                }
                ids_.emplace(entity.id, std::move(id));
            }
        }
    }

    /// What ties an entity to the running game is left out.
    [[nodiscard]] bool is_written(const ComponentType& type, const std::byte* value) const {
        const Store& store = state_->store;
        if (&type == store.paused_type || &type == store.hidden_type) {
            const bool by_scene = *value != std::byte{0};
            if (by_scene) {
                return false;
            }
        }
        return !type.info.read_only && &type != store.in_scene_type &&
               std::ranges::count(contents_->without, type.name()) == 0;
    }

    void write_components(Entity entity) {
        const auto [table, row] = state_->store.locate(entity);
        std::map<std::string_view, const Column*> by_name;
        for (const Column& column : table->columns()) {
            if (is_written(*column.type, column.at(row))) {
                by_name.emplace(column.type->name(), &column);
            }
        }
        sink_->key("components");
        sink_->open(Shape::TableOfLines);
        for (const auto& [name, column] : by_name) {
            try {
                fields_.write(column->type->info, column->at(row));
            } catch (const Error& error) {
                fail(error.code(),
                     fmt::format("{}: {}", entity_label(entity), error.info().message),
                     error.info().hint);
            }
        }
        sink_->close();
    }

    void write_entity(Entity entity, std::size_t depth, bool names_parent) {
        sink_->open(Shape::TableOfLines);
        sink_->key("id");
        sink_->text(ids_.at(entity.id));
        if (names_parent) {
            sink_->key("parent");
            sink_->text(ids_.at(world_->parent(entity).id));
        }
        write_components(entity);
        const std::vector<Entity> children = world_->children(entity);
        if (depth == deepest_children) {
            tops_.insert(tops_.end(), children.begin(), children.end());
        } else if (!children.empty()) {
            sink_->key("children");
            sink_->open(Shape::ListOfLines);
            for (const Entity child : children) {
                write_entity(child, depth + 1, false);
            }
            sink_->close();
        }
        sink_->close();
    }

    void write_resources() {
        if (contents_->resources.empty()) {
            return;
        }
        sink_->key("resources");
        sink_->open(Shape::TableOfLines);
        for (const std::string& name : contents_->resources) {
            const ComponentType* type = state_->store.types.find(name);
            if (type == nullptr) {
                fail(ErrorCode::NotFound, fmt::format("the world has no {} resource", name));
            }
            fields_.write(type->info, world_->read_resource(type->id).data());
        }
        sink_->close();
    }

    const World* world_;
    const World::Impl* state_;
    const SceneContents* contents_;
    Sink* sink_;
    EntityIds ids_;
    FieldWriter fields_;
    /// The entities at the top of the file.
    std::vector<Entity> tops_;
};

} // namespace

void write_scene(const SceneFileSystem& system, const World& world, const std::string& path,
                 const SceneContents& contents, Sink& sink) {
    if (world.impl().defers()) {
        fail(ErrorCode::InvalidState,
             "cannot write a scene file inside a query or parallel system, where changes wait");
    }
    SceneWriter(system, world, path, contents, sink).write();
}

} // namespace karat::storage
