// The files of a game's save slots.
#pragma once

#include <karat/saves.hpp>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace karat::storage {

void require_slot_name(std::string_view slot);

class Slots {
public:
    explicit Slots(std::string folder) : folder_(std::move(folder)) {}

    /// Throws for a name that no slot can have.
    [[nodiscard]] std::string file_of(std::string_view slot) const;
    void write(std::string_view slot, std::span<const std::byte> bytes) const;
    void remove(std::string_view slot) const;
    /// Throws only if the slot has no file.
    [[nodiscard]] SaveInfo info(std::string_view slot) const;
    [[nodiscard]] std::vector<SaveInfo> list() const;

private:
    std::string folder_;
};

} // namespace karat::storage
