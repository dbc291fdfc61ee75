#pragma once

#include "view/panels/block_picture.hpp"
#include "view/theme/art.hpp"

#include <string>

namespace view {

/// What is on the card of something to play: a mode, a part of the game or an opponent.
struct Poster {
    BlockPicture picture;
    std::string title;
    std::string summary;
    /// This is the player's own best, or next step.
    std::string standing{};
    /// A small label may stand above the title.
    std::string label{};
    /// The picture stands under the sky of this scene, or else of the one on show.
    const Scene* scene = nullptr;
};

/// The picture goes above the words or, on a wide card, beside them.
void drawPoster(Canvas& canvas, const Art& art, const Rect& card, const Poster& poster,
                bool focused);

} // namespace view
