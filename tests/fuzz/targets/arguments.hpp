// Makes the arguments of any C function from an input's bytes, and from earlier results.
#pragma once

#include "tables/tables.hpp"

#include <deque>
#include <map>
#include <string>
#include <vector>

namespace karat::fuzz {

/// An input as a row of choices. Once it is used up they are all 0, which is the most usual one.
class Dice {
public:
    explicit Dice(std::string_view input) : rest_(input) {}

    std::size_t below(std::size_t end);
    bool one_in(std::size_t count) { return below(count) == count - 1; }
    /// A few bytes as they are.
    std::string_view bytes();

    template <typename Items>
    auto pick(const Items& items) {
        return items[below(items.size())];
    }

private:
    std::string_view rest_;
};

class Arguments {
public:
    /// Every callback is `closure`.
    Arguments(Dice& dice, karat_Game game, tables::Closure& closure);

    /// A slot that lasts as long as this does.
    void* allocate(std::size_t size);
    /// `name` is the parameter's or the field's.
    void fill(const tables::Type& type, void* slot, std::string_view name);
    [[nodiscard]] bool knows(std::string_view type) { return !handles_[type].empty(); }
    /// Reads all of a result, and keeps its handles and texts for later calls.
    void learn(const tables::Type& type, const void* slot);

private:
    void fill_struct(const tables::Type& type, void* slot);
    void fill_fields(const tables::Type& type, void* slot);
    karat_ComponentData component();
    karat_NumberView number_view();
    karat_Items items();
    tables::Sequence array(const tables::Type& element, std::string_view name);
    std::uint64_t handle(std::string_view type);
    std::uint64_t new_handle(std::string_view type);
    std::uint64_t new_map();
    std::int64_t integer();
    double number();
    const std::string& text(std::string_view name);
    const std::string& keep_text(std::string_view text);

    Dice* dice_;
    karat_Game game_;
    tables::Closure* closure_;
    std::map<std::string_view, std::vector<std::uint64_t>> handles_;
    std::deque<std::string> texts_;
    std::deque<std::vector<std::byte>> memory_;
};

} // namespace karat::fuzz
