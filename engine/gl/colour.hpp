#pragma once

#include <cmath>
#include <cstdint>

namespace engine {

/// An sRGB colour and its opacity. Each part runs from 0 to 1.
struct Colour {
    float red = 0;
    float green = 0;
    float blue = 0;
    float alpha = 1;

    /// Takes a colour as CSS writes it, such as 0xffc857.
    static constexpr Colour hex(std::uint32_t rgb) {
        const auto channel = [rgb](int shift) {
            return static_cast<float>(rgb >> shift & 0xFF) / 255;
        };
        return {channel(16), channel(8), channel(0)};
    }

    [[nodiscard]] constexpr Colour faded(float opacity) const {
        return {red, green, blue, alpha * opacity};
    }

    bool operator==(const Colour&) const = default;
};

inline constexpr Colour white{1, 1, 1};
inline constexpr Colour black{0, 0, 0};

constexpr Colour mix(Colour from, Colour to, float amount) {
    return {std::lerp(from.red, to.red, amount), std::lerp(from.green, to.green, amount),
            std::lerp(from.blue, to.blue, amount), std::lerp(from.alpha, to.alpha, amount)};
}

} // namespace engine
