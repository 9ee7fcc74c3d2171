// Two games in one process. Its argument names a case, and `./dev test c` starts the lobby service.
#include <karat.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define FRAME (1.0 / 60)
#define CHECK(condition) check(condition, #condition, __LINE__)
#define UNTIL(condition, seconds)                                                                  \
    while (!(condition)) {                                                                         \
        CHECK(step(seconds));                                                                      \
    }

typedef struct Hero {
    int32_t player;
    int32_t steps;
} Hero;

// A game in which each player has a hero, who walks.
typedef struct Seat {
    karat_Game game;
    karat_World world;
    karat_Net net;
    karat_Lobbies lobbies;
    karat_ComponentId hero, ask, receipt;
    int32_t last_step;
    uint64_t last_hash;
    bool has_message;
    karat_CallOutcome outcomes[3];
    int outcome_count;
    karat_LobbyEventKind lobby_news[3];
    int news_count;
} Seat;

static Seat ada;
static Seat bob;
static time_t deadline;

static void check(bool holds, const char* code, int line) {
    if (!holds) {
        (void)fprintf(stderr, "line %d: %s\n", line, code);
        (void)karat_report_error();
        abort();
    }
}

static bool step(double seconds) {
    return (bool)(time(NULL) < deadline && karat_game_step_by(ada.game, seconds) &&
                  karat_game_step_by(bob.game, seconds));
}

static karat_Entity hero_of(const Seat* seat, int32_t player) {
    const karat_QueryTerm term = {seat->hero, KARAT_TERM_KIND_READ};
    const karat_QueryRun run =
        karat_query_run_create(seat->world, karat_world_make_query(seat->world, &term, 1));
    karat_Entity found = {0};
    while (karat_query_run_next(run)) {
        const karat_EntityArray entities = karat_query_run_entities(run);
        const Hero* heroes = karat_query_run_column(run, 0).data;
        for (size_t i = 0; i < entities.count; ++i) {
            found = heroes[i].player == player ? entities.data[i] : found;
        }
    }
    karat_query_run_destroy(run);
    return found;
}

static int32_t steps(const Seat* seat, int32_t player) {
    const Hero* hero =
        karat_world_read_component(seat->world, hero_of(seat, player), seat->hero).data;
    CHECK(hero != NULL);
    return hero->steps;
}

static void seat_players(void* user, double dt) {
    (void)dt;
    const Seat* seat = user;
    const karat_ColumnView view = karat_world_read_events(
        seat->world, karat_world_find_component(seat->world, "PlayerEvent"), "");
    const karat_PlayerEvent* events = view.data;
    for (size_t i = 0; i < view.count && events[i].joined; ++i) {
        const karat_Replicated replicated = {.owner = events[i].player};
        const Hero hero = {.player = events[i].player};
        const karat_ComponentData parts[] = {{karat_world_find_component(seat->world, "Replicated"),
                                              {&replicated, sizeof replicated}},
                                             {seat->hero, {&hero, sizeof hero}}};
        karat_world_spawn(seat->world, parts, KARAT_COUNT(parts));
    }
}

static void walk(void* user, double dt) {
    (void)dt;
    const Seat* seat = user;
    for (int32_t player = 0; player < 2 && hero_of(seat, player).id != 0; ++player) {
        Hero* hero =
            karat_world_write_component(seat->world, hero_of(seat, player), seat->hero).data;
        hero->steps +=
            (int32_t)karat_input_action_value(karat_game_input(seat->game), "walk", player);
        if (hero->steps == seat->last_step) {
            karat_net_end_match(seat->net);
        }
    }
}

static void take_news(void* user, double dt) {
    (void)dt;
    Seat* seat = user;
    const karat_NetEventArray events = karat_net_events(seat->net);
    for (size_t i = 0; i < events.count; ++i) {
        const karat_NetEvent* event = &events.data[i];
        if (event->kind == KARAT_NET_EVENT_KIND_ENDED) {
            CHECK(event->reason == KARAT_DISCONNECT_REASON_FINISHED);
            seat->last_hash = karat_world_hash(seat->world);
        }
        seat->has_message |= event->data.count == 2 && memcmp(event->data.data, "\0\xff", 2) == 0;
    }
    karat_free(events.data);
    const karat_LobbyEventArray news = karat_lobbies_events(seat->lobbies);
    for (size_t i = 0; i < news.count && seat->news_count < 3; ++i) {
        seat->lobby_news[seat->news_count++] = news.data[i].kind;
    }
    karat_free(news.data);
}

static void add_system(Seat* seat, const char* name, karat_Stage stage,
                       void (*call)(void* user, double dt)) {
    karat_SystemDef def = karat_system_def_default();
    def.name = name;
    def.stage = stage;
    karat_schedule_add_system(karat_game_schedule(seat->game), &def,
                              (karat_SystemFunction){call, seat, NULL});
}

static karat_ComponentId declare(const Seat* seat, const char* name, const karat_FieldDef* fields,
                                 size_t count, bool presentation) {
    karat_ComponentDef def = karat_component_def_default();
    def.name = name;
    def.fields = (karat_FieldDefArray){fields, count};
    def.presentation = presentation;
    return karat_world_declare(seat->world, &def);
}

static void sit(Seat* seat, const char* name) {
    const karat_GameConfig game_config = karat_game_config_default();
    seat->game = karat_game_create(&game_config);
    seat->world = karat_game_world(seat->game);
    seat->net = karat_game_net(seat->game);
    seat->lobbies = karat_game_lobbies(seat->game);
    seat->last_step = -1;
    karat_TransportConfig transports = karat_transport_config_default();
    transports.webrtc = false;
    karat_NetConfig config = karat_net_config_default();
    config.player_name = name;
    config.transports = &transports;
    karat_net_configure(seat->net, &config);
    karat_input_add_action(karat_game_input(seat->game), "walk");
    const karat_FieldDef fields[] = {{.name = "player", .type = KARAT_FIELD_TYPE_I32},
                                     {.name = "steps", .type = KARAT_FIELD_TYPE_I32},
                                     {.name = "hero", .type = KARAT_FIELD_TYPE_ENTITY}};
    seat->hero = declare(seat, "Hero", fields, 2, false);
    seat->ask = declare(seat, "Ask", &fields[2], 1, true);
    seat->receipt = declare(seat, "Receipt", fields, 1, true);
    karat_net_replicate(seat->net, "Hero", NULL);
    add_system(seat, "seats", KARAT_STAGE_TICK, seat_players);
    add_system(seat, "walk", KARAT_STAGE_TICK, walk);
    add_system(seat, "news", KARAT_STAGE_UPDATE, take_news);
}

// Bob then starts to walk.
static void play(karat_NetMode mode, const char* address) {
    karat_LinkConditions conditions = karat_link_conditions_default();
    conditions.latency_ms = 60;
    conditions.loss = 0.05;
    karat_net_set_conditions(ada.net, &conditions);
    karat_net_set_conditions(bob.net, &conditions);
    karat_MatchDef def = karat_match_def_default();
    def.mode = mode;
    def.listen = (karat_TextArray){&address, 1};
    def.start_with = 2;
    CHECK(karat_net_host(ada.net, &def));
    const karat_TextArray addresses = karat_net_addresses(ada.net);
    karat_net_join(bob.net, addresses.data[0], NULL);
    karat_free((const void*)addresses.data);
    UNTIL(hero_of(&ada, 1).id != 0 && hero_of(&bob, 0).id != 0 && hero_of(&bob, 1).id != 0, FRAME);
    karat_InputEvent event = karat_input_event_default();
    event.kind = KARAT_INPUT_EVENT_KIND_ACTION;
    event.name = "walk";
    event.value = 1;
    karat_input_inject(karat_game_input(bob.game), &event);
}

static void rollback(void) {
    ada.last_step = bob.last_step = 30;
    play(KARAT_NET_MODE_ROLLBACK, "udp://127.0.0.1:0");
    const karat_NetPlayerArray players = karat_net_players(ada.net);
    CHECK(players.count == 2 && strcmp(players.data[1].name, "Bob") == 0);
    CHECK(strcmp(players.data[1].transport, "udp") == 0);
    karat_free(players.data);
    UNTIL(ada.last_hash != 0 && bob.last_hash != 0, FRAME);
    CHECK(ada.last_hash == bob.last_hash && steps(&ada, 0) == 0);
    const karat_NetStats* stats = karat_net_stats(ada.net);
    CHECK(stats->rollbacks > 0);
    karat_free(stats);
}

static void replication(void) {
    karat_net_predict(ada.net, "walk");
    karat_net_predict(bob.net, "walk");
    play(KARAT_NET_MODE_CLIENT_SERVER, "memory://c");
    CHECK(karat_replicated_default().owner == KARAT_NO_PLAYER);
    UNTIL(steps(&bob, 1) > 0, FRAME);
    CHECK(steps(&ada, 1) == 0);
    karat_net_send_message(ada.net, KARAT_OTHER_PLAYERS, "\0\xff", 2, KARAT_NET_CHANNEL_RELIABLE);
    UNTIL(steps(&ada, 1) > 0 && bob.has_message, FRAME);
}

static void answer(void* user, int32_t player) {
    const Seat* seat = user;
    if (bob.outcome_count == 2) {
        karat_world_despawn(seat->world, (karat_Entity){0});
    }
    karat_world_set_resource(seat->world,
                             (karat_ComponentData){seat->receipt, {&player, sizeof player}});
}

static void note(void* user, int32_t player, karat_CallOutcome outcome) {
    Seat* seat = user;
    CHECK(player == 0 && seat->outcome_count < 3);
    seat->outcomes[seat->outcome_count++] = outcome;
}

static void ask_about(int32_t player) {
    const karat_Entity hero = hero_of(&bob, player);
    karat_world_set_resource(bob.world, (karat_ComponentData){bob.ask, {&hero, sizeof hero}});
    karat_net_call_player(bob.net, 0, "Ask", (karat_CallListener){note, &bob, NULL}, 5);
}

static void calls(void) {
    karat_CallDef def = karat_call_def_default();
    def.callers = KARAT_CALLERS_OWNER;
    def.reply = "Receipt";
    karat_net_on_call(ada.net, "Ask", &def, (karat_CallHandler){answer, &ada, NULL});
    karat_net_on_call(bob.net, "Ask", &def, (karat_CallHandler){NULL, NULL, NULL});
    play(KARAT_NET_MODE_CLIENT_SERVER, "memory://c");
    ask_about(1);
    ask_about(0);
    UNTIL(bob.outcome_count == 2, FRAME);
    CHECK(bob.outcomes[0] == KARAT_CALL_OUTCOME_ANSWERED);
    CHECK(bob.outcomes[1] == KARAT_CALL_OUTCOME_REFUSED);
    CHECK(*(const int32_t*)karat_world_read_resource(bob.world, bob.receipt).data == 1);
    ask_about(1);
    while (step(FRAME)) {
        CHECK(bob.outcome_count == 2);
    }
    CHECK(karat_last_error() != NULL && karat_last_error()->code == KARAT_ERROR_CODE_STALE_HANDLE);
    karat_clear_error();
}

static void follow_the_other(void* user, int32_t due) {
    const karat_Net net = ((const Seat*)user)->net;
    for (; due > 0; --due) {
        const karat_Bytes input = karat_net_take_input(net);
        karat_net_send_message(net, KARAT_OTHER_PLAYERS, input.data, input.count,
                               KARAT_NET_CHANNEL_RELIABLE);
        karat_free(input.data);
    }
    const karat_NetEventArray events = karat_net_events(net);
    for (size_t i = 0; i < events.count; ++i) {
        const karat_NetEvent* event = &events.data[i];
        if (event->kind == KARAT_NET_EVENT_KIND_MESSAGE) {
            karat_net_give_input(net, event->player, event->data.data, event->data.count);
            karat_net_run_tick(net, false);
        }
    }
    karat_free(events.data);
}

static void strategy(void) {
    karat_net_set_strategy(ada.net, (karat_NetStrategy){follow_the_other, &ada, NULL});
    karat_net_set_strategy(bob.net, (karat_NetStrategy){follow_the_other, &bob, NULL});
    play(KARAT_NET_MODE_CUSTOM, "memory://c");
    UNTIL(steps(&ada, 1) >= 10, FRAME);
    CHECK(steps(&bob, 1) == 0);
}

static void lobbies(void) {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): nothing changes the environment.
    const char* service = getenv("LOBBY_SERVICE");
    karat_lobbies_connect(ada.lobbies, service, "Ada");
    karat_lobbies_connect(bob.lobbies, service, "Bob");
    const karat_LobbyTag tag = {"map", "cave"};
    karat_LobbyDef def = karat_lobby_def_default();
    def.name = "Café";
    def.tags = (karat_LobbyTagArray){&tag, 1};
    karat_lobbies_create_lobby(ada.lobbies, &def);
    // The games' clocks stand still, so that nothing times out however slow the service is.
    UNTIL(karat_lobbies_is_owner(ada.lobbies), 0);
    karat_lobbies_search(bob.lobbies, NULL);
    UNTIL(bob.news_count == 2, 0);
    const karat_LobbyArray found = karat_lobbies_found(bob.lobbies);
    CHECK(found.count == 1 && found.data[0].tags.count == 1);
    CHECK(strcmp(found.data[0].tags.data[0].value, "cave") == 0);
    karat_lobbies_join(bob.lobbies, found.data[0].id);
    karat_free(found.data);
    UNTIL(bob.news_count == 3, 0);
    CHECK(bob.lobby_news[1] == KARAT_LOBBY_EVENT_KIND_LISTED);
    CHECK(bob.lobby_news[2] == KARAT_LOBBY_EVENT_KIND_ENTERED);
    const karat_Lobby* current = karat_lobbies_current(bob.lobbies);
    CHECK(strcmp(current->name, "Café") == 0 && strcmp(current->tags.data[0].key, "map") == 0);
    karat_free(current);
    const karat_LobbyMemberArray members = karat_lobbies_members(bob.lobbies);
    CHECK(members.count == 2 && members.data[0].is_owner && members.data[1].is_local);
    CHECK(strcmp(members.data[1].name, "Bob") == 0);
    karat_free(members.data);
}

int main(int count, char** arguments) {
    const struct {
        const char* name;
        void (*run)(void);
    } cases[] = {{"rollback", rollback},
                 {"replication", replication},
                 {"calls", calls},
                 {"strategy", strategy},
                 {"lobbies", lobbies}};
    deadline = time(NULL) + 60;
    for (size_t i = 0; count == 2 && i < KARAT_COUNT(cases); ++i) {
        if (strcmp(cases[i].name, arguments[1]) == 0) {
            sit(&ada, "Ada");
            sit(&bob, "Bob");
            cases[i].run();
            karat_game_destroy(bob.game);
            karat_game_destroy(ada.game);
            return karat_report_error();
        }
    }
    return EXIT_FAILURE;
}
