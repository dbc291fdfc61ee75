#include "session/current_match.hpp"

#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"

#include <ctime>
#include <random>
#include <utility>

namespace session {

void CurrentMatch::start(std::optional<bot::Contender> opponent, Millis now) {
    leave();
    m_opponent = std::move(opponent);
    if (!m_opponent) {
        open(headerFor(seatNames), m_profile.settings().secondHandling(), now);
        return;
    }
    replay::MatchHeader header = headerFor(
        {engine::printable(m_profile.lastName(), profile::maxNameLength), m_opponent->name()});
    if (!m_opponent->isOurs()) {
        header.setup.mode = rules::modes::versus; // The protocol knows no other rules.
    }
    open(header, m_opponent->pilot(header.setup.seed), now);
}

void CurrentMatch::connect(std::unique_ptr<net::Link> link, net::Peer::Role role,
                           const std::string& name) {
    leave();
    m_opponent.reset();
    const std::string_view typed = engine::trimmed(name);
    m_peer.emplace(
        std::move(link), role,
        engine::printable(typed.empty() ? profile::defaultName : typed, profile::maxNameLength));
}

void CurrentMatch::accept(Millis now) {
    const replay::MatchHeader header = headerFor({m_peer.value().ownName(), m_peer->name()});
    m_peer->start(header);
    open(header, &*m_peer, now);
}

void CurrentMatch::askForRematch(Millis now) {
    m_peer ? m_peer->askForRematch() : start(m_opponent, now);
}

void CurrentMatch::leave() {
    if (m_session) {
        m_session->leave();
        archive();
    }
    m_session.reset();
    m_peer.reset();
}

Millis CurrentMatch::update(Millis now) {
    constexpr Millis betweenPolls = 8;
    if (m_peer) {
        m_peer->update(now);
    }
    if (m_session) {
        m_session->update(now);
        const bool isCutOff = m_peer && m_peer->stage() == net::Peer::Stage::Closed;
        m_session->match().isClosed() || isCutOff ? archive() : store();
    }
    if (!m_peer || m_peer->stage() == net::Peer::Stage::Closed) {
        return m_session && m_session->isThinking() ? 1 : engine::forever;
    }
    if (std::optional<replay::MatchHeader> header = m_peer->takeStart()) {
        *header = {header->setup, {m_peer->name(), m_peer->ownName()}, 1, std::time(nullptr)};
        open(*header, &*m_peer, now);
    } else if (m_peer->role() == net::Peer::Role::Host && m_peer->wantsRematch() &&
               m_peer->wasAskedForRematch() && m_file == nullptr) {
        accept(now);
    }
    return betweenPolls;
}

replay::MatchHeader CurrentMatch::headerFor(rules::BySeat<std::string> names) const {
    using profile::Setting;
    const profile::Settings& settings = m_profile.settings();
    const auto rows = [&settings](Setting setting) {
        return static_cast<std::uint8_t>(settings.value(setting));
    };
    return {{settings.value(Setting::VersusRules) == 0 ? rules::modes::versus
                                                       : rules::modes::classicVersus,
             m_seed ? *m_seed : std::random_device{}(),
             settings.value(Setting::VersusRounds),
             {rows(Setting::OwnHandicap), rows(Setting::OtherHandicap)}},
            std::move(names),
            0,
            std::time(nullptr)};
}

void CurrentMatch::open(const replay::MatchHeader& header, Occupant other, Millis now) {
    archive();
    rules::BySeat<Occupant> occupants;
    occupants.at(header.own) = m_profile.settings().handling();
    occupants.at(rules::otherThan(header.own)) = std::move(other);
    m_session.emplace(header, std::move(occupants), now);
    m_file = &m_profile.games().open({m_profile.home(), header.of(0, header.own)});
}

void CurrentMatch::store() {
    const bool isWorthAFile =
        m_session->recorder().result().pieces > 0 || m_session->match().winner();
    if (m_file != nullptr && isWorthAFile) {
        m_profile.games().record(*m_file, m_session->recorder().bytes());
    }
}

void CurrentMatch::archive() {
    if (m_file == nullptr) {
        return;
    }
    m_session->recorder().seal();
    store();
    m_profile.games().finish(*m_file);
    m_file = nullptr;
    m_profile.update(); // This moves it to the history at once.
}

} // namespace session
