#pragma once

#include "bot/pilot.hpp"
#include "session/sources/input_source.hpp"

#include <string>
#include <utility>

namespace session {

/// A bot, ours or an outside one. It thinks for a slice of each update, so its game may lag a
/// little behind the clock. An outside bot that fails forfeits.
class BotSource final : public InputSource {
public:
    explicit BotSource(bot::Pilot pilot) : m_pilot(std::move(pilot)) {}

    [[nodiscard]] bool isThinking() const override { return m_pilot.isThinking(); }
    [[nodiscard]] std::string trouble() const override { return m_trouble; }

    void beginRound() override { m_pilot.reset(); }
    void start(const SeatInPlay& seat) override;
    void update(const SeatInPlay& seat, const Moment& moment) override;

private:
    bot::Pilot m_pilot;
    std::string m_trouble;
};

} // namespace session
