#include "storage/settings_store.hpp"

#include "assets/document.hpp"
#include "core/fail.hpp"
#include "storage/envelope.hpp"
#include "storage/json_sink.hpp"
#include "unicode/utf8.hpp"

#include <karat/files.hpp>

namespace karat {

namespace {

constexpr double settings_delay_seconds = 0.5;
constexpr std::size_t max_setting_key_size = 255;
constexpr std::size_t max_setting_text_size = std::size_t{1} << 20U;

SettingsStore::Value read_setting(Node node) {
    switch (node.type()) {
    case ConfigType::Boolean:
        return node.boolean();
    case ConfigType::Integer:
        return node.integer();
    case ConfigType::Number:
        return node.number();
    case ConfigType::Text:
        return std::string(node.text());
    default:
        node.fail("must be true, false, a number or text");
    }
}

SettingsStore::Entries read_settings(const std::string& file) {
    const Document document = Document::from_json(read_text_file(file), file);
    const Node root = document.root().require(ConfigType::Table);
    storage::require_known_version(root["version"].int32_or(1), settings_version, "settings file");
    root.allow_only({"version", "settings"});
    SettingsStore::Entries entries;
    for (const Node node : root["settings"].require(ConfigType::Table).children()) {
        if (node) {
            entries[std::string(node.key())] = read_setting(node);
        }
    }
    return entries;
}

std::string settings_text(const SettingsStore::Entries& entries) {
    storage::JsonSink out;
    out.open(storage::Shape::TableOfLines);
    out.key("version");
    out.integer(settings_version);
    out.key("settings");
    out.open(storage::Shape::TableOfLines);
    for (const auto& [key, value] : entries) {
        out.key(key);
        if (const auto* flag = std::get_if<bool>(&value)) {
            out.boolean(*flag);
        } else if (const auto* whole = std::get_if<std::int64_t>(&value)) {
            out.integer(*whole);
        } else if (const auto* number = std::get_if<double>(&value)) {
            out.number(*number);
        } else {
            out.text(std::get<std::string>(value));
        }
    }
    out.close();
    out.close();
    return out.take();
}

void require_setting_text(std::string_view text, std::size_t most, std::string_view what) {
    if (text.size() > most || !is_utf8(text)) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("a setting's {} must be UTF-8, and at most {} bytes", what, most));
    }
}

} // namespace

SettingsStore::SettingsStore(const std::string& user_folder, Log& log)
    : file_(join_path(user_folder, "settings.json")), log_(&log) {}

const SettingsStore::Entries& SettingsStore::entries() {
    if (!entries_) {
        entries_.emplace();
        try {
            if (file_exists(file_)) {
                entries_ = storage::naming_file(file_, [&] { return read_settings(file_); });
            }
        } catch (const Error& error) {
            // A game must start whatever has become of its settings.
            log_->error(error.what());
            is_unread_ = true;
        }
    }
    return *entries_;
}

void SettingsStore::set(std::string_view key, const std::optional<Value>& value) {
    require_setting_text(key, max_setting_key_size, "key");
    if (const auto* text = value ? std::get_if<std::string>(&*value) : nullptr) {
        require_setting_text(*text, max_setting_text_size, "text");
    }
    const auto found = entries().find(key);
    if (found == entries_->end() ? !value : value == found->second) {
        return;
    }
    if (value) {
        (*entries_)[std::string(key)] = *value;
    } else {
        entries_->erase(found);
    }
    is_changed_ = true;
    waiting_ = waiting_.value_or(Stopwatch());
}

void SettingsStore::warn_of_type(std::string_view key, std::string_view wanted) {
    if (warned_.emplace(key).second) {
        log_->warning(
            fmt::format("{}: `{}` is not {}, so the game's default is used", file_, key, wanted));
    }
}

void SettingsStore::flush() {
    waiting_.reset();
    if (!is_changed_) {
        return;
    }
    if (is_unread_ && file_exists(file_)) {
        write_file(file_ + ".unread", read_file(file_));
    }
    is_unread_ = false;
    write_text_file(file_, settings_text(*entries_));
    is_changed_ = false;
}

void SettingsStore::try_to_flush() {
    try {
        flush();
    } catch (const Error& error) {
        log_->error(error.what());
    }
}

void SettingsStore::end_frame(bool hurries) {
    if (waiting_ && (hurries || waiting_->seconds() >= settings_delay_seconds)) {
        try_to_flush();
    }
}

} // namespace karat
