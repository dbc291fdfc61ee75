#include "session/new_game.hpp"

#include "profile/custom/game_files.hpp"
#include "profile/option_text.hpp"
#include "rules/spec/custom_game.hpp"

#include <ctime>
#include <random>
#include <utility>

namespace session {

namespace {

using profile::Setting;

/// The result is empty if the mode has no such setting, and so an empty key.
std::optional<int> valueOf(std::string_view key, const profile::Settings& settings) {
    const std::optional<Setting> setting = profile::settingNamed(key);
    return setting ? std::optional(settings.value(*setting)) : std::nullopt;
}

/// Whether the setting has this choice, or the mode has no such setting.
bool allows(std::string_view key, std::string_view choice, const profile::Settings& settings) {
    const std::optional<Setting> setting = profile::settingNamed(key);
    return !setting || textOf(*setting, settings.at(*setting)) == choice;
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

std::vector<Setting> settingsBefore(const rules::Mode* mode) {
    const auto& [length, ruleSet, level, endless, others] = mode->settings;
    std::vector<Setting> settings;
    for (const std::string_view key : {length, ruleSet, level, endless, others[0], others[1]}) {
        if (!key.empty()) {
            settings.push_back(profile::settingNamed(key).value());
        }
    }
    return settings;
}

const rules::Mode* chosenVariantOf(const rules::Mode* mode, const profile::Settings& settings) {
    const rules::Mode* const main = rules::mainModeOf(mode);
    std::vector<const rules::Mode*> variants = rules::familyOf(main);
    std::erase_if(variants, [&](const rules::Mode* variant) {
        return !allows(main->settings.length, std::to_string(variant->length()), settings);
    });
    // A length need not be there under every rule set.
    const auto chosen = std::ranges::find_if(variants, [&](const rules::Mode* variant) {
        return allows(main->settings.rules, variant->rules->name, settings);
    });
    return chosen == variants.end() ? variants.front() : *chosen;
}

std::uint64_t randomSeed() {
    return std::random_device{}();
}

rules::GameSpec specFor(const rules::Mode* mode, const profile::Settings& settings,
                        std::optional<std::uint64_t> seed) {
    const int level = valueOf(mode->settings.level, settings).value_or(mode->rules->levels.first);
    rules::GameSpec spec{mode, {seed ? *seed : randomSeed(), level}};
    if (valueOf(mode->settings.endless, settings) == 1) {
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

const rules::GameSpec& GameChoice::customGame() {
    if (!m_customGame) {
        const std::vector<profile::StoredGame> stored =
            profile::storedGames(m_profile.home()).games;
        const auto playable = std::ranges::find_if(stored, [](const profile::StoredGame& game) {
            return rules::conflictInCustom(game.spec).empty();
        });
        m_customGame =
            playable == stored.end() ? rules::customGameOf(rules::modernRules) : playable->spec;
    }
    return *m_customGame;
}

void GameChoice::chooseCustomGame(const rules::GameSpec& spec) {
    m_customGame = spec;
    m_customGame->mode = rules::customModeOf(spec);
}

rules::GameSpec GameChoice::nextGameOf(const rules::Mode* mode) {
    if (!mode->isCustom) {
        return specFor(mode, m_profile.settings(), m_seed);
    }
    rules::GameSpec spec =
        mode->flags.contested ? rules::contestedFormOf(customGame()) : customGame();
    spec.start.seed = m_seed ? *m_seed : randomSeed();
    return spec;
}

room::Rules GameChoice::rulesForRoom(const rules::Mode* mode) {
    const profile::Settings& settings = m_profile.settings();
    room::Rules rules{nextGameOf(mode == nullptr ? versusModeOf(settings) : mode),
                      settings.value(Setting::VersusRounds)};
    rules.spec.start.seed = 1; // The room draws a seed for each match.
    return rules;
}

} // namespace session
