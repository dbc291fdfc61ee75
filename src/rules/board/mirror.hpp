#pragma once

#include "rules/board/well.hpp"

/// What things become when left and right are swapped.
namespace rules {

constexpr PieceKind mirrored(PieceKind kind) {
    using enum PieceKind;
    constexpr std::array images{I, O, T, L, J, Z, S};
    return images.at(static_cast<int>(kind));
}

inline Well mirrored(const Well& well) {
    Well image(well.width());
    for (int y = 0; y < well.stackHeight(); ++y) {
        for (int x = 0; x < well.width(); ++x) {
            const Block block = well.at({x, y});
            const bool isOfPiece = block < Block::Garbage;
            image.set({well.width() - 1 - x, y},
                      isOfPiece ? blockOf(mirrored(static_cast<PieceKind>(block))) : block);
        }
    }
    return image;
}

} // namespace rules
