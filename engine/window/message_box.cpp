#include "engine/window/run.hpp"

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <csignal>

namespace engine {

void showMessageBox(const std::string& title, const std::string& message) {
    // The box does not look for a request to stop, so logging out must end the program outright.
    std::signal(SIGTERM, SIG_DFL);
    std::signal(SIGINT, SIG_DFL);
    // Without a display this fails, and then there is nowhere left to say anything.
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, title.c_str(), message.c_str(), nullptr);
}

} // namespace engine
