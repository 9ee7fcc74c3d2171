#include "net/strategy.hpp"

namespace karat::net {

Intent Match::take_local_intent(std::vector<InputCommand>* kept) const {
    PlayerInput input = loop.take_input();
    const IntentRules rules = rules_for(session.local_player);
    Intent intent = take_intent(input, rules);
    for (InputCommand& command : input.commands) {
        if (rules.allows(command)) {
            log.error(fmt::format("the command '{}' is lost: in a match, a tick's input holds at "
                                  "most {} bytes",
                                  command.name, max_intent_size));
        } else if (kept != nullptr) {
            kept->push_back(std::move(command));
        } else {
            log.warning(fmt::format("'{}' is ignored: in a match no game loads a save, and only "
                                    "the host's frame code changes scenes",
                                    command.name));
        }
    }
    return intent;
}

} // namespace karat::net
