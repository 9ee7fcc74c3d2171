// An easing together with its control points.
#pragma once

#include <karat/easing.hpp>

#include <string_view>

namespace karat {

struct Curve {
    Ease ease = Ease::Linear;
    Vec4 bezier;

    /// `t` is from 0 to 1.
    [[nodiscard]] double at(double t) const {
        if (ease == Ease::Linear) {
            return t;
        }
        return ease == Ease::Bezier ? math::cubic_bezier(bezier.x, bezier.y, bezier.z, bezier.w, t)
                                    : math::ease(ease, t);
    }
};

/// Throws unless it is one of the easings, and a Bézier curve's time never runs backwards.
void require_valid(const Curve& curve);

} // namespace karat
