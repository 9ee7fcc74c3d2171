#include "meadow.hpp"

#include <cstring>
#include <string>

using namespace karat;

namespace {

constexpr Vec2 middle{island_size / 2.0F, island_size / 2.0F};
constexpr Vec2 feet{0.5, 1};
constexpr float walking_speed = 80; // Pixels a second.
constexpr float reach = 10;

/// Whether dry land leads straight there from the middle.
bool is_reachable(Vec2 point, std::uint64_t seed) {
    constexpr int steps = 100;
    for (int step = 0; step < steps; ++step) {
        if (land_height(math::lerp2(middle, point, static_cast<float>(step) / steps), seed) <
            0.03) {
            return false;
        }
    }
    return true;
}

Transform2D somewhere_grassy(World& world, std::uint64_t seed) {
    Vec2 point;
    do {
        point = {static_cast<float>(world.random().integer(0, island_size)),
                 static_cast<float>(world.random().integer(0, island_size))};
    } while (land_height(point, seed) < 0.1 || math::distance(point, middle) < 2 * reach ||
             !is_reachable(point, seed));
    return {point.x, point.y};
}

Sprite shadow(const Art& art, float width) {
    return {.texture = art.spot,
            .size = {width, width / 2.5F},
            .tint = rgb(0x7088B0),
            .layer = Shadows,
            .blend = BlendMode::Multiply};
}

/// Puts copies of an entity, with its children, all over the island.
void scatter(Game& game, EntityRef original, int count) {
    for (int i = 0; i < count; ++i) {
        original.clone().add(somewhere_grassy(game.world(), game.config().seed));
    }
    original.despawn();
}

void plant(Game& game, const Art& art) {
    game.spawn(Transform2D{}, Sprite{.texture = art.ground, .origin = {}, .layer = Ground});
    const EntityRef tree =
        game.spawn(Transform2D{}, Sprite{.texture = art.tree, .origin = feet, .layer = Things});
    game.spawn(Transform2D{}, shadow(art, 36)).set_parent(tree);
    scatter(game, tree, 130);

    for (const auto& [kind, texture] :
         {std::pair("berry", art.berry), {"mushroom", art.mushroom}, {"daisy", art.daisy}}) {
        const EntityRef find =
            game.spawn(Transform2D{}, Find{game.world().values().string(kind)},
                       Sprite{.texture = texture, .origin = feet, .layer = Things});
        game.spawn(Transform2D{.y = -3}, Sprite{.texture = art.spot,
                                                .size = {22, 22},
                                                .tint = rgb(0x504820),
                                                .layer = Lights,
                                                .blend = BlendMode::Add})
            .set_parent(find);
        scatter(game, find, 12);
    }
}

Cast add_walker(Game& game, const Art& art) {
    const Entity walker =
        game.spawn(Transform2D{middle.x, middle.y}, Walker{},
                   Sprite{.texture = art.walker, .origin = feet, .layer = Things});
    game.spawn(Transform2D{}, shadow(art, 16)).set_parent(walker);
    const EntityRef camera = game.spawn(Transform2D{}, Camera2D{.zoom = 2});
    camera.set_parent(walker);
    const Rect corner{portrait.x / screen_width, portrait.y / screen_height,
                      portrait.width / screen_width, portrait.height / screen_height};
    game.spawn(Transform2D{.y = -6}, Camera2D{.zoom = 4, .viewport = corner, .order = 1})
        .set_parent(walker);
    game.spawn(Transform2D{middle.x, middle.y},
               Camera2D{.zoom = 96.0F / island_size, .target = art.map, .max_layer = Things});
    return {walker, camera};
}

void obey_interface(Game& game, Walker& walker) {
    for (const auto& [name, data] : game.input().commands()) {
        if (name == "name") {
            walker.name = game.world().values().string(
                {reinterpret_cast<const char*>(data.data()), data.size()});
        } else if (name == "walk" && data.size() == sizeof(Vec2)) {
            std::memcpy(&walker.goal, data.data(), sizeof(Vec2));
            walker.has_goal = true;
        }
    }
}

void walk(Game& game, EntityRef entity, float dt) {
    auto& walker = entity.get<Walker>();
    auto& place = entity.get<Transform2D>();
    const Vec2 position{place.x, place.y};
    Vec2 direction{game.input().action_value("east"), game.input().action_value("south")};
    if (direction != Vec2{} || math::distance(position, walker.goal) < 2) {
        walker.has_goal = false;
    }
    direction = walker.has_goal ? walker.goal - position : direction;
    if (math::length(direction) > 1) {
        direction = math::normalize(direction);
    }
    const Vec2 next = position + direction * (walking_speed * dt);
    const bool moves =
        walker.name != String{} && next != position && land_height(next, game.config().seed) > 0;
    auto& sprite = entity.get<Sprite>();
    sprite.source = {moves && game.world().tick() % 16 < 8 ? 10.0F : 0, 0, 10, 12};
    if (moves) {
        place = {next.x, next.y};
        sprite.flip_x = direction.x < 0;
    }
}

void gather(Game& game, Walker& walker, Vec2 position) {
    Values& values = game.world().values();
    game.query<const Transform2D, const Find>().each(
        [&](Entity entity, const Transform2D& place, const Find& find) {
            if (math::distance({place.x, place.y}, position) > reach) {
                return;
            }
            const int count = values.get(walker.basket, find.kind).value_or(0) + 1;
            walker.basket = values.set(walker.basket, find.kind, count);
            walker.latest = values.push(walker.latest, find.kind);
            if (values.items(walker.latest).size() > 3) {
                walker.latest = values.erase(walker.latest, 0);
            }
            game.world().despawn(entity);
            game.log().info(std::string(values.text(walker.name)) + " found " +
                            std::string(values.text(find.kind)) + " " + std::to_string(count));
        });
}

/// The wheel zooms, and dragging with the right button looks around.
void aim(const Input& input, EntityRef camera) {
    float& zoom = camera.get<Camera2D>().zoom;
    zoom = static_cast<float>(math::clamp(zoom + input.mouse_wheel().y, 1, 4));
    auto& place = camera.get<Transform2D>();
    const Vec2 offset = input.mouse_down(MouseButton::Right)
                            ? Vec2{place.x, place.y} + input.mouse_delta() / zoom
                            : Vec2{place.x, place.y} * 0.8F;
    place = {offset.x, offset.y};
}

} // namespace

void add_rules(Game& game, const Art& art) {
    Input& input = game.input();
    input.bind_key("east", Key::Left, -1);
    input.bind_key("east", Key::Right, 1);
    input.bind_gamepad_axis("east", GamepadAxis::LeftX);
    input.bind_key("south", Key::Up, -1);
    input.bind_key("south", Key::Down, 1);
    input.bind_gamepad_axis("south", GamepadAxis::LeftY);

    game.graphics().set_clear_color(rgb(0x2F74B5));
    game.graphics().set_y_sort(Things, true);
    plant(game, art);
    const Cast cast = game.world().set_resource(add_walker(game, art));

    game.fixed_update([&game, cast](double dt) {
        const EntityRef walker = game.world()[cast.walker];
        obey_interface(game, walker.get<Walker>());
        walk(game, walker, static_cast<float>(dt));
        const Transform2D place = walker.read<Transform2D>();
        gather(game, walker.get<Walker>(), {place.x, place.y});
        aim(game.input(), game.world()[cast.camera]);
    });
}
