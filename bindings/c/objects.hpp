// The table behind the C ABI's object handles. It is the process's, since a handle must be checked
// before anything is known about its game.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <vector>

namespace karat::c {

/// Generated for each class. The pointer also tells classes apart.
template <typename T>
const char* class_name();

struct ObjectEntry {
    /// The live handle, or 0.
    std::atomic<std::uint64_t> id = 0;
    /// Calls that are using the object now.
    std::atomic<std::int32_t> uses = 0;
    std::uint32_t generation = 0;
    const char* class_name = nullptr;
    void* object = nullptr;
    /// Null if the object is borrowed.
    void (*destroy)(void* object) = nullptr;
    /// An object ends with the one that it was borrowed or made from.
    ObjectEntry* source = nullptr;
    std::vector<ObjectEntry*> dependants;
};

/// Throws unless the handle is live and of this class. It takes no lock.
ObjectEntry& find_entry(std::uint64_t id, const char* class_name);
/// Borrowing the same object again gives the same handle.
std::uint64_t add_entry(void* object, const char* class_name, void (*destroy)(void*),
                        ObjectEntry* source);
/// Throws if the object is borrowed, or if a call is using it or one of its dependants.
void require_destroyable(const ObjectEntry& entry);
void destroy_entry(ObjectEntry& entry);

/// Keeps an object from being destroyed by a callback of the call that is using it.
template <typename T>
class InUse {
public:
    explicit InUse(std::uint64_t id) : entry_(&find_entry(id, class_name<T>())) { ++entry_->uses; }
    InUse(const InUse&) = delete;
    InUse& operator=(const InUse&) = delete;
    ~InUse() { --entry_->uses; }

    T* operator->() const { return static_cast<T*>(entry_->object); }
    T& operator*() const { return *operator->(); }
    [[nodiscard]] ObjectEntry* entry() const { return entry_; }

private:
    ObjectEntry* entry_;
};

template <typename T>
std::uint64_t own_object(std::unique_ptr<T> object, ObjectEntry* source = nullptr) {
    const auto destroy = [](void* owned) { delete static_cast<T*>(owned); };
    const std::uint64_t id = add_entry(object.get(), class_name<T>(), destroy, source);
    [[maybe_unused]] const T* now_in_the_table = object.release();
    return id;
}

template <typename T>
std::uint64_t borrow_object(T& object, ObjectEntry* source) {
    return add_entry(&object, class_name<T>(), nullptr, source);
}

template <typename T>
void destroy_object(std::uint64_t id) {
    ObjectEntry& entry = find_entry(id, class_name<T>());
    require_destroyable(entry);
    // A game finishes first, while its callbacks can still use its handles and report errors.
    if constexpr (requires(T& object) { object.finish(); }) {
        try {
            InUse<T>(id)->finish();
        } catch (...) {
            destroy_entry(entry);
            throw;
        }
    }
    destroy_entry(entry);
}

} // namespace karat::c
