#include "flex/rig.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <sstream>
#include <stdexcept>

namespace karat::test {

using flex::BoxId;

namespace {

/// Pixels. The file has two decimals, and spaces are rounded to 64ths in another order.
constexpr float box_tolerance = 0.1F;
/// Chromium gives scrolling sizes in whole pixels.
constexpr float scroll_tolerance = 1.1F;

/// Chromium lets a line of text be this much too long.
constexpr float line_slack = 1.0F / 64;

std::string with_spaces(std::string_view list) {
    std::string text(list);
    std::ranges::replace(text, ',', ' ');
    return text;
}

std::vector<float> numbers_in(std::string_view list) {
    std::istringstream stream(with_spaces(list));
    std::vector<float> numbers;
    for (float number = 0; stream >> number;) {
        numbers.push_back(number);
    }
    return numbers;
}

template <typename Enum>
Enum named(std::string_view name, std::initializer_list<std::string_view> names) {
    const auto* found = std::ranges::find(names, name);
    if (found == names.end()) {
        throw std::invalid_argument(fmt::format("'{}' is none of {}", name, names));
    }
    return static_cast<Enum>(found - names.begin());
}

struct ExpectedBox {
    BoxId box;
    std::vector<float> numbers;
};

/// Reads "( field=value words=height,width... @x,y,width,height CHILDREN... )".
std::vector<ExpectedBox> read_boxes(FlexRig& rig, std::istream& tokens) {
    std::vector<ExpectedBox> expected;
    BoxId box = BoxId::None;
    for (std::string token; tokens >> token;) {
        if (token == "(") {
            box = box == BoxId::None ? rig.root : rig.add(box);
        } else if (token == ")") {
            box = rig.tree.parent(box);
        } else if (token.starts_with('@')) {
            expected.push_back({box, numbers_in(token.substr(1))});
        } else if (token.starts_with("words=")) {
            const std::vector<float> numbers = numbers_in(token.substr(token.find('=') + 1));
            rig.set_words(box, {{numbers.begin() + 1, numbers.end()}, numbers.front()});
        } else {
            Layout layout = rig.tree.layout(box);
            set_layout_field(layout, token);
            rig.tree.set_layout(box, layout);
        }
    }
    return expected;
}

} // namespace

BoxId FlexRig::add(BoxId parent, const Layout& layout) {
    const BoxId box = tree.create(layout);
    tree.insert(parent, box);
    return box;
}

BoxId FlexRig::add_label(BoxId parent, Words words, const Layout& layout) {
    const BoxId box = add(parent, layout);
    set_words(box, std::move(words));
    return box;
}

void FlexRig::set_words(BoxId box, Words words) {
    texts[box] = std::move(words);
    tree.set_measured(box, true);
    tree.content_changed(box);
}

const flex::Counters& FlexRig::update(Vec2 size) {
    tree.update(root, size, *this);
    return tree.counters();
}

flex::ContentWidths FlexRig::widths(BoxId box) {
    flex::ContentWidths result;
    for (const float word : texts.at(box).widths) {
        result = {std::max(result.min, word), result.max + word};
    }
    return result;
}

float FlexRig::height(BoxId box, float width) {
    const Words& words = texts.at(box);
    float height = 0;
    float used = 0;
    for (const float word : words.widths) {
        if (height == 0 || used + word > width + line_slack) {
            height += words.line_height;
            used = 0;
        }
        used += word;
    }
    return height;
}

void set_layout_field(Layout& layout, std::string_view assignment) {
    static const std::map<std::string_view, Length Layout::*> lengths{
        {"width", &Layout::width},
        {"height", &Layout::height},
        {"min_width", &Layout::min_width},
        {"min_height", &Layout::min_height},
        {"max_width", &Layout::max_width},
        {"max_height", &Layout::max_height},
        {"gap", &Layout::gap},
        {"row_gap", &Layout::row_gap},
        {"column_gap", &Layout::column_gap},
        {"basis", &Layout::basis},
        {"left", &Layout::left},
        {"top", &Layout::top},
        {"right", &Layout::right},
        {"bottom", &Layout::bottom},
        {"x", &Layout::x},
        {"y", &Layout::y},
    };
    static const std::map<std::string_view, float Layout::*> factors{
        {"grow", &Layout::grow},
        {"shrink", &Layout::shrink},
        {"aspect_ratio", &Layout::aspect_ratio},
    };
    const std::string_view field = assignment.substr(0, assignment.find('='));
    const std::string_view value = assignment.substr(field.size() + 1);
    if (lengths.contains(field)) {
        layout.*lengths.at(field) = parse_length(value);
    } else if (factors.contains(field)) {
        layout.*factors.at(field) = numbers_in(value).at(0);
    } else if (field == "padding" || field == "margin") {
        (field == "padding" ? layout.padding : layout.margin) = parse_edges(with_spaces(value));
    } else if (field == "direction") {
        layout.direction =
            named<FlexDirection>(value, {"row", "column", "row_reverse", "column_reverse"});
    } else if (field == "wrap") {
        layout.wrap = named<FlexWrap>(value, {"no_wrap", "wrap", "wrap_reverse"});
    } else if (field == "justify" || field == "align_content") {
        (field == "justify" ? layout.justify : layout.align_content) =
            named<Justify>(value, {"start", "center", "end", "space_between", "space_around",
                                   "space_evenly", "stretch"});
    } else if (field == "align_items" || field == "align_self") {
        (field == "align_items" ? layout.align_items : layout.align_self) =
            named<FlexAlign>(value, {"auto", "start", "center", "end", "stretch"});
    } else if (field == "anchor" || field == "pivot") {
        (field == "anchor" ? layout.anchor : layout.pivot) =
            named<Anchor>(value, {"none", "top_left", "top", "top_right", "left", "center", "right",
                                  "bottom_left", "bottom", "bottom_right"});
    } else if (field == "position") {
        layout.position = named<Positioning>(value, {"flow", "absolute"});
    } else if (field == "overflow") {
        layout.overflow = named<Overflow>(value, {"visible", "hidden", "scroll"});
    } else if (field == "display") {
        layout.display = named<Display>(value, {"flex", "none"});
    } else {
        throw std::invalid_argument(fmt::format("a layout has no '{}'", field));
    }
}

std::string differences_in_case(const std::string& line) {
    std::istringstream tokens(line.substr(line.find('(')));
    FlexRig rig;
    const std::vector<ExpectedBox> expected = read_boxes(rig, tokens);
    if (expected.empty()) {
        return "it has no boxes\n";
    }
    const Layout& root = rig.tree.layout(rig.root);
    rig.update({root.width.value, root.height.value});
    std::string differences;
    for (const auto& [box, numbers] : expected) {
        const Rect rect = rig.tree.rect(box);
        const Rect content = rig.tree.content_rect(box);
        std::vector found{rect.x, rect.y, rect.width, rect.height, content.width, content.height};
        found.resize(numbers.size());
        for (std::size_t index = 0; index < numbers.size(); ++index) {
            const float tolerance = index < 4 ? box_tolerance : scroll_tolerance;
            if (!(std::abs(found[index] - numbers[index]) <= tolerance)) {
                differences += fmt::format("box {} is {}, and in Chromium {}\n",
                                           static_cast<std::uint32_t>(box), found, numbers);
                break;
            }
        }
    }
    return differences;
}

} // namespace karat::test
