#pragma once

#include "profile/profile.hpp"
#include "session/rooms/room_match.hpp"

namespace session {

/// Puts the matches of a room into the player's history, as they grow.
class MatchKeeper {
public:
    explicit MatchKeeper(profile::Profile& profile) : m_profile(profile) {}

    void operator()(RoomMatch& match) {
        const replay::Recorder& record = match.record();

        // A match in which nothing has locked is not worth a file, unless it has a winner.
        if (m_file == nullptr && (record.result().pieces > 0 || match.match().winner())) {
            m_file = &m_profile.games().open({m_profile.home(), record.header()});
            m_lastName = m_file->name().string();
        }
        if (m_file != nullptr) {
            m_profile.games().record(*m_file, record.bytes());
        }
        if (m_file != nullptr && match.isClosed()) {
            m_profile.games().finish(*m_file);
            m_file = nullptr;
            m_profile.update();
        }
    }

    /// This names the newest replay, and is empty before the first.
    [[nodiscard]] const std::string& lastName() const { return m_lastName; }

private:
    profile::Profile& m_profile;
    profile::GameFile* m_file = nullptr;
    std::string m_lastName;
};

} // namespace session
