// The simulation's side of scenes: it runs transitions, and carries out changes, as a tick starts.
#pragma once

#include "scenes/definitions.hpp"
#include "scenes/file_keeper.hpp"
#include "scenes/request.hpp"
#include "scenes/stack.hpp"
#include "scenes/waiting_events.hpp"

namespace karat::scenes {

class Director {
public:
    /// The references outlive it.
    Director(World& world, Stack& stack, Definitions& definitions, FileKeeper& files,
             EventKeeper& events);

    /// Leaves a request's text for the next `tick`, or for the running one.
    void queue(std::string_view request);
    void tick();

private:
    void advance_transition();
    void take_requests();
    void begin_transition(const SceneChange& change, ListOf<String> requests);
    void reach_midpoint(SceneTransition transition);
    [[nodiscard]] std::vector<Request> read(ListOf<String> requests) const;

    void carry_out(const Request& request);
    void enter(const Request& request, Entry entry);
    void leave(Entry entry);
    /// Leaves the top of the stack, and what is beside it.
    void leave_top();
    void announce(String scene, SceneMoment moment, String argument);

    World* world_;
    Stack* stack_;
    Definitions* definitions_;
    FileKeeper* files_;
    EventKeeper* events_;
    /// Whether this tick has changed what should be paused or hidden.
    bool unsettled_ = false;
};

} // namespace karat::scenes
