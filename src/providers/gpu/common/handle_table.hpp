#pragma once

#include "core/handle_pool.hpp"

#include <utility>
#include <vector>

namespace karat::gpu {

/// Values under handles that the validator issued and has checked. `put` may move values.
template <typename Handle, typename Value>
class HandleTable {
public:
    Handle put(Handle handle, Value value) {
        if (handle_index(handle.id) >= values_.size()) {
            values_.resize(handle_index(handle.id) + 1);
        }
        (*this)[handle] = std::move(value);
        return handle;
    }
    Value take(Handle handle) { return std::exchange((*this)[handle], Value{}); }
    Value& operator[](Handle handle) { return values_[handle_index(handle.id)]; }

private:
    std::vector<Value> values_;
};

} // namespace karat::gpu
