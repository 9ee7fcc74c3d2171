#include "ui/controls.hpp"

namespace karat::ui {

std::unique_ptr<Control> make_text_field() {
    return make_label();
}

} // namespace karat::ui
