// Hands an OBJ file to tinyobjloader. That library reads a bad number as 0, cuts names at their
// first space and checks few indices, so it is given a copy in which those have been dealt with.
#include "model/obj.hpp"
#include "model/polygon.hpp"

#include <fmt/format.h>

#include <charconv>
#include <sstream>

namespace karat::model {

namespace {

bool is_blank(char letter) {
    return letter == ' ' || letter == '\t';
}

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && is_blank(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && is_blank(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

std::string_view take_line(std::string_view& text) {
    const auto length = static_cast<std::size_t>(
        std::ranges::find_if(text, [](char letter) { return letter == '\n' || letter == '\r'; }) -
        text.begin());
    const std::string_view line = text.substr(0, length);
    text.remove_prefix(length);
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    return trimmed(line);
}

/// Names have "#" in them too, as in "Material #25", so in a name it starts a comment only where
/// it stands alone.
std::string_view without_comment(std::string_view keyword, std::string_view rest) {
    const bool has_name = keyword == "o" || keyword == "g" || keyword.size() > 2;
    return trimmed(rest.substr(0, rest.find(has_name ? " # " : "#")));
}

/// Whether it is a sign, digits with at most one point, and an exponent, of which only a digit
/// must be there.
bool is_decimal(std::string_view word) {
    const auto skip = [&](std::string_view letters) {
        const bool found = !word.empty() && letters.find(word.front()) != std::string_view::npos;
        word.remove_prefix(found ? 1 : 0);
        return found;
    };
    const auto skip_digits = [&] {
        const std::size_t before = word.size();
        while (!word.empty() && word.front() >= '0' && word.front() <= '9') {
            word.remove_prefix(1);
        }
        return before - word.size();
    };
    skip("+-");
    std::size_t digits = skip_digits();
    digits += skip(".") ? skip_digits() : 0;
    if (skip("eE")) {
        skip("+-");
        if (const std::size_t exponent = skip_digits(); exponent == 0 || exponent > 4) {
            return false;
        }
    }
    return digits > 0 && word.empty();
}

/// Tells tinyobjloader that each material's name is its number.
class NumberedMaterials final : public tinyobj::MaterialReader {
public:
    explicit NumberedMaterials(std::size_t count) : count_(static_cast<int>(count)) {}

    bool operator()(const std::string& /*library*/, std::vector<tinyobj::material_t>* /*materials*/,
                    std::map<std::string, int>* numbers, std::string* /*warning*/,
                    std::string* /*error*/) override {
        for (int number = 0; number < count_; ++number) {
            numbers->emplace(std::to_string(number), number);
        }
        return true;
    }

private:
    int count_;
};

class ObjCleaner {
public:
    ObjCleaner(Reading& reading, ObjFile& file) : reading_(&reading), file_(&file) {
        enter_group("");
    }

    void add(const Statement& statement) {
        const auto [keyword, rest, line] = statement;
        if (keyword == "v" || keyword == "vt" || keyword == "vn") {
            check_vertex(statement);
            keep(keyword, rest);
        } else if (keyword == "f" || keyword == "l" || keyword == "p") {
            add_element(statement);
            has_loose_elements_ = has_loose_elements_ || keyword != "f";
        } else if (keyword == "o" || keyword == "g") {
            if (keyword == "o") {
                groups_.clear();
            }
            enter_group(rest);
        } else if (keyword == "s") {
            keep(keyword, rest == "on" ? "1" : rest);
        } else if (keyword == "usemtl") {
            const auto [found, is_new] =
                materials_.emplace(rest, static_cast<std::int32_t>(materials_.size()));
            if (is_new) {
                file_->material_names.emplace_back(rest);
            }
            use_material(found->second);
        } else if (keyword == "mtllib" && !rest.empty()) {
            file_->libraries.emplace_back(rest);
        }
    }

    std::string finish() {
        for (const List& list : lists_) {
            if (list.greatest > list.count) {
                reading_->context.fail(
                    fmt::format("index {} is past the {} {}", list.greatest, list.count, list.name),
                    list.greatest_line);
            }
        }
        return std::move(text_);
    }

private:
    struct List {
        std::string_view name;
        std::int64_t count = 0;
        /// An index may name what a later line gives.
        std::int64_t greatest = 0;
        std::int32_t greatest_line = 0;
    };

    void keep(std::string_view keyword, std::string_view rest) {
        text_.append(keyword).append(" ").append(rest).append("\n");
    }

    /// The library keeps no materials for lines and points, and repeats them at each `usemtl`. So
    /// a change of material after one starts another shape, which `shape_notes` ties to its group.
    void use_material(std::int32_t number) {
        if (has_loose_elements_) {
            start_shape();
        }
        file_->shape_notes.back().material = number;
        keep("usemtl", std::to_string(number));
    }

    void enter_group(std::string_view name) {
        const auto [found, is_new] = groups_.emplace(name, file_->group_names.size());
        if (is_new) {
            file_->group_names.emplace_back(name);
            reading_->limit(file_->group_names.size(), max_nodes, "or more groups");
        }
        group_ = found->second;
        start_shape();
    }

    /// A shape is named by its number.
    void start_shape() {
        std::vector<ShapeNote>& notes = file_->shape_notes;
        reading_->reserve(1, sizeof(tinyobj::shape_t));
        keep("o", std::to_string(notes.size()));
        notes.push_back(
            {.group = group_, .material = notes.empty() ? none : notes.back().material});
        has_loose_elements_ = false;
    }

    [[noreturn]] void refuse(const Statement& statement, std::string_view word,
                             std::string_view wanted) const {
        reading_->context.fail(fmt::format("`{}` has '{}' where {} should be", statement.keyword,
                                           word.substr(0, 40), wanted),
                               statement.line);
    }

    void check_vertex(const Statement& statement) {
        std::size_t numbers = 0;
        for (std::string_view rest = statement.rest; !rest.empty(); ++numbers) {
            if (const std::string_view word = take_word(rest); !is_decimal(word)) {
                refuse(statement, word, "a finite number");
            }
        }
        const bool is_position = statement.keyword == "v";
        const bool is_uv = statement.keyword == "vt";
        if (numbers < (is_uv ? 1U : 3U)) {
            reading_->context.fail(fmt::format("`{}` has too few numbers", statement.keyword),
                                   statement.line);
        }
        file_->has_colors = file_->has_colors || (is_position && numbers >= 6);
        ++(is_position ? lists_[0] : lists_[is_uv ? 1 : 2]).count;
        reading_->reserve(1, 8 * sizeof(float));
    }

    void check_index(const Statement& statement, std::string_view text, List& list) {
        const bool is_position = &list == lists_.data();
        if (text.empty() && !is_position) {
            return;
        }
        std::int64_t index = 0;
        const char* end = std::to_address(text.end());
        const auto parsed = std::from_chars(std::to_address(text.begin()), end, index);
        // Some exporters write 0 for a normal or texture coordinate that is absent.
        if (parsed.ec != std::errc() || parsed.ptr != end || (index == 0 && is_position)) {
            refuse(statement, text, "an index");
        }
        if (index < -list.count) {
            reading_->context.fail(
                fmt::format("index {} is before the first of the {}", index, list.name),
                statement.line);
        }
        if (index > list.greatest) {
            list.greatest = index;
            list.greatest_line = statement.line;
        }
    }

    void add_element(const Statement& statement) {
        text_ += statement.keyword;
        std::size_t corners = 0;
        for (std::string_view rest = statement.rest; !rest.empty(); ++corners) {
            std::string_view word = take_word(rest);
            if (std::ranges::count(word, '/') > 2) {
                refuse(statement, word, "a corner");
            }
            // After "1//", the library would take the next corner for a normal.
            text_.append(" ").append(word.substr(0, word.find_last_not_of('/') + 1));
            for (List& list : lists_) {
                const std::string_view index = word.substr(0, word.find('/'));
                check_index(statement, index, list);
                word.remove_prefix(std::min(index.size() + 1, word.size()));
            }
        }
        text_ += '\n';
        if (statement.keyword == "f") {
            if (corners < 3) {
                reading_->context.fail("a face has fewer than three corners", statement.line);
            }
            reading_->limit(corners, max_polygon_corners, "corners in a face");
        }
        reading_->reserve(corners, 2 * sizeof(tinyobj::index_t));
    }

    Reading* reading_;
    ObjFile* file_;
    std::string text_ = "mtllib numbers\n";
    std::array<List, 3> lists_{{{"positions"}, {"texture coordinates"}, {"normals"}}};
    std::map<std::string, std::int32_t> materials_;
    /// Those of the current object, which a later `g` may return to.
    std::map<std::string, std::size_t> groups_;
    std::size_t group_ = 0;
    bool has_loose_elements_ = false;
};

} // namespace

std::string_view take_word(std::string_view& text) {
    const std::string_view word(text.begin(), std::ranges::find_if(text, is_blank));
    text = trimmed(text.substr(word.size()));
    return word;
}

void for_each_statement(std::string_view text, const std::function<void(const Statement&)>& visit) {
    std::string joined;
    for (std::int32_t line = 1; !text.empty(); ++line) {
        const std::int32_t first_line = line;
        std::string_view rest = take_line(text);
        if (rest.empty() || rest.starts_with('#')) {
            continue;
        }
        if (rest.ends_with('\\')) {
            for (joined = rest; joined.ends_with('\\'); ++line) {
                joined.back() = ' ';
                joined += take_line(text);
            }
            rest = trimmed(joined);
        }
        const std::string_view keyword = take_word(rest);
        visit({keyword, without_comment(keyword, rest), first_line});
    }
}

ObjFile parse_obj(Reading& reading) {
    LoadContext& context = reading.context;
    ObjFile file;
    ObjCleaner cleaner(reading, file);
    for_each_statement(context.text(), [&](const Statement& statement) { cleaner.add(statement); });

    std::istringstream text(cleaner.finish());
    NumberedMaterials numbers(file.material_names.size());
    std::vector<tinyobj::material_t> no_materials;
    std::string error;
    if (!tinyobj::LoadObj(&file.vertices, &file.shapes, &no_materials, nullptr, &error, &text,
                          &numbers, /*triangulate=*/false)) {
        context.fail("it is not valid OBJ: " + error.substr(0, error.find('\n')));
    }
    return file;
}

} // namespace karat::model
