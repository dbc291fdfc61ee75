#pragma once

#include "session/sources/input_source.hpp"

#include <optional>
#include <vector>

namespace session {

/// A person at this machine. A direction or a soft drop that is held through a countdown acts when
/// that ends, already charged. Other presses count only while the clock runs.
class KeySource final : public InputSource {
public:
    /// With a handling, every round is played with it. Without one, the game keeps its own.
    explicit KeySource(std::optional<rules::Handling> handling = std::nullopt)
        : m_handling(handling) {}

    void start(const SeatInPlay& seat) override;
    void letGo(const SeatInPlay& seat) override;
    void keyEvent(const SeatInPlay& seat, rules::KeyEvent key, bool isRunning) override;
    void follow(const SeatInPlay& seat, rules::Time roundTime) override;

private:
    std::optional<rules::Handling> m_handling;
    /// These are in the order in which they were pressed, because the newest direction wins.
    std::vector<rules::Action> m_held;
};

} // namespace session
