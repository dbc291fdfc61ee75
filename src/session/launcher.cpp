#include "session/launcher.hpp"

#include "bot/competence.hpp"
#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"
#include "profile/custom/game_files.hpp"
#include "rules/spec/custom_game.hpp"
#include "session/new_game.hpp"
#include "session/sources/bot_source.hpp"
#include "session/sources/key_source.hpp"

#include <cassert>
#include <ctime>
#include <utility>

namespace session {
namespace {

using Participant = replay::Participant;

/// Both ends of a connection must count alike, so the player's setting does not apply.
constexpr Countdowns matchCountdowns{.atStart = 1500, .onResume = 1500};

Participant participantOf(const bot::Contender& bot) {
    if (bot.isOurs()) {
        return {Participant::Kind::Bot, bot.name(), bot.level};
    }
    return {Participant::Kind::OutsideBot, bot.name()};
}

} // namespace

void Launcher::beginGame(const rules::Mode* mode, Millis now,
                         const std::optional<rules::Position>& position) {
    assert(!position || mode->flags.allowsPositions);
    rules::GameSpec spec = nextGameOf(mode);
    spec.start.position = position;
    beginSolo(newGame(spec, m_profile.settings()), now);
}

void Launcher::beginSetGame(const rules::GameSpec& spec, Millis now) {
    beginSolo(newGame(spec, m_profile.settings()), now);
    m_setGame = m_gamesBegun;
}

const rules::GameSpec& Launcher::customGame() {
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

void Launcher::chooseCustomGame(const rules::GameSpec& spec) {
    m_customGame = spec;
    m_customGame->mode = rules::customModeOf(spec);
}

rules::GameSpec Launcher::nextGameOf(const rules::Mode* mode) {
    if (!mode->isCustom) {
        return specFor(mode, m_profile.settings(), m_options.seed);
    }
    rules::GameSpec spec =
        mode->flags.contested ? rules::contestedFormOf(customGame()) : customGame();
    spec.start.seed = orRandom(m_options.seed);
    return spec;
}

void Launcher::beginSamePieces(const rules::GameSpec& spec, Millis now) {
    beginSolo(samePiecesAs(spec, m_profile.settings()), now);
}

void Launcher::takeOver(const replay::Rerun& rerun, Millis now) {
    beginSolo(replay::branchOff(rerun, std::time(nullptr)), now);
}

bool Launcher::resume(const profile::SavedGame& saved, Millis now) {
    disconnect();
    m_setGame = -1;
    // A restart must bring the same rules, whatever has become of their file.
    if (saved.header.spec.mode->isCustom && saved.header.kind == replay::Kind::Game) {
        chooseCustomGame(saved.header.spec);
    }
    return m_current.resume(saved, now, countdownsFor(m_profile.settings()));
}

void Launcher::restart(Millis now) {
    const Session& session = m_current.session();

    if (session.header().isMatch()) {
        beginMatch(m_opponent, now);
        return;
    }
    rules::GameSpec spec = session.header().spec;
    spec.start.position = session.timeline().lastPosition();
    if (session.header().kind == replay::Kind::Practice) {
        beginSamePieces(spec, now);
    } else if (m_setGame == m_gamesBegun) {
        beginSetGame(spec, now);
    } else {
        beginGame(spec.mode, now, spec.start.position);
    }
}

void Launcher::beginMatch(std::optional<bot::Contender> opponent, Millis now) {
    const profile::Settings& settings = m_profile.settings();
    // The Tetris Bot Protocol knows only the modern rules.
    const bool isOutsideBot = opponent && !opponent->isOurs();
    const rules::GameSpec spec =
        nextGameOf(isOutsideBot ? rules::modes::versus : versusModeOf(settings));
    if (opponent && !bot::whyCannotPlay(spec).empty()) {
        throw std::invalid_argument(engine::tr(bot::whyCannotPlay(spec)));
    }
    disconnect();
    m_opponent = std::move(opponent);
    if (!m_opponent) {
        beginDuel(matchFor(spec, {Participant::Kind::Numbered, "Player 1"},
                           {Participant::Kind::Numbered, "Player 2"}, settings),
                  std::make_unique<KeySource>(settings.secondHandling()), now);
        return;
    }
    const Participant player{.name = m_profile.playerName()};
    replay::Header header = matchFor(spec, player, participantOf(*m_opponent), settings);
    auto bot = std::make_unique<BotSource>(m_opponent->pilot(header.spec.start.seed));
    beginDuel(std::move(header), std::move(bot), now);
}

void Launcher::hostRoom(const std::optional<net::Address>& listening, const std::string& name,
                        Millis now) {
    const profile::Settings& settings = m_profile.settings();
    leave();
    m_nameInRoom = storedName(name);
    const room::Room::Options options{
        .rules = rulesForRoom(),
        .seed = m_options.seed,
        .firstHandicap = settings.value(profile::Setting::OwnHandicap),
        .otherHandicap = settings.value(profile::Setting::OtherHandicap)};
    m_room = std::make_unique<RoomVisit>(m_profile, m_nameInRoom, options, listening, now);
}

void Launcher::joinRoom(const net::Address& address, const std::string& name, bool watches) {
    leave();
    m_nameInRoom = storedName(name);
    m_room = std::make_unique<RoomVisit>(m_profile, m_nameInRoom, address, watches);
}

room::Rules Launcher::rulesForRoom() {
    room::Rules rules{nextGameOf(versusModeOf(m_profile.settings())),
                      m_profile.settings().value(profile::Setting::VersusRounds)};
    rules.spec.start.seed = 1; // The room draws a seed for each match.
    return rules;
}

void Launcher::leave() {
    disconnect();
    m_current.leave();
}

void Launcher::close() {
    disconnect();
    m_current.close();
}

Millis Launcher::update(Millis now) {
    const Millis delayOfRoom = m_room ? updateRoom(now) : engine::forever;
    const bool isPlaying = m_current.isOpen();
    if (isPlaying) {
        m_current.session().update(now);
    }
    m_current.update();
    if (m_current.isOpen() && m_current.session().match().isSolo()) {
        renewFullReplay(now);
    }

    return isPlaying && m_current.session().isThinking() ? 1 : delayOfRoom;
}

Millis Launcher::updateRoom(Millis now) {
    RoomGuest& guest = m_room->guest();
    const int matchesBefore = guest.matchesBegun();
    const bool wasCalling = guest.self() == nullptr;
    const Millis delay = m_room->update(now);
    m_gamesBegun += guest.matchesBegun() - matchesBefore;
    if (wasCalling && guest.isOwner() && m_room->address().code.empty()) {
        guest.ask(rulesForRoom()); // Whoever makes a room on a server brings its rules.
    }
    return delay;
}

/// A game that is about to outgrow its replay ends there, with any score that it has earned, and
/// goes on from the same position in a new one.
void Launcher::renewFullReplay(Millis now) {
    Session& session = m_current.session();
    if (session.phase() != Phase::Running || !session.recorder().isNearlyFull()) {
        return;
    }
    replay::Header header = session.header();
    header.spec.start.position = session.game().position();
    header.spec.start.seed = orRandom(m_options.seed);
    header.handling = session.game().handling();
    header.startedAt = std::time(nullptr);
    session.resign();
    m_current.start(replay::Recorder(header), now,
                    {0, countdownsFor(m_profile.settings()).onResume});
    ++m_gamesBegun;
    m_profile.report(engine::tr("The replay was full, so this game goes on in a new one."));
}

void Launcher::beginSolo(replay::Recorder recorder, Millis now) {
    disconnect();
    Countdowns countdowns = countdownsFor(m_profile.settings());
    if (!m_options.countsDown) {
        countdowns.atStart = 0;
    }
    m_current.start(std::move(recorder), now, countdowns);
    ++m_gamesBegun;
}

void Launcher::beginDuel(replay::Header header, std::unique_ptr<InputSource> other, Millis now) {
    InputSources sources(2);
    const rules::Handling handling = m_profile.settings().handling();
    sources.at(header.own) = std::make_unique<KeySource>(handling);
    sources.at(1 - header.own) = std::move(other);
    m_current.start(replay::Recorder(std::move(header)), now, matchCountdowns, std::move(sources));
    ++m_gamesBegun;
}

void Launcher::disconnect() {
    m_room.reset();
}

} // namespace session
