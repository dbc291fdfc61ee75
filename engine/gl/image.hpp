#pragma once

#include "engine/sys/files.hpp"

#include <cstdint>
#include <memory>
#include <vector>

namespace engine {

/// The value is the number of bytes a pixel.
enum class PixelFormat : std::uint8_t { Grey = 1, Rgba = 4 };

struct Image {
    static constexpr int maxSide = 4096;

    int width = 0;
    int height = 0;
    PixelFormat format = PixelFormat::Rgba;
    /// The top row comes first.
    std::vector<std::uint8_t> bytes{};
};

/// Throws FileError for a missing or damaged file, or one with a side over Image::maxSide.
Image loadPng(const Path& path, PixelFormat format = PixelFormat::Rgba);

/// Each new pixel is the average of the area that it covers, which keeps edges sharper than
/// the filters of OpenGL do. For RGBA images.
Image resized(const Image& image, int width, int height);

/// An image that can be drawn. GLHelper keeps a copy for OpenGL for as long as one is in use.
using Texture = std::shared_ptr<const Image>;

inline Texture textureOf(Image image) {
    return std::make_shared<const Image>(std::move(image));
}

} // namespace engine
