#include "session/new_game.hpp"

#include <ctime>
#include <random>

namespace session {

namespace {

using profile::Setting;

int startLevelOf(rules::Mode mode, const profile::Settings& settings) {
    switch (mode) {
    case rules::Mode::Classic: return settings.value(Setting::ClassicStartLevel);
    case rules::Mode::Marathon: return settings.value(Setting::MarathonStartLevel);
    case rules::Mode::Zen: return settings.value(Setting::ZenGravity);
    default: return 1;
    }
}

/// A turn without a key is no part of the shortest way.
rules::Coaching coachingFor(const profile::Settings& settings) {
    rules::Coaching coaching{.drill = settings.isOn(Setting::ZenDrill)};
    for (const rules::Action turn :
         {rules::Action::Clockwise, rules::Action::Anticlockwise, rules::Action::HalfTurn}) {
        coaching.turns.set(
            turn, settings.keys(profile::Device::Keyboard, profile::commandOf(turn)).size() > 0);
    }
    return coaching;
}

} // namespace

rules::Setup setupFor(rules::Mode mode, const profile::Settings& settings,
                      std::optional<std::uint64_t> seed) {
    return {.mode = mode,
            .seed = seed ? *seed : std::random_device{}(),
            .startLevel = startLevelOf(mode, settings),
            .endless = mode == rules::Mode::Marathon && settings.isOn(Setting::MarathonEndless),
            .handling = settings.handling()};
}

Countdowns countdownsFor(const profile::Settings& settings) {
    switch (static_cast<profile::CountdownLength>(settings.value(Setting::Countdown))) {
    case profile::CountdownLength::Short: return {.atStart = 600, .onResume = 600};
    case profile::CountdownLength::Off: return noCountdowns;
    default: return {};
    }
}

replay::Recorder newGame(const rules::Setup& setup, const profile::Settings& settings) {
    return replay::Recorder({setup, coachingFor(settings), replay::Kind::Game, std::time(nullptr)});
}

replay::Recorder samePiecesAs(const rules::Setup& setup, const profile::Settings& settings) {
    replay::Header header{setup, coachingFor(settings), replay::Kind::Practice, std::time(nullptr)};
    header.coaching.undo = true;
    return replay::Recorder(header);
}

replay::Recorder takeOver(const replay::Rerun& rerun) {
    return replay::branchOff(rerun, std::time(nullptr));
}

} // namespace session
