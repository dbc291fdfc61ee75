#pragma once

#include "engine/gl/colour.hpp"
#include "engine/math/rect.hpp"
#include "rules/game/game.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace view {

/// How the crest of a ridge runs, and what stands on it.
enum class Terrain : std::uint8_t { Hills, Peaks, Forest, City, Globe, Steps };

/// Retro and Master are known at a glance, by their scenes, frames and blocks.
enum class Identity : std::uint8_t { Plain, Retro, Master };

/// One layer of land. Colours are written as in CSS.
struct Ridge {
    Terrain terrain;
    /// The crest lies around this share of the window's height, and strays from it by `relief`.
    float level;
    float relief;
    /// The colour changes from the crest to the foot, which lies `depth` below it.
    std::uint32_t crest;
    std::uint32_t foot;
    float depth = 0.2F;
};

struct Sky {
    std::uint32_t top;
    std::uint32_t middle;
    std::uint32_t horizon;
    /// This many stars show in a square of the window's height.
    int stars = 0;
    /// A sky with curtains has an aurora of this colour.
    std::optional<std::uint32_t> curtains{};
};

/// A sun or a moon. One without a radius is only a glow.
struct Light {
    /// These are shares of the window's width and height.
    engine::Vec2 place;
    float radius;
    float halo;
    std::uint32_t colour;
    /// The land that lies below this share of the height is water, and mirrors the light.
    std::optional<float> waterline{};
};

/// Specks that float through a living scene, such as snow or sparks.
struct Motes {
    int count;
    std::uint32_t colour;
    /// This is in heights of the window a second.
    engine::Vec2 velocity;
};

/// All that makes one scene. Sizes are shares of the window's shorter side.
struct Scene {
    /// This is the scene's word in config.xml and, translated, its title.
    std::string_view name;
    /// The well's rim, and whatever has the focus, take this colour.
    std::uint32_t accent;
    Sky sky;
    Light light;
    /// The farthest comes first.
    std::array<Ridge, 4> ridges;
    Motes motes;
    Identity identity = Identity::Plain;
    /// Retro's blocks have just two colours, this and the accent.
    std::uint32_t secondInk = 0;
};

/// These are the scenes that a player can pin. Retro and Master have more, of their own.
std::span<const Scene> allScenes();
/// Returns the scene that a mode begins in.
const Scene& sceneOf(const rules::Mode& mode);
/// A game whose level rises has another scene for each level.
const Scene& sceneOf(const rules::Game& game);

} // namespace view
