#include "room/server.hpp"

#include "engine/sys/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

namespace room {
namespace {

using net::Goodbye;

constexpr long mostLinksOfAddress = 32;
constexpr int mostBots = 16;
constexpr engine::Millis longestWithoutJoin = 10'000;
constexpr std::size_t mostWaiting = 128;

/// A link that is counted against its address for as long as it lives.
class CountedLink final : public net::Link {
public:
    CountedLink(std::unique_ptr<net::Link> link, std::shared_ptr<int> share)
        : m_link(std::move(link)), m_share(std::move(share)) {}

    std::optional<net::LinkEvent> poll() override { return m_link->poll(); }
    void send(const std::string& message) override { m_link->send(message); }
    void drop(Goodbye reason) override { m_link->drop(reason); }
    [[nodiscard]] int ping() const override { return m_link->ping(); }
    [[nodiscard]] std::string peerKey() const override { return m_link->peerKey(); }
    [[nodiscard]] engine::Millis silence() const override { return m_link->silence(); }
    [[nodiscard]] std::size_t backlog() const override { return m_link->backlog(); }

private:
    std::unique_ptr<net::Link> m_link;
    std::shared_ptr<int> m_share;
};

/// Whoever calls from the server's own machine runs it, and may fill it.
bool isOperator(const net::Caller& caller) {
    return net::Address{caller.host}.isLoopback();
}

} // namespace

/// The signs that look alike are left out.
std::string newCode(std::size_t length) {
    constexpr std::string_view signs = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789";
    std::random_device device;
    std::string code(length, ' ');
    std::ranges::generate(code, [&] { return signs[device() % signs.size()]; });
    return code;
}

const Room& Server::keepRoom(const std::string& code) {
    Entry& entry = open(code);
    entry.isKept = true;
    return entry.room;
}

void Server::admit(net::Caller caller, engine::Millis now) {
    Conduct& conduct = conductOf(caller);
    if (!isOperator(caller) &&
        (conduct.links.use_count() > mostLinksOfAddress || conduct.calls.isOverdrawn(now))) {
        caller.link->drop(Goodbye::ServerFull);
        return;
    }
    conduct.calls.spend(1, now);
    caller.link = std::make_unique<CountedLink>(std::move(caller.link), conduct.links);
    m_waiting.push_back({std::move(caller), now});
}

Server::Conduct& Server::conductOf(const net::Caller& caller) {
    return m_conduct[net::Address{caller.host}.subscriber()];
}

bool Server::update(engine::Millis now) {
    for (auto waiting = m_waiting.begin(); waiting != m_waiting.end();) {
        waiting = listenTo(*waiting, now) ? m_waiting.erase(waiting) : std::next(waiting);
    }
    // Whoever means to join does so within a moment, so in a crowd the longest wait is cut short.
    constexpr engine::Millis moment = 2000;
    while (m_waiting.size() > mostWaiting &&
           engine::elapsed(m_waiting.front().since, now) > moment) {
        m_waiting.front().caller.link->drop(Goodbye::ServerFull);
        m_waiting.pop_front();
    }
    int bots = 0;
    int roomsWithBots = 0;
    for (const auto& [code, entry] : m_rooms) {
        const auto own = std::ranges::count_if(
            entry.room.lobby().members, [](const Member& member) { return member.botLevel > 0; });
        bots += static_cast<int>(own);
        roomsWithBots += own > 0 ? 1 : 0;
    }
    bool isThinking = false;
    for (auto& [code, entry] : m_rooms) {
        entry.room.update(now,
                          bot::Clock::now() + 2 * bot::sliceLength / std::max(roomsWithBots, 1),
                          bots < mostBots);
        isThinking = isThinking || entry.room.isThinking();
    }
    std::erase_if(m_rooms, [](const auto& entry) {
        return !entry.second.isKept && entry.second.room.lobby().members.empty();
    });
    forgetQuietAddresses(now);
    return isThinking;
}

bool Server::listenTo(Waiting& waiting, engine::Millis now) try {
    net::Link& link = *waiting.caller.link;
    while (const std::optional<net::LinkEvent> event = link.poll()) {
        if (const auto* const message = std::get_if<std::string>(&*event)) {
            const Request request = requestIn(*message);
            const auto* const join = std::get_if<Join>(&request);
            if (const std::optional<Goodbye> refusal =
                    join == nullptr ? Goodbye::Malformed : lead(waiting.caller, *join, now)) {
                link.drop(*refusal);
            }
        }
        if (!std::holds_alternative<net::Connected>(*event)) {
            return true;
        }
    }
    const bool isLate = engine::elapsed(waiting.since, now) > longestWithoutJoin;
    if (isLate) {
        link.drop(Goodbye::Idle);
    }
    return isLate;
} catch (const replay::Error&) {
    waiting.caller.link->drop(Goodbye::Malformed);
    return true;
}

std::optional<Goodbye> Server::lead(net::Caller& caller, const Join& join, engine::Millis now) {
    if (join.version != protocolVersion) {
        return Goodbye::OtherVersion;
    }
    Conduct& conduct = conductOf(caller);
    std::string code = engine::upperCased(join.code);
    if (code.empty() && !m_options.isOnServer) {
        if (!caller.host.empty() && !net::Address{caller.host}.isLocalTo(engine::ownNetworks())) {
            return Goodbye::NotInvited;
        }
        m_rooms.begin()->second.room.admit(std::move(caller), join, now);
        return std::nullopt;
    }
    const bool makesRoom = code.empty();

    // A right code is refused too, or the answer would tell a guesser that it was right.
    if (conduct.guesses.isOverdrawn(now) || (makesRoom && conduct.newRooms.isOverdrawn(now))) {
        return Goodbye::TooManyTries;
    }
    if (makesRoom) {
        if (m_rooms.size() >= mostRooms) {
            return Goodbye::ServerFull;
        }
        conduct.newRooms.spend(isOperator(caller) ? 0 : 1, now);
        while (code.empty() || m_rooms.contains(code)) {
            code = newCode(8);
        }
        open(code);
    }
    const auto entry = m_rooms.find(code);
    if (entry == m_rooms.end()) {
        conduct.guesses.spend(1, now);
        return Goodbye::NoSuchRoom;
    }
    entry->second.room.admit(std::move(caller), join, now);
    return std::nullopt;
}

/// The log calls a room by a number, since its code is a secret.
Server::Entry& Server::open(const std::string& code) {
    Room::Options options = m_options;
    options.code = code;
    ++m_roomsOpened;
    if (m_options.log) {
        options.log = [log = m_options.log, number = m_roomsOpened](const std::string& line) {
            log(fmt::format("room {}: {}", number, line));
        };
    }
    return m_rooms.try_emplace(code, std::move(options)).first->second;
}

void Server::forgetQuietAddresses(engine::Millis now) {
    constexpr engine::Millis betweenPrunings = 5000;
    if (engine::elapsed(m_prunedAt, now) >= betweenPrunings) {
        m_prunedAt = now;
        std::erase_if(m_conduct, [now](const auto& entry) {
            const Conduct& conduct = entry.second;
            return conduct.links.use_count() == 1 && conduct.guesses.isUntouched(now) &&
                   conduct.newRooms.isUntouched(now) && conduct.calls.isUntouched(now);
        });
    }
}

} // namespace room
