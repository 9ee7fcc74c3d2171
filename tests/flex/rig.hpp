// Trees whose leaves are like text, and the notation of chromium_boxes.txt.
#pragma once

#include "flex/tree.hpp"

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace karat::test {

/// Words that wrap onto lines of one height.
struct Words {
    std::vector<float> widths;
    float line_height = 10;
};

class FlexRig : public flex::Measurer {
public:
    flex::BoxId add(flex::BoxId parent, const Layout& layout = {});
    flex::BoxId add_label(flex::BoxId parent, Words words, const Layout& layout = {});
    void set_words(flex::BoxId box, Words words);
    const flex::Counters& update(Vec2 size = {800, 600});

    flex::ContentWidths widths(flex::BoxId box) override;
    float height(flex::BoxId box, float width) override;

    flex::Tree tree;
    flex::BoxId root = tree.create();
    std::map<flex::BoxId, Words> texts;
};

/// Sets a field from text such as "width=50%" or "padding=4,8".
void set_layout_field(Layout& layout, std::string_view assignment);

/// Lays out one line of a file of cases. Says how its boxes differ from those in it, if they do.
std::string differences_in_case(const std::string& line);

} // namespace karat::test
