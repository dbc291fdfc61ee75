#include "engine/gl/cubes.hpp"

#include <glm/geometric.hpp>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <functional>

namespace engine {
namespace {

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

Vec2 projected(Vec3 point, Vec3 eye) {
    return Vec2(eye) + Vec2(point - eye) * (eye.z / (eye.z - point.z));
}

void drawCube(Canvas& canvas, const Cube& cube, Vec3 eye) {
    const float angle = glm::length(cube.turn);
    const glm::mat3 axes =
        angle > 0 ? glm::mat3_cast(glm::angleAxis(angle, cube.turn / angle)) : glm::mat3(1);
    const float half = cube.side / 2;
    for (int face = 0; face < 6; ++face) {
        const Vec3 normal = face < 3 ? axes[face] : -axes[face - 3];
        const Vec3 middle = cube.centre + normal * half;
        const Vec3 towardEye = glm::normalize(eye - middle);
        if (glm::dot(normal, towardEye) <= 0) {
            continue;
        }
        const Vec3 across = axes[(face + 1) % 3] * half;
        const Vec3 down = axes[(face + 2) % 3] * half;
        canvas.polygon(
            {projected(middle - across - down, eye), projected(middle + across - down, eye),
             projected(middle + across + down, eye), projected(middle - across + down, eye)},
            lit(cube.colour, normal, towardEye));
    }
}

} // namespace

void drawCubes(Canvas& canvas, std::vector<Cube> cubes, Vec3 eye) {
    std::erase_if(cubes, [eye](const Cube& cube) { return cube.centre.z + cube.side >= eye.z; });
    // Farthest first does the work of a depth buffer, and lets cubes fade.
    std::ranges::stable_sort(cubes, std::greater{},
                             [eye](const Cube& cube) { return glm::distance(cube.centre, eye); });
    for (const Cube& cube : cubes) {
        drawCube(canvas, cube, eye);
    }
}

} // namespace engine
