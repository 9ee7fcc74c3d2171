#include "providers/physics/box2d/arena.hpp"

#include <box2d/b2_settings.h>

#include <cstdint>
#include <cstring>
#include <functional>
#include <utility>

namespace karat::box2d {
namespace {

thread_local Arena* current_arena = nullptr;

/// A block starts with its place in the list.
constexpr std::size_t block_header = alignof(std::max_align_t);

void write_place(const Arena::Block& block, std::size_t place) {
    std::memcpy(block.memory.get(), &place, sizeof(place));
}

} // namespace

void* allocate(std::int32_t size) {
    return current_arena->allocate(static_cast<std::size_t>(size));
}

void release(void* memory) {
    current_arena->release(memory);
}

Arena::Use::Use(Arena& arena) : previous_(std::exchange(current_arena, &arena)) {}

Arena::Use::~Use() {
    current_arena = previous_;
}

void* Arena::allocate(std::size_t size) {
    size += block_header;
    blocks_.push_back({std::make_unique_for_overwrite<std::byte[]>(size), size});
    write_place(blocks_.back(), blocks_.size() - 1);
    return blocks_.back().memory.get() + block_header;
}

void Arena::release(void* memory) {
    std::size_t place = 0;
    std::memcpy(&place, static_cast<std::byte*>(memory) - block_header, sizeof(place));
    std::swap(blocks_[place], blocks_.back());
    write_place(blocks_[place], place);
    blocks_.pop_back();
}

template <typename Visit>
void Arena::for_each_span(const Visit& visit) const {
    for (const Block& block : blocks_) {
        std::byte* begin = block.memory.get();
        std::byte* end = begin + block.size;
        if (std::less{}(begin, scratch_.data()) && std::less{}(scratch_.data(), end)) {
            visit(std::span(begin, scratch_.data()));
            begin = scratch_.data() + scratch_.size();
        }
        visit(std::span(begin, end));
    }
}

Arena::Copy Arena::save() const {
    Copy copy{.blocks = blocks_};
    for_each_span([&](std::span<std::byte> span) { copy.size += span.size(); });
    copy.bytes = std::make_unique_for_overwrite<std::byte[]>(copy.size);
    std::byte* next = copy.bytes.get();
    for_each_span([&](std::span<std::byte> span) {
        std::memcpy(next, span.data(), span.size());
        next += span.size();
    });
    return copy;
}

void Arena::restore(const Copy& copy) {
    blocks_ = copy.blocks;
    const std::byte* next = copy.bytes.get();
    for_each_span([&](std::span<std::byte> span) {
        std::memcpy(span.data(), next, span.size());
        next += span.size();
    });
}

std::size_t Arena::memory_size() const {
    std::size_t size = 0;
    for (const Block& block : blocks_) {
        size += block.size;
    }
    return size;
}

} // namespace karat::box2d
