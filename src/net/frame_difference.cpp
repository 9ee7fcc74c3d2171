// A difference is a list of changes in order of key, and ends with a 0. Each starts with how far
// its key is from the last, and its kind.
#include "net/frame.hpp"

namespace karat::net {

namespace {

enum class Change : std::uint8_t { End, Update, Add, Remove };

constexpr std::size_t words_in_a_mask = 56;
/// So that a short message cannot ask for much memory.
constexpr std::size_t max_frame_words = std::size_t{1} << 22U;
constexpr std::uint64_t max_frame_value_bytes = 2 * max_world_size;
constexpr std::size_t bytes_around_a_value = 64;

Word word_at(std::span<const Word> words, std::size_t index) {
    return words.empty() ? 0 : words[index];
}

class DifferenceWriter {
public:
    DifferenceWriter(ByteWriter& out, const ValueCodec& codec) : out_(&out), codec_(&codec) {}

    void begin(Change change, const Record& record) {
        const std::uint64_t gap = record.key - std::exchange(key_, record.key);
        out_->number((gap << 2U) | static_cast<std::uint64_t>(change));
        if (change == Change::Add) {
            out_->number(record.generation);
            out_->number(record.shape->mask);
        }
    }

    /// A mask of the words that differ, and by how much each does. No `before` is all zeros.
    void words(const Shape& shape, std::span<const Word> before, std::span<const Word> now) {
        for (std::size_t first = 0; first < now.size(); first += words_in_a_mask) {
            const std::size_t end = std::min(first + words_in_a_mask, now.size());
            std::uint64_t mask = 0;
            for (std::size_t index = first; index < end; ++index) {
                mask |= std::uint64_t{now[index] != word_at(before, index)} << (index - first);
            }
            out_->number(mask);
            for (; mask != 0; mask &= mask - 1) {
                const std::size_t index = first + static_cast<std::size_t>(std::countr_zero(mask));
                out_->signed_number(
                    static_cast<Word>(static_cast<std::uint64_t>(now[index]) -
                                      static_cast<std::uint64_t>(word_at(before, index))));
            }
        }
        for (const auto& [index, field] : shape.values) {
            if (now[index] != 0 && now[index] != word_at(before, index)) {
                std::vector<std::byte> value;
                ByteWriter contents(value);
                codec_->write_field(contents, *field, detail::bytes_of(now[index]).data());
                out_->block(value);
            }
        }
    }

private:
    ByteWriter* out_;
    const ValueCodec* codec_;
    std::uint32_t key_ = 0;
};

class DifferenceReader {
public:
    DifferenceReader(ByteReader& in, const Frame& baseline, Schema& schema)
        : in_(&in), baseline_(&baseline), schema_(&schema), next_(baseline.records.begin()) {}

    Frame read() {
        std::uint64_t key = 0;
        bool is_first = true;
        for (std::uint64_t head = in_->number(); head != 0; head = in_->number()) {
            const std::uint64_t gap = head >> 2U;
            key += gap;
            ByteReader::require((std::exchange(is_first, false) || gap > 0) && key <= UINT32_MAX,
                                "its entities are out of order");
            keep_before(key);
            const bool was_there = next_ != baseline_->records.end() && next_->key == key;
            take(static_cast<Change>(head & 3U), static_cast<std::uint32_t>(key),
                 was_there ? &*next_++ : nullptr);
        }
        keep_before(UINT64_MAX);
        frame_.size = value_bytes_ + (frame_.words.size() * sizeof(Word)) +
                      (frame_.records.size() * sizeof(Record));
        return std::move(frame_);
    }

private:
    std::span<Word> add(Record record, std::span<const Word> before) {
        record.first_word = static_cast<std::uint32_t>(frame_.words.size());
        if (frame_.words.size() + record.shape->word_count > max_frame_words) {
            fail(ErrorCode::LimitExceeded, "a snapshot has too many entities");
        }
        frame_.records.push_back(record);
        frame_.words.insert(frame_.words.end(), before.begin(), before.end());
        frame_.words.resize(record.first_word + record.shape->word_count);
        return std::span(frame_.words).subspan(record.first_word);
    }

    void keep_before(std::uint64_t key) {
        for (; next_ != baseline_->records.end() && next_->key < key; ++next_) {
            const std::span<const Word> words = baseline_->words_of(*next_);
            add(*next_, words);
            read_values(*next_->shape, words, words);
        }
    }

    void take(Change change, std::uint32_t key, const Record* earlier) {
        if (change == Change::Add) {
            const std::uint32_t generation = in_->below(UINT64_MAX);
            const Shape& shape = schema_->shape(in_->number());
            ByteReader::require(((shape.mask & Schema::entity_bit) != 0) == (key != 0),
                                "an entity is not marked as replicated");
            read_words({key, generation, &shape}, {});
            return;
        }
        ByteReader::require(earlier != nullptr && change != Change::End,
                            "it changes an entity that is not there");
        if (change == Change::Update) {
            read_words(*earlier, baseline_->words_of(*earlier));
        }
    }

    void read_words(const Record& record, std::span<const Word> before) {
        const std::span<Word> words = add(record, before);
        for (std::size_t first = 0; first < words.size(); first += words_in_a_mask) {
            for (std::uint64_t mask = in_->number(); mask != 0; mask &= mask - 1) {
                const std::size_t index = first + static_cast<std::size_t>(std::countr_zero(mask));
                ByteReader::require(index < words.size(), "it changes a field that is not there");
                words[index] = static_cast<Word>(static_cast<std::uint64_t>(words[index]) +
                                                 static_cast<std::uint64_t>(in_->signed_number()));
            }
        }
        read_values(*record.shape, before, words);
    }

    void read_values(const Shape& shape, std::span<const Word> before, std::span<const Word> now) {
        for (const auto& [index, field] : shape.values) {
            const Word word = now[index];
            if (word == 0) {
                continue;
            }
            auto& value = frame_.values[word];
            if (word == word_at(before, index)) {
                value = baseline_->values.at(word);
            } else {
                const Bytes bytes = in_->block();
                value = std::make_shared<const std::vector<std::byte>>(bytes.begin(), bytes.end());
            }
            value_bytes_ += value->size() + bytes_around_a_value;
            if (value_bytes_ > max_frame_value_bytes) {
                fail(ErrorCode::LimitExceeded, "a snapshot has too many strings, lists and maps");
            }
        }
    }

    ByteReader* in_;
    const Frame* baseline_;
    Schema* schema_;
    std::vector<Record>::const_iterator next_;
    Frame frame_;
    std::uint64_t value_bytes_ = 0;
};

} // namespace

void write_difference(ByteWriter& out, const View& baseline, const View& view,
                      const ValueCodec& codec) {
    DifferenceWriter writer(out, codec);
    auto next = baseline.rows.begin();
    const auto earlier = [&]() -> const Record* {
        return next != baseline.rows.end() ? &baseline.frame->records[*next] : nullptr;
    };
    const auto remove_before = [&](std::uint64_t key) {
        for (; earlier() != nullptr && earlier()->key < key; ++next) {
            writer.begin(Change::Remove, *earlier());
        }
    };
    for (const std::uint32_t row : view.rows) {
        const Record& record = view.frame->records[row];
        remove_before(record.key);
        const Record* before = earlier();
        next += before != nullptr && before->key == record.key ? 1 : 0;
        if (before == nullptr || !before->is_like(record)) {
            writer.begin(Change::Add, record);
            writer.words(*record.shape, {}, view.frame->words_of(record));
        } else if (record.same_since > baseline.frame->number) {
            writer.begin(Change::Update, record);
            writer.words(*record.shape, baseline.frame->words_of(*before),
                         view.frame->words_of(record));
        }
    }
    remove_before(UINT64_MAX);
    out.number(0);
}

Frame read_difference(ByteReader& in, const Frame& baseline, Schema& schema) {
    return DifferenceReader(in, baseline, schema).read();
}

} // namespace karat::net
