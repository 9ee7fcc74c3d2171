// Writes JSON as a person would lay it out, with the shortest digits that give each number back.
#pragma once

#include "storage/sink.hpp"

#include <string>
#include <vector>

namespace karat::storage {

class JsonSink final : public Sink {
public:
    void open(Shape shape) override;
    void close() override;
    void key(std::string_view name) override;
    void null() override { word("null"); }
    void boolean(bool value) override { word(value ? "true" : "false"); }
    void integer(std::int64_t value) override;
    void real(float value) override;
    void number(double value) override;
    void text(std::string_view value) override;
    /// A value that is JSON already.
    void raw(std::string_view json) { word(json); }

    /// As a file, which ends with a new line.
    [[nodiscard]] std::string take() { return take_line() + '\n'; }
    [[nodiscard]] std::string take_line() { return std::move(json_); }

private:
    struct Level {
        Shape shape;
        bool is_empty = true;
    };

    /// Writes what separates a value or key from the one before, and then its first letters.
    void word(std::string_view letters);
    void digits(const std::string& shortest);
    void new_line();

    std::string json_;
    std::vector<Level> levels_;
    bool after_key_ = false;
};

} // namespace karat::storage
