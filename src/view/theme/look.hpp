#pragma once

#include "engine/gl/colour.hpp"
#include "rules/board/well.hpp"

#include <array>
#include <cstdint>

namespace view {

enum class BlockStyle : std::uint8_t { Glass, Flat, Connected, Skin };
enum class Vision : std::uint8_t { Standard, Protanopia, Deuteranopia, Tritanopia };

/// However fast the play, no second has more than three flashes.
inline constexpr std::uint32_t betweenFlashes = 334;

/// How the player wants the game to look.
struct Look {
    BlockStyle blocks = BlockStyle::Glass;
    Vision vision = Vision::Standard;
    /// With patterns, each kind of piece has a mark of its own.
    bool patterns = false;
    bool highContrast = false;
    bool reducedMotion = false;
    bool largeText = false;
    /// The rich look adds glow and living scenes, which cost a whole window of shading each frame.
    bool rich = false;

    bool operator==(const Look&) const = default;
};

/// The standard colours are those of assets/pictures/blocks.png. The others stay as near to them as
/// they can while every two differ clearly to that eye.
constexpr engine::Colour colourOf(rules::Block block, Vision vision) {
    constexpr std::array<std::array<std::uint32_t, 8>, 4> colours{{
        {0x35d0e8, 0xf7cf3d, 0xb06cf5, 0x4d7ef7, 0xf7953b, 0x54d86c, 0xf5566a, 0x667089},
        {0x3ed5ed, 0xf7d141, 0x6436e2, 0x6f8cff, 0xd87c22, 0x64e989, 0xff5d63, 0x667089},
        {0x61dfec, 0xfdd43f, 0xc56fed, 0x0a7cff, 0xc66b04, 0x71e977, 0xd03853, 0x667089},
        {0x53f3ff, 0xffda4c, 0xb96dfb, 0x3394ff, 0xff9d44, 0xaae974, 0xf7536a, 0x667089},
    }};
    return engine::Colour::hex(colours.at(static_cast<int>(vision)).at(static_cast<int>(block)));
}

} // namespace view
