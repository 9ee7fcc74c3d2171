// What BC6H and BC7 share. Khronos specifies both in ARB_texture_compression_bptc.
#pragma once

#include "image/blocks.hpp"

#include <string_view>

namespace karat::bptc {

BlockTexels decode_bc6h(std::span<const std::byte> block, bool is_signed);
BlockTexels decode_bc7(std::span<const std::byte> block);

/// Reads a block's 128 bits, least significant first.
class Bits {
public:
    explicit Bits(std::span<const std::byte> block)
        : low_(little_endian(block.first(8))), high_(little_endian(block.subspan(8, 8))) {}

    /// At most 16.
    std::int32_t take(std::uint32_t count) {
        if (count == 0) {
            return 0;
        }
        const auto value = static_cast<std::int32_t>(low_ & ((1U << count) - 1));
        low_ = (low_ >> count) | (high_ << (64 - count));
        high_ >>= count;
        return value;
    }

private:
    std::uint64_t low_;
    std::uint64_t high_;
};

// A letter for each texel names its subset. A capital marks the subset's anchor.
constexpr std::array<std::string_view, 64> two_subsets{
    "AabbaabbaabbaabB", "AaabaaabaaabaaaB", "AbbbabbbabbbabbB", "AaabaabbaabbabbB",
    "AaaaaaabaaabaabB", "AabbabbbabbbbbbB", "AaabaabbabbbbbbB", "AaaaaaabaabbabbB",
    "AaaaaaaaaaabaabB", "AabbabbbbbbbbbbB", "AaaaaaababbbbbbB", "AaaaaaaaaaababbB",
    "AaababbbbbbbbbbB", "AaaaaaaabbbbbbbB", "AaaabbbbbbbbbbbB", "AaaaaaaaaaaabbbB",
    "AaaabaaabbbabbbB", "AbBbaaabaaaaaaaa", "AaaaaaaaBaaabbba", "AbBbaabbaaabaaaa",
    "AaBbaaabaaaaaaaa", "AaaabaaaBbaabbba", "AaaaaaaaBaaabbaa", "AbbbaabbaabbaaaB",
    "AaBbaaabaaabaaaa", "AaaabaaaBaaabbaa", "AbBaabbaabbaabba", "AaBbabbaabbabbaa",
    "AaababbbBbbabaaa", "AaaabbbbBbbbaaaa", "AbBbaaabbaaabbba", "AaBbbaabbaabbbaa",
    "AbababababababaB", "AaaabbbbaaaabbbB", "AbabbaBaababbaba", "AabbaabbBbaabbaa",
    "AaBbbbaaaabbbbaa", "AbabababBabababa", "AbbabaababbabaaB", "AbabbabababaabaB",
    "AbBbaabbbbaabbba", "AaabaabbBbaabaaa", "AaBbaabaabaabbaa", "AaBbbabbbbabbbaa",
    "AbBabaabbaababba", "AabbbbaabbaaaabB", "AbbaabbabaabbaaB", "AaaaabBaabbaaaaa",
    "AbaabbBaabaaaaaa", "AaBaabbbaabaaaaa", "AaaaaaBaabbbaaba", "AaaaabaaBbbaabaa",
    "AbbabbaabaabaabB", "AabbabbabbaabaaB", "AbBaaabbbaabbbaa", "AaBbbaabbbaaabba",
    "AbbabbaabbaabaaB", "AbbaaabbaabbbaaB", "AbbbbbbabaaaaaaB", "AaabbaaabbbaabbB",
    "AaaabbbbaabbaabB", "AaBbaabbbbbbaaaa", "AaBaaababbbabbba", "AbaaabaaabbbabbB",
};
constexpr std::array<std::string_view, 64> three_subsets{
    "AabBaabbaccbcccC", "AaaBaabbCcbbcccb", "AaaacaabCcbbccbB", "AccCaaccaabbabbB",
    "AaaaaaaaBbccbbcC", "AabBaabbaaccaacC", "AacCaaccbbbbbbbB", "AabbaabbCcbbccbB",
    "AaaaaaaaBbbbcccC", "AaaabbbbBbbbcccC", "AaaabbBbcccccccC", "AabcaaBcaabcaabC",
    "AbbcabBcabbcabbC", "AbccaBccabccabcC", "AabBabbcbbccbccC", "AabBcaabCcaaccca",
    "AaaBaabbabbcbbcC", "AbbBaabbCaabccaa", "AaaabbccBbccbbcC", "AacCaaccaaccbbbB",
    "AbbBabbbacccaccC", "AaaBaaabCccbcccb", "AaaaaaBbabccabcC", "AaaabbaaCcBaccba",
    "AbcCaBccaabbaaaa", "AabcaabcBbcccccC", "AbbabcCbBccbabba", "AaaaabBabcCbbccb",
    "AaccbbacBbacaacC", "AbbaaBbacaaccccC", "AabbabccabCcaabB", "AaaacaaaCcbbcccB",
    "AaaaaaacBbccbccC", "AccCaaccaabcaabB", "AabBaabcaaccaccC", "AbcaaBcaabCaabca",
    "AaaabbBbccCcaaaa", "AbcabcabCaBcabca", "AbcacabcBCababca", "AabbccaabbCcaabB",
    "AabbbbCcccaaaabB", "AbaBababcccccccC", "AaaaaaaaCbcbcbcB", "AaccbBccaaccbbcC",
    "AacCaabbaaccaabB", "AccabcCbaccabccB", "AbabccCcccccabaB", "AaaacbcbCbcbcbcB",
    "AbaBababababcccC", "AccCabbbacccabbB", "AaacbBbcaaacbbbC", "AaaacBbccbbccbbC",
    "AcccaBbbabbbaccC", "AaacbbbcBbbcaaaC", "AbbaaBbaabbacccC", "AaaaaaaacbBccbbC",
    "AbbaaBbacccccccC", "AaccaabbaaBbaacC", "AaccbbccBbccaacC", "AaaaaaaaaaaacBbC",
    "AaaCaaabaaacaaaB", "AcccbcccacccBccC", "AbaBcccccccccccC", "AbbBcabbCcabccca",
};

/// How a block's texels are shared between its pairs of endpoints.
class Partition {
public:
    Partition(std::size_t subsets, std::size_t number) {
        if (subsets > 1) {
            letters_ = (subsets == 2 ? two_subsets : three_subsets)[number];
        }
    }

    [[nodiscard]] std::size_t subset(std::size_t texel) const {
        return letters_[texel] - (is_anchor(texel) ? 'A' : 'a');
    }

    /// Reads an index for each texel, and gives how far it is between its endpoints, in 64ths.
    std::array<std::int32_t, 16> read_weights(Bits& bits, std::uint32_t index_bits) const {
        const std::int32_t last = (1 << index_bits) - 1;
        std::array<std::int32_t, 16> weights{};
        for (std::size_t texel = 0; texel < weights.size(); ++texel) {
            // An anchor's highest bit is always 0, and is not stored.
            const std::int32_t index = bits.take(index_bits - (is_anchor(texel) ? 1 : 0));
            weights[texel] = ((index * 64) + (last / 2)) / last;
        }
        return weights;
    }

private:
    [[nodiscard]] bool is_anchor(std::size_t texel) const { return letters_[texel] < 'a'; }

    std::string_view letters_ = "Aaaaaaaaaaaaaaaa";
};

inline std::int32_t interpolate(std::int32_t from, std::int32_t to, std::int32_t weight) {
    return ((from * (64 - weight)) + (to * weight) + 32) >> 6;
}

} // namespace karat::bptc
