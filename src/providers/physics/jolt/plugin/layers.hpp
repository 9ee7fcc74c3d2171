// Jolt's layers, each of which is a tree of its broad phase. Karat's own are in Part.
#pragma once

#include "providers/physics/jolt/plugin/jolt.hpp"

#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayer.h>
#include <Jolt/Physics/Collision/ObjectLayer.h>

namespace karat::jolt {

constexpr JPH::ObjectLayer still_layer = 0;
constexpr JPH::ObjectLayer moving_layer = 1;
constexpr JPH::ObjectLayer ghost_layer = 2; ///< Bodies with no solid piece.

struct Layers final : JPH::BroadPhaseLayerInterface,
                      JPH::ObjectVsBroadPhaseLayerFilter,
                      JPH::ObjectLayerPairFilter {
    [[nodiscard]] JPH::uint GetNumBroadPhaseLayers() const override { return ghost_layer + 1; }
    [[nodiscard]] JPH::BroadPhaseLayer GetBroadPhaseLayer(JPH::ObjectLayer layer) const override {
        return JPH::BroadPhaseLayer(static_cast<JPH::BroadPhaseLayer::Type>(layer));
    }
    [[nodiscard]] bool ShouldCollide(JPH::ObjectLayer a, JPH::ObjectLayer b) const override {
        return a != ghost_layer && b != ghost_layer;
    }
    [[nodiscard]] bool ShouldCollide(JPH::ObjectLayer a, JPH::BroadPhaseLayer b) const override {
        return a != ghost_layer && b.GetValue() != ghost_layer;
    }
};

/// Chooses the trees that a query searches.
class Trees final : public JPH::BroadPhaseLayerFilter {
public:
    Trees(JPH::ObjectLayer first, JPH::ObjectLayer last) : first_(first), last_(last) {}

    [[nodiscard]] bool ShouldCollide(JPH::BroadPhaseLayer layer) const override {
        return layer.GetValue() >= first_ && layer.GetValue() <= last_;
    }

private:
    JPH::ObjectLayer first_;
    JPH::ObjectLayer last_;
};

} // namespace karat::jolt
