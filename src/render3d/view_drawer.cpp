#include "render3d/view_drawer.hpp"

#include "assets/registry.hpp"
#include "render3d/colors.hpp"

#include <tuple>

namespace karat::render3d {

namespace {

gpu::BufferSlice skipping(gpu::BufferSlice slice, std::size_t bytes) {
    return {slice.buffer, slice.offset + bytes};
}

ViewUniforms3D uniforms_of(const Lens& lens, ViewUniforms3D::Kind if_orthographic) {
    const ViewUniforms3D::Kind kind =
        lens.orthographic ? if_orthographic : ViewUniforms3D::Perspective;
    return {lens.clip_from_world(), lens.eye, 0, lens.forward, static_cast<float>(kind)};
}

} // namespace

ViewDrawer::ViewDrawer(Resources& resources, const Objects& objects, Jobs& jobs)
    : resources_(&resources), graph_(&resources.renderer.graph), objects_(&objects),
      culler_(resources, objects, jobs), lights_(resources.renderer.world) {}

const SkyAsset& ViewDrawer::set_up(const CameraView& view) {
    Renderer& renderer = resources_->renderer;
    const Environment3D& around = view.environment;
    const SkyAsset* own = around.sky ? renderer.assets.for_drawing<SkyAsset>(around.sky) : nullptr;
    const SkyAsset& sky = own != nullptr ? *own : *resources_->default_sky;
    const Lens& lens = view.lens;
    // An orthographic camera would see one point of the sky, so it gets a fixed angle.
    const Vec2 reach = lens.orthographic ? lens.reach * (0.5F / lens.reach.y) : lens.reach;
    const float turn = std::isfinite(around.rotation) ? around.rotation : 0;

    uniforms_ = {
        .view = uniforms_of(lens, ViewUniforms3D::Orthographic),
        .right = with_w(lens.right * reach.x, 0),
        .up = with_w(lens.up * reach.y, sky.is_banded ? 1 : 0),
        .sky = {bounded(around.intensity, 0, 1e6F), std::cos(turn), std::sin(turn), sky.last_level},
        .ambient = with_w(xyz(to_linear(around.ambient)), flag_at(around.shows_sun) ? 1 : 0),
        .fog = with_w(xyz(to_linear(around.fog_color)), bounded(around.fog_density, 0, 1e3F)),
        .irradiance = sky.irradiance};
    uniforms_.view.time = renderer.shader_time();
    shadows_.make(lens, lights_.choose(lens, uniforms_), resources_->quality.shadow_size,
                  renderer.gpu.capabilities().max_texture_size, uniforms_);
    resources_->stats.lights += uniforms_.sun_count + uniforms_.lamp_count;
    base_.textures[ReflectionSlot] = *sky.reflections;
    return sky;
}

void ViewDrawer::begin_view(PixelRect viewport, std::span<const std::byte> uniforms) {
    base_.viewport = viewport;
    base_.uniforms = graph_->add_uniforms(uniforms);
    base_.textures[ObjectSlot] = objects_->records.texture();
    base_.textures[AtlasSlot] = *resources_->no_atlas;
}

void ViewDrawer::draw_mesh(const MeshDraw& mesh, Purpose purpose) {
    const auto& [kind, primitive, level, instances, count] = mesh;
    DrawMaterial& material = kind.material_of(primitive);
    gpu::Draw draw = base_;
    if (!material.bind(draw)) {
        return;
    }
    const model::Primitive& source = *primitive.source;
    const bool deformed = kind.key.deformed && (primitive.skin || primitive.morphs);
    const bool is_outline = purpose != Purpose::Picture && !deformed && !material.is_masked();
    if (purpose == Purpose::Picture && kind.paint) {
        draw.pipeline = resources_->pipelines.palette.get(palette_key(kind.key.mirrored));
        draw.parameters = skipping(palette_, *kind.paint / paints_per_page * sizeof(PalettePage));
    } else if (purpose == Purpose::Picture) {
        draw.pipeline = material.pipeline(source.elements, deformed, kind.key.mirrored);
    } else {
        // A spot may be inside a closed mesh, and then sees only its back.
        const bool needs_one_side = is_outline && source.is_closed && purpose == Purpose::Cascade;
        const gpu::Cull far_side = kind.key.mirrored ? gpu::Cull::Front : gpu::Cull::Back;
        draw.pipeline =
            material.shadow_pipeline(deformed, needs_one_side ? far_side : gpu::Cull::None);
    }
    // Without a skin the shader ignores its joints, so any buffer that is long enough will do.
    draw.vertex_buffers = {
        gpu::BufferSlice{*primitive.vertices}, instances,
        gpu::BufferSlice{primitive.skin ? *primitive.skin : *primitive.vertices}};
    draw.textures[MorphSlot] = primitive.morphs ? *primitive.morphs : *resources_->no_array;
    const model::DetailLevel detail =
        source.levels[std::min<std::size_t>(level, source.levels.size() - 1)];
    draw.indices = {is_outline && primitive.outline_indices ? *primitive.outline_indices
                                                            : *primitive.indices,
                    detail.first * sizeof(std::uint32_t)};
    draw.vertex_count = detail.count;
    draw.instance_count = count;
    graph_->add_draw(draw, atlas_ ? std::span(&*atlas_, 1) : std::span<GraphRead>());
    if (source.elements == model::Elements::Triangles) {
        resources_->stats.triangles += std::uint64_t{detail.count} / 3 * count;
    }
}

void ViewDrawer::list_sorted(const Lens& lens, const Culler::Group& group, std::uint32_t part) {
    const Kind& kind = objects_->kinds[group.kind];
    const Vec3 middle = sphere_around(kind.mesh->primitives[part].source->bounds).centre;
    for (const std::uint32_t slot : std::span(culler_.slots).subspan(group.first, group.count)) {
        const float depth = lens.to_view(apply(objects_->records[slot].pose(), middle)).z;
        sorted_.push_back({bounded(depth, -1e30F, 1e30F), slot, &kind, part, group.level});
    }
}

void ViewDrawer::draw_groups(const Lens& lens, Purpose purpose) {
    const bool is_shadow = purpose != Purpose::Picture;
    const gpu::BufferSlice all = graph_->add_vertices(std::as_bytes(std::span(culler_.texels)));
    for (const Culler::Group& group : culler_.groups) {
        const Kind& kind = objects_->kinds[group.kind];
        const gpu::BufferSlice instances = skipping(all, group.first * sizeof(std::uint32_t));
        for (std::uint32_t part = 0; part < kind.mesh->primitives.size(); ++part) {
            const GpuPrimitive& primitive = kind.mesh->primitives[part];
            const DrawMaterial& material = kind.material_of(primitive);
            const bool casts =
                primitive.source->elements == model::Elements::Triangles && !material.blends();
            if (!is_shadow && material.is_sorted()) {
                list_sorted(lens, group, part);
            } else if (!is_shadow || casts) {
                draw_mesh({kind, primitive, group.level, instances, group.count}, purpose);
            }
        }
    }
}

std::optional<GraphTarget> ViewDrawer::draw_shadows(const CameraView& view) {
    if (shadows_.atlas.width == 0) {
        return std::nullopt;
    }
    const GraphTarget atlas = graph_->create({shadows_.atlas, gpu::TextureFormat::Depth16});
    graph_->add_pass("shadows", atlas, transparent);
    for (const auto& [lens, casters, tile] : shadows_.maps) {
        culler_.cull({lens, casters, tile.height, view.layers, true});
        begin_view(tile, detail::bytes_of(uniforms_of(lens, ViewUniforms3D::Cascade)));
        draw_groups(lens, lens.orthographic ? Purpose::Cascade : Purpose::SpotShadow);
    }
    return atlas;
}

void ViewDrawer::list_billboards(const CameraView& view) {
    billboards_.clear();
    batches_.clear();
    const Lens& lens = view.lens;
    const BillboardView seen{lens.eye,     lens.right,  lens.up,
                             lens.forward, view.layers, lens.planes()};
    for (BillboardSource* source : resources_->renderer.billboard_sources) {
        source->collect(seen, billboards_, batches_);
    }
    for (std::uint32_t batch = 0; batch < batches_.size(); ++batch) {
        const float depth = lens.to_view(batches_[batch].centre).z;
        sorted_.push_back({bounded(depth, -1e30F, 1e30F), UINT32_MAX, nullptr, batch});
    }
}

void ViewDrawer::draw_billboards(const BillboardBatch& batch, gpu::BufferSlice all) {
    const TextureEntry& texture = resources_->renderer.textures.for_drawing(batch.texture);
    if (texture.is_loading) {
        return;
    }
    const auto [x, y, width, height] = batch.source;
    const Vec2 texels{static_cast<float>(texture.size.width),
                      static_cast<float>(texture.size.height)};
    const Rect part{x / texels.x, y / texels.y, width / texels.x, height / texels.y};
    const BillboardValues values{.source = width != 0 && height != 0 ? part : Rect{0, 0, 1, 1},
                                 .brightness = batch.brightness,
                                 .is_disc = batch.texture == Texture() ? 1.0F : 0,
                                 .is_premultiplied =
                                     texture.form == TexelForm::Premultiplied ? 1.0F : 0,
                                 .fog_share = fog_share_of(batch.blend)};
    graph_->add_draw({.pipeline = resources_->pipelines.billboard.get(billboard_key(batch.blend)),
                      .viewport = base_.viewport,
                      .vertex_buffers = {skipping(all, batch.first * sizeof(Billboard))},
                      .uniforms = base_.uniforms,
                      .parameters = graph_->add_uniforms(detail::bytes_of(values)),
                      .textures = {texture.gpu},
                      .vertex_count = 4,
                      .instance_count = batch.count});
}

void ViewDrawer::draw_sorted() {
    std::ranges::sort(sorted_, {}, [](const Sorted& each) {
        return std::tuple(-each.depth, each.slot, each.part);
    });
    sorted_texels_.clear();
    for (const Sorted& each : sorted_) {
        sorted_texels_.push_back(
            each.kind != nullptr ? objects_->texel_of(each.slot, each.kind->key.deformed) : 0);
    }
    const gpu::BufferSlice texels = graph_->add_vertices(std::as_bytes(std::span(sorted_texels_)));
    const gpu::BufferSlice billboards = graph_->add_vertices(std::as_bytes(std::span(billboards_)));
    for (std::uint32_t first = 0, end = 0; first < sorted_.size(); first = end) {
        const Sorted& head = sorted_[first];
        const auto is_alike = [&](const Sorted& other) {
            return other.kind == head.kind && other.part == head.part && other.level == head.level;
        };
        while (end < sorted_.size() && is_alike(sorted_[end])) {
            ++end;
        }
        if (head.kind == nullptr) {
            draw_billboards(batches_[head.part], billboards);
        } else {
            draw_mesh({*head.kind, head.kind->mesh->primitives[head.part], head.level,
                       skipping(texels, first * sizeof(std::uint32_t)), end - first},
                      Purpose::Picture);
        }
    }
}

GraphTarget ViewDrawer::draw(const CameraView& view) {
    const SkyAsset& sky = set_up(view);
    atlas_.reset();
    if (const std::optional<GraphTarget> atlas = draw_shadows(view)) {
        atlas_ = {AtlasSlot, *atlas};
    }
    const GraphTarget picture = graph_->create({.size = view.size,
                                                .format = light_format(resources_->renderer.gpu),
                                                .depth = true,
                                                .multisampled = resources_->quality.msaa});
    graph_->add_pass("scene", picture, view.start);
    begin_view({0, 0, view.size.width, view.size.height}, detail::bytes_of(uniforms_));
    culler_.cull({view.lens, view.lens.frustum(), view.size.height, view.layers});
    palette_ = graph_->add_uniforms(std::as_bytes(objects_->kinds.palette()));
    sorted_.clear();
    draw_groups(view.lens, Purpose::Picture);
    if (flag_at(view.environment.shows_sky)) {
        graph_->cover_all();
        graph_->add_draw({.pipeline = resources_->pipelines.sky.get(sky_key),
                          .viewport = base_.viewport,
                          .uniforms = base_.uniforms,
                          .textures = {*sky.picture},
                          .vertex_count = 3});
    }
    list_billboards(view);
    draw_sorted();
    return picture;
}

} // namespace karat::render3d
