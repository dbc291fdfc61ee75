#pragma once

#include "replay/error.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace replay {

/// Appends `size` bytes of the value, lowest first.
inline void putFixed(std::string& bytes, std::uint64_t value, int size) {
    for (int index = 0; index < size; ++index) {
        bytes += static_cast<char>((value >> (8 * index)) & 0xFF);
    }
}

/// Appends seven bits a byte, lowest first. A byte's high bit says that more follow.
inline void putNumber(std::string& bytes, std::uint64_t value) {
    for (; value >= 0x80; value >>= 7) {
        bytes += static_cast<char>((value & 0x7F) | 0x80);
    }
    bytes += static_cast<char>(value);
}

template <typename... Values>
void putNumbers(std::string& bytes, Values... values) {
    (putNumber(bytes, static_cast<std::uint64_t>(values)), ...);
}

/// Appends the text after its length.
inline void putText(std::string& bytes, std::string_view text) {
    putNumber(bytes, text.size());
    bytes += text;
}

/// Reads what the functions above wrote. It throws Error rather than read past the end or a limit.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : m_rest(bytes) {}

    [[nodiscard]] std::string_view rest() const { return m_rest; }
    [[nodiscard]] bool isAtEnd() const { return m_rest.empty(); }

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
            value |= std::uint64_t{static_cast<unsigned char>(byte)} << shift;
            shift += 8;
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

    /// Reads a number that may be `most` at most. The error calls it `what`.
    template <typename Value>
    Value upTo(Value most, std::string_view what) {
        const std::uint64_t value = number();
        if (value > static_cast<std::uint64_t>(most)) {
            throw Error("is damaged: it has an impossible " + std::string(what));
        }
        return static_cast<Value>(value);
    }

    std::string_view text() { return take(number()); }

private:
    std::string_view m_rest;
};

} // namespace replay
