#include "render/renderer.hpp"

#include "assets/registry.hpp"
#include "core/fail.hpp"

#include <karat/time.hpp>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <tuple>

namespace karat {

namespace {

/// Shaders count time in floats, which grow too coarse after some hours.
constexpr double shader_time_period = 3600;

/// `top` has straight alpha. `under` and the result are premultiplied.
Color laid_over(Color top, Color under) {
    const auto blend = [&](int above, int below) {
        return static_cast<std::uint8_t>(((above * top.a) + (below * (255 - top.a)) + 127) / 255);
    };
    return {blend(top.r, under.r), blend(top.g, under.g), blend(top.b, under.b),
            blend(255, under.a)};
}

Instance background_of(const View& view) {
    const auto [low, high] = view.bounds().grown(1 / view.scale());
    return {.top_edge = {high.x - low.x, 0},
            .left_edge = {0, high.y - low.y},
            .source = {0, 0, 1, 1},
            .corner = low,
            .color = view.background};
}

} // namespace

Renderer::Renderer(MovableGpu& provider, World& game_world, const Window& game_window, Jobs& jobs,
                   AssetRegistry& registry)
    : gpu(provider), world(game_world), window(game_window), assets(registry),
      problems(registry.problems), textures(gpu, registry), shadings(gpu, registry),
      plan(world, textures, problems), jobs_(&jobs), sprite_cache_(world, textures), encoder_(gpu) {
    sources.push_back(&text_entities_);
    Store& store = world.impl().store;
    store.keep_previous(*store.transform_2d.local);
    store.keep_previous(*store.transform_2d.world);
    store.keep_previous(*store.transform_3d.local);
    store.keep_previous(*store.transform_3d.world);
}

void Renderer::reset_queues() {
    queue.reset();
    glyphs.end_frame();
    typesetter.end_frame();
}

void Renderer::skip_frame() {
    world.impl().propagate();
    for (InstanceSource* source : sources) {
        source->skip_frame();
    }
    reset_queues();
}

void Renderer::render(float alpha) {
    const Stopwatch stopwatch;
    stats = {};
    try {
        draw_frame(alpha);
    } catch (...) {
        for (ViewContents& contents : contents_) {
            contents.sprites.forget();
        }
        reset_queues();
        throw;
    }
    reset_queues();
    textures.copy_resting_targets();
    stats.textures = static_cast<std::int32_t>(textures.count());
    stats.bytes_uploaded += textures.take_bytes_uploaded();
    stats.cpu_ms = stopwatch.milliseconds();
}

void Renderer::draw_frame(float alpha) {
    const WindowLayout& layout = window.layout();
    fit_screen(layout.render_size);
    world.impl().propagate();
    sprite_cache_.refresh(y_sorted_layers, stats);
    queue.sort();
    for (InstanceSource* source : sources) {
        source->begin_frame(alpha);
    }
    graph.reset();
    const auto scenes =
        scene_drawer != nullptr ? scene_drawer->begin_frame(alpha) : std::span<const SceneCamera>();
    plan.make({Texture(), screen_size_, layout.logical_size}, clear_color, queue, scenes, alpha);
    declare_passes(scenes);

    const SpriteFrame frame{sprite_cache_, y_sorted_layers, *jobs_, alpha};
    contents_.resize(std::max(contents_.size(), plan.views.size()));
    std::size_t instance_count = 0;
    for (std::size_t index = 0; index < plan.views.size(); ++index) {
        instance_count += prepare(plan.views[index], contents_[index], frame);
    }
    textures.upload_glyphs(glyphs.atlas);

    encoder_.reserve(InstanceBuffer::Frame, instance_count);
    for (InstanceSource* source : sources) {
        source->reserve(encoder_);
    }
    gpu::Presentation shown{screen_, window.pixel_size(), layout.destination, window.vsync()};
    if (overlay != nullptr) {
        overlay->prepare(shown);
    }
    encoder_.begin_frame(plan.views.size(), textures.need_forms(), shadings.gather_parameters());
    try {
        for (InstanceSource* source : sources) {
            source->stage(encoder_);
        }
        encode_passes(frame);
        if (overlay != nullptr) {
            overlay->draw();
        }
    } catch (...) {
        gpu.end_frame(std::nullopt);
        throw;
    }
    gpu.end_frame(shown);
}

void Renderer::fit_screen(Size size) {
    const std::int32_t limit = gpu.capabilities().max_texture_size;
    size = {std::min(size.width, limit), std::min(size.height, limit)};
    if (size == screen_size_) {
        return;
    }
    const gpu::Texture resized = gpu.create_texture({.size = size, .render_target = true});
    if (screen_ != gpu::Texture()) {
        gpu.destroy(screen_);
    }
    screen_ = resized;
    screen_size_ = size;
}

std::size_t Renderer::prepare(const View& view, ViewContents& contents, const SpriteFrame& frame) {
    contents.sprite_count =
        view.shows_world() ? contents.sprites.prepare(frame, view, encoder_) : 0;
    contents.immediate.clear();
    contents.immediate_batches.clear();
    if (view.below) {
        plan.over_cameras->collect(view, frame.alpha, contents.immediate,
                                   contents.immediate_batches);
        return contents.immediate.size();
    }
    if (view.background.a > 0) {
        contents.immediate.push_back(background_of(view));
    }
    queue.collect(view, glyphs, contents.immediate, contents.immediate_batches);
    if (view.shows_world()) {
        const std::size_t queued = contents.immediate_batches.size();
        for (InstanceSource* source : sources) {
            source->collect(view, frame.alpha, contents.immediate, contents.immediate_batches);
        }
        if (contents.immediate_batches.size() > queued) {
            std::ranges::sort(contents.immediate_batches, {}, [](const Batch& batch) {
                return std::tuple(batch.layer, batch.rank, batch.buffer, batch.first);
            });
        }
    }
    return contents.immediate.size() + contents.sprite_count;
}

float Renderer::shader_time() const {
    return static_cast<float>(std::fmod(time, shader_time_period));
}

const TextureEntry* Renderer::readable(Texture texture, Texture target) {
    // A surface cannot be read while it is drawn to.
    if (texture != Texture() && texture == target) {
        return nullptr;
    }
    const TextureEntry& entry = textures.for_drawing(texture);
    return entry.is_loading ? nullptr : &entry;
}

bool Renderer::bind_textures(const Shading& shading, Texture target, std::size_t first_slot,
                             DrawTextures& bound) {
    for (const Texture texture : shading.textures) {
        const TextureEntry* entry = readable(texture, target);
        if (entry == nullptr) {
            return false;
        }
        bound[first_slot++] = entry->gpu;
    }
    return true;
}

void Renderer::draw_batch(const View& view, const Batch& batch) {
    const Shading* shading = shadings.for_drawing(batch.material.shading);
    const TextureEntry* own =
        shading != nullptr ? readable(batch.material.texture, view.surface.target) : nullptr;
    if (own == nullptr) {
        return;
    }
    DrawTextures bound{own->gpu};
    if (bind_textures(*shading, view.surface.target, 1, bound)) {
        encoder_.draw(bound, own->form, *shading, batch);
    }
}

void Renderer::encode(const View& view, ViewContents& contents, const SpriteFrame& frame,
                      std::uint32_t first) {
    std::ranges::copy(contents.immediate, encoder_.staging(InstanceBuffer::Frame) + first);
    const auto first_sprite = first + static_cast<std::uint32_t>(contents.immediate.size());
    std::span<const Batch> sprites;
    if (view.shows_world()) {
        sprites = contents.sprites.build(frame, encoder_, first_sprite);
    }

    const auto draw = [&](const Batch& batch) { draw_batch(view, batch); };
    encoder_.begin_view(view, shader_time());
    if (view.background.a > 0) {
        draw({.first = first, .count = 1});
    }
    const auto draw_sprites_up_to = [&](std::int64_t layer) {
        for (; !sprites.empty() && sprites.front().layer <= layer; sprites = sprites.subspan(1)) {
            draw(sprites.front());
        }
    };
    for (Batch batch : contents.immediate_batches) {
        draw_sprites_up_to(std::int64_t{batch.layer} - (batch.rank == Rank::UnderSprites ? 1 : 0));
        batch.first += batch.buffer == InstanceBuffer::Frame ? first : 0;
        draw(batch);
    }
    draw_sprites_up_to(INT32_MAX);
}

void Renderer::declare_passes(std::span<const SceneCamera> scenes) {
    view_passes_.clear();
    for (const PlannedPass& pass : plan.passes) {
        const auto& [texture, pixels, logical_size] = pass.surface;
        const GraphTarget surface =
            graph.import(texture == Texture() ? screen_ : textures.for_drawing_to(texture), pixels);
        const std::optional<Color> clear =
            pass.clear ? std::optional(laid_over(*pass.clear, transparent)) : std::nullopt;
        if (!pass.effects) {
            view_passes_.push_back(graph.add_pass("2D", surface, clear));
            continue;
        }
        const Size size{pass.area.width, pass.area.height};
        PostInput input{.pixels_per_unit = static_cast<float>(pixels.height) / logical_size.y};
        // An opaque start is part of the picture, so that effects and blend modes reach it.
        const Color start = clear && clear->a == 255 ? *clear : transparent;
        if (pass.scene != nullptr) {
            const auto camera = static_cast<std::size_t>(pass.scene - scenes.data());
            input.is_light = true;
            input.background = laid_over(pass.scene->background, start);
            input.picture = scene_drawer->draw(camera, size, start_of_light(input.background));
            view_passes_.emplace_back();
        } else {
            input.picture = graph.create({size});
            view_passes_.push_back(graph.add_pass("2D", input.picture, start));
        }
        post.add_passes(*pass.effects, input, {surface, clear, pass.area});
    }
    graph.compile();
}

void Renderer::encode_passes(const SpriteFrame& frame) {
    std::size_t index = 0;
    std::uint32_t first = 0;
    for (std::size_t number = 0; number < plan.passes.size(); ++number) {
        const PlannedPass& pass = plan.passes[number];
        if (pass.view_count > 0) {
            encoder_.begin_pass(view_passes_[number]);
        }
        for (const std::size_t end = index + pass.view_count; index < end; ++index) {
            ViewContents& contents = contents_[index];
            encode(plan.views[index], contents, frame, first);
            first += static_cast<std::uint32_t>(contents.immediate.size()) + contents.sprite_count;
        }
    }
    encoder_.submit(graph, stats);
    graph.execute(stats);
}

Image Renderer::screenshot() {
    return overlay != nullptr ? overlay->screenshot() : game_picture();
}

Image Renderer::game_picture() {
    if (screen_ == gpu::Texture()) {
        fail(ErrorCode::InvalidState, "there is no screenshot before the first frame");
    }
    return textures.read(screen_, screen_size_);
}

void Renderer::save_pictures() {
    if (screen_ != gpu::Texture()) {
        if (std::optional<Image> image = textures.read_back(screen_, screen_size_)) {
            saved_screen_ = std::move(image);
        }
    }
    textures.save_texels();
}

std::vector<std::string> Renderer::restore_pictures(std::span<const MovableGpu::Refusal> refusals) {
    std::vector<std::string> losses = shadings.do_without(refusals);
    for (ViewContents& contents : contents_) {
        contents.sprites.forget();
    }
    if (overlay != nullptr) {
        overlay->restore();
    }
    // What was saved waits for a provider that has pictures.
    if (!gpu.capabilities().renders) {
        return losses;
    }
    if (saved_screen_ && Size{saved_screen_->width, saved_screen_->height} == screen_size_) {
        gpu.write_texture(screen_, 0, {0, 0, screen_size_.width, screen_size_.height},
                          saved_screen_->pixels);
    }
    std::ranges::move(textures.restore_texels(glyphs.atlas.image()), std::back_inserter(losses));
    saved_screen_.reset();
    if (scene_drawer != nullptr) {
        scene_drawer->restore();
    }
    return losses;
}

} // namespace karat
