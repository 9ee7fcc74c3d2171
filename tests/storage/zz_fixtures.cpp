namespace karat::test {
TEST(Zz, Fixtures) {
    Studio studio;
    build_scene(studio.world);
    const std::string to = absolute_path("tests/storage/version-1");
    studio.scenes.write(studio.world, to + "/all.scene.json", {.resources = {"Health"}});
    studio.scenes.write(studio.world, to + "/all.scene", {.resources = {"Health"}});
    write_file(to + "/arena.save", arena_save(40));
}
TEST(Zz, Speed) {
    Studio studio;
    write_guard(studio);
    studio.scenes.spawn("guard.prefab.json");
    Stopwatch w;
    for (int i = 0; i < 10000; ++i) {
        studio.scenes.spawn("guard.prefab.json");
    }
    fmt::println("spawn {} us", w.restart() * 100);
    World a, b;
    a.spawn_many(100000, Transform2D{.x = 1.5}, Sprite{});
    w.restart();
    auto bytes = world_to_bytes(a);
    fmt::println("save {} ms {}", w.restart() * 1000, bytes.size());
    world_from_bytes(b, bytes);
    fmt::println("load {} ms", w.restart() * 1000);
    studio.scenes.write(a, "x.scene");
    studio.scenes.write(a, "x.scene.json");
    fmt::println("{} {}", studio.registry.files.read("x.scene").size(),
                 studio.registry.files.read("x.scene.json").size());
}
} // namespace karat::test
