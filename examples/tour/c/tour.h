// What every part needs: the game, the components that prefabs name, and short ways to reach them.
#pragma once

#include <karat.h>

#define SCREEN_WIDTH 384
#define SCREEN_HEIGHT 216

// A resource that lasts from the title to the ending.
typedef struct Journey {
    karat_Entity level;
    karat_Entity hero;
    int32_t gems;
    int32_t all_gems;
    int32_t tumbles;
    int32_t ticks;
} Journey;

typedef struct Level {
    karat_Entity camera;
    karat_Asset music;
    karat_String next; // The prefab of the level that follows in the whole game.
} Level;

enum HeroState { Playing, Hurt, Cheering };

typedef struct Hero {
    uint8_t state;
    int32_t state_ticks;
    karat_Entity look; // The child with the sprite, which is squashed while the collider is not.
    karat_Vec2 checkpoint;
    int32_t jump_wish; // Ticks for which a press of jump still counts.
    bool jumping;      // Whether letting go of jump cuts the rise short.
} Hero;

enum TouchKind { Gem, Lantern, Goal, Spring, Enemy, Hazard };

// What a sensor does to the hero.
typedef struct Touch {
    uint8_t kind;
    karat_Asset sound;
    karat_Asset effect;
} Touch;

// Walks along the ground, and turns at walls and edges.
typedef struct Patrol {
    double speed; // Pixels a second.
} Patrol;

typedef struct Tour {
    karat_Game game;
    karat_World world;
    karat_Input input;
    karat_Audio audio;
    karat_Scenes scenes;
    karat_Ui ui;
    karat_Config tuning;
    struct {
        karat_ComponentId transform, sprite, character, collider, emitter, clip_player;
        karat_ComponentId journey, level, hero, touch, patrol;
    } id;
    struct {
        karat_Asset hero, gem, dust, jump, land, hurt, music;
    } assets;
    Journey* journey;
} Tour;

// These two give null after an error, so they are for components that the entity is known to have.
static inline const void* read_part(const Tour* tour, karat_Entity entity, karat_ComponentId id) {
    return karat_world_read_component(tour->world, entity, id).data;
}

static inline void* write_part(const Tour* tour, karat_Entity entity, karat_ComponentId id) {
    return karat_world_write_component(tour->world, entity, id).data;
}

static inline karat_Vec2 position_of(const Tour* tour, karat_Entity entity) {
    return karat_world_world_transform_2d(tour->world, entity).position;
}

typedef struct ClockText {
    char text[16]; // Such as "1:05".
} ClockText;

ClockText clock_text(int32_t ticks);
void travel(const Tour* tour, const char* scene, const char* argument);
void define_scene(const Tour* tour, const char* name, const char* file);
void on_moment(Tour* tour, const char* scene, karat_SceneMoment moment,
               void (*call)(void* tour, karat_TextView argument));
void play_music(const Tour* tour, karat_Asset music);

void move_player(void* user, double dt);
void define_level(Tour* tour);
void define_menus(Tour* tour);
