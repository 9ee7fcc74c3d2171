#include "transport/conformance.hpp"

#include "transport/built_in_pair.hpp"
#include "transport/simulator.hpp"

namespace karat::test {
namespace {

constexpr LinkConditions bad_network{
    .latency_ms = 10, .jitter_ms = 8, .loss = 0.1, .duplication = 0.1, .seed = 1};

std::shared_ptr<network::Provider> make_simulated(const std::string& scheme) {
    const std::shared_ptr<network::Provider> inner = make_built_in(scheme);
    // The deleter keeps the inner one for as long.
    return {network::make_simulator(*inner, bad_network).release(),
            [kept = inner](network::Provider* simulator) mutable {
                delete simulator;
                kept.reset();
            }};
}

std::vector<Subject> built_in_subjects() {
    std::vector<Subject> subjects;
    for (const std::string scheme : {"memory", "udp", "tcp", "ws", "wss"}) {
        subjects.push_back({scheme, [scheme](Pair& pair) { dial_built_in(pair, scheme); }});
        const auto start_simulated = [scheme](Pair& pair) {
            pair.host.provider = make_simulated(scheme);
            pair.guest.provider = make_simulated(scheme);
            pair.dial(free_address(scheme));
        };
        subjects.push_back(
            {.name = "simulated_" + scheme, .start = start_simulated, .loses = true});
    }
    return subjects;
}

} // namespace

INSTANTIATE_TEST_SUITE_P(BuiltIn, LinkConformance, testing::ValuesIn(built_in_subjects()),
                         testing::PrintToStringParamName());

} // namespace karat::test
