// Turns C++ results into C ones.
#pragma once

#include <memory>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace karat::c {

/// A C array that points at what a span or a string_view does.
template <typename Array, typename View>
Array view_out(const View& view) {
    return {reinterpret_cast<decltype(Array::data)>(view.data()), view.size()};
}

/// Holds all that one result points to.
class Storage {
public:
    template <typename T>
    const T* keep(T value) {
        auto kept = std::make_shared<const T>(std::move(value));
        parts_.push_back(kept);
        return kept.get();
    }

    const char* text(std::string text) { return keep(std::move(text))->c_str(); }

    template <typename Array, typename T>
    Array own(std::vector<T> values) {
        return values.empty() ? Array{} : view_out<Array>(*keep(std::move(values)));
    }

    template <typename Array, typename Values, typename Convert>
    Array convert(const Values& values, Convert convert_one) {
        std::vector<decltype(convert_one(*values.begin()))> converted;
        converted.reserve(values.size());
        for (const auto& value : values) {
            converted.push_back(convert_one(value));
        }
        return own<Array>(std::move(converted));
    }

    /// Keeps all of this storage until the pointer, or the array's data, is given to karat_free.
    template <typename Result>
    Result hand_over(Result result) {
        if constexpr (std::is_pointer_v<Result>) {
            keep_until_freed(result);
        } else {
            keep_until_freed(result.data);
        }
        return result;
    }

private:
    void keep_until_freed(const void* address);

    std::vector<std::shared_ptr<const void>> parts_;
};

} // namespace karat::c
