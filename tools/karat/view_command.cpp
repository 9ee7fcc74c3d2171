// karat view: shows an image, a map or a model in a window, or writes all of it as a picture.
#include "commands.hpp"
#include "core/path.hpp"
#include "model_viewer.hpp"
#include "png_writer.hpp"

#include <karat/files.hpp>
#include <karat/game.hpp>
#include <karat/math.hpp>
#include <karat/tilemap.hpp>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <memory>

namespace karat::cli {

namespace {

constexpr float max_screenshot_side = 1U << 17U;
constexpr float max_screenshot_pixels = 1U << 30U;
/// A screenshot is drawn in parts of this size, which every GPU can hold.
constexpr Size part_size{2048, 512};

constexpr float max_zoom = 64;
constexpr float max_cells_in_sight = 250'000;
constexpr double zoom_per_notch = 1.25;
/// Logical units a second.
constexpr float key_speed = 800;

struct ViewOptions {
    std::string file;
    std::string screenshot;
    bool no_objects = false;
    ModelViewOptions model;
};

struct Subject {
    Rect bounds;
    /// The area of a map's cell, in square pixels. 0 for an image.
    float cell_area = 0;
    Color background{0, 0, 0, 0};
};

Subject show_image(Game& game, Asset asset) {
    const Texture texture = game.graphics().texture_of(asset);
    game.spawn(Transform2D{}, Sprite{.texture = texture, .origin = {0, 0}});
    const auto [width, height] = game.graphics().texture_size(texture);
    return {{0, 0, static_cast<float>(width), static_cast<float>(height)}};
}

Subject show_map(Game& game, Asset asset, const ViewOptions& options) {
    const bool is_live = options.screenshot.empty();
    const Entity map = game.spawn(Transform2D{}, TileMap{.map = asset,
                                                         .animation_speed = is_live ? 1.0F : 0,
                                                         .parallax = is_live,
                                                         .objects = !options.no_objects,
                                                         .shapes = true});
    TileMaps& maps = game.tile_maps();
    // In Tiled's order, whatever the game would put between them.
    for (const MapLayer& layer : maps.layers(map)) {
        maps.set_draw_layer(map, layer.id, 0);
    }
    const MapInfo info = maps.info(map);
    return {info.bounds, static_cast<float>(info.grid.tile_width * info.grid.tile_height),
            info.background};
}

void write_screenshot(Game& game, Rect bounds, const ViewOptions& options) {
    if (std::max(bounds.width, bounds.height) > max_screenshot_side ||
        bounds.width * bounds.height > max_screenshot_pixels) {
        throw Error({.code = ErrorCode::LimitExceeded,
                     .message = fmt::format("its picture would be {:.0f} by {:.0f} pixels, and the "
                                            "limit is {:.0f} a side and {:.0f} in all",
                                            bounds.width, bounds.height, max_screenshot_side,
                                            max_screenshot_pixels),
                     .file = options.file});
    }
    const Size size{std::max(static_cast<std::int32_t>(bounds.width), 1),
                    std::max(static_cast<std::int32_t>(bounds.height), 1)};
    const Size part{std::min(size.width, part_size.width), std::min(size.height, part_size.height)};
    const Texture target = game.graphics().create_render_target("the screenshot", part);
    const EntityRef camera = game.spawn(Transform2D{}, Camera2D{.target = target});
    const auto shoot = [&](std::int32_t left, std::int32_t top) {
        camera.get<Transform2D>() = {
            bounds.x + static_cast<float>(left) + (static_cast<float>(part.width) / 2),
            bounds.y + static_cast<float>(top) + (static_cast<float>(part.height) / 2)};
        game.step();
        return game.graphics().read_texture(target);
    };

    PngWriter png(size);
    std::vector<Color> row;
    for (std::int32_t top = 0; top < size.height; top += part.height) {
        std::vector<Image> band;
        for (std::int32_t left = 0; left < size.width; left += part.width) {
            band.push_back(shoot(left, top));
        }
        for (std::ptrdiff_t y = 0; y < std::min(part.height, size.height - top); ++y) {
            row.clear();
            for (const Image& image : band) {
                const auto start = image.pixels.begin() + (y * part.width);
                row.insert(row.end(), start, start + part.width);
            }
            png.add_row(std::span(row).first(static_cast<std::size_t>(size.width)));
        }
    }
    png.save(options.screenshot);
}

/// Moves a camera with the mouse and the keys.
class Browser {
public:
    Browser(Game& game, const Subject& subject)
        : game_(&game), subject_(subject), camera_(game.spawn(Transform2D{}, Camera2D{})) {
        fit();
    }

    void update(double seconds) {
        const Input& input = game_->input();
        const auto axis = [&](Key less, Key more) {
            return (input.down(more) ? 1.0F : 0) - (input.down(less) ? 1.0F : 0);
        };
        Vec2 travel = Vec2{axis(Key::Left, Key::Right), axis(Key::Up, Key::Down)} *
                      (key_speed * static_cast<float>(seconds));
        if (input.mouse_down(MouseButton::Left) || input.mouse_down(MouseButton::Middle)) {
            travel -= input.mouse_delta();
        }
        centre_ += travel / zoom_;

        // What is under the pointer stays there.
        const Vec2 pointer = input.mouse_position() - (game_->window().logical_size() / 2);
        const float before = zoom_;
        set_zoom(zoom_ * static_cast<float>(math::pow(zoom_per_notch, input.mouse_wheel().y)));
        centre_ += (pointer / before) - (pointer / zoom_);

        if (input.pressed(Key::F)) {
            fit();
        } else if (input.pressed(Key::Space)) {
            set_zoom(1);
        } else if (input.pressed(Key::Escape)) {
            game_->quit();
        }
        camera_.get<Transform2D>() = {centre_.x, centre_.y};
        camera_.get<Camera2D>().zoom = zoom_;
    }

private:
    void set_zoom(float zoom) {
        const Vec2 window = game_->window().logical_size();
        // So far out that a huge map would stall the window is as far as it goes.
        const bool is_huge =
            subject_.cell_area > 0 && subject_.bounds.width * subject_.bounds.height >
                                          subject_.cell_area * max_cells_in_sight;
        const double least =
            is_huge ? math::sqrt(window.x * window.y / subject_.cell_area / max_cells_in_sight)
                    : 1 / (max_zoom * max_zoom);
        zoom_ = std::min(std::max(zoom, static_cast<float>(least)), max_zoom);
    }

    void fit() {
        const Vec2 window = game_->window().logical_size();
        const float zoom =
            std::min(window.x / subject_.bounds.width, window.y / subject_.bounds.height);
        set_zoom(zoom > 1 ? std::floor(zoom) : zoom);
        centre_ = math::center(subject_.bounds);
    }

    Game* game_;
    Subject subject_;
    EntityRef camera_;
    Vec2 centre_;
    float zoom_ = 1;
};

int view(const ViewOptions& options) {
    const std::filesystem::path file = native_path(absolute_path(options.file));
    const std::string name = portable_path(file.filename());
    const bool is_live = options.screenshot.empty();
    Game game({.title = name,
               .width = is_live ? 1280 : 1,
               .height = is_live ? 720 : 1,
               .aspect = AspectPolicy::Native,
               .asset_folder = portable_path(file.parent_path()),
               .window = is_live ? WindowKind::Automatic : WindowKind::Headless,
               .hot_reload = is_live});
    game.graphics().set_default_texture_def({.filter = Filter::Nearest});
    const Asset asset = game.assets().load(name);
    const AssetInfo info = game.assets().info(asset);
    if (!info.error.message.empty()) {
        // It has been logged.
        return 1;
    }
    if (info.kind == "model") {
        return view_model(game, name, options.model, options.screenshot);
    }
    if (info.kind != "map" && info.kind != "texture") {
        throw Error({.code = ErrorCode::Unsupported,
                     .message = fmt::format(
                         "it is a {}, and only images, maps and models can be viewed", info.kind),
                     .hint = "karat inspect says what it holds",
                     .file = options.file});
    }
    const Subject subject =
        info.kind == "map" ? show_map(game, asset, options) : show_image(game, asset);
    if (!is_live) {
        write_screenshot(game, subject.bounds, options);
        return 0;
    }
    if (subject.background.a > 0) {
        game.graphics().set_clear_color(subject.background);
    }
    Browser browser(game, subject);
    game.update([&](double seconds) { browser.update(seconds); });
    game.run();
    return 0;
}

} // namespace

void add_view_command(CLI::App& app, int& status) {
    CLI::App* command = app.add_subcommand("view", "Show an image, a map or a model");
    const auto options = std::make_shared<ViewOptions>();
    command->add_option("FILE", options->file, "An image, a map from Tiled, or a glTF or OBJ model")
        ->required()
        ->type_name("");
    command
        ->add_option("--screenshot", options->screenshot,
                     "Write a picture of all of it, and open no window")
        ->type_name("PNG");
    command->add_flag("--no-objects", options->no_objects, "Leave out a map's object layers");
    command->add_option("--yaw", options->model.yaw, "Degrees round a model to look from")
        ->check(CLI::Range(-360.0, 360.0));
    command->add_option("--pitch", options->model.pitch, "Degrees above a model to look from")
        ->check(CLI::Range(-90.0, 90.0));
    command->add_option("--clip", options->model.clip, "The model's animation to play")
        ->type_name("NAME");
    command->add_option("--time", options->model.time, "Seconds into it at which to stand still")
        ->check(CLI::Range(0.0, 1e6));
    command->footer(
        "Drag to pan, or to go round a model, and use the wheel to zoom. F shows all of "
        "it, Space its own size or a model's next animation, and Esc quits.");
    command->callback([options, &status] { status = view(*options); });
}

} // namespace karat::cli
