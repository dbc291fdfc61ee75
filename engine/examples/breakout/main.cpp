#include "breakout/game.hpp"
#include "engine/window/run.hpp"

int main() try {
    engine::runInWindow(
        {.title = "Breakout", .programName = "example-breakout", .followsDesktopScale = true},
        breakout::makeGame);
} catch (const std::exception& error) {
    engine::showFailure("example-breakout", error.what());
    return 1;
}
