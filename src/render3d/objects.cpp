#include "render3d/objects.hpp"

#include "render/pose_3d.hpp"
#include "render3d/colors.hpp"

#include <karat/activity.hpp>

namespace karat::render3d {

namespace {

/// Enough work to be worth waking a thread for.
constexpr std::size_t chunks_per_job = 16;

} // namespace

Objects::Objects(Resources& resources, Jobs& jobs)
    : kinds(resources), records(resources.renderer.gpu), resources_(&resources), jobs_(&jobs),
      world_(&resources.renderer.world.impl()),
      mesh_type_(&world_->store.types.get(resources.renderer.world.id<Mesh3D>())),
      query_(&world_->queries.get(
          resources.renderer.world.query<const Mesh3D, const Transform3D, Without<Hidden>>().id())),
      deformation_(resources.renderer.world) {}

void Objects::resize_chunk(Chunk& chunk, std::uint32_t rows) {
    for (std::uint32_t row = rows; row < chunk.rows; ++row) {
        const std::uint32_t slot = (chunk.block * chunk_rows) + row;
        index.remove(slot);
        kinds.release(std::exchange(slot_kinds_[slot], Kinds::none));
    }
    chunk.rows = rows;
}

void Objects::find_tasks(const Table& table, float alpha, bool everything) {
    tables_.resize(std::max<std::size_t>(tables_.size(), table.index() + 1));
    auto& [chunks, any_glided] = tables_[table.index()];
    const PoseColumn3D poses(*world_, table);
    const Column& meshes = *table.find(*mesh_type_);
    if (!everything && !any_glided && std::max(poses.changed(), table.changed(meshes)) <= seen_) {
        return;
    }
    any_glided = false;
    const std::uint32_t count = chunks_for(table.size());
    for (; chunks.size() > count; chunks.pop_back()) {
        resize_chunk(chunks.back(), 0);
        records.give_back(chunks.back().block);
    }
    while (chunks.size() < count) {
        chunks.push_back({records.take_block()});
        slot_kinds_.resize(records.slot_count(), Kinds::none);
    }
    for (std::uint32_t number = 0; number < count; ++number) {
        Chunk& chunk = chunks[number];
        const bool glides = poses.glides(number, alpha);
        const bool has_new_meshes = everything || table.changed(meshes, number) > seen_;
        if (has_new_meshes || glides || chunk.glided || poses.changed(number) > seen_) {
            resize_chunk(chunk, std::min(chunk_rows, table.size() - (number * chunk_rows)));
            chunk.glided = glides;
            any_glided |= glides;
            tasks_.push_back({&table, number, chunk, {}, has_new_meshes});
        }
    }
}

void Objects::write_records(Task& task, float alpha) {
    const PoseColumn3D poses(*world_, *task.table);
    const std::uint32_t first = task.number * chunk_rows;
    const Mesh3D* meshes = task.table->find(*mesh_type_)->as<Mesh3D>() + first;
    for (std::uint32_t row = 0; row < task.chunk.rows; ++row) {
        ObjectRecord& record = records[(task.chunk.block * chunk_rows) + row];
        const ObjectRecord now(poses.at(first + row, alpha),
                               task.has_new_meshes ? to_linear(meshes[row].color) : record.color);
        if (now != record) {
            record = now;
            task.changed.set(row);
        }
    }
}

void Objects::set_kind(std::uint32_t slot, const KindKey& key) {
    kinds.release(std::exchange(slot_kinds_[slot], kinds.acquire(key)));
}

void Objects::assign_kinds(Task& task) {
    if (task.changed.any()) {
        records.mark_changed(task.chunk.block);
    }
    const Mesh3D* meshes =
        task.table->find(*mesh_type_)->as<Mesh3D>() + (std::size_t{task.number} * chunk_rows);
    const bool deformed = deformation_.applies_to(*task.table);
    for (std::uint32_t row = 0; row < task.chunk.rows; ++row) {
        if (!task.has_new_meshes && !task.changed[row]) {
            continue;
        }
        const std::uint32_t slot = (task.chunk.block * chunk_rows) + row;
        const Mesh3D& mesh = meshes[row];
        const KindKey key{.material = mesh.material.id,
                          .model = mesh.model.id,
                          .mesh = mesh.mesh,
                          .layers = mesh.layers,
                          .casts_shadow = flag_at(mesh.casts_shadow),
                          .occluder = flag_at(mesh.occluder),
                          .deformed = deformed,
                          .mirrored = is_mirrored(records[slot].pose())};
        if (slot_kinds_[slot] == Kinds::none || kinds[slot_kinds_[slot]].key != key) {
            set_kind(slot, key);
            task.changed.set(row);
        }
    }
}

void Objects::place(std::uint32_t slot, const Sphere& bounds) {
    const std::uint32_t kind = slot_kinds_[slot];
    if (kinds[kind].mesh != nullptr && is_finite(bounds.centre) && std::isfinite(bounds.radius)) {
        index.place(slot, bounds, kind);
    } else {
        index.remove(slot);
    }
}

void Objects::place(const Task& task, bool everything) {
    if (deformation_.applies_to(*task.table)) {
        return;
    }
    for (std::uint32_t row = 0; row < task.chunk.rows; ++row) {
        if (everything || task.changed[row]) {
            const std::uint32_t slot = (task.chunk.block * chunk_rows) + row;
            place(slot, apply(records[slot].pose(), kinds[slot_kinds_[slot]].bounds));
        }
    }
}

void Objects::deform(Table& table, float alpha) {
    deformed_texels_.resize(records.slot_count());
    for (std::uint32_t row = 0; row < table.size(); ++row) {
        const std::uint32_t block = tables_[table.index()].chunks[row / chunk_rows].block;
        const std::uint32_t slot = (block * chunk_rows) + (row % chunk_rows);
        const Kind& kind = kinds[slot_kinds_[slot]];
        if (kind.mesh == nullptr) {
            index.remove(slot);
            continue;
        }
        deformation_.read({&table, row}, *kind.model, *kind.mesh, records[slot].pose(), alpha);
        // A skin's joints say where it is, and whether it is mirrored.
        const ObjectRecord record(deformation_.main_pose, records[slot].color);
        deformed_texels_[slot] =
            records.add_deformed(record, deformation_, kind.mesh->morph_reach.size());
        if (KindKey key = kind.key; key.mirrored != is_mirrored(deformation_.main_pose)) {
            key.mirrored = !key.mirrored;
            set_kind(slot, key);
            kinds.resolve();
        }
        place(slot, deformation_.bounds);
    }
}

void Objects::refresh(float alpha) {
    bool everything =
        std::exchange(was_cut_short_, true) || restores_seen_ != world_->restore_count;
    restores_seen_ = world_->restore_count;
    const auto find_all_tasks = [&] {
        tasks_.clear();
        for (const Table* table : query_->tables) {
            find_tasks(*table, alpha, everything);
        }
    };
    find_all_tasks();
    const auto write_some = [&](std::size_t job) {
        const std::size_t end = std::min(tasks_.size(), (job + 1) * chunks_per_job);
        for (std::size_t task = job * chunks_per_job; task < end; ++task) {
            write_records(tasks_[task], alpha);
        }
    };
    jobs_->parallel_for((tasks_.size() + chunks_per_job - 1) / chunks_per_job,
                        std::cref(write_some));
    for (Task& task : tasks_) {
        assign_kinds(task);
    }
    if (everything) {
        records.mark_all_changed();
    }
    if (kinds.resolve() && !everything) {
        everything = true;
        find_all_tasks();
    }
    for (const Task& task : tasks_) {
        place(task, everything);
    }
    for (Table* table : query_->tables) {
        resources_->stats.objects += static_cast<std::int32_t>(table->size());
        if (table->size() > 0 && deformation_.applies_to(*table)) {
            deform(*table, alpha);
        }
    }
    index.settle();
    resources_->renderer.stats.bytes_uploaded += records.upload();
    seen_ = world_->store.advance_clock();
    was_cut_short_ = false;
}

} // namespace karat::render3d
