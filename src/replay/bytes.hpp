#pragma once

#include "replay/header.hpp"

#include <string>
#include <string_view>
#include <utility>

namespace replay {

/// Little-endian.
inline void putFixed(std::string& bytes, std::uint64_t value, int size) {
    for (; size > 0; --size, value >>= 8) {
        bytes += static_cast<char>(value & 0xFF);
    }
}

/// Seven bits a byte, lowest first; the high bit says that more follow.
inline void putNumber(std::string& bytes, std::uint64_t value) {
    for (; value >= 0x80; value >>= 7) {
        bytes += static_cast<char>((value & 0x7F) | 0x80);
    }
    bytes += static_cast<char>(value);
}

/// The reverse of those two. It throws Error rather than read past the end or a limit.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : m_rest(bytes) {}

    [[nodiscard]] std::string_view rest() const { return m_rest; }

    std::string_view take(std::size_t size) {
        if (size > m_rest.size()) {
            throw Error("is damaged: a record is too short");
        }
        const std::string_view taken = m_rest.substr(0, size);
        m_rest.remove_prefix(size);
        return taken;
    }

    std::uint64_t fixed(int size) {
        std::uint64_t value = 0;
        int shift = 0;
        for (const char byte : take(size)) {
            value |= std::uint64_t{static_cast<unsigned char>(byte)}
                     << std::exchange(shift, shift + 8);
        }
        return value;
    }

    std::uint64_t number() {
        std::uint64_t value = 0;
        for (int shift = 0; shift < 64; shift += 7) {
            const std::uint64_t byte = fixed(1);
            value |= (byte & 0x7F) << shift;
            if (byte < 0x80) {
                return value;
            }
        }
        throw Error("is damaged: a number is too long");
    }

    template <typename Value>
    Value upTo(Value most, std::string_view what) {
        const std::uint64_t value = number();
        if (value > static_cast<std::uint64_t>(most)) {
            throw Error("is damaged: it has an impossible " + std::string(what));
        }
        return static_cast<Value>(value);
    }

private:
    std::string_view m_rest;
};

} // namespace replay
