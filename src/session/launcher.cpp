#include "session/launcher.hpp"

#include "bot/competence.hpp"
#include "engine/sys/language.hpp"

#include <cassert>
#include <ctime>
#include <utility>

namespace session {

void Launcher::beginGame(const rules::Mode* mode, Millis now,
                         const std::optional<rules::Position>& position) {
    assert(!position || mode->flags.allowsPositions);
    rules::GameSpec spec = m_choice.nextGameOf(mode);
    spec.start.position = position;
    beginSolo(newGame(spec, m_profile.settings()), now);
}

void Launcher::beginSetGame(const rules::GameSpec& spec, Millis now) {
    beginSolo(newGame(spec, m_profile.settings()), now);
    m_isSetGame = true;
}

void Launcher::beginSamePieces(const rules::GameSpec& spec, Millis now) {
    beginSolo(samePiecesAs(spec, m_profile.settings()), now);
}

void Launcher::playOn(const rules::GameSpec& spec, int botLevel, Millis now) {
    const bool isInLobby = m_room && m_room->hasLobby();
    if (spec.flags.contested && !isInLobby && bot::whyCannotPlay(spec).empty()) {
        rules::GameSpec round = spec;
        round.flags = {.contested = true};
        beginMatchIn({.rules = {round, /*roundsToWin=*/1}, .seed = spec.start.seed},
                     bot::Contender{botLevel}, now);
    } else {
        beginSamePieces(spec, now);
    }
}

bool Launcher::resume(const profile::SavedGame& saved, Millis now) {
    leaveRoom();
    m_isSetGame = false;
    // A restart must bring the same rules, whatever has become of their file.
    if (saved.header.spec.mode->isCustom && saved.header.kind == replay::Kind::Game) {
        m_choice.chooseCustomGame(saved.header.spec);
    }
    return m_current.resume(saved, now, countdownsFor(m_profile.settings()));
}

void Launcher::restart(Millis now) {
    const Session& session = m_current.session();
    rules::GameSpec spec = session.header().spec;
    spec.start.position = session.timeline().lastPosition();
    if (session.header().kind == replay::Kind::Practice) {
        beginSamePieces(spec, now);
    } else if (m_isSetGame) {
        beginSetGame(spec, now);
    } else {
        beginGame(spec.mode, now, spec.start.position);
    }
}

void Launcher::beginMatch(std::optional<bot::Contender> opponent, Millis now) {
    // The Tetris Bot Protocol knows only the modern rules.
    const bool isOutsideBot = opponent && !opponent->isOurs();
    room::Room::Options options =
        optionsFor(m_choice.rulesForRoom(isOutsideBot ? rules::modes::versus : nullptr));
    if (const std::string_view reason = bot::whyCannotPlay(options.rules.spec);
        opponent && !reason.empty()) {
        throw std::invalid_argument(engine::tr(reason));
    }
    beginMatchIn(options, std::move(opponent), now);
}

void Launcher::beginMatchIn(room::Room::Options options, std::optional<bot::Contender> opponent,
                            Millis now) {
    if (opponent) {
        opponent->pace = m_profile.settings().botPace();
    }
    options.opponent = std::move(opponent);
    leave();
    m_room = std::make_unique<RoomVisit>(m_profile, options, now);
}

void Launcher::hostRoom(const std::optional<net::Address>& listening, const std::string& name,
                        Millis now) {
    leave();
    m_room = std::make_unique<RoomVisit>(m_profile, profile::storedName(name),
                                         optionsFor(m_choice.rulesForRoom()), listening, now);
}

void Launcher::joinRoom(const net::Address& address, const std::string& name, bool watches) {
    leave();
    m_room = std::make_unique<RoomVisit>(m_profile, profile::storedName(name), address, watches,
                                         m_choice.rulesForRoom());
}

void Launcher::leave() {
    leaveRoom();
    m_current.leave();
}

void Launcher::close() {
    leaveRoom();
    m_current.close();
}

Millis Launcher::update(Millis now) {
    m_current.update(now);
    return m_room ? m_room->update(now) : engine::forever;
}

int Launcher::gamesBegun() const {
    const int matchesHere = m_room ? m_room->client().matchesBegun() : 0;
    return m_current.gamesBegun() + m_matchesOfPastRooms + matchesHere;
}

/// To play on from the analysis of a match must not close the room for everyone else.
void Launcher::beginSolo(replay::Recorder recorder, Millis now) {
    if (m_room && !m_room->hasLobby()) {
        leaveRoom();
    }
    Countdowns countdowns = countdownsFor(m_profile.settings());
    if (!m_options.countsDown) {
        countdowns.atStart = 0;
    }
    m_current.start(std::move(recorder), now, countdowns);
    m_isSetGame = false;
}

room::Room::Options Launcher::optionsFor(const room::Rules& rules) const {
    return {.rules = rules,
            .seed = m_options.seed,
            .firstHandicap = m_profile.settings().value(profile::Setting::OwnHandicap),
            .otherHandicap = m_profile.settings().value(profile::Setting::OtherHandicap)};
}

void Launcher::leaveRoom() {
    if (m_room) {
        m_matchesOfPastRooms += m_room->client().matchesBegun();
        m_room.reset();
    }
}

} // namespace session
