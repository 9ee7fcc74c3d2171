// One line of a script, as fields of checked types.
#pragma once

#include "core/fail.hpp"
#include "input/checks.hpp"
#include "input/script.hpp"

#include <nlohmann/json.hpp>

#include <cmath>
#include <utility>

namespace karat::script_line {

using Json = nlohmann::json;

[[noreturn]] inline void refuse(std::string message, std::string hint = {}) {
    fail(ErrorCode::BadFormat, std::move(message), std::move(hint));
}

inline Json parse_object(std::string_view line) {
    if (line.size() > max_script_line_size) {
        fail(ErrorCode::LimitExceeded, fmt::format("the line has {} bytes, and the limit is {}",
                                                   line.size(), max_script_line_size));
    }
    const auto limit_nesting = [](int depth, Json::parse_event_t, const Json&) {
        if (depth > max_script_nesting) {
            fail(ErrorCode::LimitExceeded,
                 fmt::format("the line is nested more than {} deep", max_script_nesting));
        }
        return true;
    };
    const std::string hint = R"(each line is UTF-8 such as {"tick": 30, "key": "a", "down": true})";
    try {
        Json object = Json::parse(line, limit_nesting);
        if (!object.is_object()) {
            refuse("the line is not a JSON object", hint);
        }
        return object;
    } catch (const Json::parse_error& error) {
        refuse(fmt::format("the line is not valid JSON, at column {}", error.byte), hint);
    } catch (const Json::out_of_range&) {
        refuse("a number is too large");
    }
}

/// One line's fields. Reading a field uses it up, so what is left at the end is a mistake.
class Fields {
public:
    explicit Fields(std::string_view line) : object_(parse_object(line)) {}

    [[nodiscard]] bool has(const char* name) const { return object_.contains(name); }

    bool flag(const char* name) {
        return take(name, &Json::is_boolean, "true or false").get<bool>();
    }

    /// False if it is left out.
    bool optional_flag(const char* name) { return has(name) && flag(name); }

    std::string text(const char* name) {
        return take(name, &Json::is_string, "text").get<std::string>();
    }

    double number(const char* name) {
        return take(name, &Json::is_number, "a number").get<double>();
    }

    float real(const char* name) {
        const double value = number(name);
        if (std::abs(value) > max_coordinate) {
            refuse(fmt::format(R"("{}" is beyond {})", name, max_coordinate));
        }
        return static_cast<float>(value);
    }

    template <typename Integer>
    Integer whole(const char* name) {
        // Languages that only have doubles write 30 as 30.0.
        if (const auto field = object_.find(name);
            field != object_.end() && field->is_number_float()) {
            const auto number = field->get<double>();
            if (number >= 0 && number < 0x1p53 && number == std::floor(number)) {
                *field = static_cast<std::uint64_t>(number);
            }
        }
        const auto value =
            take(name, &Json::is_number_unsigned, "a whole number from 0").get<std::uint64_t>();
        if (!std::in_range<Integer>(value)) {
            refuse(fmt::format(R"("{}" is too large)", name));
        }
        return static_cast<Integer>(value);
    }

    void expect_no_more() const {
        if (!object_.empty()) {
            refuse(fmt::format(R"("{}" does not belong in this line)", object_.begin().key()));
        }
    }

private:
    Json take(const char* name, bool (Json::*has_type)() const noexcept, std::string_view type) {
        const auto field = object_.find(name);
        if (field == object_.end()) {
            refuse(fmt::format(R"("{}" is missing)", name));
        }
        Json value = std::move(*field);
        object_.erase(field);
        if (!(value.*has_type)()) {
            refuse(fmt::format(R"("{}" must be {})", name, type));
        }
        return value;
    }

    Json object_;
};

} // namespace karat::script_line
