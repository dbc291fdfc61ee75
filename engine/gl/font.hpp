#pragma once

#include "engine/gl/image.hpp"
#include "engine/math/rect.hpp"

#include <cstdint>
#include <map>
#include <unordered_map>
#include <utility>

namespace engine {

/// A bitmap font: a PNG atlas and a table of where each glyph is in it. The atlas holds the
/// distance to each outline rather than its ink, so one atlas is sharp at every size.
/// All lengths are fractions of the text's size.
class Font {
public:
    struct Glyph {
        float advance = 0;
        /// The box is measured from the pen on the baseline, and has the margin that the distances
        /// need.
        Rect box;
        Rect source;
    };

    /// Reads `stem`.png and `stem`.txt. Throws FileError.
    explicit Font(const Path& stem);

    [[nodiscard]] bool has(char32_t character) const { return m_glyphs.contains(character); }
    /// A visible box for a character that the font lacks.
    [[nodiscard]] const Glyph& glyphOf(char32_t character) const;
    [[nodiscard]] float kerning(char32_t left, char32_t right) const;
    [[nodiscard]] float capitalHeight() const { return m_capitalHeight; }
    /// The distance between black and white in the atlas.
    [[nodiscard]] float distanceSpan() const { return m_distanceSpan; }
    [[nodiscard]] const Texture& atlas() const { return m_atlas; }

private:
    bool readLine(std::string_view line);

    Texture m_atlas;
    float m_capitalHeight = 0;
    float m_distanceSpan = 0;
    std::unordered_map<char32_t, Glyph> m_glyphs;
    /// The key has the left character in its upper half, and the right one in its lower.
    std::unordered_map<std::uint64_t, float> m_kerning;
};

} // namespace engine
