#include "model/reading.hpp"

#include <karat/error.hpp>

#include <fmt/format.h>

#include <map>
#include <new>

namespace karat::model {

void Reading::reserve(std::uint64_t count, std::uint64_t bytes_each) {
    if (bytes_each > 0 && count > (max_model_bytes - reserved_) / bytes_each) {
        context.fail(fmt::format("it is too large: it would unpack to more than {} GiB",
                                 max_model_bytes >> 30U),
                     0, ErrorCode::LimitExceeded);
    }
    reserved_ += count * bytes_each;
}

void Reading::limit(std::uint64_t count, std::uint64_t limit, std::string_view what) const {
    if (count > limit) {
        context.fail(fmt::format("it has {} {}, and the limit is {}", count, what, limit), 0,
                     ErrorCode::LimitExceeded);
    }
}

Primitive Reading::build(MeshArrays arrays, std::string_view place) {
    const bool flat = arrays.elements == Elements::Triangles && arrays.normals.empty();
    reserve(std::max(arrays.positions.size(), flat ? arrays.indices.size() : 0),
            sizeof(Vertex) + arrays.morphs.size() * sizeof(MorphDelta));
    try {
        return build_primitive(std::move(arrays));
    } catch (const Error& error) {
        context.fail(fmt::format("in {}, {}", place, error.info().message), 0,
                     error.code() == ErrorCode::InvalidArgument ? ErrorCode::BadFormat
                                                                : error.code());
    }
}

Image Reading::image(const std::string& name, const std::function<std::vector<std::byte>()>& read) {
    Image decoded;
    try {
        decoded = decode_image(read(), context.file());
    } catch (const Error& error) {
        note(error, name);
    }
    reserve(decoded.pixels.size(), sizeof(Color));
    return decoded;
}

void Reading::note(const Error& cause, std::string_view part) {
    model.problems.push_back(
        {.code = cause.code(),
         .message = fmt::format("its {} cannot be used: {}", part, cause.info().message),
         .hint = cause.info().hint,
         .file = context.file()});
}

Model read_model(LoadContext& context, void (*read)(Reading& reading)) {
    try {
        Reading reading(context);
        read(reading);
        return std::move(reading.model);
    } catch (const std::bad_alloc&) {
        context.fail("there is not enough memory for it", 0, ErrorCode::LimitExceeded);
    }
}

std::vector<std::string> unique_names(std::vector<std::string> names, std::string_view prefix) {
    // Each name that is taken, with the last number added to it. Those that the file gives are
    // taken first, so that a made-up name never displaces one.
    std::map<std::string, std::size_t> taken;
    std::vector<std::size_t> to_rename;
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (names[index].empty() || !taken.emplace(names[index], 1).second) {
            to_rename.push_back(index);
        }
    }
    for (const std::size_t index : to_rename) {
        std::string& name = names[index];
        const std::string stem = name.empty() ? fmt::format("{}{}", prefix, index) : name;
        name = stem;
        while (!taken.emplace(name, 1).second) {
            name = fmt::format("{}_{}", stem, ++taken[stem]);
        }
    }
    return names;
}

} // namespace karat::model
