#pragma once

#include "net/v1/peer.hpp"
#include "session/sources/input_source.hpp"

#include <memory>
#include <string>
#include <utility>

namespace session {

/// A player at another machine. It referees what the peer sends, sends it what is done here, and
/// decides who has forfeited when the connection ends.
class RemoteSource final : public InputSource {
public:
    /// The peer is shared, because one connection lasts through every rematch.
    RemoteSource(std::shared_ptr<net::Peer> peer, Millis now)
        : m_peer(std::move(peer)), m_sentAt(now) {}

    [[nodiscard]] bool isRemote() const override { return true; }
    [[nodiscard]] std::string trouble() const override { return m_trouble; }

    void update(const SeatInPlay& seat, const Moment& moment) override;
    void finishUpdate(const SeatInPlay& seat, Millis now) override;
    void part(const SeatInPlay& seat) override;

private:
    void receive(const SeatInPlay& seat);
    void blameForParting(const SeatInPlay& seat);

    std::shared_ptr<net::Peer> m_peer;
    Millis m_sentAt;
    std::string m_trouble;
};

} // namespace session
