// A game's 3D: its loaders, its camera controls and its drawing. Models and Graphics3D are its
// public face.
#pragma once

#include "render3d/make_system.hpp"
#include "render3d/picking.hpp"
#include "render3d/view_drawer.hpp"

namespace karat {

/// What makes assets is virtual. A program without 3D still has the functions that call it, and
/// the linker can then leave out all that lies behind it.
class System3D : public SceneDrawer {
public:
    explicit System3D(const Parts3D& parts);

    virtual Asset create_model(std::string_view name, model::MeshArrays arrays);
    virtual Asset create_material(std::string_view name, const Material3DDef& def);
    virtual Asset create_sky(std::string_view name, const SkyDef& def);
    virtual void set_quality(const Quality3D& quality);

    std::span<const SceneCamera> begin_frame(float alpha) override;
    GraphTarget draw(std::size_t camera, Size size, Color start) override;
    void restore() override;

    /// Throws in a parallel system.
    System3D& on_game_thread();

    render3d::Resources resources;
    AssetRegistry& assets;
    render3d::Picker picker{assets};
    Models models{*this};
    Graphics3D graphics{*this};

private:
    struct PlacedCamera {
        Camera3D camera;
        WorldTransform3D pose;
    };

    void gather_cameras(float alpha);

    Log* log_;
    render3d::Objects objects_;
    render3d::ViewDrawer drawer_;
    Placed<Camera3D> placed_;
    const QueryState* unplaced_;
    const ComponentType* environment_type_;
    std::vector<SceneCamera> scene_cameras_;
    /// One for each of those.
    std::vector<PlacedCamera> cameras_;
};

} // namespace karat
