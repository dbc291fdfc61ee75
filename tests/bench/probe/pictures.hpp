#pragma once

#include "options.hpp"

#include <array>
#include <cstdint>
#include <fstream>

namespace probe {

struct Frame {
    int w = 0, h = 0;
    std::vector<uint32_t> pixels; // 0xRRGGBB
};

inline int channelChange(uint32_t from, uint32_t to, int shift) {
    return static_cast<int>(to >> shift & 255) - static_cast<int>(from >> shift & 255);
}

inline bool hasContent(const Frame& f, int noise) {
    uint32_t dominant = 0;
    size_t votes = 0;
    for (uint32_t p : f.pixels) { // majority vote
        if (votes == 0) {
            dominant = p;
        }
        p == dominant ? ++votes : --votes;
    }
    const size_t others = std::count_if(f.pixels.begin(), f.pixels.end(), [&](uint32_t p) {
        return std::ranges::any_of(std::array{0, 8, 16}, [&](int shift) {
            return std::abs(channelChange(dominant, p, shift)) > noise;
        });
    });
    return others * 500 > f.pixels.size();
}

inline bool triggers(const Frame& before, const Frame& after, const Options& o) {
    require(before.w == after.w && before.h == after.h, "the window changed size");
    struct Column {
        int net = 0, gross = 0, pixels = 0;
    };
    // The colour channel that changed most decides: in the others the background can outweigh the
    // piece.
    long strongest = 0;
    bool result = false;
    for (int shift : {0, 8, 16}) {
        std::vector<Column> columns(after.w);
        for (int y = 0, i = 0; y < after.h; ++y) {
            for (Column& c : columns) {
                const int d = channelChange(before.pixels[i], after.pixels[i], shift);
                ++i;
                if (std::abs(d) > o.noise) {
                    c = {c.net + d, c.gross + std::abs(d), c.pixels + 1};
                }
            }
        }
        long strength = 0;
        int changed = 0;
        int gained = 0;
        int lost = 0;
        for (const Column& c : columns) {
            strength += c.gross;
            changed += c.pixels;
            if (std::abs(c.net) * 4 > c.gross * 3) {
                (c.net > 0 ? gained : lost) += c.pixels;
            }
        }
        if (strength <= strongest) {
            continue;
        }
        strongest = strength;
        // A few stray columns at the edge of a large vertical change are not a move.
        const int moved = std::min(gained, lost);
        result =
            o.sideways ? moved >= o.minPixels && moved * 50 >= changed : changed >= o.minPixels;
    }
    return result;
}

inline void saveShot(const Options& o, const std::string& name, const Frame& f) {
    if (o.shots.empty()) {
        return;
    }
    std::ofstream out(o.shots + "-" + name + ".ppm", std::ios::binary);
    out << "P6\n" << f.w << ' ' << f.h << "\n255\n";
    for (uint32_t p : f.pixels) {
        out.put(static_cast<char>(p >> 16))
            .put(static_cast<char>(p >> 8))
            .put(static_cast<char>(p));
    }
    require(bool(out), "cannot write to " + o.shots);
}

} // namespace probe
