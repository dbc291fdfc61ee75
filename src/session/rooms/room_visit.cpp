#include "session/rooms/room_visit.hpp"

#include "session/sources/key_source.hpp"

namespace session {

RoomVisit::RoomVisit(profile::Profile& profile, const std::string& name,
                     const room::Room::Options& options,
                     const std::optional<net::Address>& listening, Millis now)
    : m_profile(profile), m_now(now), m_keeper(profile),
      m_hosting(std::make_unique<Hosting>(options, listening)),
      m_guest(setupFor(name, /*watches=*/false)) {
    // The first update tells the room who is calling, and the second brings its answer.
    update(now);
    update(now);
}

RoomVisit::RoomVisit(profile::Profile& profile, const std::string& name, net::Address address,
                     bool watches)
    : m_profile(profile), m_address(std::move(address)), m_keeper(profile),
      m_guest(setupFor(name, watches)) {}

/// The room runs once more, so that a host who leaves a match forfeits it as anyone else would.
// NOLINTNEXTLINE(bugprone-exception-escape): each optional is checked before its value is taken.
RoomVisit::~RoomVisit() {
    m_guest.leave();
    if (m_hosting) {
        m_hosting->update(inRoom(m_now));
    }
}

RoomGuest::Setup RoomVisit::setupFor(const std::string& name, bool watches) {
    const auto dial = [this] {
        return m_hosting ? m_hosting->dial(inRoom(m_now)) : net::connectTo(m_address);
    };
    const auto makeSource = [this] {
        m_controller.reset();
        return std::make_unique<KeySource>(m_profile.settings().handling());
    };
    return {dial, m_address.code, name, watches, makeSource, std::ref(m_keeper)};
}

Millis RoomVisit::update(Millis now) {
    constexpr Millis betweenRoomPolls = 4;
    constexpr Millis longestStall = 1000;
    const Millis gap = engine::elapsed(m_now, now);
    if (m_isPaused || (isOffline() && gap > longestStall)) {
        m_timePaused += gap;
    }
    m_now = now;
    m_guest.update(inRoom(now));
    const bool isThinking = m_hosting && m_hosting->update(inRoom(now));
    if (m_isPaused) {
        return engine::forever;
    }
    if (isThinking) {
        return 1;
    }
    return m_guest.lobby().isPlaying ? betweenRoomPolls : 4 * betweenRoomPolls;
}

void RoomVisit::press(engine::Key key, Millis at) {
    if (Controller* const keys = controller()) {
        keys->press(key, inRoom(at));
    }
}

void RoomVisit::release(engine::Key key, Millis at) {
    if (Controller* const keys = controller()) {
        keys->release(key, inRoom(at));
    }
}

void RoomVisit::letGoOfKeys(Millis at) {
    if (Controller* const keys = controller()) {
        m_guest.match()->session()->pause(inRoom(at));
        keys->forgetKeys();
    }
}

Controller* RoomVisit::controller() {
    Session* const session = m_guest.match() == nullptr ? nullptr : m_guest.match()->session();
    if (session != nullptr && !m_controller) {
        m_controller.emplace(*session, m_profile.settings());
    }
    return session == nullptr ? nullptr : &m_controller.value();
}

} // namespace session
