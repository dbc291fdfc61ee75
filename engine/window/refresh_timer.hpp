#pragma once

#include "engine/window/swap_chain.hpp"

#include <chrono>
#include <optional>

namespace engine {

/// Says when to draw with vsync, from the driver's reports.
///
/// A display shows one frame at each refresh, in the order that they were made, so a frame that
/// waits behind another shows old input. No frame is therefore begun while one is pending. Nor is
/// it begun right after a refresh, for then a key that came a moment later would miss the next
/// one. It is begun as late as it safely can be: before the refresh by the time that recent frames
/// took, and a margin. The margin grows whenever a frame that was ready in time is shown late all
/// the same, which is how a compositor's earlier deadline is learnt.
class RefreshTimer {
public:
    using Clock = std::chrono::steady_clock;

    void setPeriod(Clock::duration period) { m_period = period; }
    /// Call this at the start of each round.
    void observe(const SwapReport& report);
    void noteFrame(Clock::time_point start, Clock::time_point end);

    [[nodiscard]] bool isPending() const { return m_frame.has_value(); }
    [[nodiscard]] bool allowsFrameAt(Clock::time_point now) const;
    /// When to begin the frame for the refresh that follows the last one.
    [[nodiscard]] Clock::time_point latestStart() const;
    /// The next moment after `now` at which a frame may be allowed.
    [[nodiscard]] Clock::time_point nextChanceAfter(Clock::time_point now) const;

private:
    static constexpr Clock::duration leastMargin = std::chrono::microseconds(1500);

    /// A frame begun now would miss the coming refresh, and then stand in the way of a newer one.
    [[nodiscard]] bool isTooLateAt(Clock::time_point now) const;

    struct PendingFrame {
        /// The refresh that it was made for.
        Clock::time_point target;
        Clock::time_point end;
    };

    Clock::duration m_period{};
    Clock::time_point m_lastRefresh;
    std::optional<PendingFrame> m_frame;
    /// It follows a slow frame at once, and quicker ones only gradually.
    Clock::duration m_drawingTime{};
    Clock::duration m_lastDrawingTime{};
    Clock::duration m_margin = leastMargin;
};

} // namespace engine
