#include "remote/game_link.hpp"

#include "core/fail.hpp"
#include "core/path.hpp"
#include "remote/waiter.hpp"

#include <karat/files.hpp>
#include <karat/time.hpp>

namespace karat::remote {

namespace {

constexpr std::size_t output_in_errors = 2000;
constexpr double between_looks = 0.02;

Waiter::Wish ask_waiter(std::optional<std::int64_t> tick = std::nullopt) {
    return waiter != nullptr ? waiter->while_waiting(tick) : Waiter::Wish::Wait;
}

} // namespace

GameLink::GameLink(const PlaytestDef& def) : timeout_seconds_(def.timeout_seconds) {
    if (!(def.timeout_seconds > 0) || !is_finite(def.timeout_seconds)) {
        fail(ErrorCode::InvalidArgument, "timeout_seconds must be a number above 0");
    }
    if (def.command.empty() == (def.process == 0)) {
        fail(ErrorCode::InvalidArgument,
             "a play-test needs either a command to launch or a process to attach to");
    }
    if (def.process != 0) {
        attach(def.process);
    } else {
        launch(def);
    }
    const Document hello = Document::from_json(await_answer().json, "the game's greeting");
    if (hello.root()["protocol"].integer() != protocol_version) {
        give_up("was built with another version of Karat");
    }
}

void GameLink::attach(std::int64_t process) {
    try {
        connection_ = Connection::to(attach_path(process));
    } catch (const Error& error) {
        fail(ErrorCode::NotFound,
             fmt::format("process {} has no game to attach to: {}", process, error.info().message),
             "start the game with KARAT_ATTACH=1, or with karat run --attach");
    }
}

void GameLink::launch(const PlaytestDef& def) {
    Listener listener(launch_path());
    ChildProcess::Def child{
        .command = def.command,
        .folder = def.folder,
        .environment = {"KARAT_USER_FOLDER=" + join_path(scratch_.path(), "user"),
                        fmt::format("KARAT_HEADLESS={:d}", def.headless), "PYTHONUNBUFFERED=1"},
        .output_file = join_path(scratch_.path(), "output.txt")};
    if (def.seed >= 0) {
        child.environment.push_back(fmt::format("KARAT_SEED={}", def.seed));
    }
    if (!def.input_path.empty()) {
        child.environment.push_back("KARAT_INPUT=" + absolute_path(def.input_path));
    }
    child.environment.insert(child.environment.end(), def.environment.begin(),
                             def.environment.end());
    child.environment.push_back(fmt::format("{}={}", controller_variable, listener.path()));
    write_text_file(child.output_file, "");
    ChildProcess& process = process_.emplace(child);

    for (const Stopwatch waited; !(connection_ = listener.accept(between_looks));) {
        if (process.wait(0)) {
            give_up(process.fate() + " before it ran a frame");
        }
        if (ask_waiter() == Waiter::Wish::Abandon) {
            give_up("was abandoned");
        }
        if (waited.seconds() > timeout_seconds_) {
            give_up(fmt::format("did not start within {} seconds, or was built without the "
                                "debugger or the run controls",
                                timeout_seconds_));
        }
    }
}

void GameLink::give_up(std::string_view what_it_did) {
    why_gone_ = fmt::format("the game {}", what_it_did);
    connection_.reset();
    if (process_) {
        process_->kill();
    }
    if (const std::string printed = output(output_in_errors); !printed.empty()) {
        why_gone_ += ". It printed:\n" + printed;
    }
    fail(ErrorCode::InvalidState, why_gone_);
}

Message GameLink::await_answer() {
    std::optional<std::int64_t> tick;
    bool has_interrupted = false;
    for (Stopwatch silence; connection_;) {
        const Waiter::Wish wish = ask_waiter(std::exchange(tick, std::nullopt));
        if (wish == Waiter::Wish::Abandon) {
            give_up("was abandoned");
        }
        if (wish == Waiter::Wish::Interrupt && !std::exchange(has_interrupted, true)) {
            connection_->send({"interrupt"});
        }
        std::optional<Message> message = connection_->receive(between_looks);
        if (message && message->name == "busy") {
            tick = Document::from_json(message->json, "the game's news").root()["tick"].integer();
            silence.restart();
        } else if (message && message->name == "error") {
            throw Error(read_error(Document::from_json(message->json, "the game's error").root()));
        } else if (message) {
            return std::move(*message);
        } else if (connection_->is_closed()) {
            give_up(process_ && await_end() ? process_->fate() : "has ended");
        } else if (silence.seconds() > timeout_seconds_) {
            give_up(fmt::format("has hung: it did not answer for {} seconds", timeout_seconds_));
        }
    }
    fail(ErrorCode::InvalidState, why_gone_);
}

bool GameLink::await_end() {
    for (const Stopwatch waited; !process_->wait(between_looks);) {
        if (waited.seconds() > timeout_seconds_ || ask_waiter() == Waiter::Wish::Abandon) {
            return false;
        }
    }
    return true;
}

Message GameLink::ask(std::string_view tool, std::string_view arguments) {
    if (connection_) {
        connection_->send({std::string(tool), std::string(arguments)});
    }
    return await_answer();
}

std::int32_t GameLink::close() {
    if (connection_) {
        // A launched game quits when this closes.
        connection_.reset();
        why_gone_ = "the play-test has finished";
    }
    if (!process_) {
        return 0;
    }
    await_end();
    process_->kill();
    return process_->exit_status();
}

std::string GameLink::output(std::size_t size) const {
    return process_ ? process_->output(size) : std::string();
}

} // namespace karat::remote
