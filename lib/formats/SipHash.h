#pragma once

#include <QtEndian>

#include <array>
#include <bit>
#include <span>

namespace starwright {

using SipKey = std::array<std::uint64_t, 2>;

/// SipHash-2-4 of Aumasson and Bernstein, whose result cannot be told from chance without the key.
/// Qt's hashes of that kind take over 200 ns for a few bytes, and an export needs several for each star.
inline std::uint64_t sipHash(const SipKey& key, std::span<const char> bytes)
{
    std::array<std::uint64_t, 4> v{key[0] ^ 0x736f6d6570736575, key[1] ^ 0x646f72616e646f6d,
                                   key[0] ^ 0x6c7967656e657261, key[1] ^ 0x7465646279746573};
    const auto mixTwice = [&] {
        for (int round = 0; round < 2; ++round) {
            v[0] += v[1];
            v[2] += v[3];
            v[1] = std::rotl(v[1], 13) ^ v[0];
            v[3] = std::rotl(v[3], 16) ^ v[2];
            v[0] = std::rotl(v[0], 32) + v[3];
            v[2] += v[1];
            v[1] = std::rotl(v[1], 17) ^ v[2];
            v[3] = std::rotl(v[3], 21) ^ v[0];
            v[2] = std::rotl(v[2], 32);
        }
    };
    const auto absorb = [&](std::uint64_t word) {
        v[3] ^= word;
        mixTwice();
        v[0] ^= word;
    };
    std::uint64_t last = std::uint64_t(bytes.size()) << 56;
    for (; bytes.size() >= sizeof last; bytes = bytes.subspan(sizeof last))
        absorb(qFromLittleEndian<quint64>(bytes.data()));
    for (std::size_t index = 0; index < bytes.size(); ++index)
        last |= std::uint64_t(std::uint8_t(bytes[index])) << (8 * index);
    absorb(last);
    v[2] ^= 0xff;
    mixTwice();
    mixTwice();
    return v[0] ^ v[1] ^ v[2] ^ v[3];
}

} // namespace starwright
