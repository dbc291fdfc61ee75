#include "screens/harness/contrast.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <span>

namespace testing {
namespace {

using engine::Colour;
using engine::Vec2;
using Quad = engine::Canvas::Quad;

float luminanceOf(Colour colour) {
    const auto linear = [](float channel) {
        return channel <= 0.04045F ? channel / 12.92F : std::pow((channel + 0.055F) / 1.055F, 2.4F);
    };
    return 0.2126F * linear(colour.red) + 0.7152F * linear(colour.green) +
           0.0722F * linear(colour.blue);
}

/// Returns how much each corner of the quad counts at a point, or nothing outside it. A quad is
/// drawn as two triangles.
std::optional<std::array<float, 4>> weightsAt(const Quad& quad, Vec2 point) {
    const auto cross = [](Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; };
    for (const int second : {1, 2}) {
        const Vec2 toSecond = quad.corners[second] - quad.corners[0];
        const Vec2 toThird = quad.corners[second + 1] - quad.corners[0];
        const float area = cross(toSecond, toThird);
        if (area == 0) {
            continue;
        }
        std::array<float, 4> weights{};
        weights[second] = cross(point - quad.corners[0], toThird) / area;
        weights[second + 1] = cross(toSecond, point - quad.corners[0]) / area;
        weights[0] = 1 - weights[second] - weights[second + 1];
        if (std::ranges::min(weights) >= 0) {
            return weights;
        }
    }
    return std::nullopt;
}

/// Returns how much of its colour a blurred box has at a point, as its shader works that out.
float coverageAt(const Quad& quad, Vec2 point) {
    if (quad.softness <= 1) {
        return 1;
    }
    const Vec2 fromCentre = quad.source.at(0, 0) + point - quad.corners[0];
    const Vec2 beyond = glm::abs(fromCentre) - quad.shape.halfSize + quad.shape.radius;
    const float outside = glm::length(glm::max(beyond, 0.0F)) +
                          std::min(std::max(beyond.x, beyond.y), 0.0F) - quad.shape.radius;
    return glm::smoothstep(0.0F, 1.0F, 0.5F - outside / quad.softness);
}

/// Glyphs, blocks and outlines are left out, as they are behind no text or barely show.
bool isFlatPaint(const Quad& quad) {
    const bool isOutline = quad.shape.depth > 0 && quad.shape.depth < 10;
    return !quad.texture && !isOutline;
}

Colour paintedOver(Colour behind, std::span<const Quad> quads, Vec2 point) {
    for (const Quad& quad : quads) {
        const auto [left, right] = std::minmax(
            {quad.corners[0].x, quad.corners[1].x, quad.corners[2].x, quad.corners[3].x});
        const auto weights = point.x >= left && point.x <= right && isFlatPaint(quad)
                                 ? weightsAt(quad, point)
                                 : std::nullopt;
        if (weights && quad.layer) {
            behind = paintedOver(behind, quad.layer->quads(), point - quad.corners[0]);
        } else if (weights) {
            Colour paint{0, 0, 0, 0};
            for (std::size_t corner = 0; corner < 4; ++corner) {
                paint.red += quad.colours[corner].red * (*weights)[corner];
                paint.green += quad.colours[corner].green * (*weights)[corner];
                paint.blue += quad.colours[corner].blue * (*weights)[corner];
                paint.alpha += quad.colours[corner].alpha * (*weights)[corner];
            }
            behind = mix(behind, {paint.red, paint.green, paint.blue, 1},
                         paint.alpha * coverageAt(quad, point));
        }
    }
    return behind;
}

} // namespace

float contrastBetween(Colour one, Colour other) {
    const auto [darker, lighter] = std::minmax({luminanceOf(one), luminanceOf(other)});
    return (lighter + 0.05F) / (darker + 0.05F);
}

float contrastOf(const Lettering& line, const engine::Canvas& canvas) {
    const std::span before = std::span(canvas.quads()).first(line.quad);
    const Colour ink = canvas.quads()[line.quad].colours[0];
    float lowest = 21;
    for (const Vec2 share : {Vec2(0.05F, 0.9F), Vec2(0.5F, 0.1F), Vec2(0.95F, 0.9F)}) {
        const Colour behind = paintedOver(engine::black, before, line.box.at(share.x, share.y));
        const Colour seen = mix(behind, {ink.red, ink.green, ink.blue, 1}, ink.alpha);
        lowest = std::min(lowest, contrastBetween(seen, behind));
    }
    return lowest;
}

} // namespace testing
