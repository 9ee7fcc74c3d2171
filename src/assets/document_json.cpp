#include "assets/document_builder.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace karat {

namespace {

using Json = nlohmann::json;

/// Notes how far the parser has read, which the library does not tell its listener.
struct WatchedCursor {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    reference operator*() const { return *at; }
    WatchedCursor& operator++() {
        *reached = ++at;
        return *this;
    }
    bool operator==(const WatchedCursor& other) const { return at == other.at; }

    const char* at;
    const char** reached;
};

class JsonReader final : public Json::json_sax_t {
public:
    JsonReader(std::string_view text, DocumentBuilder& builder) : text_(text), builder_(&builder) {}

    void read() {
        Json::sax_parse(WatchedCursor{std::to_address(text_.begin()), &reached_},
                        WatchedCursor{std::to_address(text_.end()), &reached_}, this,
                        Json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
    }

    bool null() override {
        builder_->null();
        return true;
    }
    bool boolean(bool value) override {
        builder_->boolean(value);
        return true;
    }
    bool number_integer(std::int64_t value) override {
        builder_->integer(value);
        return true;
    }
    bool number_unsigned(std::uint64_t value) override {
        return value <= INT64_MAX ? number_integer(static_cast<std::int64_t>(value))
                                  : number_float(static_cast<double>(value), {});
    }
    bool number_float(double value, const std::string& /*digits*/) override {
        builder_->number(value);
        return true;
    }
    bool string(std::string& value) override {
        builder_->text(std::move(value));
        return true;
    }
    bool binary(Json::binary_t& /*value*/) override { return false; }
    bool key(std::string& name) override {
        line_ += static_cast<std::size_t>(std::count(counted_, reached_, '\n'));
        counted_ = reached_;
        builder_->key(std::move(name), line_);
        return true;
    }
    bool start_object(std::size_t /*count*/) override {
        builder_->open(ConfigType::Table);
        return true;
    }
    bool start_array(std::size_t /*count*/) override {
        builder_->open(ConfigType::List);
        return true;
    }
    bool end_object() override { return end_array(); }
    bool end_array() override {
        builder_->close();
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const Json::exception& error) override {
        // The library's text is "[code] position: cause", and the cause may quote a huge token.
        constexpr std::size_t longest_cause = 160;
        const std::string_view text = error.what();
        const std::size_t start =
            text.find(text.find(": ") != std::string_view::npos ? ": " : "] ") + 2;
        const std::string_view cause = text.substr(start, longest_cause);
        const auto line = std::ranges::count(text_.substr(0, position - 1), '\n') + 1;
        builder_->fail(ErrorCode::BadFormat, "it is not valid JSON: " + std::string(cause),
                       static_cast<std::size_t>(line));
    }

private:
    std::string_view text_;
    DocumentBuilder* builder_;
    const char* reached_ = text_.data();
    const char* counted_ = text_.data();
    std::size_t line_ = 1;
};

} // namespace

Document Document::from_json(std::string_view text, std::string file) {
    DocumentBuilder builder(std::move(file));
    JsonReader(text, builder).read();
    return builder.finish();
}

} // namespace karat
