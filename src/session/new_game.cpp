#include "session/new_game.hpp"

#include "profile/option_text.hpp"

#include <ctime>
#include <random>
#include <utility>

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
    if (mode == rules::modes::retro) {
        return settings.value(Setting::RetroStartLevel);
    }
    return rules::mainModeOf(mode) == rules::modes::zen ? settings.value(Setting::ZenGravity)
                                                        : mode->rules->levels.first;
}

/// A rotation without a key is no part of the shortest way.
rules::Coaching coachingFor(const profile::Settings& settings) {
    rules::Coaching coaching{.drill = settings.isOn(Setting::ZenDrill)};
    for (const rules::Action rotation :
         {rules::Action::Clockwise, rules::Action::Anticlockwise, rules::Action::HalfTurn}) {
        coaching.rotations.set(
            rotation,
            settings.keys(profile::Device::Keyboard, profile::commandOf(rotation)).size() > 0);
    }
    return coaching;
}

} // namespace

const rules::Mode* chosenVariantOf(const rules::Mode* mode, const profile::Settings& settings) {
    const rules::Mode* const main = rules::mainModeOf(mode);
    const auto choiceOf = [&settings](Setting setting) {
        return textOf(setting, settings.at(setting));
    };
    rules::Goal goal = main->goal;
    std::string ruleSet(main->rules->name);
    if (main == rules::modes::sprint) {
        goal.lines = std::stoi(choiceOf(Setting::SprintLines));
        ruleSet = choiceOf(Setting::SprintRules);
    } else if (main == rules::modes::dig) {
        goal.garbageRows = std::stoi(choiceOf(Setting::DigRows));
    } else if (main == rules::modes::zen) {
        ruleSet = choiceOf(Setting::ZenRules);
    }
    for (const rules::Mode& variant : rules::allModes) {
        if (variant.variantOf == main->name && !variant.isCustom && variant.goal == goal &&
            variant.rules->name == ruleSet) {
            return &variant;
        }
    }
    return main;
}

std::uint64_t orRandom(std::optional<std::uint64_t> seed) {
    return seed ? *seed : std::random_device{}();
}

rules::GameSpec specFor(const rules::Mode* mode, const profile::Settings& settings,
                        std::optional<std::uint64_t> seed) {
    rules::GameSpec spec{mode, {orRandom(seed), startLevelOf(mode, settings)}};
    if (mode->mayBeEndless && settings.isOn(Setting::MarathonEndless)) {
        spec.goal = {};
    }
    return spec;
}

bool restartsAtOnce(const Session& session, const profile::Settings& settings) {
    using profile::InstantRestart;
    const auto habit =
        static_cast<InstantRestart>(settings.value(profile::Setting::InstantRestart));
    const bool isRace = session.game().mode().isRace();
    return !session.isLong() || habit == InstantRestart::Always ||
           (habit == InstantRestart::Races && isRace);
}

Countdowns countdownsFor(const profile::Settings& settings) {
    switch (static_cast<profile::CountdownLength>(settings.value(Setting::Countdown))) {
    case profile::CountdownLength::Short: return {.atStart = 600, .onResume = 600};
    case profile::CountdownLength::Off: return noCountdowns;
    default: return {};
    }
}

replay::Recorder newGame(const rules::GameSpec& spec, const profile::Settings& settings) {
    return replay::Recorder(
        {spec, settings.handling(), coachingFor(settings), replay::Kind::Game, std::time(nullptr)});
}

replay::Recorder samePiecesAs(const rules::GameSpec& spec, const profile::Settings& settings) {
    replay::Header header{spec, settings.handling(), coachingFor(settings), replay::Kind::Practice,
                          std::time(nullptr)};
    header.spec.flags.allowsUndo = true;
    return replay::Recorder(header);
}

const rules::Mode* versusModeOf(const profile::Settings& settings) {
    return versusModes.at(settings.value(Setting::VersusRules));
}

replay::Header matchFor(const rules::GameSpec& spec, replay::Participant own,
                        replay::Participant other, const profile::Settings& settings) {
    own.handicap = settings.value(Setting::OwnHandicap);
    other.handicap = settings.value(Setting::OtherHandicap);
    return {.spec = spec,
            .startedAt = std::time(nullptr),
            .participants = {std::move(own), std::move(other)},
            .roundsToWin = settings.value(Setting::VersusRounds)};
}

} // namespace session
