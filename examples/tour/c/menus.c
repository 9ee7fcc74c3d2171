// The title, the options and the ending.
#include "tour.h"

#include <stdio.h>

typedef void (*Listener)(void* tour, karat_UiEvent event);

static const karat_Widget top_level = {0};

static void listen_to(Tour* tour, karat_Widget widget, karat_UiEventKind kind, Listener call) {
    karat_ui_on(tour->ui, widget, kind, (karat_UiCallback){.call = call, .user = tour});
}

static karat_Widget add_text(const Tour* tour, karat_Widget menu, karat_WidgetKind kind,
                             const char* text, const char* style) {
    karat_WidgetDef def = karat_widget_def_default();
    def.text = text;
    def.style = style;
    return karat_ui_add(tour->ui, menu, kind, &def);
}

static void add_button(Tour* tour, karat_Widget menu, const char* text, Listener on_click) {
    const karat_Widget button = add_text(tour, menu, KARAT_WIDGET_KIND_BUTTON, text, "");
    listen_to(tour, button, KARAT_UI_EVENT_KIND_CLICK, on_click);
}

static karat_Layout column_at(karat_Anchor anchor) {
    karat_Layout layout = karat_layout_default();
    layout.direction = KARAT_FLEX_DIRECTION_COLUMN;
    layout.anchor = anchor;
    return layout;
}

static void start_playing(void* user, karat_UiEvent event) {
    (void)event;
    travel(user, "level", "vale/level.prefab.json");
}

static void quit(void* user, karat_UiEvent event) {
    (void)event;
    karat_game_quit(((const Tour*)user)->game);
}

static void resume(void* user, karat_UiEvent event) {
    (void)event;
    karat_scenes_pop(((const Tour*)user)->scenes, NULL);
}

static void set_volume(void* user, karat_UiEvent event) {
    const Tour* tour = user;
    karat_audio_set_channel_volume(tour->audio, KARAT_AUDIO_CHANNEL_MUSIC, event.value, 0);
}

static void go_to_title(void* user, karat_UiEvent event) {
    (void)event;
    karat_SceneChange fade = karat_scene_change_default();
    fade.transition = "fade";
    karat_scenes_go_to(((const Tour*)user)->scenes, "title", &fade);
}

static void start_again(void* user, karat_TextView argument) {
    (void)argument;
    const Tour* tour = user;
    *tour->journey = (Journey){0};
}

static void show_title(void* user, karat_TextView argument) {
    (void)argument;
    Tour* tour = user;
    play_music(tour, tour->assets.music);

    karat_Layout at_the_top = karat_layout_default();
    at_the_top.anchor = KARAT_ANCHOR_TOP;
    at_the_top.y = karat_pixels(14);
    karat_WidgetDef image = karat_widget_def_default();
    image.layout = &at_the_top;
    image.texture = karat_game_load_texture(tour->game, "ui/title.png", NULL);
    karat_ui_add(tour->ui, top_level, KARAT_WIDGET_KIND_IMAGE, &image);

    karat_Layout column = column_at(KARAT_ANCHOR_CENTER);
    column.y = karat_pixels(30);
    column.width = karat_pixels(72);
    column.gap = karat_pixels(3);
    karat_WidgetDef box = karat_widget_def_default();
    box.layout = &column;
    box.menu = true;
    const karat_Widget menu = karat_ui_add(tour->ui, top_level, KARAT_WIDGET_KIND_BOX, &box);
    add_button(tour, menu, "Play", start_playing);
    add_button(tour, menu, "Quit", quit);
}

static void show_options(void* user, karat_TextView argument) {
    Tour* tour = user;
    karat_Layout column = column_at(KARAT_ANCHOR_CENTER);
    column.width = karat_pixels(140);
    karat_WidgetDef panel = karat_widget_def_default();
    panel.layout = &column;
    panel.modal = true;
    const karat_Widget menu = karat_ui_add(tour->ui, top_level, KARAT_WIDGET_KIND_PANEL, &panel);
    listen_to(tour, menu, KARAT_UI_EVENT_KIND_BACK, resume);

    char heading[64];
    (void)snprintf(heading, sizeof heading, "%.*s", (int)argument.count, argument.data);
    add_text(tour, menu, KARAT_WIDGET_KIND_LABEL, heading, "title");
    add_button(tour, menu, "Resume", resume);
    add_text(tour, menu, KARAT_WIDGET_KIND_LABEL, "Music", "");
    karat_WidgetDef volume = karat_widget_def_default();
    volume.value = karat_audio_channel_volume(tour->audio, KARAT_AUDIO_CHANNEL_MUSIC);
    volume.step = 0.1F;
    const karat_Widget slider = karat_ui_add(tour->ui, menu, KARAT_WIDGET_KIND_SLIDER, &volume);
    listen_to(tour, slider, KARAT_UI_EVENT_KIND_CHANGE, set_volume);
}

static void show_ending(void* user, karat_TextView argument) {
    (void)argument;
    Tour* tour = user;
    const Journey* journey = tour->journey;
    const ClockText clock = clock_text(journey->ticks);
    char tally[96];
    (void)snprintf(tally, sizeof tally, "Gems: %d of %d, Tumbles: %d, Time: %s", journey->gems,
                   journey->all_gems, journey->tumbles, clock.text);
    char line[128];
    (void)snprintf(line, sizeof line, "the end: %s", tally);
    karat_log_info(karat_game_log(tour->game), line);

    karat_Layout column = column_at(KARAT_ANCHOR_TOP);
    column.y = karat_pixels(20);
    karat_WidgetDef panel = karat_widget_def_default();
    panel.layout = &column;
    panel.menu = true;
    const karat_Widget menu = karat_ui_add(tour->ui, top_level, KARAT_WIDGET_KIND_PANEL, &panel);
    add_text(tour, menu, KARAT_WIDGET_KIND_LABEL, "The vale is lit!", "title");
    add_text(tour, menu, KARAT_WIDGET_KIND_LABEL, tally, "muted");
    add_button(tour, menu, "Thank you for playing", go_to_title);
}

void define_menus(Tour* tour) {
    define_scene(tour, "title", "title.scene.json");
    on_moment(tour, "title", KARAT_SCENE_MOMENT_ENTER, start_again);
    on_moment(tour, "title", KARAT_SCENE_MOMENT_SHOW, show_title);
    define_scene(tour, "options", "");
    on_moment(tour, "options", KARAT_SCENE_MOMENT_SHOW, show_options);
    define_scene(tour, "ending", "title.scene.json");
    on_moment(tour, "ending", KARAT_SCENE_MOMENT_SHOW, show_ending);
}
