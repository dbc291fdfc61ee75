#include "breakout/game.hpp"
#include "engine/window/run.hpp"

#include <cstdio>

int main() try {
    engine::runInWindow({.title = "Breakout", .programName = "example-breakout"},
                        breakout::makeGame);
} catch (const std::exception& error) {
    std::fprintf(stderr, "example-breakout: %s\n", error.what());
    return 1;
}
