#pragma once

#include <algorithm>

namespace karat::network {

/// A limit on rate, which lets a burst through.
class Allowance {
public:
    Allowance(double per_second, double burst)
        : per_second_(per_second), burst_(burst), left_(burst) {}

    /// Returns false, and takes nothing, if less is left.
    bool take(double amount, double now) {
        left_ = std::min(burst_, left_ + ((now - counted_) * per_second_));
        counted_ = now;
        if (amount > left_) {
            return false;
        }
        left_ -= amount;
        return true;
    }

private:
    double per_second_;
    double burst_;
    double left_;
    double counted_ = 0;
};

} // namespace karat::network
