// The scene in which the game is played. Its argument is the prefab of a level.
#include "tour.h"

#include <math.h>
#include <stdio.h>

#define CHEER_TICKS 150
#define SHAKE_TICKS 16
#define GROUND_LAYER 1

// Moves the camera a fraction of the way to a point ahead of the hero. Small jumps do not lift it.
static void follow(const Tour* tour, double fraction) {
    const Journey* journey = tour->journey;
    const Level* level = read_part(tour, journey->level, tour->id.level);
    const Hero* hero = read_part(tour, journey->hero, tour->id.hero);
    const karat_Character2D* body = read_part(tour, journey->hero, tour->id.character);
    const karat_Transform2D* place = read_part(tour, journey->hero, tour->id.transform);
    karat_Transform2D* eye = write_part(tour, level->camera, tour->id.transform);
    const double hero_y = place->y;
    double x = eye->x;
    double y = eye->y;
    if (hero->state == Hurt) {
        x += fmax(SHAKE_TICKS - hero->state_ticks, 0) * ((hero->state_ticks % 4) - 1.5) / 8;
    } else {
        const double height =
            body->on_floor ? hero_y - 28 : karat_math_clamp(y, hero_y - 40, hero_y + 20);
        x = karat_math_lerp(x, place->x + (body->velocity.x * 0.45), fraction);
        y = fmax(karat_math_lerp(y, height, fraction), hero_y - 64);
    }
    const karat_MapInfo* map =
        karat_tile_maps_info(karat_game_tile_maps(tour->game), journey->level);
    const double right = (map->grid.width * map->grid.tile_width) - (SCREEN_WIDTH / 2.0);
    const double bottom = (map->grid.height * map->grid.tile_height) - (SCREEN_HEIGHT / 2.0);
    karat_free(map);
    eye->x = (float)karat_math_clamp(x, SCREEN_WIDTH / 2.0, right);
    eye->y = (float)fmin(y, bottom);
}

static void spawn_level(void* user, karat_TextView argument) {
    const Tour* tour = user;
    Journey* journey = tour->journey;
    char prefab[256];
    (void)snprintf(prefab, sizeof prefab, "%.*s", (int)argument.count, argument.data);
    const karat_SceneFiles files = karat_game_scene_files(tour->game);
    journey->level = karat_scene_files_spawn(files, prefab, NULL);
    const karat_SpawnedEntityArray spawned =
        karat_scene_files_spawn_objects(files, journey->level, "prefabs");
    for (size_t i = 0; i < spawned.count; ++i) {
        const karat_Entity thing = spawned.data[i].entity;
        if (karat_world_has_component(tour->world, thing, tour->id.hero)) {
            journey->hero = thing;
            Hero* hero = write_part(tour, thing, tour->id.hero);
            hero->checkpoint = position_of(tour, thing);
        } else if (karat_world_has_component(tour->world, thing, tour->id.touch)) {
            const Touch* touch = read_part(tour, thing, tour->id.touch);
            journey->all_gems += touch->kind == Gem;
        }
    }
    karat_free(spawned.data);
    // If the level has no hero, this makes an error of that, which ends the game.
    if (read_part(tour, journey->hero, tour->id.hero) != NULL) {
        follow(tour, 1);
    }
}

static void show_level(void* user, karat_TextView argument) {
    (void)argument;
    const Tour* tour = user;
    const Level* level = read_part(tour, tour->journey->level, tour->id.level);
    play_music(tour, level->music);
}

static void patrol(void* user, double dt) {
    const Tour* tour = user;
    const karat_QueryTerm terms[] = {{tour->id.transform, KARAT_TERM_KIND_WRITE},
                                     {tour->id.sprite, KARAT_TERM_KIND_WRITE},
                                     {tour->id.patrol, KARAT_TERM_KIND_WRITE},
                                     {tour->id.touch, KARAT_TERM_KIND_WITH}};
    const karat_Physics2D physics = karat_game_physics_2d(tour->game);
    karat_PhysicsFilter ground = karat_physics_filter_default();
    ground.mask = GROUND_LAYER;
    const karat_QueryRun run = karat_query_run_create(
        tour->world, karat_world_make_query(tour->world, terms, KARAT_COUNT(terms)));
    while (karat_query_run_next(run)) {
        const size_t count = karat_query_run_entities(run).count;
        karat_Transform2D* places = karat_query_run_column(run, 0).data;
        karat_Sprite* sprites = karat_query_run_column(run, 1).data;
        Patrol* walks = karat_query_run_column(run, 2).data;
        for (size_t i = 0; i < count; ++i) {
            // The ray finds nothing over an edge, or from inside a wall.
            const karat_Vec2 ahead = {places[i].x + (walks[i].speed < 0 ? -9.0F : 9.0F),
                                      places[i].y};
            const karat_Vec2 below = {ahead.x, ahead.y + 10};
            if (!karat_physics_2d_cast_ray(physics, ahead, below, &ground).found) {
                walks[i].speed = -walks[i].speed;
            }
            places[i].x = (float)(places[i].x + (walks[i].speed * dt));
            sprites[i].flip_x = walks[i].speed < 0;
        }
    }
    karat_query_run_destroy(run);
}

static void move_camera(void* user, double dt) {
    (void)dt;
    follow(user, 0.07);
}

static void progress(void* user, double dt) {
    (void)dt;
    const Tour* tour = user;
    const Hero* hero = read_part(tour, tour->journey->hero, tour->id.hero);
    if (hero->state != Cheering) {
        ++tour->journey->ticks;
    }
    if (hero->state == Cheering && hero->state_ticks == CHEER_TICKS) {
        travel(tour, "ending", "");
    } else if (karat_input_action_pressed(tour->input, "pause", 0)) {
        karat_SceneChange pause = karat_scene_change_default();
        pause.argument = "Paused";
        karat_scenes_push(tour->scenes, "options", &pause);
    }
}

static void draw_tally(void* user, double dt) {
    (void)dt;
    const Tour* tour = user;
    const karat_Draw draw = karat_game_draw(tour->game);
    karat_draw_set_space(draw, KARAT_SPACE_SCREEN);
    karat_Transform2D corner = karat_transform_2d_default();
    corner.x = 13;
    corner.y = 13;
    karat_draw_sprite(draw, karat_sheets_sprite(karat_game_sheets(tour->game), tour->assets.gem, 0),
                      corner);

    char gems[32];
    (void)snprintf(gems, sizeof gems, "%d / %d", tour->journey->gems, tour->journey->all_gems);
    const ClockText clock = clock_text(tour->journey->ticks);
    karat_TextStyle style = karat_text_style_default();
    style.size = 9;
    karat_draw_text(draw, gems, (karat_Vec2){23, 8}, &style);
    style.align = KARAT_TEXT_ALIGN_RIGHT;
    karat_draw_text(draw, clock.text, (karat_Vec2){SCREEN_WIDTH - 8, 8}, &style);
}

static void add_system(Tour* tour, const char* name, karat_Stage stage,
                       void (*call)(void* tour, double dt)) {
    karat_SystemDef system = karat_system_def_default();
    system.name = name;
    system.stage = stage;
    system.scene = "level";
    karat_schedule_add_system(karat_game_schedule(tour->game), &system,
                              (karat_SystemFunction){.call = call, .user = tour});
}

void define_level(Tour* tour) {
    define_scene(tour, "level", "");
    on_moment(tour, "level", KARAT_SCENE_MOMENT_ENTER, spawn_level);
    on_moment(tour, "level", KARAT_SCENE_MOMENT_SHOW, show_level);
    add_system(tour, "hero", KARAT_STAGE_TICK, move_player);
    add_system(tour, "patrol", KARAT_STAGE_TICK, patrol);
    add_system(tour, "camera", KARAT_STAGE_TICK, move_camera);
    add_system(tour, "progress", KARAT_STAGE_TICK, progress);
    add_system(tour, "tally", KARAT_STAGE_DRAW, draw_tally);
}
