#include <karat/easing.hpp>

#include "animation/curve.hpp"
#include "core/fail.hpp"

#include <karat/math.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace karat {

namespace {

// Ease lists each family as in, out and in-out, in this order.
enum class Family : std::uint8_t {
    Sine,
    Quad,
    Cubic,
    Quart,
    Quint,
    Expo,
    Circ,
    Back,
    Elastic,
    Bounce
};
enum class Ends : std::uint8_t { In, Out, InOut };

double two_to_the(double power) {
    return math::exp(power * std::numbers::ln2);
}

/// A fall and three ever lower bounces, each a parabola.
double bounce_out(double t) {
    const double x = t * 2.75;
    const auto arc = [x](double middle, double top) { return ((x - middle) * (x - middle)) + top; };
    if (x < 1) {
        return arc(0, 0);
    }
    if (x < 2) {
        return arc(1.5, 0.75);
    }
    return x < 2.5 ? arc(2.25, 0.9375) : arc(2.625, 0.984375);
}

/// Robert Penner's curves. His in-out ones swing half as wide again.
double ease_in(Family family, double t, bool is_half) {
    switch (family) {
    case Family::Sine:
        return 1 - math::cos(t * math::pi / 2);
    case Family::Quad:
        return t * t;
    case Family::Cubic:
        return t * t * t;
    case Family::Quart:
        return t * t * t * t;
    case Family::Quint:
        return t * t * t * t * t;
    case Family::Expo:
        return two_to_the(10 * (t - 1));
    case Family::Circ:
        return 1 - std::sqrt(1 - (t * t));
    case Family::Back: {
        const double overshoot = 1.70158 * (is_half ? 1.525 : 1);
        return t * t * (((overshoot + 1) * t) - overshoot);
    }
    case Family::Elastic: {
        const double period = is_half ? 0.45 : 0.3;
        return two_to_the(10 * (t - 1)) * math::cos((t - 1) * 2 * math::pi / period);
    }
    case Family::Bounce:
        return 1 - bounce_out(1 - t);
    }
    return t;
}

/// One coordinate of a Bézier curve from 0 to 1, as a polynomial.
class Cubic {
public:
    Cubic(double first, double second)
        : c_(3 * first), b_((3 * (second - first)) - c_), a_(1 - c_ - b_) {}

    [[nodiscard]] double at(double s) const { return ((((a_ * s) + b_) * s) + c_) * s; }
    [[nodiscard]] double slope(double s) const { return (((3 * a_ * s) + (2 * b_)) * s) + c_; }

    /// Where a rising cubic has this value: Newton's method, halving where that would stray.
    [[nodiscard]] double solve(double value) const {
        constexpr int max_steps = 60;
        constexpr double tolerance = 1e-13;
        double low = 0;
        double high = 1;
        double s = value;
        for (int step = 0; step < max_steps; ++step) {
            const double error = at(s) - value;
            if (std::abs(error) < tolerance) {
                break;
            }
            (error < 0 ? low : high) = s;
            const double next = s - (error / slope(s));
            s = next > low && next < high ? next : (low + high) / 2;
        }
        return s;
    }

private:
    double c_;
    double b_;
    double a_;
};

bool is_under_way(double t) {
    return t > 0 && t < 1;
}

} // namespace

double math::ease(Ease shape, double t) {
    if (!is_under_way(t) || shape == Ease::Linear) {
        return std::clamp(t, 0.0, 1.0);
    }
    if (shape == Ease::Step) {
        return 0;
    }
    if (shape == Ease::Bezier) {
        return cubic_bezier(0.25, 0.1, 0.25, 1, t);
    }
    const int index = static_cast<int>(shape) - static_cast<int>(Ease::InSine);
    const auto family = static_cast<Family>(index / 3);
    switch (static_cast<Ends>(index % 3)) {
    case Ends::In:
        return ease_in(family, t, false);
    case Ends::Out:
        return 1 - ease_in(family, 1 - t, false);
    case Ends::InOut:
        break;
    }
    return t < 0.5 ? ease_in(family, 2 * t, true) / 2
                   : 1 - (ease_in(family, 2 - (2 * t), true) / 2);
}

double math::cubic_bezier(double x1, double y1, double x2, double y2, double t) {
    if (!is_under_way(t)) {
        return std::clamp(t, 0.0, 1.0);
    }
    const Cubic time(std::clamp(x1, 0.0, 1.0), std::clamp(x2, 0.0, 1.0));
    return std::isnan(x1 + x2) ? x1 + x2 : Cubic(y1, y2).at(time.solve(t));
}

void require_valid(const Curve& curve) {
    require_enum(curve.ease, Ease::InOutBounce, "easing");
    const auto [x1, y1, x2, y2] = curve.bezier;
    require_finite(Vec2{y1, y2}, "a Bézier curve's control point");
    if (!(x1 >= 0 && x1 <= 1 && x2 >= 0 && x2 <= 1)) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("a Bézier curve's x1 and x2 must be from 0 to 1, not {} and {}", x1, x2));
    }
}

} // namespace karat
