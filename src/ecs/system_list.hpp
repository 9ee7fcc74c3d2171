// A schedule's systems and sets, and what a reload does to them. A copy is a point to go back to.
#pragma once

#include "ecs/system.hpp"

#include <array>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace karat {

constexpr std::size_t stage_count = static_cast<std::size_t>(Stage::Draw) + 1;

/// Throws for a value that is no stage.
std::size_t stage_index(Stage stage);

class SystemList {
public:
    void add_set(const SystemSetDef& def);
    /// Settles the system's set and name, and adds it or replaces its namesake.
    void add(const std::shared_ptr<System>& system);
    void remove(std::string_view name);
    void remove_stage(Stage stage);

    [[nodiscard]] bool has_stage(Stage stage) const;
    [[nodiscard]] std::vector<std::shared_ptr<System>> in_order(Stage stage) const;
    /// Grows with each change.
    [[nodiscard]] std::uint64_t version() const { return version_; }
    void go_back_to(const SystemList& earlier);

    /// Starts a run of the script's top level, whose systems take the place of the last run's.
    void begin_top_level();
    void end_top_level();

    /// Tells its systems from their namesakes in a game's other worlds, whose events they may read.
    std::uint64_t name_seed = 0;

private:
    using Names = std::set<std::string, std::less<>>;
    /// Names, each with the version at which it was added.
    using Order = std::map<std::string, std::uint64_t, std::less<>>;
    using Systems = std::vector<std::shared_ptr<System>>;

    struct StageState {
        std::vector<std::string> sets{"main"};
        std::int32_t unnamed_count = 0;
        /// The names that the top level's unnamed systems get, and how many this run has used.
        std::vector<std::string> top_level_names;
        std::size_t names_used = 0;
    };

    Systems::iterator find(std::string_view name);
    std::vector<std::string>::iterator find_set(Stage stage, std::string_view name);
    std::string automatic_name(Stage stage);
    Systems::iterator place_for_new_system();
    /// Puts the top level's systems in its order, and leaves the others where they are.
    void sort_as_added();

    /// In the order in which they were added.
    Systems systems_;
    std::array<StageState, stage_count> stages_;
    std::uint64_t version_ = 1;

    bool in_top_level_ = false;
    /// What the top level's last run added, and what this one has so far.
    Order earlier_;
    Order added_;
    /// The top level's systems that have run at start-up, or that the game has removed.
    std::map<std::string, Stage, std::less<>> retired_;
    /// The engine's systems that the top level has removed, and so may remove again.
    Names removed_before_;
    /// Sets that this run of the top level may add although they exist.
    std::array<Names, stage_count> repeatable_sets_;
};

} // namespace karat
