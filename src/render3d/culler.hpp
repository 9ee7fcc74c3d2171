// Finds what one view draws, and groups it by kind and level of detail, roughly from near to far.
#pragma once

#include "render3d/objects.hpp"
#include "render3d/occlusion.hpp"

namespace karat::render3d {

struct CullView {
    Lens lens;
    Frustum frustum;
    std::int32_t height = 1; ///< Pixels.
    std::uint32_t layers = 0;
    bool is_shadow = false;
};

class Culler {
public:
    /// Neighbours in `texels` and `slots` that one draw can take.
    struct Group {
        std::uint32_t kind;
        std::uint32_t level;
        std::uint32_t first;
        std::uint32_t count;
    };

    Culler(Resources& resources, const Objects& objects, Jobs& jobs)
        : resources_(&resources), objects_(&objects), jobs_(&jobs) {}

    void cull(const CullView& view);

    /// By bands of depth, and within each by kind. What surrounds the camera is last.
    std::vector<Group> groups;
    /// Where each visible object's record is, and for a camera its paint.
    std::vector<std::uint32_t> texels;
    std::vector<std::uint32_t> slots;

private:
    struct Found {
        std::uint32_t bucket;
        std::uint32_t slot;
        /// Grows with its depth.
        std::uint16_t step;
        std::uint16_t paint;
    };
    /// What a view makes of a kind.
    struct Rule {
        /// 0 if the view does not draw it.
        std::uint32_t level_count = 0;
        bool can_be_occluded = true;
        const float* level_errors = nullptr;
        std::uint32_t first_bucket = 0;
        /// In its page.
        std::uint16_t paint = 0;
    };
    /// What one job found, at the start of its share of `found_`.
    struct Share {
        std::uint32_t count = 0;
        std::uint32_t occluded = 0;
    };
    struct Occluder {
        float size;
        std::uint32_t slot;
        std::uint32_t kind;
    };

    /// Returns whether any kind is an occluder.
    bool make_rules(const CullView& view);
    bool draw_occluders(const Lens& lens, const Frustum& frustum);
    /// Returns how many triangles that took.
    std::size_t draw_occluder(const Occluder& occluder);
    Share search(std::size_t job, const CullView& view, bool occludes);
    /// Fills `ordered_` from the jobs' shares.
    void order(bool by_depth);
    /// Fills `batches_`, and turns each bucket into the index of its batch.
    void list_batches();
    /// Adds the groups of a part of `ordered_`.
    void group(std::uint32_t first, std::uint32_t end);

    Resources* resources_;
    const Objects* objects_;
    Jobs* jobs_;
    Occlusion occlusion_;
    // These are kept between views for their memory.
    std::vector<Rule> rules_;
    std::vector<const Leaf*> leaves_;
    std::vector<Occluder> occluders_;
    std::vector<Found> found_;
    std::vector<Share> shares_;
    std::vector<Found> ordered_;
    std::vector<std::uint32_t> steps_;
    std::vector<std::uint32_t> buckets_;
    /// One for each bucket that is not empty.
    std::vector<Group> batches_;
};

} // namespace karat::render3d
