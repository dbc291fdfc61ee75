#include "view/scene/land.hpp"

#include "view/scene/noise.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace view {
namespace {

using engine::Colour;
using engine::Rect;
using engine::Vec2;

/// The nearest trees are this tall, as a share of the window's shorter side.
constexpr float tallestTree = 0.17F;

class RidgePainter {
public:
    RidgePainter(engine::Canvas& canvas, const Scene& scene, std::size_t index, Vec2 window)
        : m_canvas(canvas), m_ridge(scene.ridges.at(index)), m_window(window),
          m_unit(std::min(window.x, window.y)),
          m_nearness(static_cast<float>(index + 1) / static_cast<float>(scene.ridges.size())),
          m_seed(static_cast<int>(scene.accent % 997 + 31 * index)),
          m_floor(floorOf(scene, index)) {}

    void paint() const {
        if (m_ridge.terrain == Terrain::Steps) {
            paintSteps();
            return;
        }
        if (m_ridge.terrain == Terrain::Forest) {
            paintTrees();
        }
        paintGround();
        if (m_ridge.terrain == Terrain::City) {
            paintBuildings();
        }
    }

private:
    /// A ridge ends where the next one is sure to hide it, as a software renderer pays for each
    /// pixel.
    [[nodiscard]] float floorOf(const Scene& scene, std::size_t index) const {
        if (index + 1 == scene.ridges.size() || m_ridge.terrain == Terrain::Globe) {
            return m_window.y;
        }
        const Ridge& next = scene.ridges.at(index + 1);
        const float lowest = next.terrain == Terrain::City ? 0 : next.relief;
        return next.level * m_window.y + lowest * m_unit + 2;
    }

    /// Returns how far the crest is above its level, from -1 to 1 but for a globe, which falls
    /// away.
    [[nodiscard]] float riseAt(float x) const {
        switch (m_ridge.terrain) {
        case Terrain::City: return 0;
        case Terrain::Globe: return -(x + 0.2F) * (x + 0.2F);
        case Terrain::Peaks: return jaggedRiseAt(x);
        default: return 1.5F * wander(x * 1.9F, m_seed) + 0.5F * wander(x * 4.3F, m_seed + 1) - 1;
        }
    }

    /// Folding each wave at its middle gives it sharp tops, and finer waves roughen the slopes.
    [[nodiscard]] float jaggedRiseAt(float x) const {
        constexpr int octaves = 5;
        float rise = -1;
        float height = 1.1F;
        float frequency = 2.1F;
        for (int octave = 0; octave < octaves; ++octave) {
            const float phase = x * frequency + 1.3F * wander(x * frequency, m_seed + octave);
            const float fold = std::abs(2 * (phase - std::floor(phase)) - 1);
            const float stature =
                0.35F + 0.65F * scatter(static_cast<int>(std::floor(phase)), m_seed + 7 + octave);
            rise += height * stature * (1 - fold);
            height *= 0.42F;
            frequency *= 2.3F;
        }
        return rise;
    }

    [[nodiscard]] Vec2 crestAt(float pixel) const {
        const float rise = riseAt((pixel - m_window.x / 2) / m_unit);
        return {pixel, m_ridge.level * m_window.y - rise * m_ridge.relief * m_unit};
    }

    /// Returns the first and the last of the places, `pitch` apart, that reach into the canvas.
    /// They count from the window's middle, so a wider window only shows more of the same land.
    [[nodiscard]] std::pair<int, int> placesInView(float pitch) const {
        const Rect visible = m_canvas.visibleArea().moved({-m_window.x / 2, 0});
        return {static_cast<int>(visible.left / pitch) - 2,
                static_cast<int>(visible.right() / pitch) + 1};
    }

    [[nodiscard]] float pixelOf(float place, float pitch) const {
        return m_window.x / 2 + place * pitch;
    }

    [[nodiscard]] Colour crestColour() const { return Colour::hex(m_ridge.crest); }

    /// Paints a strip that fades out from an edge, which hides the edge's steps.
    void feather(Vec2 from, Vec2 to, Vec2 outward) const {
        const Colour clear = crestColour().faded(0);
        m_canvas.gradient({from + outward, to + outward, to, from},
                          {clear, clear, crestColour(), crestColour()});
    }

    void paintGround() const {
        const float pitch = std::max(m_unit / (m_ridge.terrain == Terrain::Peaks ? 110 : 36), 2.0F);
        const auto [first, last] = placesInView(pitch);
        Vec2 left = crestAt(pixelOf(static_cast<float>(first), pitch));
        for (int place = first + 1; place <= last; ++place) {
            const Vec2 right = crestAt(pixelOf(static_cast<float>(place), pitch));
            paintSlope(left, right);
            left = right;
        }
    }

    /// A globe is shaded from its own outline, and other land from its level, as mist lies flat.
    void paintSlope(Vec2 left, Vec2 right) const {
        const auto footBelow = [this](Vec2 crest) {
            const float from =
                m_ridge.terrain == Terrain::Globe ? crest.y : m_ridge.level * m_window.y;
            return Vec2(crest.x, std::max(from + m_ridge.depth * m_window.y, crest.y));
        };
        const auto floorBelow = [this](Vec2 at) { return Vec2(at.x, std::max(at.y, m_floor)); };
        const Colour foot = Colour::hex(m_ridge.foot);
        const Vec2 leftFoot = footBelow(left);
        const Vec2 rightFoot = footBelow(right);
        feather(left, right, {0, -1.4F});
        m_canvas.gradient({left, right, rightFoot, leftFoot},
                          {crestColour(), crestColour(), foot, foot});
        m_canvas.gradient({leftFoot, rightFoot, floorBelow(rightFoot), floorBelow(leftFoot)},
                          {foot, foot, foot, foot});
    }

    void paintTrees() const {
        const float height = m_unit * tallestTree * (0.12F + 0.88F * m_nearness * m_nearness);
        const float pitch = std::max(height * 0.36F, 3.0F);
        const int tiers = m_nearness > 0.5F ? 3 : 1;
        const auto [first, last] = placesInView(pitch);
        for (int place = first; place <= last; ++place) {
            const float x = static_cast<float>(place) + scatter(place, m_seed + 2);
            const bool isInClearing = wander(x / 5, m_seed + 3) < 0.27F;
            if (!isInClearing) {
                paintTree(crestAt(pixelOf(x, pitch)),
                          height * (0.55F + 0.45F * scatter(place, m_seed + 4)), tiers);
            }
        }
    }

    /// A tree is triangles one above the other, each narrower than the last.
    void paintTree(Vec2 root, float height, int tiers) const {
        for (int tier = 0; tier < tiers; ++tier) {
            const float share = static_cast<float>(tier) / static_cast<float>(tiers + 1);
            const Vec2 base = root + Vec2(0, height * (0.1F - share * 1.1F));
            const Vec2 tip(root.x, tier + 1 == tiers ? root.y - height : base.y - height * 0.62F);
            const Vec2 half(height * 0.25F * (1 - share), 0);
            const Colour colour = crestColour();
            m_canvas.gradient({tip, tip, base + half, base - half},
                              {colour, colour, colour, colour});
            feather(base - half, tip, {-1.1F, -0.4F});
            feather(tip, base + half, {1.1F, -0.4F});
        }
    }

    void paintBox(const Rect& rect, Colour colour) const {
        m_canvas.gradient(engine::cornersOf(engine::View{}.toWholePixels(rect)),
                          {colour, colour, colour, colour});
    }

    /// These are hills as a screen of very large pixels would show them.
    void paintSteps() const {
        const float pitch = std::max(std::round(m_unit / 45), 2.0F);
        const auto [first, last] = placesInView(pitch);
        for (int place = first; place <= last; ++place) {
            const Vec2 crest = crestAt(pixelOf(static_cast<float>(place), pitch));
            const float top = std::round(crest.y / pitch) * pitch;
            paintBox({crest.x, top, pitch, std::max(m_floor + pitch - top, 0.0F)}, crestColour());
        }
    }

    void paintBuildings() const {
        const float pitch = std::max(m_unit * (0.045F + 0.05F * m_nearness), 3.0F);
        const auto [first, last] = placesInView(pitch);
        for (int place = first; place <= last; ++place) {
            const float stature = scatter(place, m_seed);
            const float height = m_unit * m_ridge.relief * (0.25F + 0.75F * stature * stature);
            const Vec2 corner = crestAt(pixelOf(static_cast<float>(place), pitch));
            const Rect building{corner.x, corner.y - height,
                                pitch * (0.7F + 0.5F * scatter(place, m_seed + 1)), height + 1};
            paintBox(building, crestColour());
            if (stature > 0.8F) {
                paintBox(
                    {building.centre().x, building.top - pitch / 2, m_unit / 400, pitch / 2 + 1},
                    crestColour());
            }
            paintWindows(building, place);
        }
    }

    /// The windows stop short of the bottom of the picture, where the hints must be easy to read.
    void paintWindows(const Rect& building, int place) const {
        const Vec2 pitch = glm::max(Vec2(0.012F, 0.018F) * m_unit, 3.0F);
        const glm::ivec2 count = building.size() / pitch - 0.6F;
        const Colour lamp = Colour::hex(0xffd98a).faded(0.25F + 0.4F * m_nearness);
        for (int index = 0; index < count.x * count.y; ++index) {
            const Vec2 corner =
                building.at(0, 0) + pitch * (Vec2(index % count.x, index / count.x) + 0.6F);
            if (scatter(index, m_seed + 53 * place) < 0.16F && corner.y < 0.9F * m_window.y) {
                paintBox(Rect::between(corner, corner + pitch * 0.38F), lamp);
            }
        }
    }

    engine::Canvas& m_canvas;
    const Ridge& m_ridge;
    Vec2 m_window;
    float m_unit;
    /// This is 1 for the nearest ridge.
    float m_nearness;
    int m_seed;
    float m_floor;
};

} // namespace

void paintRidge(engine::Canvas& canvas, const Scene& scene, std::size_t index, Vec2 window) {
    RidgePainter(canvas, scene, index, window).paint();
}

float topOfRidge(const Scene& scene, std::size_t index, Vec2 window) {
    const Ridge& ridge = scene.ridges.at(index);
    const float standing = ridge.terrain == Terrain::Forest ? tallestTree : 0.05F;
    const float top =
        ridge.level * window.y - (ridge.relief + standing) * std::min(window.x, window.y);
    return std::max(std::floor(top), 0.0F);
}

} // namespace view
