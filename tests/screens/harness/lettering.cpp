#include "screens/harness/lettering.hpp"

#include "engine/sys/text.hpp"

#include <fmt/format.h>

#include <map>
#include <span>
#include <utility>

namespace testing {
namespace {

using engine::Rect;
using Quad = engine::Canvas::Quad;

/// Empty for a quad that is no glyph of this font.
std::optional<char32_t> characterIn(const Quad& quad, const engine::Font& font, bool isBold) {
    static std::array<std::map<std::pair<float, float>, char32_t>, 2> byPlace;
    auto& characters = byPlace.at(isBold ? 1 : 0);
    if (characters.empty()) {
        for (char32_t character = U'!'; character <= U'✓'; ++character) {
            const Rect& source = font.glyphOf(character).source;
            characters.emplace(std::pair(source.left, source.top), character);
        }
    }
    const bool isGlow = quad.softness == 1;
    return quad.texture == font.atlas() && !isGlow && quad.colours[0].alpha > 0.05F
               ? std::optional(characters.at({quad.source.left, quad.source.top}))
               : std::nullopt;
}

Rect boxOf(const Quad& quad) {
    return Rect::between(quad.corners[0], quad.corners[2]);
}

bool overlap(const Rect& a, const Rect& b) {
    return a.left < b.right() && b.left < a.right() && a.top < b.bottom() && b.top < a.bottom();
}

bool holds(const Rect& outer, const Rect& inner) {
    return outer.grown(1).contains(inner.at(0, 0)) && outer.grown(1).contains(inner.at(1, 1));
}

bool isFilled(const Quad& quad) {
    return quad.shape.depth > 1000;
}

/// A panel is large enough to have text on it or under it.
bool isPanel(const Quad& quad) {
    const bool isUpright = quad.corners[0].y == quad.corners[1].y; // Flying splinters are not.
    return isUpright && quad.texture == nullptr && quad.shape.halfSize.x > 12 &&
           quad.shape.halfSize.y > 8 && quad.softness <= 1 && quad.colours[0].alpha > 0.6F;
}

} // namespace

std::vector<Lettering> letteringOn(const engine::Canvas& canvas, const engine::Theme& theme) {
    std::vector<Lettering> all;
    bool goesOn = false;
    for (const Quad& quad : canvas.quads()) {
        const bool isBold = quad.texture == theme.bold->atlas();
        const engine::Font& font = isBold ? *theme.bold : *theme.regular;
        const std::optional<char32_t> character = characterIn(quad, font, isBold);
        if (!character) {
            goesOn = false;
            continue;
        }
        const engine::Font::Glyph& glyph = font.glyphOf(*character);
        const float size = boxOf(quad).width / glyph.box.width;
        const engine::Vec2 pen = quad.corners[0] - glyph.box.at(0, 0) * size;
        const float gap = goesOn ? (pen.x - all.back().box.right()) / size : 0;
        if (!std::exchange(goesOn, true) || gap < -0.2F || gap > 0.7F ||
            std::abs(pen.y - all.back().box.bottom()) + std::abs(size - all.back().size) > 0.1F) {
            const float height = font.capitalHeight() * size;
            all.push_back({"",
                           {pen.x, pen.y - height, 0, height},
                           size,
                           static_cast<std::size_t>(&quad - canvas.quads().data())});
        } else if (gap > 0.19F) {
            all.back().text += ' ';
        }
        all.back().text += engine::encoded({&*character, 1});
        all.back().box.width = pen.x + glyph.advance * size - all.back().box.left;
    }
    return all;
}

std::vector<Lettering> visibleLetteringOn(const engine::Canvas& canvas,
                                          const engine::Theme& theme) {
    const std::span quads(canvas.quads());
    std::vector<Lettering> all = letteringOn(canvas, theme);
    std::erase_if(all, [&](const Lettering& hidden) {
        return std::ranges::any_of(quads.subspan(hidden.quad), [&](const Quad& quad) {
            const bool isVeil = boxOf(quad).size() == canvas.size();
            return isPanel(quad) && (quad.isSolidBox || isVeil) && holds(boxOf(quad), hidden.box);
        });
    });
    return all;
}

std::set<std::string> overflowsOn(const engine::Canvas& canvas, const engine::Theme& theme,
                                  float leastSize) {
    std::set<std::string> faults;
    const std::vector<Lettering> all = visibleLetteringOn(canvas, theme);
    // The text of an overlay has nothing to do with the boxes under its veil.
    const auto veil =
        std::find_if(canvas.quads().rbegin(), canvas.quads().rend(), [&canvas](const Quad& quad) {
            return isPanel(quad) && boxOf(quad).size() == canvas.size();
        });
    const std::span quads(veil.base(), canvas.quads().end());
    for (const Lettering& line : all) {
        const auto note = [&](bool isFault, std::string_view what) {
            if (isFault) {
                faults.insert(fmt::format("\"{}\" {}", line.text, what));
            }
        };
        note(line.size < leastSize, "is too small");
        note(!holds({0, 0, canvas.size().x, canvas.size().y}, line.box), "leaves the window");
        note(std::ranges::any_of(quads,
                                 [&line](const Quad& quad) {
                                     return isPanel(quad) && isFilled(quad) &&
                                            overlap(boxOf(quad), line.box.grown(-1)) &&
                                            !holds(boxOf(quad), line.box);
                                 }),
             "crosses the edge of a box");
        for (const Lettering& other : all) {
            note(other.quad > line.quad && overlap(line.box, other.box), "runs into " + other.text);
        }
    }
    return faults;
}

} // namespace testing
