#include "engine/gl/text.hpp"

#include "engine/sys/text.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace engine {
namespace {

/// Walks along a line of text, in units.
class Pen {
public:
    explicit Pen(const TextStyle& style) : m_style(style) {}

    /// Returns where the character starts.
    float place(char32_t character) {
        if (m_previous != 0) {
            m_end +=
                (m_style.font->kerning(m_previous, character) + m_style.spacing) * m_style.size;
        }
        m_previous = character;
        const float start = m_end;
        m_end += m_style.font->glyphOf(character).advance * m_style.size;
        return start;
    }

    [[nodiscard]] float end() const { return m_end; }

private:
    const TextStyle& m_style;
    char32_t m_previous = 0;
    float m_end = 0;
};

std::size_t countThatFits(float width, std::u32string_view text, const TextStyle& style) {
    Pen pen(style);
    const auto* const firstOver = std::ranges::find_if(text, [&](char32_t character) {
        pen.place(character);
        return pen.end() > width;
    });
    return firstOver - text.begin();
}

} // namespace

TextStyle TextStyle::in(Colour other) const {
    TextStyle style = *this;
    style.colour = other;
    return style;
}

TextStyle TextStyle::aligned(Align other) const {
    TextStyle style = *this;
    style.align = other;
    return style;
}

void drawText(Canvas& canvas, std::string_view text, Vec2 anchor, const TextStyle& style) {
    const Font& font = *style.font;
    const View& view = canvas.view();
    const float toLeft = static_cast<float>(style.align) / 2;
    const float toBaseline = 1 - static_cast<float>(style.verticalAlign) / 2;
    const float left = style.align == Align::Left ? 0 : -widthOf(text, style) * toLeft;
    const Vec2 exactStart = anchor + Vec2(left, font.capitalHeight() * style.size * toBaseline);
    // A baseline between two rows of pixels would blur every letter's foot.
    const Vec2 start = view.toUnits(glm::round(view.toPixels(exactStart)));

    constexpr float edgePixels = 1.25F;
    const float softness =
        style.blurred
            ? 1
            : std::min(edgePixels / (font.distanceSpan() * style.size * view.scale), 1.0F);
    Pen pen(style);
    for (const char32_t character : decoded(text)) {
        const Font::Glyph& glyph = font.glyphOf(character);
        const Vec2 origin = start + Vec2(pen.place(character), 0);
        if (glyph.box.width > 0) {
            canvas.glyph(font.atlas(), glyph.source,
                         Rect::between(origin + glyph.box.at(0, 0) * style.size,
                                       origin + glyph.box.at(1, 1) * style.size),
                         style.colour, softness);
        }
    }
}

float widthOf(std::string_view text, const TextStyle& style) {
    Pen pen(style);
    for (const char32_t character : decoded(text)) {
        pen.place(character);
    }
    return pen.end();
}

std::string shortenedTo(float width, std::string_view text, const TextStyle& style) {
    // No line holds this many bytes, and a huge text must not cost every frame its whole length.
    constexpr std::size_t mostBytes = 2000;
    const std::u32string characters = decoded(text.substr(0, mostBytes));
    if (text.size() <= mostBytes && countThatFits(width, characters, style) == characters.size()) {
        return std::string(text);
    }
    const float room = width - widthOf("…", style) - style.spacing * style.size;
    return encoded(characters.substr(0, countThatFits(room, characters, style))) + "…";
}

TextStyle shrunkTo(float width, std::string_view text, TextStyle style) {
    style.size *= width / std::max(widthOf(text, style), width);
    return style;
}

std::vector<std::string> wrappedTo(float width, std::string_view text, const TextStyle& style) {
    const std::u32string characters = decoded(text);
    std::vector<std::string> lines;
    for (std::u32string_view rest = characters; !rest.empty();) {
        std::size_t length = std::max<std::size_t>(countThatFits(width, rest, style), 1);
        if (length < rest.size()) {
            length = std::min(length, rest.rfind(U' ', length));
        }
        lines.push_back(encoded(rest.substr(0, length)));
        rest.remove_prefix(std::min(rest.find_first_not_of(U' ', length), rest.size()));
    }
    return lines;
}

} // namespace engine
