#include "session/new_game.hpp"

#include <ctime>
#include <random>

namespace session {

namespace {

using profile::Setting;

int startLevelOf(const rules::Mode* mode, const profile::Settings& settings) {
    if (mode == rules::modes::classic) {
        return settings.value(Setting::ClassicStartLevel);
    }
    if (mode == rules::modes::marathon) {
        return settings.value(Setting::MarathonStartLevel);
    }
    return mode == rules::modes::zen ? settings.value(Setting::ZenGravity) : 1;
}

/// A turn without a key is no part of the shortest way.
rules::Coaching coachingFor(const profile::Settings& settings) {
    rules::Coaching coaching{.drill = settings.isOn(Setting::ZenDrill)};
    for (const rules::Action turn :
         {rules::Action::Clockwise, rules::Action::Anticlockwise, rules::Action::HalfTurn}) {
        coaching.rotations.set(
            turn, settings.keys(profile::Device::Keyboard, profile::commandOf(turn)).size() > 0);
    }
    return coaching;
}

} // namespace

rules::GameSpec specFor(const rules::Mode* mode, const profile::Settings& settings,
                        std::optional<std::uint64_t> seed) {
    rules::GameSpec spec{mode,
                         {seed ? *seed : std::random_device{}(), startLevelOf(mode, settings)}};
    if (mode->mayBeEndless && settings.isOn(Setting::MarathonEndless)) {
        spec.goal = {};
    }
    return spec;
}

Countdowns countdownsFor(const profile::Settings& settings) {
    switch (static_cast<profile::CountdownLength>(settings.value(Setting::Countdown))) {
    case profile::CountdownLength::Short: return {.atStart = 600, .onResume = 600};
    case profile::CountdownLength::Off: return noCountdowns;
    default: return {};
    }
}

replay::Recorder newGame(const rules::GameSpec& setup, const profile::Settings& settings) {
    return replay::Recorder({setup, settings.handling(), coachingFor(settings), replay::Kind::Game,
                             std::time(nullptr)});
}

replay::Recorder samePiecesAs(const rules::GameSpec& setup, const profile::Settings& settings) {
    replay::Header header{setup, settings.handling(), coachingFor(settings), replay::Kind::Practice,
                          std::time(nullptr)};
    header.spec.flags.allowsUndo = true;
    return replay::Recorder(header);
}

replay::Recorder takeOver(const replay::Rerun& rerun) {
    return replay::branchOff(rerun, std::time(nullptr));
}

} // namespace session
