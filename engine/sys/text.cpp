#include "engine/sys/text.hpp"

#include <fmt/ranges.h>
#include <utf8.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <sstream>

namespace engine {
namespace {

char32_t capitalOf(char32_t letter) {
    const bool isSmall =
        (letter >= U'a' && letter <= U'z') || (letter >= U'à' && letter <= U'þ' && letter != U'÷');
    return isSmall ? letter - (U'a' - U'A') : letter;
}

bool isSpecialSpace(char32_t character) {
    return character == 0xA0 || (character >= 0x2000 && character <= 0x200A) ||
           character == 0x202F || character == 0x205F || character == 0x3000;
}

} // namespace

std::u32string decoded(std::string_view text) {
    // The added space keeps utfcpp from throwing when the text ends in half a character.
    std::u32string characters = utf8::utf8to32(utf8::replace_invalid(std::string(text) + ' '));
    characters.pop_back();
    return characters;
}

std::string encoded(std::u32string_view text) {
    return utf8::utf32to8(text);
}

std::string encoded(std::u16string_view text) try {
    return utf8::utf16to8(text);
} catch (const utf8::invalid_utf16&) {
    std::u16string mended(text);
    std::ranges::replace_if(
        mended, [](char16_t unit) { return unit >= 0xD800 && unit <= 0xDFFF; }, u'\uFFFD');
    return utf8::utf16to8(mended);
}

std::string_view trimmed(std::string_view text) {
    static constexpr std::array<std::string_view, 6> spaces{" ",  "\t",     "\n",
                                                            "\r", "\u00A0", "\u202F"};
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view space : spaces) {
            text.remove_prefix(text.starts_with(space) ? space.size() : 0);
            text.remove_suffix(text.ends_with(space) ? space.size() : 0);
        }
    }
    return text;
}

std::string withPlainSpaces(std::string_view text) {
    std::u32string characters = decoded(text);
    std::ranges::replace_if(characters, isSpecialSpace, U' ');
    return encoded(characters);
}

std::string lowerCased(std::string_view text) {
    std::string result(text);
    for (char& letter : result) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return result;
}

std::string upperCased(std::string_view text) {
    std::u32string letters = decoded(text);
    std::ranges::transform(letters, letters.begin(), capitalOf);
    return encoded(letters);
}

std::string capitalised(std::string_view text) {
    std::u32string letters = decoded(text);
    if (!letters.empty()) {
        letters.front() = capitalOf(letters.front());
    }
    return encoded(letters);
}

std::string_view withoutByteOrderMark(std::string_view text) {
    constexpr std::string_view mark = "\uFEFF";
    return text.substr(text.starts_with(mark) ? mark.size() : 0);
}

std::string withUnixLineEnds(std::string_view text) {
    std::string result;
    result.reserve(text.size());
    char previous = '\0';
    for (const char byte : text) {
        if (byte != '\n' || previous != '\r') {
            result += byte == '\r' ? '\n' : byte;
        }
        previous = byte;
    }
    return result;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
        end = text.find(separator);
        parts.push_back(text.substr(0, end));
    }
    return parts;
}

std::vector<std::string> wordsIn(std::string_view text) {
    std::istringstream stream(withPlainSpaces(text));
    return {std::istream_iterator<std::string>(stream), {}};
}

std::string joined(std::span<const std::string> parts, std::string_view separator) {
    return fmt::to_string(fmt::join(parts, separator));
}

std::string firstCharacters(std::string_view text, std::size_t count) {
    return encoded(decoded(text).substr(0, count));
}

bool isNaturallyBefore(std::string_view one, std::string_view other) {
    // Once all numbers are padded to one length, plain order puts them right.
    const auto padded = [](std::string_view text) {
        constexpr std::string_view digits = "0123456789";
        constexpr std::size_t length = 20;
        std::string key;
        while (!text.empty()) {
            const std::size_t count = std::min(text.find_first_not_of(digits), text.size());
            key.append(count == 0 ? 0 : length - std::min(count, length), '0');
            key += text.substr(0, std::max<std::size_t>(count, 1));
            text.remove_prefix(std::max<std::size_t>(count, 1));
        }
        return lowerCased(key);
    };
    return std::pair(padded(one), one) < std::pair(padded(other), other);
}

bool isPrintable(char32_t character) {
    const auto within = [character](char32_t first, char32_t last) {
        return character >= first && character <= last;
    };
    const bool control = character < 0x20 || within(0x7F, 0x9F);
    const bool reordersText = within(0x2028, 0x202E) || within(0x2066, 0x2069);
    const bool noCharacter = within(0xD800, 0xDFFF) || within(0xFFFE, 0xFFFF);
    return !control && !reordersText && !noCharacter && character <= 0x10FFFF;
}

bool isInvisible(char32_t character) {
    constexpr char32_t softHyphen = 0xAD;
    const bool hasNoWidth = (character >= 0x200B && character <= 0x200F) || character == 0x2060 ||
                            character == 0xFEFF || character == softHyphen;
    return hasNoWidth || isSpecialSpace(character);
}

std::string printable(std::string_view text, std::size_t maxCharacters) {
    std::u32string characters = decoded(text);
    if (characters.size() > maxCharacters) {
        characters.resize(maxCharacters);
        characters.back() = U'…';
    }
    for (char32_t& character : characters) {
        character = isPrintable(character) ? character : U'\uFFFD';
    }
    return encoded(characters);
}

} // namespace engine
