// What the readers of all formats share.
#pragma once

#include "model/model_data.hpp"

#include <functional>

namespace karat::model {

/// A model while it is read.
class Reading {
public:
    explicit Reading(LoadContext& context) : context(context) {}

    /// Counts memory toward `max_model_bytes`. Call it before allocating.
    void reserve(std::uint64_t count, std::uint64_t bytes_each);
    /// Fails if the file has more than `limit` of something, such as "nodes".
    void limit(std::uint64_t count, std::uint64_t limit, std::string_view what) const;

    /// `build_primitive`, with errors that name the file and `place`.
    Primitive build(MeshArrays arrays, std::string_view place);
    /// Decodes what `read` returns. If either fails, it notes a problem and gives no pixels.
    Image image(const std::string& name, const std::function<std::vector<std::byte>()>& read);
    /// Notes that `part` of the model is lost, and why.
    void note(const Error& cause, std::string_view part);

    LoadContext& context;
    Model model;

private:
    std::uint64_t reserved_ = 0;
};

/// Runs a reader, and turns a want of memory into an error that names the file.
Model read_model(LoadContext& context, void (*read)(Reading& reading));

/// Adds a number to each name that an earlier one has. An empty name becomes `prefix` and its
/// index.
std::vector<std::string> unique_names(std::vector<std::string> names, std::string_view prefix);

template <typename Item>
void name_uniquely(std::vector<Item>& items, std::string_view prefix) {
    std::vector<std::string> names;
    names.reserve(items.size());
    for (Item& item : items) {
        names.push_back(std::move(item.name));
    }
    names = unique_names(std::move(names), prefix);
    for (std::size_t index = 0; index < items.size(); ++index) {
        items[index].name = std::move(names[index]);
    }
}

} // namespace karat::model
