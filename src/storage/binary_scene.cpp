#include "storage/binary_scene.hpp"

#include "assets/document_builder.hpp"
#include "core/text_file.hpp"
#include "unicode/utf8.hpp"

#include <algorithm>
#include <cmath>

namespace karat::storage {

namespace {

/// The tags below these are the shapes, which open a list or table.
enum class Tag : std::uint8_t { Close = 4, Null, False, True, Integer, Real, Number, Text };

/// Where a table expects a key, 0 closes it.
constexpr std::uint64_t first_key_code = 1;

/// Whether a number is the same as the integer, which is shorter.
bool is_small_whole(double value) {
    return std::abs(value) < 0x1p20 && std::trunc(value) == value &&
           (value != 0 || !std::signbit(value));
}

class BinaryReader {
public:
    BinaryReader(std::span<const std::byte> bytes, Sink& sink)
        : in_(scene_envelope.open(bytes)), sink_(&sink) {}

    void read() {
        read_value(in_.value<Tag>(), 0);
        ByteReader::require(in_.rest().empty(), "it goes on after its end");
    }

private:
    /// Code 0 is a new text, and the others count the earlier ones from 1.
    std::string_view read_text(std::uint64_t code) {
        ByteReader::require(code <= texts_.size(), "a text is missing");
        if (code == 0) {
            texts_.push_back(in_.text());
            ByteReader::require(is_utf8(texts_.back()), "a text is not UTF-8");
        }
        const std::string_view text = code == 0 ? texts_.back() : texts_[code - 1];
        text_size_ += text.size();
        if (text_size_ > max_scene_file_size) {
            fail(ErrorCode::LimitExceeded,
                 fmt::format("its texts come to more than {} bytes", max_scene_file_size));
        }
        return text;
    }

    template <typename Float>
    Float read_finite() {
        const auto value = in_.value<Float>();
        ByteReader::require(std::isfinite(value), "a number is not finite");
        return value;
    }

    void read_children(Shape shape, std::size_t depth) {
        ByteReader::require(depth < Document::max_depth, "it is nested too deeply");
        sink_->open(shape);
        if (is_table(shape)) {
            for (std::uint64_t code = in_.number(); code != 0; code = in_.number()) {
                sink_->key(read_text(code - first_key_code));
                read_value(in_.value<Tag>(), depth + 1);
            }
        } else {
            for (Tag tag = in_.value<Tag>(); tag != Tag::Close; tag = in_.value<Tag>()) {
                read_value(tag, depth + 1);
            }
        }
        sink_->close();
    }

    void read_value(Tag tag, std::size_t depth) {
        switch (tag) {
        case Tag::Null:
            sink_->null();
            break;
        case Tag::False:
        case Tag::True:
            sink_->boolean(tag == Tag::True);
            break;
        case Tag::Integer:
            sink_->integer(in_.signed_number());
            break;
        case Tag::Real:
            sink_->real(read_finite<float>());
            break;
        case Tag::Number:
            sink_->number(read_finite<double>());
            break;
        case Tag::Text:
            sink_->text(read_text(in_.number()));
            break;
        default:
            ByteReader::require(tag < Tag::Close, "a value is of no known kind");
            read_children(static_cast<Shape>(tag), depth);
        }
    }

    ByteReader in_;
    Sink* sink_;
    std::vector<std::string_view> texts_;
    std::size_t text_size_ = 0;
};

class DocumentSink final : public Sink {
public:
    explicit DocumentSink(const std::string& file) : builder(file) {}

    void open(Shape shape) override {
        builder.open(is_table(shape) ? ConfigType::Table : ConfigType::List);
    }
    void close() override { builder.close(); }
    void key(std::string_view name) override { builder.key(std::string(name), 0); }
    void null() override { builder.null(); }
    void boolean(bool value) override { builder.boolean(value); }
    void integer(std::int64_t value) override { builder.integer(value); }
    void real(float value) override { builder.number(value); }
    void number(double value) override { builder.number(value); }
    void text(std::string_view value) override { builder.text(std::string(value)); }

    DocumentBuilder builder;
};

} // namespace

void BinarySink::open(Shape shape) {
    out_.value(shape);
    open_.push_back(shape);
}

void BinarySink::close() {
    if (is_table(open_.back())) {
        out_.number(0);
    } else {
        out_.value(Tag::Close);
    }
    open_.pop_back();
}

void BinarySink::key(std::string_view name) {
    shared_text(name, first_key_code);
}

void BinarySink::null() {
    out_.value(Tag::Null);
}

void BinarySink::boolean(bool value) {
    out_.value(value ? Tag::True : Tag::False);
}

void BinarySink::integer(std::int64_t value) {
    out_.value(Tag::Integer);
    out_.signed_number(value);
}

void BinarySink::real(float value) {
    if (is_small_whole(value)) {
        integer(static_cast<std::int64_t>(value));
        return;
    }
    out_.value(Tag::Real);
    out_.value(value);
}

void BinarySink::number(double value) {
    if (is_small_whole(value)) {
        integer(static_cast<std::int64_t>(value));
        return;
    }
    out_.value(Tag::Number);
    out_.value(value);
}

void BinarySink::text(std::string_view value) {
    out_.value(Tag::Text);
    shared_text(value, 0);
}

void BinarySink::shared_text(std::string_view value, std::uint64_t first_code) {
    if (const auto found = text_numbers_.find(value); found != text_numbers_.end()) {
        out_.number(first_code + found->second);
        return;
    }
    text_numbers_.emplace(value, text_numbers_.size() + 1);
    out_.number(first_code);
    out_.text(value);
}

std::vector<std::byte> BinarySink::take() {
    Envelope::seal(file_);
    return std::move(file_);
}

Document read_scene_document(std::span<const std::byte> bytes, const std::string& file) {
    return naming_file(file, [&] {
        if (bytes.size() > max_scene_file_size) {
            fail(ErrorCode::LimitExceeded, fmt::format("the file has {} bytes, and the limit is {}",
                                                       bytes.size(), max_scene_file_size));
        }
        if (!scene_envelope.fits(bytes)) {
            return Document::from_json(text_of_file(bytes, file), file);
        }
        DocumentSink sink(file);
        BinaryReader(bytes, sink).read();
        return sink.builder.finish();
    });
}

void copy_scene_file(std::span<const std::byte> bytes, const std::string& file, Sink& sink) {
    if (scene_envelope.fits(bytes)) {
        // Directly, since a document forgets which numbers have single precision.
        naming_file(file, [&] { BinaryReader(bytes, sink).read(); });
    } else {
        const Document document = read_scene_document(bytes, file);
        copy_node(document.root(), sink);
    }
}

} // namespace karat::storage
