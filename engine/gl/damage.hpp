#pragma once

#include "engine/core/game.hpp"
#include "engine/gl/canvas.hpp"

namespace engine {

Area overlapOf(const Area& a, const Area& b);
/// The part of `area` that the quad's clip lets through.
Area clipped(const Area& area, const Canvas::Quad& quad);
/// The pixels that a quad can touch.
Area areaOf(const Canvas::Quad& quad);

/// A hash of the quads that touch each small square of a canvas. Unlike comparing two lists of
/// quads, comparing two of these is not thrown off by one more quad in the middle.
class TileHashes {
public:
    explicit TileHashes(const Canvas& canvas);

    /// A few boxes that hold every pixel in which the two pictures can differ.
    [[nodiscard]] std::vector<Area> changesSince(const TileHashes& earlier) const;
    [[nodiscard]] const Area& whole() const { return m_whole; }

private:
    Area m_whole;
    int m_columns;
    std::vector<std::uint64_t> m_hashes;
};

/// The quads that show in `area`, from back to front.
std::vector<const Canvas::Quad*> quadsShowingIn(const Canvas& canvas, const Area& area);

} // namespace engine
