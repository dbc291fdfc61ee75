#pragma once

#include "bench/peers/probe.hpp"

#include <functional>

namespace peers {

/// How to start a game and play a little of it.
struct Game {
    std::string name;

    /// Returns the command line. It may first put settings into the folder, which is a fresh home.
    std::function<std::vector<std::string>(testing::ScratchFolder&)> prepare;

    /// These lead from the first picture into play, to a piece with room to move, and to a pause.
    std::function<void(Probe&)> begin;
    std::function<void(Probe&)> takeNewPiece = [](Probe&) {};
    std::function<void(Probe&)> pause;

    /// The piece stays within this while its moves are timed, and nothing else there moves
    /// sideways.
    Region well;
};

/// Returns Ninewell in four setups, LTris and Quadrapassel.
std::vector<Game> allGames();

} // namespace peers
