#include "engine/gl/image.hpp"

#include <fmt/format.h>
#include <glm/vec4.hpp>
#include <png.h>

#include <algorithm>
#include <cmath>

namespace engine {
namespace {

constexpr std::size_t maxPngMebibytes = 64;

struct Share {
    int source;
    float weight;
};

/// Lists the old pixels that each new one covers, along one side.
std::vector<std::vector<Share>> sharesAlong(int oldLength, int newLength) {
    std::vector<std::vector<Share>> shares(newLength);
    for (int pixel = 0; pixel < newLength; ++pixel) {
        // In units that make both an old and a new pixel a whole number long.
        const int begin = pixel * oldLength;
        const int end = begin + oldLength;
        for (int source = begin / newLength; source * newLength < end; ++source) {
            const int overlap =
                std::min(end, (source + 1) * newLength) - std::max(begin, source * newLength);
            shares[pixel].push_back(
                {source, static_cast<float>(overlap) / static_cast<float>(oldLength)});
        }
    }
    return shares;
}

/// Colour counts by its opacity, so that of clear pixels does not bleed into an edge.
glm::vec4 averageOf(const Image& image, const std::vector<Share>& rows,
                    const std::vector<Share>& columns) {
    glm::vec4 sum(0);
    for (const Share row : rows) {
        for (const Share column : columns) {
            const std::size_t at =
                4 * (static_cast<std::size_t>(row.source) * image.width + column.source);
            const glm::vec4 colour(image.bytes[at], image.bytes[at + 1], image.bytes[at + 2], 1);
            sum += colour * (row.weight * column.weight * static_cast<float>(image.bytes[at + 3]));
        }
    }
    return sum.a > 0 ? glm::vec4(sum.r / sum.a, sum.g / sum.a, sum.b / sum.a, sum.a) : sum;
}

} // namespace

Image loadPng(const Path& path, PixelFormat format) {
    const std::string file = readFile(path, maxPngMebibytes);
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    const std::unique_ptr<png_image, decltype(&png_image_free)> cleanUp(&png, png_image_free);
    const auto require = [&](int succeeded) {
        if (succeeded == 0) {
            throw FileError(path, fmt::format("is not a whole PNG picture ({})", png.message));
        }
    };

    require(png_image_begin_read_from_memory(&png, file.data(), file.size()));
    if (std::max(png.width, png.height) > Image::maxSide) {
        throw FileError(path, fmt::format("is {}x{} pixels; a side may be {} at most", png.width,
                                          png.height, Image::maxSide));
    }
    png.format = format == PixelFormat::Grey ? PNG_FORMAT_GRAY : PNG_FORMAT_RGBA;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    Image image{static_cast<int>(png.width), static_cast<int>(png.height), format};
    image.bytes.resize(std::size_t{png.width} * png.height * static_cast<std::size_t>(format));
    require(png_image_finish_read(&png, nullptr, image.bytes.data(), 0, nullptr));
    return image;
}

Image resized(const Image& image, int width, int height) {
    Image result{width, height};
    result.bytes.reserve(std::size_t{4} * width * height);
    const auto allColumns = sharesAlong(image.width, width);
    for (const std::vector<Share>& rows : sharesAlong(image.height, height)) {
        for (const std::vector<Share>& columns : allColumns) {
            const glm::vec4 average = averageOf(image, rows, columns);
            for (int channel = 0; channel < 4; ++channel) {
                result.bytes.push_back(static_cast<std::uint8_t>(std::lround(average[channel])));
            }
        }
    }
    return result;
}

} // namespace engine
