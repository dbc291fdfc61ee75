#include "view/board/blocks.hpp"

#include <fmt/format.h>

namespace view {
namespace {

using engine::Colour;
using engine::Rect;
using engine::Vec2;

/// A picture has this many blocks side by side, in the order of Block.
constexpr int blockCount = static_cast<int>(rules::Block::Empty);

/// Repeats the light and shade of the grey block in each block's colour.
engine::Image recoloured(engine::Image image, Vision vision) {
    const int side = image.height;
    const float plain = colourOf(rules::Block::Garbage, vision).green * 255;
    for (int pixel = 0; pixel < image.width * side; ++pixel) {
        const int block = pixel % image.width / side;
        const float grey = image.bytes[4 * (pixel + (blockCount - 1 - block) * side) + 1];
        const Colour own = colourOf(static_cast<rules::Block>(block), vision);
        const Colour lit = grey < plain ? mix(engine::black, own, grey / plain)
                                        : mix(own, engine::white, (grey - plain) / (255 - plain));
        std::ranges::transform(
            std::array{lit.red, lit.green, lit.blue}, &image.bytes[4 * pixel],
            [](float channel) { return static_cast<std::uint8_t>(channel * 255); });
    }
    return image;
}

void drawJoined(engine::Canvas& canvas, Colour colour, const Rect& rect, Joins joins) {
    const Rect own = rect.grown(-rect.width / 16);
    canvas.fill({own.left, own.top, own.width + (joins.right ? rect.width / 2 : 0), own.height},
                colour, rect.width / 7);
    if (joins.below) {
        canvas.fill({own.left, own.top, own.width, own.height + rect.width / 2}, colour,
                    rect.width / 7);
    }
    if (joins.right && joins.below && joins.corner) {
        canvas.fill(Rect::around(rect.at(1, 1), rect.size()), colour);
    }
}

void drawPattern(engine::Canvas& canvas, rules::Block block, const Rect& rect) {
    using enum rules::Block;
    const Colour ink = engine::black.faded(0.62F);
    const auto part = [&rect](float width, float height) {
        return Rect::around(rect.centre(), rect.size() * Vec2(width, height));
    };
    if (block == I || block == T) {
        canvas.fill(part(0.56F, 0.15F), ink);
    }
    if (block == J || block == T) {
        canvas.fill(part(0.15F, 0.56F), ink);
    }
    if (block == O) {
        canvas.outline(part(0.54F, 0.54F), ink, rect.width, rect.width / 8);
    } else if (block == L) {
        canvas.fill(part(0.34F, 0.34F), ink);
    } else if (block == S || block == Z) {
        const auto at = [&](float x, float y) { return rect.at(block == S ? x : 1 - x, y); };
        canvas.polygon({at(0.22F, 0.66F), at(0.66F, 0.22F), at(0.78F, 0.34F), at(0.34F, 0.78F)},
                       ink);
    }
}

/// How a skin's squares are laid out. They stand side by side, and the picture's shape tells how
/// many there are.
struct SkinLayout {
    int squares;
    /// This gives the square of each block, in the order of Block.
    std::array<int, blockCount> places;
    /// Whether each square may be followed by a gap of a thirtieth of its side, or so.
    bool mayHaveGaps = false;

    [[nodiscard]] bool fits(const engine::Image& skin) const {
        const int gap = skin.width / squares - skin.height;
        return skin.width % squares == 0 && gap >= 0 && gap <= (mayHaveGaps ? skin.height / 15 : 0);
    }
};

/// These are our own, that of Jstris, and that of TETR.IO.
constexpr std::array skinLayouts{SkinLayout{8, {0, 1, 2, 3, 4, 5, 6, 7}},
                                 SkinLayout{9, {6, 4, 8, 7, 3, 5, 2, 0}},
                                 SkinLayout{12, {4, 2, 6, 5, 1, 3, 0, 8}, /*mayHaveGaps=*/true}};

engine::Image inOwnLayout(const engine::Image& skin, const SkinLayout& layout) {
    constexpr int bytesAPixel = 4;
    const int side = skin.height;
    engine::Image own{side * blockCount, side};
    for (int y = 0; y < side; ++y) {
        for (const int place : layout.places) {
            const int first = y * skin.width + place * (skin.width / layout.squares);
            std::copy_n(skin.bytes.begin() + bytesAPixel * first, bytesAPixel * side,
                        std::back_inserter(own.bytes));
        }
    }
    return own;
}

} // namespace

void Blocks::loadSkin(const engine::Path& file) {
    m_skin.reset();
    m_pictures.clear();
    const engine::Image skin = engine::loadPng(file);
    const auto* const layout = std::ranges::find_if(
        skinLayouts, [&skin](const SkinLayout& each) { return each.fits(skin); });
    if (layout == skinLayouts.end()) {
        throw engine::FileError(file, fmt::format("is {}x{}, not 8, 9 or 12 squares side by side",
                                                  skin.width, skin.height));
    }
    m_skin = inOwnLayout(skin, *layout);
}

void Blocks::draw(engine::Canvas& canvas, const Look& look, rules::Block block, const Rect& rect,
                  Joins joins) const {
    if (look.blocks == BlockStyle::Flat || look.blocks == BlockStyle::Connected) {
        drawJoined(canvas, colourOf(block, look.vision), rect,
                   look.blocks == BlockStyle::Connected ? joins : Joins{});
    } else {
        const int side = std::clamp(static_cast<int>(std::lround(rect.width * canvas.view().scale)),
                                    1, m_glass.height);
        canvas.picture(pictureFor(look, side),
                       {static_cast<float>(block) / blockCount, 0, 1.0F / blockCount, 1}, rect);
    }
    if (look.patterns) {
        drawPattern(canvas, block, rect);
    }
}

const engine::Texture& Blocks::pictureFor(const Look& look, int side) const {
    // Dragging the window's corner passes through many sizes, and a screen needs only a few.
    constexpr std::size_t mostSizes = 8;
    const std::tuple key(side, look.blocks, look.vision);
    if (!m_pictures.contains(key) && m_pictures.size() == mostSizes) {
        m_pictures.clear();
    }
    engine::Texture& picture = m_pictures[key];
    if (!picture) {
        const bool isSkin = look.blocks == BlockStyle::Skin && m_skin;
        const engine::Image image =
            engine::resized(isSkin ? *m_skin : m_glass, side * blockCount, side);
        picture = engine::textureOf(
            isSkin || look.vision == Vision::Standard ? image : recoloured(image, look.vision));
    }
    return picture;
}

void drawRetroBlock(engine::Canvas& canvas, rules::Block block, Colour ink, const Rect& rect) {
    using enum rules::Block;
    const Colour pale = mix(ink, engine::white, 0.88F);
    const auto pixels = [&rect](float left, float top, float width, float height) {
        return Rect::between(rect.at(left / 10, top / 10),
                             rect.at((left + width) / 10, (top + height) / 10));
    };
    canvas.fill(pixels(0, 0, 9, 9), ink);
    if (block == I || block == O || block == T) {
        canvas.fill(pixels(1.5F, 1.5F, 6, 6), pale);
        canvas.fill(pixels(3.5F, 3.5F, 2, 2), ink);
    } else {
        canvas.fill(pixels(1, 1, 4, 1.3F), pale);
        canvas.fill(pixels(0, 7.5F, 9, 1.5F), mix(ink, engine::black, 0.3F));
    }
}

} // namespace view
