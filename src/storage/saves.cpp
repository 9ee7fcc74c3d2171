#include <karat/saves.hpp>

#include "storage/save_system.hpp"

#include <karat/files.hpp>

namespace karat {

bool Saves::save(std::string_view slot, std::string_view description) {
    return system_->ask({SaveSystem::Verb::Save, std::string(slot), std::string(description)});
}

bool Saves::load(std::string_view slot) {
    return system_->ask({SaveSystem::Verb::Load, std::string(slot)});
}

void Saves::remove(std::string_view slot) {
    system_->ask({SaveSystem::Verb::Remove, std::string(slot)});
}

bool Saves::exists(std::string_view slot) const {
    return file_exists(system_->slots.file_of(slot));
}

SaveInfo Saves::info(std::string_view slot) const {
    return system_->slots.info(slot);
}

std::vector<SaveInfo> Saves::list() const {
    return system_->slots.list();
}

std::string Saves::folder() const {
    return system_->user_folder;
}

std::vector<std::byte> Saves::to_bytes(const World& world) const {
    return system_->to_bytes(world);
}

void Saves::from_bytes(World& world, std::span<const std::byte> bytes) {
    system_->from_bytes(world, bytes);
}

std::vector<std::byte> world_to_bytes(const World& world) {
    return storage::write_save(world, {}, nullptr);
}

void world_from_bytes(World& world, std::span<const std::byte> bytes) {
    storage::apply_save(world, storage::read_save(bytes));
}

} // namespace karat
