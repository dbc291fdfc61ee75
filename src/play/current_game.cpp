#include "play/current_game.hpp"

#include "engine/sys/text.hpp"

#include <random>

namespace play {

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

CurrentGame::CurrentGame(profile::Profile& profile)
    : m_profile(profile),
      m_name(
          engine::encoded(engine::decoded(profile.lastName()).substr(0, profile::maxNameLength))) {}

CurrentGame::~CurrentGame() {
    finish();
}

void CurrentGame::start(const rules::Setup& setup, Millis now, Countdowns countdowns) {
    finish();
    m_session.emplace(setup, now, countdowns, coachingFor(m_profile.settings()));
    m_finished = false;
}

std::optional<int> CurrentGame::finish() {
    m_placeTaken = place();
    if (m_placeTaken && !m_finished) {
        const std::string_view typed = engine::trimmed(m_name);
        m_name = engine::printable(typed.empty() ? profile::defaultName : typed);
        m_profile.addScore(score());
    }
    m_finished = true;
    return m_placeTaken;
}

std::optional<int> CurrentGame::place() const {
    if (m_finished) {
        return m_placeTaken;
    }
    if (!m_session || !m_session->isRanked()) {
        return std::nullopt;
    }
    const rules::Game& game = m_session->game();
    const rules::RankedBy measure = game.mode().rankedBy;
    const bool counts = measure == rules::RankedBy::Score ||
                        (measure == rules::RankedBy::Duration && game.state() == rules::State::Won);
    return counts ? m_profile.placeOf(score()) : std::nullopt;
}

profile::Score CurrentGame::score() const {
    const rules::Game& game = session().game();
    return {.ranking = profile::rankingOf(game.setup()),
            .name = m_name,
            .points = game.score(),
            .lines = game.lines(),
            .time = game.time(),
            .date = profile::today()};
}

} // namespace play
