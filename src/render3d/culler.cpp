#include "render3d/culler.hpp"

#include <bit>
#include <numeric>

namespace karat::render3d {

namespace {

constexpr std::size_t leaves_per_job = 256;
constexpr std::size_t found_per_job = leaves_per_job * Leaf::capacity;
/// A kind has a bucket for each level, and one for objects that surround the camera, such as the
/// ground. Those are mostly behind the rest, and drawing them last saves shading what is hidden.
constexpr std::uint32_t surrounding = max_levels;
constexpr std::uint32_t buckets_per_kind = max_levels + 1;
constexpr std::size_t max_occluder_triangles = 4096;
/// Of the picture's height. A smaller one hides too little to pay for itself.
constexpr float least_occluder_size = 0.04F;
/// Drawing from near to far saves shading what is hidden, but each band of depth repeats the draws.
constexpr std::size_t least_objects_per_draw = 32;
constexpr std::size_t max_banded_draws = 512;
/// Fewer are too thick to hide much.
constexpr std::size_t least_bands = 8;

std::size_t bands_for(std::size_t objects, std::size_t draws_per_band) {
    const std::size_t draws = std::min(objects / least_objects_per_draw, max_banded_draws);
    return draws / draws_per_band >= least_bands ? draws / draws_per_band : 1;
}

/// A float's top bits are like its logarithm, with 128 steps for each doubling.
constexpr std::uint32_t top_bits(float value) {
    return std::bit_cast<std::uint32_t>(value) >> 16U;
}

constexpr float least_depth_share = 1.0F / 65536;
constexpr std::uint16_t surrounding_step = top_bits(1) - top_bits(least_depth_share) + 1;

/// `share` is of the way from the near plane to the far one.
std::uint16_t step_at(float share) {
    const float within = share > least_depth_share ? std::min(share, 1.0F) : least_depth_share;
    return static_cast<std::uint16_t>(top_bits(within) - top_bits(least_depth_share));
}

template <typename Function>
void for_each_bit(std::uint32_t bits, Function function) {
    for (; bits != 0; bits &= bits - 1) {
        function(static_cast<std::uint32_t>(std::countr_zero(bits)));
    }
}

} // namespace

bool Culler::make_rules(const CullView& view) {
    bool has_occluders = false;
    rules_.assign(objects_->kinds.size(), {});
    for (std::uint32_t index = 0; index < rules_.size(); ++index) {
        const Kind& kind = objects_->kinds[index];
        if (kind.users > 0 && kind.mesh != nullptr && (kind.key.layers & view.layers) != 0 &&
            (kind.key.casts_shadow || !view.is_shadow)) {
            const std::vector<float>& errors = kind.mesh->level_errors;
            const bool shows_through = kind.material != nullptr && kind.material->shows_through();
            const std::uint32_t paint =
                view.is_shadow ? 0 : kind.paint.value_or(0) % paints_per_page;
            rules_[index] = {static_cast<std::uint32_t>(errors.size()), !shows_through,
                             errors.data(), kind.leader * buckets_per_kind,
                             static_cast<std::uint16_t>(paint)};
            has_occluders |= kind.key.occluder;
        }
    }
    return has_occluders;
}

std::size_t Culler::draw_occluder(const Occluder& occluder) {
    const Kind& kind = objects_->kinds[occluder.kind];
    const WorldTransform3D pose = objects_->records[occluder.slot].pose();
    std::size_t drawn = 0;
    for (const GpuPrimitive& primitive : kind.mesh->primitives) {
        const model::Primitive& source = *primitive.source;
        const DrawMaterial& material = kind.material_of(primitive);
        const model::DetailLevel full = source.levels.front();
        if (source.elements != model::Elements::Triangles || !material.is_solid() ||
            full.count / 3 > max_occluder_triangles) {
            continue;
        }
        const auto corner = [&](std::uint32_t at) {
            return apply(pose, source.vertices[source.indices[at]].position);
        };
        const std::uint32_t second = kind.key.mirrored ? 2 : 1;
        for (std::uint32_t at = full.first; at < full.first + full.count; at += 3) {
            occlusion_.add_triangle({corner(at), corner(at + second), corner(at + 3 - second)},
                                    material.cull() == gpu::Cull::None);
        }
        drawn += full.count / 3;
    }
    return drawn;
}

bool Culler::draw_occluders(const Lens& lens, const Frustum& frustum) {
    occluders_.clear();
    for (const Leaf* leaf : leaves_) {
        for_each_bit(leaf->touching(frustum), [&](std::uint32_t lane) {
            const std::uint32_t kind = leaf->kind[lane];
            const KindKey& key = objects_->kinds[kind].key;
            if (!key.occluder || key.deformed || rules_[kind].level_count == 0) {
                return;
            }
            const auto [centre, radius] = leaf->sphere(lane);
            const float size = radius / lens.reach_at(length(centre - lens.eye) + lens.z_near).y;
            if (size >= least_occluder_size) {
                occluders_.push_back({size, leaf->slot[lane], kind});
            }
        });
    }
    if (occluders_.empty()) {
        return false;
    }
    std::ranges::sort(occluders_, std::greater(), &Occluder::size);
    occlusion_.begin(lens);
    std::size_t drawn = 0;
    for (std::size_t next = 0; next < occluders_.size() && drawn < max_occluder_triangles; ++next) {
        drawn += draw_occluder(occluders_[next]);
    }
    occlusion_.finish();
    return true;
}

Culler::Share Culler::search(std::size_t job, const CullView& view, bool occludes) {
    const Lens& lens = view.lens;
    // In metres, at a distance of one metre.
    const float tolerance =
        resources_->quality.detail_error * 2 * lens.reach.y / static_cast<float>(view.height);
    const auto level_of = [&](const Rule& rule, const Sphere& sphere) {
        const float gap = length(sphere.centre - lens.eye) - sphere.radius;
        if (gap < 0 && !lens.orthographic) {
            return surrounding;
        }
        const float distance = lens.orthographic ? 1 : gap;
        std::uint32_t level = 0;
        while (level + 1 < rule.level_count &&
               rule.level_errors[level + 1] * sphere.radius < tolerance * distance) {
            ++level;
        }
        return level;
    };
    const float per_metre = 1 / (lens.z_far - lens.z_near);
    Share share;
    Found* found = &found_[job * found_per_job];
    const std::size_t end = std::min(leaves_.size(), (job + 1) * leaves_per_job);
    for (std::size_t index = job * leaves_per_job; index < end; ++index) {
        const Leaf& leaf = *leaves_[index];
        const bool hides_all = occludes && occlusion_.hides(leaf.bounds);
        for_each_bit(leaf.touching(view.frustum), [&](std::uint32_t lane) {
            const Rule& rule = rules_[leaf.kind[lane]];
            if (rule.level_count == 0) {
                return;
            }
            if (occludes && rule.can_be_occluded &&
                (hides_all || occlusion_.hides(leaf.sphere(lane)))) {
                ++share.occluded;
                return;
            }
            const Sphere sphere = leaf.sphere(lane);
            const std::uint32_t level = level_of(rule, sphere);
            const float depth = dot(sphere.centre - lens.eye, lens.forward) - lens.z_near;
            found[share.count++] = {
                rule.first_bucket + level, leaf.slot[lane],
                level == surrounding ? surrounding_step : step_at(depth * per_metre), rule.paint};
        });
    }
    return share;
}

/// A counting sort.
void Culler::order(bool by_depth) {
    const auto share_of = [&](std::size_t job) {
        return std::span(found_).subspan(job * found_per_job, shares_[job].count);
    };
    ordered_.clear();
    if (!by_depth) {
        for (std::size_t job = 0; job < shares_.size(); ++job) {
            std::ranges::copy(share_of(job), std::back_inserter(ordered_));
        }
        return;
    }
    steps_.assign(surrounding_step + 2, 0);
    for (std::size_t job = 0; job < shares_.size(); ++job) {
        for (const Found& found : share_of(job)) {
            ++steps_[found.step + 1];
        }
    }
    std::partial_sum(steps_.begin(), steps_.end(), steps_.begin());
    ordered_.resize(steps_.back());
    for (std::size_t job = 0; job < shares_.size(); ++job) {
        for (const Found& found : share_of(job)) {
            ordered_[steps_[found.step]++] = found;
        }
    }
}

void Culler::list_batches() {
    buckets_.assign(rules_.size() * buckets_per_kind, 0);
    for (const Found& found : ordered_) {
        buckets_[found.bucket] = 1;
    }
    batches_.clear();
    const auto add_batch = [&](std::uint32_t kind, std::uint32_t level) {
        if (std::uint32_t& bucket = buckets_[(kind * buckets_per_kind) + level]; bucket > 0) {
            bucket = static_cast<std::uint32_t>(batches_.size());
            batches_.push_back({kind, level == surrounding ? 0 : level});
        }
    };
    for (const auto& [key, kind] : objects_->kinds.in_order()) {
        for (std::uint32_t level = 0; level < max_levels; ++level) {
            add_batch(kind, level);
        }
    }
    for (std::uint32_t kind = 0; kind < rules_.size(); ++kind) {
        add_batch(kind, surrounding);
    }
}

/// Another, which keeps each group in order of depth.
void Culler::group(std::uint32_t first, std::uint32_t end) {
    const std::span band = std::span(ordered_).subspan(first, end - first);
    for (const Found& found : band) {
        ++batches_[buckets_[found.bucket]].count;
    }
    for (Group& batch : batches_) {
        batch.first = first;
        if (batch.count > 0) {
            groups.push_back(batch);
        }
        first += std::exchange(batch.count, 0);
    }
    for (const Found& found : band) {
        Group& batch = batches_[buckets_[found.bucket]];
        const bool deformed = objects_->kinds[batch.kind].key.deformed;
        slots[batch.first] = found.slot;
        texels[batch.first++] =
            objects_->texel_of(found.slot, deformed) | (std::uint32_t{found.paint} << paint_shift);
    }
}

void Culler::cull(const CullView& view) {
    const Frustum& frustum = view.frustum;
    // Room for everything, so that turning the camera never allocates.
    const std::size_t leaf_count = objects_->index.leaf_count();
    if (found_.size() < leaf_count * Leaf::capacity) {
        found_.resize(2 * leaf_count * Leaf::capacity);
        leaves_.reserve(2 * leaf_count);
        groups.reserve(max_banded_draws);
        ordered_.reserve(found_.size());
        slots.reserve(found_.size());
        texels.reserve(found_.size());
    }
    objects_->index.gather(frustum, leaves_);
    const bool occludes = make_rules(view) && !view.is_shadow &&
                          resources_->quality.occlusion_culling &&
                          draw_occluders(view.lens, frustum);
    shares_.resize((leaves_.size() + leaves_per_job - 1) / leaves_per_job);
    const auto run = [&](std::size_t job) { shares_[job] = search(job, view, occludes); };
    jobs_->parallel_for(shares_.size(), std::cref(run));
    order(!view.is_shadow);
    list_batches();
    const std::size_t total = ordered_.size();
    std::size_t draws_per_band = 0;
    for (const Group& batch : batches_) {
        draws_per_band += objects_->kinds[batch.kind].mesh->primitives.size();
    }
    const bool is_banded = !view.is_shadow && batches_.size() > 1 && draws_per_band > 0;
    const std::size_t bands = is_banded ? bands_for(total, draws_per_band) : 1;
    groups.clear();
    slots.resize(total);
    texels.resize(total);
    for (std::uint64_t band = 0; band < bands; ++band) {
        group(static_cast<std::uint32_t>(total * band / bands),
              static_cast<std::uint32_t>(total * (band + 1) / bands));
    }

    Stats3D& stats = resources_->stats;
    (view.is_shadow ? stats.shadow_casters : stats.visible) +=
        static_cast<std::int32_t>(slots.size());
    if (!view.is_shadow) {
        stats.objects_tested += static_cast<std::int32_t>(leaves_.size() * Leaf::capacity);
    }
    for (const Share& share : shares_) {
        stats.occluded += static_cast<std::int32_t>(share.occluded);
    }
}

} // namespace karat::render3d
