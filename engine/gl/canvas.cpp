#include "engine/gl/canvas.hpp"

#include "engine/gl/shaders.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cassert>

namespace engine {
namespace {

constexpr float solidDepth = 1e6F;
constexpr float onePixel = 1;
/// With an empty source, every pixel is taken from the very middle of this.
constexpr Canvas::Shape edgeless{{onePixel, onePixel}, 0, solidDepth};

/// OpenGL draws into a texture from its bottom row up.
constexpr Rect wholeLayer{0, 1, 1, -1};

Corners<Colour> allOver(Colour colour) {
    return {colour, colour, colour, colour};
}

Canvas::Shape shapeOf(const Rect& box, float radius, float depth = solidDepth) {
    const Vec2 halfSize = box.size() / 2.0F;
    return {halfSize, std::min({radius, halfSize.x, halfSize.y}), depth};
}

} // namespace

View View::fitting(Vec2 design, Vec2 window) {
    const float scale = std::min(window.x / design.x, window.y / design.y);
    return {scale, glm::round((window - design * scale) / 2.0F)};
}

Rect View::toWholePixels(const Rect& rect) const {
    return Rect::between(glm::round(toPixels(rect.at(0, 0))), glm::round(toPixels(rect.at(1, 1))));
}

Corners<Vec2> cornersOf(const Rect& rect) {
    return {rect.at(0, 0), rect.at(1, 0), rect.at(1, 1), rect.at(0, 1)};
}

Canvas::Canvas(Vec2 size) : m_size(size) {
    constexpr std::size_t usualQuads = 1024;
    m_quads.reserve(usualQuads);
}

Rect Canvas::visibleArea() const {
    return Rect::between(m_view.toUnits({0, 0}), m_view.toUnits(m_size));
}

void Canvas::setClip(const std::optional<Rect>& rect) {
    m_clip = rect ? std::optional(m_view.toWholePixels(*rect)) : std::nullopt;
}

void Canvas::fill(const Rect& rect, Colour colour, float radius) {
    Rect box = m_view.toWholePixels(rect);
    // A hairline must not round away to nothing.
    box.width = std::max(box.width, rect.width > 0 ? onePixel : 0);
    box.height = std::max(box.height, rect.height > 0 ? onePixel : 0);
    add({.corners = cornersOf(box),
         .source = box.moved(-box.centre()),
         .colours = allOver(colour),
         .shape = shapeOf(box, radius * m_view.scale),
         .softness = onePixel,
         .isSolidBox = colour.alpha * m_opacity >= 1});
}

void Canvas::fillFading(const Rect& rect, Colour top, Colour bottom) {

    add({cornersOf(m_view.toWholePixels(rect)),
         {},
         {top, top, bottom, bottom},
         edgeless,
         onePixel});
}

void Canvas::outline(const Rect& rect, Colour colour, float radius, float width) {
    const Rect box = m_view.toWholePixels(rect);
    const Shape shape =
        shapeOf(box, radius * m_view.scale, std::max(std::round(width * m_view.scale), onePixel));
    addFrame(box, std::ceil(std::max(shape.radius, shape.depth)), box, shape, onePixel, colour);
}

void Canvas::glow(const Rect& rect, Colour colour, float radius, float reach) {
    const Rect box = Rect::between(m_view.toPixels(rect.at(0, 0)), m_view.toPixels(rect.at(1, 1)));
    const float margin = reach * m_view.scale;
    addShape(box.grown(margin), box, shapeOf(box, radius * m_view.scale), 2 * margin, colour);
}

void Canvas::halo(const Rect& rect, Colour colour, float radius, float reach) {
    const Rect box = m_view.toWholePixels(rect);
    const Shape shape = shapeOf(box, radius * m_view.scale);
    const float margin = std::ceil(reach * m_view.scale);
    addFrame(box.grown(margin), margin + std::ceil(shape.radius / 2), box, shape, 2 * margin,
             colour);
}

void Canvas::paintBackground(const std::function<Colour(Vec2)>& colourAt) {
    constexpr int tiles = 12;
    std::array<std::array<Colour, tiles + 1>, tiles + 1> knots;
    for (int row = 0; row <= tiles; ++row) {
        for (int column = 0; column <= tiles; ++column) {
            knots[row][column] = colourAt(Vec2(column, row) / float{tiles});
        }
    }
    const auto pixelAt = [this](int column, int row) {
        return glm::round(Vec2(column, row) * m_size / float{tiles});
    };
    for (int row = 0; row < tiles; ++row) {
        for (int column = 0; column < tiles; ++column) {
            m_quads.push_back({.corners = cornersOf(Rect::between(pixelAt(column, row),
                                                                  pixelAt(column + 1, row + 1))),
                               .source = {},
                               .colours = {knots[row][column], knots[row][column + 1],
                                           knots[row + 1][column + 1], knots[row + 1][column]},
                               .shader = &backgroundShader});
        }
    }
    m_hasBackground = true;
}

void Canvas::shade(const Shader& shader, const Rect& rect, Colour colour,
                   const std::array<float, 4>& values) {
    add({.corners = cornersOf(m_view.toWholePixels(rect)),
         .source = {0, 0, 1, 1},
         .colours = allOver(colour),
         .shape = {{values[0], values[1]}, values[2], values[3]},
         .shader = &shader});
}

void Canvas::polygon(const Corners<Vec2>& corners, Colour colour) {
    Corners<Vec2> pixels{};
    std::ranges::transform(corners, pixels.begin(),
                           [this](Vec2 at) { return m_view.toPixels(at); });
    const Rect box = Rect::around(
        {0, 0}, {glm::distance(pixels[0], pixels[1]), glm::distance(pixels[0], pixels[3])});
    // The shape ends just short of the quad's own edges, which are jagged.
    add({pixels, box, allOver(colour), shapeOf(box.grown(-0.3F), onePixel), onePixel});
}

void Canvas::triangle(const std::array<Vec2, 3>& corners, Colour colour) {
    const Vec2 last = m_view.toPixels(corners[2]);
    add({{m_view.toPixels(corners[0]), m_view.toPixels(corners[1]), last, last},
         {},
         allOver(colour),
         edgeless,
         onePixel});
}

void Canvas::gradient(const Corners<Vec2>& corners, const Corners<Colour>& colours) {
    Quad quad{.source = {}, .colours = colours, .shader = &gradientShader};
    std::ranges::transform(corners, quad.corners.begin(),
                           [this](Vec2 at) { return m_view.toPixels(at); });
    add(std::move(quad));
}

void Canvas::line(Vec2 from, Vec2 to, float width, Colour colour) {
    const Vec2 start = m_view.toPixels(from);
    const Vec2 end = m_view.toPixels(to);
    const float length = glm::distance(start, end);
    const float radius = std::max(width * m_view.scale, onePixel) / 2;
    const Rect box = Rect::around({0, 0}, {length + 2 * radius, 2 * radius});
    // The quad is a little larger than the shape, to have room for its smooth edge.
    const Rect outer = box.grown(onePixel);
    const Vec2 along = length > 0 ? (end - start) / length : Vec2(1, 0);
    Corners<Vec2> corners = cornersOf(outer);
    for (Vec2& corner : corners) {
        corner = (start + end) / 2.0F + along * corner.x + Vec2(-along.y, along.x) * corner.y;
    }
    add({corners, outer, allOver(colour), shapeOf(box, radius), onePixel});
}

void Canvas::layer(const Layer& layer, Vec2 corner) {
    add({.corners = cornersOf(Rect::between(corner, corner + layer->size())),
         .source = wholeLayer,
         .colours = allOver(white),
         .shader = &layerShader,
         .layer = layer});
}

void Canvas::paintBackground(const Layer& layer) {
    assert(layer->size() == m_size);
    m_quads.push_back({.corners = cornersOf(Rect::between({0, 0}, m_size)),
                       .source = wholeLayer,
                       .colours = allOver(white),
                       .shader = &copyShader,
                       .layer = layer});
    m_hasBackground = true;
}

void Canvas::picture(const Texture& texture, const Rect& source, const Rect& rect, Colour tint) {
    add({.corners = cornersOf(m_view.toWholePixels(rect)),
         .source = source,
         .colours = allOver(tint),
         .texture = texture});
}

void Canvas::glyph(const Texture& texture, const Rect& source, const Rect& rect, Colour colour,
                   float softness) {
    add({.corners = cornersOf(
             Rect::between(m_view.toPixels(rect.at(0, 0)), m_view.toPixels(rect.at(1, 1)))),
         .source = source,
         .colours = allOver(colour),
         .softness = softness,
         .texture = texture});
}

void Canvas::addShape(const Rect& part, const Rect& box, Shape shape, float softness,
                      Colour colour) {
    if (part.width > 0 && part.height > 0) {
        add({cornersOf(part), part.moved(-box.centre()), allOver(colour), shape, softness});
    }
}

/// A software renderer pays for every pixel of a quad, even those that stay clear.
void Canvas::addFrame(const Rect& outer, float thickness, const Rect& box, Shape shape,
                      float softness, Colour colour) {
    const Rect hole = outer.grown(-thickness);
    if (hole.width <= 0 || hole.height <= 0) {
        addShape(outer, box, shape, softness, colour);
        return;
    }
    for (const Rect& side : {Rect{outer.left, outer.top, outer.width, thickness},
                             Rect{outer.left, hole.bottom(), outer.width, thickness},
                             Rect{outer.left, hole.top, thickness, hole.height},
                             Rect{hole.right(), hole.top, thickness, hole.height}}) {
        addShape(side, box, shape, softness, colour);
    }
}

void Canvas::add(Quad quad) {
    if (quad.shader == nullptr) {
        quad.shader = quad.texture ? &textureShader : &shapeShader;
    }
    quad.clip = m_clip;
    for (Colour& colour : quad.colours) {
        colour = colour.faded(m_opacity);
    }
    if (std::ranges::any_of(quad.colours, [](Colour colour) { return colour.alpha > 0; })) {
        m_quads.push_back(std::move(quad));
    }
}

} // namespace engine
