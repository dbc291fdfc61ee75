#pragma once

#include "engine/gl/colour.hpp"
#include "engine/gl/image.hpp"
#include "engine/math/rect.hpp"

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace engine {

/// Lets a screen be laid out in units of its own, whatever the window's size.
struct View {
    /// A unit is this many pixels long.
    float scale = 1;
    /// The pixel at which the units start.
    Vec2 origin{0, 0};

    /// Returns the largest view that fits `design` into the middle of `window`.
    static View fitting(Vec2 design, Vec2 window);

    [[nodiscard]] Vec2 toPixels(Vec2 point) const { return origin + point * scale; }
    [[nodiscard]] Vec2 toUnits(Vec2 pixel) const { return (pixel - origin) / scale; }
    /// Converts to pixels, and moves each edge to the nearest border between two.
    [[nodiscard]] Rect toWholePixels(const Rect& rect) const;
};

/// Four values, clockwise from the top left.
template <typename Value>
using Corners = std::array<Value, 4>;

/// The body of a GLSL fragment shader. It sets `vec4 result`, with the colour multiplied by the
/// opacity, from `vec2 source` (0 to 1 across the box), `vec4 colour` and `vec4 values`.
struct Shader {
    const char* body;
};

class Canvas;

/// A canvas that is drawn only once, into a render target, and is then shown as a picture. However
/// much is on it, it costs a frame one quad. What nothing covers on it stays clear.
using Layer = std::shared_ptr<const Canvas>;

/// One frame, as a list of quads from back to front. It needs no OpenGL: GLHelper shows it.
class Canvas {
public:
    /// A box with round corners, in pixels.
    struct Shape {
        Vec2 halfSize{0, 0};
        float radius = 0;
        /// How far inward from its edge it is painted.
        float depth = 0;

        bool operator==(const Shape&) const = default;
    };

    struct Quad {
        /// The corners are in pixels.
        Corners<Vec2> corners{};
        /// The part of the texture, from 0 to 1; or of the shape, measured from its centre.
        Rect source;
        Corners<Colour> colours;
        Shape shape{};
        /// How wide the blurred edge of a shape or a glyph is; 0 for a picture.
        float softness = 0;
        /// A shape has no texture.
        Texture texture{};
        const Shader* shader = nullptr;
        /// Nothing behind it shows, but at its edge.
        bool isSolidBox = false;
        /// This takes the place of a texture.
        Layer layer{};
        /// The quad shows only within these whole pixels.
        std::optional<Rect> clip{};

        bool operator==(const Quad&) const = default;
    };

    explicit Canvas(Vec2 size);

    /// The size is in pixels.
    [[nodiscard]] Vec2 size() const { return m_size; }
    [[nodiscard]] const std::vector<Quad>& quads() const { return m_quads; }

    // These three apply to what is drawn after them.
    void setView(View view) { m_view = view; }
    void setOpacity(float opacity) { m_opacity = opacity; }
    /// Nothing is drawn outside `rect`, which is in the present view, until the clip is lifted.
    void setClip(const std::optional<Rect>& rect);
    [[nodiscard]] const View& view() const { return m_view; }
    /// The whole window, in units.
    [[nodiscard]] Rect visibleArea() const;

    // Straight edges land on whole pixels.
    void fill(const Rect& rect, Colour colour, float radius = 0);
    void fillFading(const Rect& rect, Colour top, Colour bottom);
    /// The line runs along the inside of `rect`, and is at least a pixel wide.
    void outline(const Rect& rect, Colour colour, float radius, float width);
    /// A box whose edge is blurred to `reach` on either side.
    void glow(const Rect& rect, Colour colour, float radius, float reach);
    /// The same for behind an opaque box: the middle is left out.
    void halo(const Rect& rect, Colour colour, float radius, float reach);
    /// Covers the window in colours that change smoothly. `colourAt` gets points from (0, 0) to (1,
    /// 1).
    void paintBackground(const std::function<Colour(Vec2)>& colourAt);
    [[nodiscard]] bool hasBackground() const { return m_hasBackground; }
    /// The shader must outlive whatever shows this canvas.
    void shade(const Shader& shader, const Rect& rect, Colour colour,
               const std::array<float, 4>& values);
    /// Fills any convex quadrilateral, with smooth edges.
    void polygon(const Corners<Vec2>& corners, Colour colour);

    /// A triangle has hard edges, so that neighbours join without a seam.
    void triangle(const std::array<Vec2, 3>& corners, Colour colour);
    /// Fills any convex quadrilateral, with hard edges and a colour at each corner. It is dithered,
    /// so that a wide gradient shows no bands. A narrow one that fades out makes another's edge
    /// smooth.
    void gradient(const Corners<Vec2>& corners, const Corners<Colour>& colours);
    /// A straight line with round ends.
    void line(Vec2 from, Vec2 to, float width, Colour colour);
    /// Shows a layer pixel for pixel, from a corner that is in pixels and may lie between them.
    void layer(const Layer& layer, Vec2 corner);
    /// Covers the window with an opaque layer of its own size. This is the cheapest way to show
    /// one.
    void paintBackground(const Layer& layer);
    /// `source` runs from 0 to 1 across the texture.
    void picture(const Texture& texture, const Rect& source, const Rect& rect, Colour tint = white);
    /// Draws from a grey texture that holds the distance to an outline, which lies at one half.
    /// `softness` is the span of that grey over which the edge fades.
    void glyph(const Texture& texture, const Rect& source, const Rect& rect, Colour colour,
               float softness);

private:
    /// The `part` of a shape that is centred on `box`; both in pixels.
    void addShape(const Rect& part, const Rect& box, Shape shape, float softness, Colour colour);
    void addFrame(const Rect& outer, float thickness, const Rect& box, Shape shape, float softness,
                  Colour colour);

    void add(Quad quad);

    Vec2 m_size;
    View m_view;
    float m_opacity = 1;
    std::optional<Rect> m_clip;
    bool m_hasBackground = false;
    std::vector<Quad> m_quads;
};

inline Layer layerOf(Canvas canvas) {
    return std::make_shared<const Canvas>(std::move(canvas));
}

Corners<Vec2> cornersOf(const Rect& rect);

} // namespace engine
