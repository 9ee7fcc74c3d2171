#pragma once

#include "providers/physics/jolt/plugin/jolt.hpp"

#include <Jolt/Physics/Collision/CollisionCollector.h>

#include <utility>

namespace karat::jolt {

/// One of Jolt's collectors, which passes each hit to a function.
template <typename Base, typename Function>
class Collector final : public Base {
public:
    explicit Collector(Function function) : function_(std::move(function)) {}

    void AddHit(const Base::ResultType& hit) override { function_(hit, static_cast<Base&>(*this)); }

private:
    Function function_;
};

/// `function` takes the hit and the collector.
template <typename Base, typename Function>
Collector<Base, Function> collect(Function function) {
    return Collector<Base, Function>(std::move(function));
}

} // namespace karat::jolt
