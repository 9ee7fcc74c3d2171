#include "debug_draw/shape_list.hpp"

#include <algorithm>
#include <array>
#include <cstring>

namespace karat::debug_draw {

namespace {

struct SavedSizes {
    std::size_t shapes = 0;
    std::size_t texts = 0;
    std::size_t weight = 0;
};

template <typename Items>
void write_items(std::vector<std::byte>& bytes, const Items& items) {
    const std::span<const std::byte> added = std::as_bytes(std::span(items));
    bytes.insert(bytes.end(), added.begin(), added.end());
}

template <typename Items>
void read_items(std::span<const std::byte>& bytes, Items& items) {
    const std::span<std::byte> filled = std::as_writable_bytes(std::span(items));
    std::ranges::copy(bytes.first(filled.size()), filled.begin());
    bytes = bytes.subspan(filled.size());
}

} // namespace

std::size_t weight_of(const Figure& figure, std::size_t text_size) {
    if (figure.dimensions == 3 && figure.form == Form::Box) {
        return 4;
    }
    if (figure.dimensions == 3 && figure.form == Form::Ball) {
        return 32;
    }
    return std::max<std::size_t>(text_size, 1);
}

void ShapeList::add(Shape shape, std::string_view text) {
    shape.text_size = static_cast<std::uint32_t>(text.size());
    texts_.insert(texts_.end(), text.begin(), text.end());
    shapes_.push_back(shape);
    weight_ += weight_of(shape.figure, text.size());
}

void ShapeList::append(const ShapeList& other) {
    texts_.insert(texts_.end(), other.texts_.begin(), other.texts_.end());
    shapes_.insert(shapes_.end(), other.shapes_.begin(), other.shapes_.end());
    weight_ += other.weight_;
}

void ShapeList::clear() {
    shapes_.clear();
    texts_.clear();
    weight_ = 0;
}

void ShapeList::keep_shown(std::uint64_t tick, std::uint64_t oldest) {
    std::size_t shape_count = 0;
    std::size_t text_size = 0;
    each([&](const Shape& shape, std::string_view text) {
        if (!shape.shows_at(tick) || shape.first_tick < oldest) {
            weight_ -= weight_of(shape.figure, text.size());
            return;
        }
        if (!text.empty()) {
            std::memmove(&texts_[text_size], text.data(), text.size());
            text_size += text.size();
        }
        shapes_[shape_count++] = shape;
    });
    shapes_.resize(shape_count);
    texts_.resize(text_size);
}

void ShapeList::save(std::vector<std::byte>& bytes) const {
    if (!empty()) {
        write_items(bytes, std::array{SavedSizes{shapes_.size(), texts_.size(), weight_}});
        write_items(bytes, shapes_);
        write_items(bytes, texts_);
    }
}

void ShapeList::restore(std::span<const std::byte> bytes) {
    clear();
    if (bytes.empty()) {
        return;
    }
    std::array<SavedSizes, 1> sizes;
    read_items(bytes, sizes);
    shapes_.resize(sizes[0].shapes);
    texts_.resize(sizes[0].texts);
    weight_ = sizes[0].weight;
    read_items(bytes, shapes_);
    read_items(bytes, texts_);
}

} // namespace karat::debug_draw
