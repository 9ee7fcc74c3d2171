// The binary form of a scene file holds the same tree as the JSON one. After its envelope, each
// value is a tag and its data. A text is spelt out once, and after that goes by its number.
#pragma once

#include "assets/document.hpp"
#include "core/byte_stream.hpp"
#include "storage/envelope.hpp"
#include "storage/sink.hpp"

#include <karat/scene_files.hpp>

#include <map>
#include <string>
#include <vector>

namespace karat::storage {

constexpr Envelope scene_envelope{"KARATSCN", scene_file_version, "scene file"};
/// Of a file in either form, and of all the texts of a binary one with each use counted.
constexpr std::size_t max_scene_file_size = std::size_t{1} << 28U;

class BinarySink final : public Sink {
public:
    void open(Shape shape) override;
    void close() override;
    void key(std::string_view name) override;
    void null() override;
    void boolean(bool value) override;
    void integer(std::int64_t value) override;
    void real(float value) override;
    void number(double value) override;
    void text(std::string_view value) override;

    [[nodiscard]] std::vector<std::byte> take();

private:
    void shared_text(std::string_view value, std::uint64_t first_code);

    std::vector<std::byte> file_ = scene_envelope.begin();
    ByteWriter out_{file_};
    std::vector<Shape> open_;
    std::map<std::string, std::size_t, std::less<>> text_numbers_;
};

/// Reads a scene file of either form. `file` is the name for errors.
Document read_scene_document(std::span<const std::byte> bytes, const std::string& file);
/// Passes on all that a scene file of either form holds.
void copy_scene_file(std::span<const std::byte> bytes, const std::string& file, Sink& sink);

} // namespace karat::storage
