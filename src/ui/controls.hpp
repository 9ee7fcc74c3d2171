// Makes each kind of control that is more than a box.
#pragma once

#include "ui/control.hpp"

namespace karat::ui {

// text_controls.cpp
std::unique_ptr<Control> make_label();
std::unique_ptr<Control> make_checkbox();
// picture_controls.cpp
std::unique_ptr<Control> make_image();
std::unique_ptr<Control> make_nine_slice();
// value_controls.cpp
std::unique_ptr<Control> make_slider();
std::unique_ptr<Control> make_progress_bar();
// scroll_view.cpp
std::unique_ptr<Control> make_scroll_view();
// text_field.cpp
std::unique_ptr<Control> make_text_field();

/// The size of the part of a control's texture that it shows, in texels. 0 while that loads.
Vec2 picture_size(const Control& control);

} // namespace karat::ui
