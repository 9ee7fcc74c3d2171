// All the memory of one Box2D world, which is how a world that has no snapshots gets them.
#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

namespace karat::box2d {

/// Box2D is full of pointers, so its bytes can only go back to the addresses that they came from.
/// A copy therefore shares the ownership of every block: one that Box2D has freed keeps its address
/// for as long as some copy could bring it back. Box2D asks for few blocks, mostly of 16 KB.
class Arena {
public:
    struct Block {
        std::shared_ptr<std::byte[]> memory;
        std::size_t size = 0;
    };

    struct Copy {
        std::vector<Block> blocks;
        std::unique_ptr<std::byte[]> bytes;
        std::size_t size = 0;
    };

    /// While it lives, Box2D's allocations on this thread go to an arena.
    class Use {
    public:
        explicit Use(Arena& arena);
        Use(const Use&) = delete;
        Use& operator=(const Use&) = delete;
        ~Use();

    private:
        Arena* previous_;
    };

    void* allocate(std::size_t size);
    void release(void* memory);
    /// Has copies pass over one part of a block.
    void leave_out(std::span<std::byte> scratch) { scratch_ = scratch; }

    [[nodiscard]] Copy save() const;
    void restore(const Copy& copy);
    [[nodiscard]] std::size_t memory_size() const;

private:
    template <typename Visit>
    void for_each_span(const Visit& visit) const;

    std::vector<Block> blocks_;
    std::span<std::byte> scratch_;
};

} // namespace karat::box2d
