#include "engine/gl/damage.hpp"

#include <algorithm>
#include <bit>

namespace engine {
namespace {

constexpr int tileSide = 16;
/// Drawing and showing one more box costs about as much as this many pixels.
constexpr int pixelsABox = 12'000;

template <typename Value>
void mixInto(std::uint64_t& hash, const Value& value) {
    for (const std::uint64_t word :
         std::bit_cast<std::array<std::uint64_t, sizeof(Value) / 8>>(value)) {
        hash = (hash ^ word) * 0x9e37'79b9'7f4a'7c15;
        hash ^= hash >> 32;
    }
}

std::uint64_t hashOf(const Canvas::Quad& quad) {
    std::uint64_t hash = std::bit_cast<std::uint32_t>(quad.softness);
    mixInto(hash, quad.corners);
    mixInto(hash, quad.source);
    mixInto(hash, quad.colours);
    mixInto(hash, quad.shape);
    mixInto(hash, quad.clip.value_or(Rect{}));
    mixInto(hash, std::array<const void*, 4>{quad.texture.get(), quad.shader, quad.layer.get()});
    return hash;
}

int pixelsIn(const Area& area) {
    return std::max(area.right - area.left, 0) * std::max(area.bottom - area.top, 0);
}

Area areaAround(const Corners<Vec2>& corners) {
    const auto& [a, b, c, d] = corners;
    const auto whole = [](float pixels) {
        return static_cast<int>(std::clamp(pixels, -1.0F, 1e5F));
    };
    return {whole(std::min({a.x, b.x, c.x, d.x})), whole(std::min({a.y, b.y, c.y, d.y})),
            whole(std::max({a.x, b.x, c.x, d.x}) + 0.99F),
            whole(std::max({a.y, b.y, c.y, d.y}) + 0.99F)};
}

void addMerging(std::vector<Area>& areas, Area added) {
    for (auto other = areas.begin(); other != areas.end();) {
        const Area both{std::min(added.left, other->left), std::min(added.top, other->top),
                        std::max(added.right, other->right), std::max(added.bottom, other->bottom)};
        if (pixelsIn(both) <= pixelsIn(added) + pixelsIn(*other) + pixelsABox) {
            added = both;
            areas.erase(other);
            other = areas.begin();
        } else {
            ++other;
        }
    }
    areas.push_back(added);
}

/// Whether it is a plain, solid box with all of `area` well inside it.
bool hides(const Canvas::Quad& quad, const Area& area) {
    const Rect box = Rect::between(quad.corners[0], quad.corners[2]);
    const Rect inside = box.grown(-std::ceil(quad.shape.radius * 0.3F) - 1);
    return quad.isSolidBox && !quad.clip && inside.left <= static_cast<float>(area.left) &&
           inside.top <= static_cast<float>(area.top) &&
           inside.right() >= static_cast<float>(area.right) &&
           inside.bottom() >= static_cast<float>(area.bottom);
}

} // namespace

Area overlapOf(const Area& a, const Area& b) {
    return {std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right),
            std::min(a.bottom, b.bottom)};
}

Area clipped(const Area& area, const Canvas::Quad& quad) {
    return quad.clip ? overlapOf(area, areaAround(cornersOf(*quad.clip))) : area;
}

Area areaOf(const Canvas::Quad& quad) {
    return clipped(areaAround(quad.corners), quad);
}

TileHashes::TileHashes(const Canvas& canvas)
    : m_whole{0, 0, static_cast<int>(canvas.size().x), static_cast<int>(canvas.size().y)},
      m_columns(m_whole.right / tileSide + 1),
      m_hashes(static_cast<std::size_t>(m_columns) * (m_whole.bottom / tileSide + 1)) {
    for (const Canvas::Quad& quad : canvas.quads()) {
        const Area area = overlapOf(areaOf(quad), m_whole);
        const std::uint64_t hash = hashOf(quad);
        for (int row = area.top / tileSide; row * tileSide < area.bottom; ++row) {
            for (int column = area.left / tileSide; column * tileSide < area.right; ++column) {
                mixInto(m_hashes[row * m_columns + column], hash);
            }
        }
    }
}

std::vector<Area> TileHashes::changesSince(const TileHashes& earlier) const {
    if (earlier.m_whole != m_whole) {
        return {m_whole};
    }
    std::vector<Area> areas;
    for (int tile = 0; tile < std::ssize(m_hashes); ++tile) {
        if (m_hashes[tile] != earlier.m_hashes[tile]) {
            const int left = tile % m_columns * tileSide;
            const int top = tile / m_columns * tileSide;
            addMerging(areas, overlapOf({left, top, left + tileSide, top + tileSide}, m_whole));
        }
    }
    std::erase_if(areas, [](const Area& area) { return pixelsIn(area) == 0; });
    return areas;
}

std::vector<const Canvas::Quad*> quadsShowingIn(const Canvas& canvas, const Area& area) {
    std::vector<const Canvas::Quad*> quads;
    for (const Canvas::Quad& quad : canvas.quads()) {
        if (hides(quad, area)) {
            quads.clear();
        }
        if (pixelsIn(overlapOf(areaOf(quad), area)) > 0) {
            quads.push_back(&quad);
        }
    }
    return quads;
}

} // namespace engine
