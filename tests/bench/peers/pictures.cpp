#include "bench/peers/pictures.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

namespace peers {
namespace {

/// A colour channel is named by its place in a pixel, in bits.
constexpr std::array channels{0, 8, 16};

/// Returns 0 for a change so small that dithering or a moving background could have made it.
int changeOf(std::uint32_t from, std::uint32_t to, int channel) {
    constexpr int noise = 24;
    const int before = static_cast<int>(from >> channel & 0xFF);
    const int after = static_cast<int>(to >> channel & 0xFF);
    return std::abs(after - before) > noise ? after - before : 0;
}

/// Boyer and Moore's vote finds the colour that fills over half of the picture, if one does.
std::uint32_t mainColourOf(const Screenshot& picture) {
    std::uint32_t leader = 0;
    int lead = 0;
    for (const std::uint32_t pixel : picture.pixels) {
        if (lead == 0) {
            leader = pixel;
        }
        lead += pixel == leader ? 1 : -1;
    }
    return leader;
}

struct ColumnChange {
    int signedSum = 0;
    int absoluteSum = 0;
    int pixels = 0;

    [[nodiscard]] bool goesOneWay() const { return 4 * std::abs(signedSum) > 3 * absoluteSum; }
};

std::vector<ColumnChange> changesByColumn(const Screenshot& before, const Screenshot& after,
                                          int channel) {
    std::vector<ColumnChange> columns(after.width);
    for (int y = 0; y < after.height; ++y) {
        for (int x = 0; x < after.width; ++x) {
            const int change = changeOf(before.at(x, y), after.at(x, y), channel);
            columns[x].signedSum += change;
            columns[x].absoluteSum += std::abs(change);
            columns[x].pixels += change == 0 ? 0 : 1;
        }
    }
    return columns;
}

struct ChannelChange {
    long strength = 0;
    int changedPixels = 0;
    int brighterPixels = 0;
    int darkerPixels = 0;
};

ChannelChange changeIn(int channel, const Screenshot& before, const Screenshot& after) {
    ChannelChange change;
    for (const ColumnChange& column : changesByColumn(before, after, channel)) {
        change.strength += column.absoluteSum;
        change.changedPixels += column.pixels;
        if (column.goesOneWay() && column.signedSum > 0) {
            change.brighterPixels += column.pixels;
        } else if (column.goesOneWay()) {
            change.darkerPixels += column.pixels;
        }
    }
    return change;
}

} // namespace

bool showsContent(const Screenshot& picture) {
    const std::uint32_t mainColour = mainColourOf(picture);
    const auto standsOut = [mainColour](std::uint32_t pixel) {
        return std::ranges::any_of(
            channels, [&](int channel) { return changeOf(mainColour, pixel, channel) != 0; });
    };
    return 500 * std::ranges::count_if(picture.pixels, standsOut) > std::ssize(picture.pixels);
}

bool showsSidewaysMove(const Screenshot& before, const Screenshot& after) {
    if (before.width != after.width || before.height != after.height) {
        throw std::runtime_error("the window changed its size");
    }
    // The channel that changed most decides. In the others, the background can outweigh the piece.
    ChannelChange strongest;
    for (const int channel : channels) {
        const ChannelChange change = changeIn(channel, before, after);
        if (change.strength > strongest.strength) {
            strongest = change;
        }
    }
    // A few stray columns at the edge of a large fall are no move.
    constexpr int fewestPixels = 12;
    const int moved = std::min(strongest.brighterPixels, strongest.darkerPixels);
    return moved >= fewestPixels && 50 * moved >= strongest.changedPixels;
}

} // namespace peers
