#include "session/current_game.hpp"

#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"

#include <utility>

namespace session {
namespace {

bool sharesSlot(const replay::Header& one, const replay::Header& other) {
    return one.spec.mode == other.spec.mode && one.kind == other.kind;
}

} // namespace

CurrentGame::CurrentGame(profile::Profile& profile)
    : m_profile(profile),
      m_name(
          engine::encoded(engine::decoded(profile.lastName()).substr(0, profile::maxNameLength))) {}

CurrentGame::~CurrentGame() {
    close();
}

void CurrentGame::start(replay::Recorder recorder, Millis now, Countdowns countdowns) {
    const replay::Header header = recorder.header();
    if (m_file != nullptr && sharesSlot(session().recorder().header(), header)) {
        retire();
    }
    leave();
    for (const profile::SavedGame& old : saved()) {
        if (sharesSlot(old.header, header) && resume(old, now, countdowns)) {
            retire();
        }
    }
    open(std::move(recorder), {m_profile.home(), header}, now, countdowns);
}

std::vector<profile::SavedGame> CurrentGame::saved() const {
    std::vector<profile::SavedGame> games = profile::savedGames(m_profile.home());
    std::erase_if(games,
                  [this](const profile::SavedGame& game) { return m_damaged.contains(game.file); });
    return games;
}

bool CurrentGame::resume(const profile::SavedGame& saved, Millis now, Countdowns countdowns) {
    leave();
    try {
        profile::GameFile file(m_profile.home(), saved.file);
        const replay::Rerun rerun = profile::verifyReplay(saved.file);
        file.adopt(rerun.replay()->bytes, rerun.replay()->bytes.size());
        // It has a seal if a crash came just before its move to the history.
        m_name = rerun.replay()->seal ? rerun.replay()->seal->name : m_name;
        open(replay::Recorder(rerun), std::move(file), now, countdowns);
    } catch (const engine::FileError& error) {
        m_profile.report(error.what());
        m_damaged.insert(saved.file);
        return false;
    }
    session().pause(now);
    return true;
}

void CurrentGame::leave() {
    if (m_file == nullptr) {
        return;
    }
    if (session().game().isOver() || session().recorder().header().kind == replay::Kind::Bot) {
        retire();
        return;
    }
    session().recorder().flush();
    store(session().recorder().bytes());
    m_profile.games().save(*m_file);
    m_file = nullptr;
}

void CurrentGame::close() {
    leave();
    m_profile.close();
}

void CurrentGame::update() {
    if (m_file != nullptr && session().recorder().isFull()) {
        m_profile.report(engine::tr("This game has outgrown its replay, and goes on unrecorded."));
    }
    if (const replay::SharedReplay proof =
            m_best && !m_rival ? m_profile.proofOf(*m_best) : nullptr) {
        m_rival.emplace(proof);
    }
    if (m_rival) {
        m_rival->follow(session().game());
    }
}

std::optional<int> CurrentGame::place() const {
    if (m_file == nullptr) {
        return m_placeTaken;
    }
    const bool counts = profile::isRanked(session().game().spec(), session().recorder().result()) &&
                        !m_profile.hasScoreFor(m_file->name().string());
    return counts ? m_profile.placeOf(score()) : std::nullopt;
}

profile::Score CurrentGame::score() const {
    profile::Score score = profile::scoreOf(session().game().spec(), session().recorder().result());
    score.name = m_name;
    score.date = profile::today();
    if (m_file != nullptr && !m_file->contents().empty()) {
        score.replay = m_file->name().string();
    }
    return score;
}

void CurrentGame::open(replay::Recorder recorder, profile::GameFile file, Millis now,
                       Countdowns countdowns) {
    recorder.setListener([this](std::string_view bytes) { store(bytes); });
    m_file = &m_profile.games().open(std::move(file));
    m_placeTaken.reset();
    const std::vector<profile::Score> best =
        m_profile.bestScores(profile::rankingOf(recorder.header().spec));
    const bool competes = !best.empty() && recorder.header().kind == replay::Kind::Game;
    m_best = competes ? std::optional(best.front()) : std::nullopt;
    m_rival.reset();
    m_session.emplace(std::move(recorder), now, countdowns);
}

void CurrentGame::store(std::string_view bytes) {
    if (m_file == nullptr) {
        return;
    }
    // A game in which nothing has locked is not worth a file.
    if (!m_file->contents().empty() || session().game().piecesLocked() > 0) {
        m_profile.games().record(*m_file, bytes);
    }
}

void CurrentGame::retire() {
    const std::string_view typed = engine::trimmed(m_name);
    m_name =
        engine::printable(typed.empty() ? profile::defaultName : typed, profile::maxNameLength);
    session().recorder().seal(m_name);
    m_placeTaken = place();
    if (m_placeTaken) {
        m_profile.addScore(score());
    }
    m_profile.games().finish(*m_file);
    m_file = nullptr;
    m_profile.update(); // A game that has no score to wait for is in the history at once.
}

} // namespace session
