#include "play/current_game.hpp"

#include "engine/sys/text.hpp"

#include <random>

namespace play {

rules::Setup setupFor(rules::Mode mode, const profile::Settings& settings,
                      std::optional<std::uint64_t> seed) {
    return {.mode = mode,
            .seed = seed ? *seed : std::random_device{}(),
            .startLevel = settings.value(profile::Setting::ClassicStartLevel),
            .handling = settings.handling()};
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
    m_session.emplace(setup, now, countdowns);
    m_finished = false;
}

std::optional<int> CurrentGame::finish() {
    m_placeTaken = place();
    if (m_placeTaken && !m_finished) {
        const std::string_view typed = engine::trimmed(m_name);
        m_name = engine::printable(typed.empty() ? profile::defaultName : typed);
        const rules::Game& game = session().game();
        m_profile.addScore({.mode = game.setup().mode,
                            .name = m_name,
                            .points = game.score(),
                            .lines = game.lines(),
                            .time = game.time(),
                            .date = profile::today()});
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
    return m_profile.placeOf(game.setup().mode, game.score());
}

} // namespace play
