#include "session/current_game.hpp"

#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"
#include "session/new_game.hpp"

#include <ctime>
#include <utility>

namespace session {
namespace {

bool sharesSlot(const replay::Header& one, const replay::Header& other) {
    const bool isSameGame =
        !one.spec.mode->isCustom || profile::rankingOf(one.spec) == profile::rankingOf(other.spec);
    return one.spec.mode == other.spec.mode && one.kind == other.kind && isSameGame;
}

} // namespace

CurrentGame::CurrentGame(profile::Profile& profile) : m_profile(profile) {}

// NOLINTNEXTLINE(bugprone-exception-escape): each optional is checked before its value is taken.
CurrentGame::~CurrentGame() {
    close();
}

void CurrentGame::start(replay::Recorder recorder, Millis now, Countdowns countdowns) {
    const replay::Header header = recorder.header();
    if (m_file != nullptr && sharesSlot(session().header(), header)) {
        retire();
    }
    leave();
    for (const profile::SavedGame& old : saved()) {
        if (sharesSlot(old.header, header) && resume(old, now, countdowns)) {
            retire();
        }
    }
    open(std::move(recorder), {m_profile.home(), header}, now, countdowns);
    ++m_gamesBegun;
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

        if (rerun.replay()->match) {
            throw engine::FileError(saved.file, "is a match, which cannot be continued");
        }
        file.adopt(rerun.replay()->bytes, engine::readFile(saved.file, replay::maxMebibytes));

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
    if (session().header().kind == replay::Kind::Bot || session().game().isOver()) {
        retire();
        return;
    }
    session().recorder().flush();
    store(session().recorder().bytes());
    m_profile.games().save(*m_file);
    m_file = nullptr;
}

void CurrentGame::confirmName() {
    setName(name());
    adoptTypedName();
    if (isOpen()) {
        leave();
    } else if (m_placeTaken) {
        m_profile.renameGame(m_retiredReplay, name());
    }
}

void CurrentGame::close() {
    leave();
    m_profile.close();
}

void CurrentGame::update(Millis now) {
    if (isOpen()) {
        session().advanceTo(now);
        renewFullReplay(now);
    }
    if (m_best && !m_rival) {
        if (const replay::SharedReplay proof = m_profile.proofOf(*m_best)) {
            m_rival.emplace(proof);
        }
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
                        !m_profile.hasScoreFor(profile::nameOfReplay(m_file->name()));
    return counts ? m_profile.placeOf(score()) : std::nullopt;
}

profile::Score CurrentGame::score() const {
    profile::Score score = profile::scoreOf(session().game().spec(), session().recorder().result());
    score.name = name();
    score.date = profile::today();
    if (m_file != nullptr && !m_file->contents().empty()) {
        score.replay = profile::nameOfReplay(m_file->name());
    }
    return score;
}

void CurrentGame::open(replay::Recorder recorder, profile::GameFile file, Millis now,
                       Countdowns countdowns) {
    recorder.setListener([this](std::string_view bytes) { store(bytes); });
    m_file = &m_profile.games().open(std::move(file));
    m_placeTaken.reset();
    const bool competes = recorder.header().kind == replay::Kind::Game;
    m_best =
        competes ? m_profile.ownBest(profile::rankingOf(recorder.header().spec)) : std::nullopt;
    m_rival.reset();
    m_session.emplace(std::move(recorder), now, countdowns);
}

/// A game that is about to outgrow its replay ends there, with any score that it has earned, and
/// goes on from the same position in a new one.
void CurrentGame::renewFullReplay(Millis now) {
    if (session().phase() != Phase::Running || !session().recorder().isNearlyFull()) {
        return;
    }
    replay::Header header = session().header();
    header.spec.start.position = session().game().position();
    ++header.spec.start.seed; // The same seed would deal the same pieces again.
    header.handling = session().game().handling();
    header.startedAt = std::time(nullptr);
    session().resign();
    start(replay::Recorder(header), now, {0, countdownsFor(m_profile.settings()).onResume});
    m_profile.report(engine::tr("The replay was full, so this game goes on in a new one."));
}

void CurrentGame::store(std::string_view bytes) {
    if (m_file == nullptr) {
        return;
    }
    const bool isWorthAFile = session().recorder().result().pieces > 0;
    if (isWorthAFile || !m_file->contents().empty()) {
        m_profile.games().record(*m_file, bytes);
    }
}

void CurrentGame::adoptTypedName() {
    if (m_typedName) {
        m_profile.set(profile::Setting::PlayerName, profile::storedName(*m_typedName));
        m_typedName.reset();
    }
}

void CurrentGame::retire() {
    adoptTypedName();
    session().recorder().seal(name());
    m_placeTaken = place();
    m_retiredReplay = m_file->name();
    if (m_placeTaken) {
        m_profile.addScore(score());
    }
    m_profile.games().finish(*m_file);
    m_file = nullptr;
    m_profile.update(); // A game that has no score to wait for is in the history at once.
}

} // namespace session
