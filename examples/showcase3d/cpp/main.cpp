// The fox's shrine: gather the crystals, and carry them up to the altar. It is a tour of 3D.
#include "showcase.hpp"

#include <string>

using namespace karat;

namespace {

std::string describe(Vec3 position) {
    return std::to_string(position.x) + " " + std::to_string(position.y) + " " +
           std::to_string(position.z);
}

} // namespace

int main() {
    return report_errors([] {
        Game game({.title = "The fox's shrine",
                   .width = screen_width,
                   .height = screen_height,
                   .asset_folder = ASSET_FOLDER});
        const Entity island = add_island(game);
        const Entity camera = add_camera(game);
        const Entity fox = add_fox(game, island, camera);
        const Entity shrine = add_shrine(game, island, fox);
        add_fires(game, island, shrine);
        add_interface(game, shrine);
        game.add_plugin(
            {.name = "farewell"}, [] {},
            [&] {
                World& world = game.world();
                game.log().info("fox at " + describe(position_of(world, fox)));
                game.log().info("camera at " + describe(position_of(world, camera)));
                for (const Entity crate : nodes_of(game, island, "Crate")) {
                    game.log().info("crate at " + describe(position_of(world, crate)));
                }
            });
        game.run();
    });
}
