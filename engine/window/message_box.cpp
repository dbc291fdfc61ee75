#include "engine/window/run.hpp"

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace engine {

void showMessageBox(const std::string& title, const std::string& message) {
    // Without a display this fails, and then there is nowhere left to say anything.
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, title.c_str(), message.c_str(), nullptr);
}

} // namespace engine
