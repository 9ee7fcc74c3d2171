#include <karat/schedule.hpp>

#include "core/fail.hpp"
#include "core/zones.hpp"
#include "ecs/stage_plan.hpp"
#include "ecs/system_list.hpp"
#include "ecs/timers.hpp"
#include "ecs/world_impl.hpp"
#include "ecs/write_watch.hpp"

#include <array>
#include <optional>
#include <utility>

namespace karat {

namespace {

struct StagePlan {
    std::vector<Step> steps;
    /// Of the list that it was made from.
    std::uint64_t version = 0;
};

} // namespace

struct Schedule::Impl {
    World& world;
    World::Impl& state;
    Jobs& jobs;
    SystemList list;
    std::array<StagePlan, stage_count> plans;
    std::optional<WriteWatch> watch;
    bool running = false;

    void call(System& system, double dt) const noexcept {
        if (system.sits_out() ||
            (state.ticks_run && state.in_tick && !state.ticks_run(system.def))) {
            return;
        }
        try {
            const Zone zone(state.zones, system.def.name, ZoneKind::System);
            system.function(dt);
        } catch (...) {
            system.failure = std::current_exception();
        }
    }

    void call_on_this_thread(System& system, double dt) const noexcept {
        System* outer = World::Impl::enter_parallel_system(&system);
        call(system, dt);
        World::Impl::enter_parallel_system(outer);
    }

    void run_waves(const Step& step, double dt) {
        state.in_parallel = true;
        for (const Wave& wave : step.waves) {
            const auto run_one = [&](std::size_t index) {
                call_on_this_thread(*wave.anywhere[index], dt);
            };
            jobs.parallel_for(wave.anywhere.size(), std::cref(run_one));
            for (System* system : wave.on_main_thread) {
                call_on_this_thread(*system, dt);
            }
        }
        state.end_parallel();
        for (const auto& system : step.systems) {
            system->commands.flush(state.structure());
        }
    }

    void run_alone(System& system, double dt) {
        state.exclusive_system = &system;
        call_on_this_thread(system, dt);
        state.exclusive_system = nullptr;
        state.close_query_runs();
    }

    /// Throws the failure of the earliest system, whichever failed first in time.
    void raise_failure(const Step& step) const {
        std::exception_ptr failure;
        const System* culprit = nullptr;
        for (const auto& system : step.systems) {
            const std::exception_ptr own = std::exchange(system->failure, nullptr);
            if (own && !failure) {
                failure = own;
                culprit = system.get();
            }
        }
        if (culprit == nullptr) {
            return;
        }
        try {
            std::rethrow_exception(failure);
        } catch (const Error& error) {
            if (!watch) {
                throw;
            }
            throw error.verbose(
                fmt::format("in the system '{}', at tick {}", culprit->def.name, state.tick));
        }
    }

    void run(Stage stage, double dt) {
        StagePlan& plan = plans[stage_index(stage)];
        if (std::exchange(plan.version, list.version()) != list.version()) {
            plan.steps = plan_stage(list.in_order(stage));
        }
        if (stage == Stage::Startup && !plan.steps.empty()) {
            list.remove_stage(stage);
        }
        for (const Step& step : plan.steps) {
            for (const auto& system : step.systems) {
                if (!system->def.scene.empty()) {
                    system->running_for = {state.scene_rules->scene_to_run(system->def)};
                }
            }
            if (step.waves.empty()) {
                run_alone(*step.systems.front(), dt);
            } else {
                run_waves(step, dt);
            }
            raise_failure(step);
            if (watch && !state.in_tick && state.tick > 0) {
                watch->check(fmt::format("the system '{}'{}", step.systems.front()->def.name,
                                         step.systems.size() > 1 ? " or one beside it" : ""));
            }
        }
    }

    /// Marks the schedule as running for its lifetime.
    class Running {
    public:
        Running(Impl& schedule, double dt) : schedule_(&schedule) {
            if (!is_finite(dt) || dt < 0) {
                fail(ErrorCode::InvalidArgument,
                     fmt::format("a time step cannot be {} seconds", dt));
            }
            if (schedule.running || schedule.state.in_tick || schedule.state.defers()) {
                fail(ErrorCode::InvalidState,
                     "a tick or stage cannot start in a system or a query");
            }
            if (schedule.watch && schedule.state.tick > 0) {
                schedule.watch->check("code outside any system");
            }
            schedule.running = true;
        }
        Running(const Running&) = delete;
        Running& operator=(const Running&) = delete;
        ~Running() { schedule_->running = false; }

    private:
        Impl* schedule_;
    };
};

Schedule::Schedule(World& world, Jobs& jobs)
    : impl_(std::make_unique<Impl>(Impl{world, world.impl(), jobs})) {
    add_system({.name = "karat.timers", .stage = Stage::PreTick},
               [&world](double dt) { run_timers(world, dt); });
}

Schedule::~Schedule() = default;

void Schedule::add_set(const SystemSetDef& def) {
    impl_->state.require_not_parallel("add a set");
    impl_->list.add_set(def);
}

void Schedule::add_system(const SystemDef& def, SystemFunction function) {
    impl_->state.require_not_parallel("add a system");
    if (!function) {
        fail(ErrorCode::InvalidArgument, fmt::format("the system '{}' has no function", def.name));
    }
    if (!def.scene.empty() &&
        (impl_->state.scene_rules == nullptr || def.stage == Stage::Startup)) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("the system '{}' cannot be tied to the scene '{}'", def.name, def.scene),
             "only a game's own world has scenes, and none is loaded at start-up");
    }
    const auto system = std::make_shared<System>();
    system->def = def;
    system->function = std::move(function);
    system->needs_main_thread = def.main_thread;
    for (const auto* ids : {&def.access.reads, &def.access.writes}) {
        for (const ComponentId id : *ids) {
            system->needs_main_thread |= impl_->world.component_info(id).def.main_thread;
        }
    }
    impl_->list.add(system);
}

void Schedule::remove_system(std::string_view name) {
    impl_->state.require_not_parallel("remove a system");
    impl_->list.remove(name);
}

std::vector<std::string> Schedule::systems(Stage stage) const {
    std::vector<std::string> names;
    for (const auto& system : impl_->list.in_order(stage)) {
        names.push_back(system->def.name);
    }
    return names;
}

void Schedule::run_tick(double dt, bool resimulating) {
    const Impl::Running running(*impl_, dt);
    const auto end_tick = [&](bool finished) {
        impl_->state.end_tick(finished);
        if (impl_->watch) {
            impl_->watch->accept();
        }
    };
    impl_->state.begin_tick(resimulating, impl_->jobs);
    try {
        for (const Stage stage : {Stage::PreTick, Stage::Tick, Stage::PostTick}) {
            impl_->run(stage, dt);
        }
        if (impl_->state.scene_rules != nullptr) {
            impl_->state.scene_rules->end_tick();
        }
    } catch (...) {
        end_tick(false);
        throw;
    }
    end_tick(true);
}

void Schedule::run_stage(Stage stage, double dt) {
    if (is_tick_stage(stage)) {
        fail(ErrorCode::InvalidArgument, "the stages of a tick run only together", "use run_tick");
    }
    const Impl::Running running(*impl_, dt);
    impl_->run(stage, dt);
}

SystemList& Schedule::list() const {
    return impl_->list;
}

void Schedule::set_diagnostics(Log* log) {
    impl_->watch.reset();
    if (log != nullptr) {
        impl_->watch.emplace(impl_->world, *log);
    }
}

} // namespace karat
