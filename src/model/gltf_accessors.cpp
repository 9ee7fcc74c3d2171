#include "model/gltf_accessors.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <limits>

namespace karat::model {

namespace {

static_assert(std::endian::native == std::endian::little, "glTF's numbers are copied as they are");

bool is_index_type(int component) {
    return component == TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE ||
           component == TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT ||
           component == TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
}

Node accessor_node(const GltfFile& file, int index) {
    return file.root()["accessors"][static_cast<std::size_t>(index)];
}

std::size_t width_of(int type) {
    return static_cast<std::size_t>(tinygltf::GetNumComponentsInType(type));
}

/// The elements that start `offset` bytes into a buffer view.
Strided elements_in(const GltfFile& file, int index, int view, std::size_t offset, Strided elements,
                    int type) {
    const auto component_size =
        static_cast<std::size_t>(tinygltf::GetComponentSizeInBytes(elements.component));
    elements.width = width_of(type);
    std::size_t size = elements.width * component_size;
    std::size_t packed_stride = size;
    // Each column of a matrix starts at a multiple of four bytes. Nothing in a model is made of
    // these two types, so only their extent matters.
    if (type == TINYGLTF_TYPE_MAT2 || type == TINYGLTF_TYPE_MAT3) {
        const std::size_t side = type == TINYGLTF_TYPE_MAT2 ? 2 : 3;
        const std::size_t column = (side * component_size + 3) / 4 * 4;
        packed_stride = side * column;
        size = (side - 1) * column + side * component_size;
    }
    elements.stride = elements.stride == 0 ? packed_stride : elements.stride;
    if (elements.stride < size) {
        accessor_node(file, index).fail("has elements that are longer than its view's stride");
    }
    const std::uint64_t length =
        elements.count == 0 ? 0 : std::uint64_t{elements.count - 1} * elements.stride + size;
    if (offset + length > file.view(view).size()) {
        accessor_node(file, index)
            .fail(fmt::format("runs past the end of its buffer view: it needs {} bytes of {}",
                              offset + length, file.view(view).size()));
    }
    elements.bytes = file.view(view).subspan(offset);
    return elements;
}

/// Each has a count of 0 if the accessor lacks it.
struct AccessorParts {
    Strided dense;
    Strided sparse_indices;
    Strided sparse_values;
};

AccessorParts parts_of(const GltfFile& file, int index) {
    const tinygltf::Accessor& accessor = file.parsed.accessors[index];
    if (accessor.componentType > TINYGLTF_COMPONENT_TYPE_FLOAT) {
        accessor_node(file, index)["componentType"].fail("is not one of glTF's");
    }
    const auto elements = [&](std::size_t count, std::size_t stride) {
        return Strided{.count = count,
                       .stride = stride,
                       .component = accessor.componentType,
                       .normalized = accessor.normalized};
    };
    AccessorParts parts;
    if (accessor.bufferView != none) {
        const std::size_t stride = file.parsed.bufferViews[accessor.bufferView].byteStride;
        parts.dense = elements_in(file, index, accessor.bufferView, accessor.byteOffset,
                                  elements(accessor.count, stride), accessor.type);
    }
    if (const auto& sparse = accessor.sparse; sparse.isSparse) {
        if (!is_index_type(sparse.indices.componentType)) {
            accessor_node(file, index).fail("has sparse indices that are not unsigned integers");
        }
        const auto count = static_cast<std::size_t>(sparse.count);
        parts.sparse_indices = elements_in(
            file, index, sparse.indices.bufferView, sparse.indices.byteOffset,
            {.count = count, .component = sparse.indices.componentType}, TINYGLTF_TYPE_SCALAR);
        parts.sparse_values =
            elements_in(file, index, sparse.values.bufferView, sparse.values.byteOffset,
                        elements(count, 0), accessor.type);
    }
    return parts;
}

template <typename Number, typename Stored>
std::vector<Number> convert_from(const Strided& elements) {
    std::vector<Number> numbers;
    numbers.reserve(elements.count * elements.width);
    for (std::size_t element = 0; element < elements.count; ++element) {
        for (std::size_t part = 0; part < elements.width; ++part) {
            Stored stored{};
            std::memcpy(&stored, &elements.bytes[element * elements.stride + part * sizeof stored],
                        sizeof stored);
            numbers.push_back(static_cast<Number>(stored));
        }
    }
    if constexpr (std::is_floating_point_v<Number> && std::is_integral_v<Stored>) {
        constexpr auto greatest = static_cast<Number>(std::numeric_limits<Stored>::max());
        if (elements.normalized) {
            for (Number& number : numbers) {
                number = std::max<Number>(number / greatest, -1);
            }
        }
    }
    return numbers;
}

template <typename Number>
std::vector<Number> convert(const Strided& elements) {
    switch (elements.component) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
        return convert_from<Number, std::int8_t>(elements);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
        return convert_from<Number, std::uint8_t>(elements);
    case TINYGLTF_COMPONENT_TYPE_SHORT:
        return convert_from<Number, std::int16_t>(elements);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
        return convert_from<Number, std::uint16_t>(elements);
    case TINYGLTF_COMPONENT_TYPE_INT:
        return convert_from<Number, std::int32_t>(elements);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
        return convert_from<Number, std::uint32_t>(elements);
    default:
        return convert_from<Number, float>(elements);
    }
}

template <typename Number>
std::vector<Number> read_accessor(GltfFile& file, int index, std::size_t width) {
    const std::size_t count = file.parsed.accessors[index].count;
    const AccessorParts parts = parts_of(file, index);
    file.reading.reserve(std::uint64_t{count} + parts.sparse_values.count, width * sizeof(Number));

    std::vector<Number> numbers = convert<Number>(parts.dense);
    numbers.resize(count * width);
    const std::vector<std::uint32_t> places = convert<std::uint32_t>(parts.sparse_indices);
    const std::vector<Number> values = convert<Number>(parts.sparse_values);
    for (std::size_t item = 0; item < places.size(); ++item) {
        if (places[item] >= count) {
            accessor_node(file, index)
                .fail(fmt::format("has the sparse index {}, which is past its {} elements",
                                  places[item], count));
        }
        std::copy_n(&values[item * width], width, &numbers[places[item] * width]);
    }
    return numbers;
}

} // namespace

void check_accessors(const GltfFile& file) {
    for (int index = 0; index < std::ssize(file.parsed.accessors); ++index) {
        parts_of(file, index);
        file.reading.limit(file.parsed.accessors[index].count, max_indices,
                           fmt::format("elements in `accessors[{}]`", index));
    }
}

std::size_t require_type(const GltfFile& file, int accessor, std::initializer_list<int> types) {
    const int type = file.parsed.accessors[accessor].type;
    if (std::ranges::find(types, type) == types.end()) {
        const Node name = accessor_node(file, accessor)["type"];
        name.fail(fmt::format("is {}, which does not suit its use", name.text()));
    }
    return width_of(type);
}

std::vector<float> floats_of(const Strided& elements) {
    return convert<float>(elements);
}

std::vector<float> read_floats(GltfFile& file, int accessor, std::initializer_list<int> types) {
    std::vector<float> numbers =
        read_accessor<float>(file, accessor, require_type(file, accessor, types));
    if (!std::ranges::all_of(numbers, [](float number) { return std::isfinite(number); })) {
        accessor_node(file, accessor).fail("holds a number that is NaN or infinite");
    }
    return numbers;
}

std::vector<std::uint32_t> read_indices(GltfFile& file, int accessor) {
    if (!is_index_type(file.parsed.accessors[accessor].componentType)) {
        accessor_node(file, accessor).fail("holds indices that are not unsigned integers");
    }
    return read_accessor<std::uint32_t>(file, accessor,
                                        require_type(file, accessor, {TINYGLTF_TYPE_SCALAR}));
}

} // namespace karat::model
