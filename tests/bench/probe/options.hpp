#pragma once

#include "basics.hpp"

namespace probe {

struct Region {
    double x = 0, y = 0, w = 1, h = 1;
};

struct Options {
    std::string setup, fresh, pause, shots;
    std::vector<std::string> keys{"Left", "Right", "F9"};
    Region region;
    bool sideways = true, startOnly = false;
    int noise = 24, minPixels = 12, trials = 60, serverPid = 0;
    double hold = 40, gap = 100, timeout = 250, seconds = 5;
    char** command = nullptr;
};

inline Options parseOptions(int argc, char** argv) {
    Options o;
    for (int i = 1; i < argc && (o.command == nullptr); ++i) {
        const std::string name = argv[i];
        if (name == "--start-only") {
            o.startOnly = true;
            continue;
        }
        if (++i == argc) {
            break;
        }
        const std::string value = argv[i];
        if (name == "--") {
            o.command = argv + i;
        } else if (name == "--setup") {
            o.setup = value;
        } else if (name == "--fresh") {
            o.fresh = value;
        } else if (name == "--pause") {
            o.pause = value;
        } else if (name == "--shots") {
            o.shots = value;
        } else if (name == "--keys") {
            o.keys = split(value, ',');
        } else if (name == "--noise") {
            o.noise = static_cast<int>(number(value, 0, 254));
        } else if (name == "--min-pixels") {
            o.minPixels = static_cast<int>(number(value, 1, 1e7));
        } else if (name == "--trials") {
            o.trials = static_cast<int>(number(value, 10, 1e5));
        } else if (name == "--server-pid") {
            o.serverPid = static_cast<int>(number(value, 1, 1e9));
        } else if (name == "--hold") {
            o.hold = number(value, 0, 1e4);
        } else if (name == "--gap") {
            o.gap = number(value, 0, 1e4);
        } else if (name == "--timeout") {
            o.timeout = number(value, 1, 1e4);
        } else if (name == "--seconds") {
            o.seconds = number(value, 0.1, 3600);
        } else if (name == "--detect") {
            require(value == "sideways" || value == "any", "--detect takes sideways or any");
            o.sideways = value == "sideways";
        } else if (name == "--region") {
            const auto f = split(value, ',');
            require(f.size() == 4, "--region takes X,Y,W,H");
            o.region = {number(f[0], 0, 1), number(f[1], 0, 1), number(f[2], 0, 1),
                        number(f[3], 0, 1)};
            require(std::max(o.region.x + o.region.w, o.region.y + o.region.h) < 1.0001,
                    "--region reaches outside the window");
        } else {
            require(false, "unknown option: " + name);
        }
    }
    require(o.command != nullptr,
            "usage: xprobe [options] -- COMMAND [ARG...] (see the top of main.cpp)");
    require(o.keys.size() == 3, "--keys takes three keys");
    return o;
}

} // namespace probe
