// Collects a parser's values into a Document.
#pragma once

#include "assets/document.hpp"

#include <karat/error.hpp>

#include <string>
#include <utility>
#include <vector>

namespace karat {

class DocumentBuilder {
public:
    explicit DocumentBuilder(std::string file) { document_.file_ = std::move(file); }

    /// Names the next value.
    void key(std::string name, std::size_t line) {
        key_ = keep(std::move(name));
        line_ = line <= UINT16_MAX ? static_cast<std::uint16_t>(line) : 0;
    }

    void null() { add(ConfigType::Missing); }
    void boolean(bool value) { add(ConfigType::Boolean).integer = value ? 1 : 0; }
    void integer(std::int64_t value) { add(ConfigType::Integer).integer = value; }
    void number(double value) { add(ConfigType::Number).number = value; }
    void text(std::string value) { add(ConfigType::Text).text = keep(std::move(value)); }

    void open(ConfigType container) {
        if (starts_.size() == Document::max_depth) {
            fail(ErrorCode::LimitExceeded, "lists and tables are nested more than " +
                                               std::to_string(starts_.size()) + " deep");
        }
        add(container);
        starts_.push_back(open_items_.size());
    }
    void close() {
        std::vector<Document::Item>& items = document_.items_;
        const std::size_t start = starts_.back();
        const std::span values = std::span(open_items_).subspan(start);
        open_items_[start - 1].children = {static_cast<std::uint32_t>(items.size()),
                                           static_cast<std::uint32_t>(values.size())};
        items.insert(items.end(), values.begin(), values.end());
        open_items_.resize(start);
        starts_.pop_back();
    }

    Document finish() {
        document_.items_.push_back(open_items_.back());
        return std::move(document_);
    }

    [[noreturn]] void fail(ErrorCode code, std::string message, std::size_t line = 0) const {
        throw Error({.code = code,
                     .message = std::move(message),
                     .file = document_.file_,
                     .line = static_cast<std::int32_t>(line)});
    }

private:
    Document::Item& add(ConfigType type) {
        return open_items_.emplace_back(Document::Item{
            .type = type, .line = std::exchange(line_, 0), .key = std::exchange(key_, 0)});
    }
    std::uint32_t keep(std::string text) {
        document_.strings_.push_back(std::move(text));
        return static_cast<std::uint32_t>(document_.strings_.size() - 1);
    }

    Document document_;
    /// The values of the containers that are not closed yet, and where each one's values start.
    std::vector<Document::Item> open_items_;
    std::vector<std::size_t> starts_;
    std::uint32_t key_ = 0;
    std::uint16_t line_ = 0;
};

} // namespace karat
