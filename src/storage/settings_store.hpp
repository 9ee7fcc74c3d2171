// A game's settings and their file, which is read when they are first used.
#pragma once

#include <karat/log.hpp>
#include <karat/settings.hpp>
#include <karat/time.hpp>

#include <map>
#include <optional>
#include <set>
#include <string>
#include <variant>

namespace karat {

class SettingsStore {
public:
    using Value = std::variant<bool, std::int64_t, double, std::string>;
    using Entries = std::map<std::string, Value, std::less<>>;

    SettingsStore(const std::string& user_folder, Log& log);

    const Entries& entries();
    /// With no value, it removes the key.
    void set(std::string_view key, const std::optional<Value>& value);
    /// Says once that a key holds something other than `wanted`.
    void warn_of_type(std::string_view key, std::string_view wanted);

    void flush();
    /// As `flush`, but it logs a failure, which must not stop a game or change how it ends.
    void try_to_flush();
    /// Writes changes once they have waited a while, so that dragging a slider costs little.
    /// One that `hurries` does not wait.
    void end_frame(bool hurries);

    Settings api{*this};

private:
    std::string file_;
    Log* log_;
    std::optional<Entries> entries_;
    /// Whether the file holds something that was not understood, and so must not be overwritten.
    bool is_unread_ = false;
    bool is_changed_ = false;
    /// Since the first change that no frame has tried to write.
    std::optional<Stopwatch> waiting_;
    std::set<std::string, std::less<>> warned_;
};

} // namespace karat
