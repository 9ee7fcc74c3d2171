// Where lobbies are kept: as a checkpoint, and the changes since. A store gives every instance the
// same changes in the same order, and each applies them to its own Directory. So the rules are
// written once, and no race between instances can break them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace karat::serve {

struct StoreEvent {
    enum class Kind : std::uint8_t {
        Loaded, ///< This is now `instance`, and `data` is the checkpoint, if there is one.
        Change, ///< `data` was appended at `time_ms`, by the store's own clock.
        Mail,   ///< `data` was posted to this instance.
        Lost,   ///< `text` says why. Until the next `Loaded`, calls do nothing.
    };

    Kind kind = Kind::Change;
    std::uint64_t instance = 0;
    std::uint64_t time_ms = 0;
    std::vector<std::byte> data;
    std::string text;
};

/// No call waits. What one instance appends and posts stays in order, and has no gaps.
class Store {
public:
    Store() = default;
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;
    virtual ~Store() = default;

    /// It comes back to every instance as a `Change`.
    virtual void append(std::span<const std::byte> change) = 0;
    virtual void post(std::uint64_t instance, std::span<const std::byte> mail) = 0;
    /// `state` takes the place of all the changes that `poll` has given.
    virtual void checkpoint(std::span<const std::byte> state) = 0;

    virtual void poll(double now, std::vector<StoreEvent>& events) = 0;
    virtual void flush() = 0;
    /// The bytes that it has yet to hand on.
    [[nodiscard]] virtual std::size_t backlog() const = 0;
};

/// For an instance that is alone.
std::unique_ptr<Store> make_memory_store();

/// `address` is valkey://[[USER]:PASSWORD@]HOST:PORT, or the same with redis. Throws Error if it is
/// not. A server that leaves a command unanswered for `patience` seconds counts as lost.
std::unique_ptr<Store> make_valkey_store(std::string_view address, double patience);

} // namespace karat::serve
