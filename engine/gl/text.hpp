#pragma once

#include "engine/gl/canvas.hpp"
#include "engine/gl/font.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace engine {

enum class Align : std::uint8_t { Left, Centre, Right };
/// Text is aligned by its capital letters, so Bottom is the baseline.
enum class VerticalAlign : std::uint8_t { Top, Middle, Bottom };

struct TextStyle {
    const Font* font = nullptr;
    float size = 16;
    Colour colour = white;
    Align align = Align::Left;
    VerticalAlign verticalAlign = VerticalAlign::Middle;
    /// This fraction of the size is added between letters.
    float spacing = 0;
    /// Text that is as blurred as the atlas allows can glow behind sharp text.
    bool blurred = false;

    [[nodiscard]] TextStyle in(Colour other) const;
    [[nodiscard]] TextStyle aligned(Align other) const;
};

/// One line of UTF-8.
void drawText(Canvas& canvas, std::string_view text, Vec2 anchor, const TextStyle& style);
float widthOf(std::string_view text, const TextStyle& style);

/// Cuts the text short with "…" if it is wider than `width`.
std::string shortenedTo(float width, std::string_view text, const TextStyle& style);
/// The style, made smaller if the text is wider than `width`.
TextStyle shrunkTo(float width, std::string_view text, TextStyle style);
/// Breaks the text at spaces, and inside a word only if that alone is too wide.
std::vector<std::string> wrappedTo(float width, std::string_view text, const TextStyle& style);

} // namespace engine
