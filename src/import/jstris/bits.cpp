#include "import/jstris/bits.hpp"

#include "import/recording.hpp"

#include <bit>

namespace importing::jstris {

Bits::Bits(std::string_view text) {
    constexpr std::string_view alphabet =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-";
    constexpr std::string_view paddingAndLineEnds = "=$\r\n";
    m_sextets.reserve(text.size());
    for (char letter : text) {
        // A URL turns a plus into a space, and base64 differs from lz-string in its last letter.
        if (letter == ' ') {
            letter = '+';
        } else if (letter == '/') {
            letter = '-';
        }
        if (const std::size_t value = alphabet.find(letter); value != std::string_view::npos) {
            m_sextets.push_back(static_cast<std::uint8_t>(value));
        } else if (paddingAndLineEnds.find(letter) == std::string_view::npos) {
            throw Error("has a character that no code of Jstris has");
        }
    }
}

std::uint32_t Bits::takeHighestFirst(int count) {
    if (left() < static_cast<std::size_t>(count)) {
        throw Error("is a code of Jstris that has been cut short");
    }
    std::uint32_t number = 0;
    for (int bit = 0; bit < count; ++bit) {
        number = number << 1 | (m_sextets[m_taken / 6] >> (5 - m_taken % 6) & 1U);
        ++m_taken;
    }
    return number;
}

std::uint32_t Bits::takeLowestFirst(int count) {
    std::uint32_t number = 0;
    for (int bit = 0; bit < count; ++bit) {
        number |= takeHighestFirst(1) << bit;
    }
    return number;
}

// This is LZW. Every entry of its dictionary has been written out before, so each is kept as a span
// of the text, and the memory that a code takes stays in step with the limit on its length.
std::string expanded(std::string_view code) {
    struct Span {
        std::size_t start = 0;
        std::size_t length = 0;
    };
    constexpr std::uint32_t wideLiteral = 1;
    constexpr std::uint32_t endMark = 2;

    Bits bits(code);
    std::string text;
    std::vector<Span> entries(endMark + 1);
    Span previous;
    while (true) {
        const auto width = static_cast<int>(std::bit_width(entries.size()));
        const std::uint32_t number = bits.takeLowestFirst(width);
        const std::size_t start = text.size();
        if (number == endMark) {
            return text;
        }
        if (number < endMark) {
            const std::uint32_t letter = bits.takeLowestFirst(number == wideLiteral ? 16 : 8);
            text += letter < 0x80 ? static_cast<char>(letter) : '?';
            entries.push_back({start, 1});
        } else if (number < entries.size()) {
            text += text.substr(entries[number].start, entries[number].length);
        } else if (number == entries.size() && previous.length > 0) {
            text += text.substr(previous.start, previous.length) + text[previous.start];
        } else {
            throw Error("is a damaged code of Jstris");
        }
        if (text.size() > longestExpansion) {
            throw Error("is a code that expands to over 4 MiB");
        }
        if (previous.length > 0) {
            entries.push_back({previous.start, previous.length + 1});
        }
        previous = {start, text.size() - start};
    }
}

} // namespace importing::jstris
