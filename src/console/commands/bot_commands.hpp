#pragma once

#include "bot/contender.hpp"
#include "bot/levels.hpp"
#include "console/commands/commands.hpp"

/// Each throws, with a message for the user, if it fails or is stopped.
namespace console {

struct SelfPlay {
    rules::GameSpec spec{};
    int level = bot::defaultLevel;
    /// Without it, to the mode's goal or else for 1,000 pieces.
    std::optional<int> pieces{};
    std::optional<engine::Path> record{};
};

void playBot(const SelfPlay& request, Format format);
void countPlacements(std::string_view queue, bool spins, Format format);
void playDuel(const std::array<bot::Contender, 2>& bots, int games, std::uint64_t seed,
              const std::optional<engine::Path>& replayFolder, Format format);
/// `round` counts from 1.
void printReview(const SideChoice& choice, const profile::Home& home, Format format);
/// Speaks the protocol on standard input and output. Returns whether every line was right.
bool speakTbp(int level, std::string_view version);

} // namespace console
