#include "engine/gl/font.hpp"

#include "engine/sys/text.hpp"

namespace engine {
namespace {

/// The table's code for the box that stands for any other character.
constexpr char32_t missingCharacter = 0;
constexpr std::size_t maxTableMebibytes = 4;

std::uint64_t keyOfPair(char32_t left, char32_t right) {
    return std::uint64_t{left} << 32 | right;
}

float fromThousandths(int length) {
    return static_cast<float>(length) / 1000;
}

} // namespace

Font::Font(const Path& stem)
    : m_atlas(textureOf(loadPng(Path(stem) += ".png", PixelFormat::Grey))) {
    const Path path = Path(stem) += ".txt";
    const std::string table = readFile(path, maxTableMebibytes);
    int number = 0;
    for (const std::string_view line : split(table, '\n')) {
        ++number;
        if (trimmed(line) == "end" && m_distanceSpan > 0 && m_glyphs.contains(missingCharacter)) {
            return;
        }
        if (!readLine(trimmed(line))) {
            break;
        }
    }
    throw FileError(path, number, "is not a whole table of glyphs");
}

/// A word and whole numbers. Lengths are in thousandths, and places in the atlas in pixels:
///
///     font CAPITAL-HEIGHT DISTANCE-SPAN
///     glyph CODE ADVANCE LEFT TOP WIDTH HEIGHT ATLAS-LEFT ATLAS-TOP ATLAS-WIDTH ATLAS-HEIGHT
///     kern LEFT-CODE RIGHT-CODE AMOUNT
bool Font::readLine(std::string_view line) {
    const std::vector<std::string_view> words = split(line, ' ');
    std::vector<int> numbers;
    for (auto word = words.begin() + 1; word != words.end(); ++word) {
        const std::optional<int> number = numberIn<int>(*word);
        if (!number) {
            return false;
        }
        numbers.push_back(*number);
    }
    const auto length = [&](int index) { return fromThousandths(numbers[index]); };
    const auto inAtlas = [&](int index) {
        return Vec2(numbers[index], numbers[index + 1]) / Vec2(m_atlas->width, m_atlas->height);
    };

    if (words[0] == "font" && numbers.size() == 2) {
        m_capitalHeight = length(0);
        m_distanceSpan = length(1);
    } else if (words[0] == "glyph" && numbers.size() == 10) {
        m_glyphs[numbers[0]] = {length(1),
                                {length(2), length(3), length(4), length(5)},
                                Rect::between(inAtlas(6), inAtlas(6) + inAtlas(8))};
    } else if (words[0] == "kern" && numbers.size() == 3) {
        m_kerning[keyOfPair(numbers[0], numbers[1])] = length(2);
    } else {
        return false;
    }
    return true;
}

const Font::Glyph& Font::glyphOf(char32_t character) const {
    const auto glyph = m_glyphs.find(character);
    return glyph == m_glyphs.end() ? m_glyphs.at(missingCharacter) : glyph->second;
}

float Font::kerning(char32_t left, char32_t right) const {
    const auto pair = m_kerning.find(keyOfPair(left, right));
    return pair == m_kerning.end() ? 0 : pair->second;
}

} // namespace engine
