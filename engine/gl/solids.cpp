#include "engine/gl/solids.hpp"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>

namespace engine {
namespace {

/// Both directions are the camera's own.
Colour lit(Colour colour, Vec3 normal, Vec3 towardEye) {
    constexpr float ambient = 0.38F;
    const Vec3 towardLight = glm::normalize(Vec3(-0.45F, -0.65F, 0.75F));
    const float diffuse = std::max(glm::dot(normal, towardLight), 0.0F);
    const float gleam =
        std::pow(std::max(glm::dot(normal, glm::normalize(towardLight + towardEye)), 0.0F), 24.0F);
    const Colour shaded =
        mix(black.faded(colour.alpha), colour, std::min(ambient + 0.75F * diffuse, 1.0F));
    return mix(shaded, white.faded(colour.alpha), 0.45F * gleam);
}

float depthOf(Vec3 point, const Camera& camera) {
    return -(camera.turn * (point - camera.eye)).z;
}

void drawBox(Canvas& canvas, const Solid& box, const Camera& camera) {
    const float angle = glm::length(box.turn);
    const glm::mat3 axes =
        angle > 0 ? glm::mat3_cast(glm::angleAxis(angle, box.turn / angle)) : glm::mat3(1);
    const auto halfAlong = [&](int axis) { return axes[axis % 3] * box.size[axis % 3] / 2.0F; };
    for (int face = 0; face < 6; ++face) {
        const Vec3 outward = face < 3 ? halfAlong(face) : -halfAlong(face);
        const Vec3 middle = box.centre + outward;
        const Vec3 towardEye = glm::normalize(camera.eye - middle);
        if (glm::dot(outward, towardEye) <= 0) {
            continue;
        }
        const Vec3 across = halfAlong(face + 1);
        const Vec3 down = halfAlong(face + 2);
        canvas.polygon(
            {camera.project(middle - across - down), camera.project(middle + across - down),
             camera.project(middle + across + down), camera.project(middle - across + down)},
            lit(box.colour, camera.turn * glm::normalize(outward), camera.turn * towardEye));
    }
}

/// A ball is drawn as discs that get smaller and lighter toward the light.
void drawBall(Canvas& canvas, const Solid& ball, const Camera& camera) {
    const float width = ball.size.x * camera.focalLength / depthOf(ball.centre, camera);
    const auto disc = [&](float share, Colour colour, float blur) {
        const Vec2 centre = camera.project(ball.centre) - Vec2(0.17F, 0.24F) * width * (1 - share);
        canvas.glow(Rect::around(centre, Vec2(width * share)), colour, width, blur);
    };
    disc(1, mix(ball.colour, black.faded(ball.colour.alpha), 0.45F), 0.7F / canvas.view().scale);
    disc(0.66F, ball.colour, width / 5);
    disc(0.2F, white.faded(ball.colour.alpha), width / 7);
}

} // namespace

Camera Camera::lookingAt(Vec3 eye, Vec3 target, const Rect& frame, float angle) {
    const Vec3 back = glm::normalize(eye - target);
    const Vec3 right = glm::normalize(glm::cross(back, Vec3(0, 0, 1)));
    return {eye, glm::transpose(glm::mat3(right, glm::cross(back, right), back)), frame.centre(),
            frame.height / 2 / std::tan(angle / 2)};
}

Vec2 Camera::project(Vec3 point) const {
    const Vec3 seen = turn * (point - eye);
    return centre + Vec2(seen) * (focalLength / -seen.z);
}

void drawSolids(Canvas& canvas, std::vector<Solid> solids, const Camera& camera) {
    std::erase_if(solids, [&camera](const Solid& solid) {
        return depthOf(solid.centre, camera) <= glm::length(solid.size) / 2;
    });
    // That does the work of a depth buffer, and lets solids fade.
    std::ranges::stable_sort(solids, std::greater{}, [&camera](const Solid& solid) {
        return glm::distance(solid.centre, camera.eye);
    });
    for (const Solid& solid : solids) {
        solid.form == Solid::Form::Box ? drawBox(canvas, solid, camera)
                                       : drawBall(canvas, solid, camera);
    }
}

} // namespace engine
