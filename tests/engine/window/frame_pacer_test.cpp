#include "engine/window/frame_pacer.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <deque>
#include <random>

using namespace engine;
using namespace std::chrono_literals;

namespace {

using Duration = FramePacer::Clock::duration;
using Moment = FramePacer::Clock::time_point;

constexpr Moment origin(1h);

Duration periodAt(double hertz) {
    return std::chrono::duration_cast<Duration>(std::chrono::duration<double>(1 / hertz));
}

/// A graphics card as Mesa drives it. With vsync, each refresh shows the oldest frame that waits,
/// and presenting blocks only when three wait already.
class SimulatedChain final : public SwapChain {
public:
    struct Frame {
        Moment begun;
        Moment ready;
        Moment shown{};
    };

    explicit SimulatedChain(double hertz) : period(periodAt(hertz)), m_hertz(hertz) {}

    [[nodiscard]] bool keepsPicture() const override { return false; }
    [[nodiscard]] std::optional<double> refreshRate() const override { return m_hertz; }

    bool setVsync(bool wanted) override {
        vsync = wanted;
        return true;
    }

    Moment present(std::span<const Area> /*changed*/, int /*windowHeight*/) override {
        const Moment begun = now;
        letPass(drawingTime);
        if (!vsync) {
            shown.push_back({begun, now, now});
            return now;
        }
        while (m_waiting.size() == 3) {
            letPass(m_lastRefresh + period - now);
        }
        m_waiting.push_back({begun, now});
        mostWaiting = std::max(mostWaiting, m_waiting.size());
        const Moment drawn = now;
        while (spins && !m_waiting.empty()) {
            letPass(m_lastRefresh + period - now);
        }
        spun += now - drawn;
        return drawn;
    }

    std::optional<SwapReport> report() override {
        return reports ? std::optional(SwapReport{!m_waiting.empty(), m_lastRefresh})
                       : std::nullopt;
    }

    void letPass(Duration span) {
        now += span;
        while (m_lastRefresh + period <= now) {
            m_lastRefresh += period;
            if (!m_waiting.empty() && m_waiting.front().ready + latency <= m_lastRefresh) {
                shown.push_back(m_waiting.front());
                shown.back().shown = m_lastRefresh;
                m_waiting.pop_front();
            }
        }
    }

    Duration period;
    Duration drawingTime = 1ms;
    /// How long before a refresh a frame must be ready. A compositor needs some time of its own.
    Duration latency{};
    bool reports = true;
    bool vsync = false;
    /// As under NVIDIA, presenting keeps the processor busy until the frame is shown.
    bool spins = false;
    Duration spun{};

    Moment now = origin;
    std::vector<Frame> shown;
    std::size_t mostWaiting = 0;

private:
    double m_hertz;
    Moment m_lastRefresh = origin;
    std::deque<Frame> m_waiting;
};

/// The window's loop around a pacer, with a game in which each press changes the picture.
struct PacedLoop {
    explicit PacedLoop(double hertz, bool reports = true) : chain(hertz) {
        chain.reports = reports;
        pacer.setPacing({});
    }

    /// With presses at random, about ten a second, unless `presses` is false.
    void run(Duration span, bool isAnimating, bool presses = true) {
        const Moment end = chain.now + span;
        Moment nextPress = presses ? chain.now + randomUpTo(200ms) : Moment::max();
        bool hasChanged = false;
        while (chain.now < end) {
            const Moment start = chain.now;
            for (; nextPress <= start; nextPress += randomUpTo(200ms)) {
                pressTimes.push_back(nextPress);
                pacer.notePress(nextPress);
                hasChanged = true;
            }
            if (pacer.admits(start) && (isAnimating || hasChanged)) {
                const Moment drawn = chain.present({}, 0);
                pacer.noteFrame(start, drawn, chain.now);
                hasChanged = false;
            }
            longestRound = std::max(longestRound, chain.now - start);
            ++rounds;
            const Moment wakeAt =
                std::min({pacer.nextRound(start, isAnimating ? nextFrame : forever).value_or(end),
                          nextPress, end});
            // No sleep ends on the dot.
            chain.letPass(std::max(wakeAt - chain.now, Duration()) + randomUpTo(200us));
        }
    }

    Duration randomUpTo(Duration most) { return Duration(random() % most.count()); }

    /// The refresh that first showed a press. The last few presses have none.
    [[nodiscard]] std::optional<Moment> shownAt(Moment press) const {
        const auto frame =
            std::ranges::lower_bound(chain.shown, press, {}, &SimulatedChain::Frame::begun);
        return frame == chain.shown.end() ? std::nullopt : std::optional(frame->shown);
    }

    [[nodiscard]] Moment refreshAfter(Moment moment) const {
        return moment + (chain.period - (moment - origin) % chain.period);
    }

    SimulatedChain chain;
    FramePacer pacer{chain};
    std::mt19937_64 random{1};
    std::vector<Moment> pressTimes;
    Duration longestRound{};
    int rounds = 0;
};

} // namespace

TEST_CASE("with vsync, at most one frame is pending, and a key shows at the next refresh") {
    const double hertz = GENERATE(60.0, 59.94, 144.0);
    const bool isAnimating = GENERATE(true, false);
    CAPTURE(hertz, isAnimating);
    PacedLoop loop(hertz);
    loop.run(60s, isAnimating);
    loop.run(1s, isAnimating, /*presses=*/false);

    CHECK(loop.chain.mostWaiting == 1);
    REQUIRE(loop.pressTimes.size() > 500);
    // A key can only make a refresh if there is still time to draw it, with the pacer's margin.
    const Duration leastNotice = loop.chain.drawingTime + 1500us;
    for (const Moment press : loop.pressTimes) {
        REQUIRE(loop.shownAt(press).value() <= loop.refreshAfter(press + leastNotice));
    }
}

TEST_CASE("while something moves, every refresh has a new frame, or every second one at half cap") {
    const int hertz = GENERATE(60, 144);
    const int refreshesPerFrame = GENERATE(1, 2);
    PacedLoop loop(hertz);
    loop.pacer.setPacing({.frameCap = refreshesPerFrame == 1 ? 240 : hertz / 2});
    loop.run(10s, /*isAnimating=*/true, /*presses=*/false);

    const auto& frames = loop.chain.shown;
    REQUIRE(frames.size() > 250);
    for (std::size_t index = 1; index < frames.size(); ++index) {
        REQUIRE(frames[index].shown - frames[index - 1].shown ==
                refreshesPerFrame * loop.chain.period);
    }
}

TEST_CASE("the time from key to present is that to the refresh which showed the key") {
    PacedLoop loop(60);
    CHECK_FALSE(loop.pacer.pressToPresent());
    loop.chain.letPass(5ms);
    loop.pacer.notePress(loop.chain.now);
    loop.run(100ms, /*isAnimating=*/true, /*presses=*/false);
    CHECK(loop.pacer.pressToPresent() == loop.chain.period - 5ms);
}

TEST_CASE("a compositor's earlier deadline is learnt, and then hardly a frame is missed") {
    const int hertz = GENERATE(60, 144);
    PacedLoop loop(hertz);
    loop.chain.latency = 4ms;
    loop.run(1s, /*isAnimating=*/true);
    loop.chain.shown.clear();
    loop.run(60s, /*isAnimating=*/true);
    CHECK(loop.chain.mostWaiting == 1);
    CHECK(static_cast<double>(loop.chain.shown.size()) > 0.998 * 60 * hertz);
}

TEST_CASE("a game that is too slow for the display still gets half of its refreshes") {
    PacedLoop loop(144);
    loop.chain.drawingTime = GENERATE(6ms, 9ms);
    loop.run(10s, /*isAnimating=*/true);
    CHECK(loop.chain.mostWaiting == 1);
    CHECK(loop.chain.shown.size() >= 715);
}

TEST_CASE("a hidden window, whose frames take a second, never holds up the loop") {
    PacedLoop loop(60, /*reports=*/GENERATE(true, false));
    loop.pacer.setFocused(false);
    loop.chain.latency = 1s;
    loop.run(10s, /*isAnimating=*/true, /*presses=*/false);
    CHECK(loop.longestRound == loop.chain.drawingTime);
    CHECK(loop.rounds > 200);

    loop.pacer.setFocused(true);
    CHECK(loop.chain.vsync);
}

TEST_CASE("with a driver that reports nothing, frames keep to the display's rate and none queues") {
    PacedLoop loop(GENERATE(60, 144), /*reports=*/false);
    loop.run(60s, /*isAnimating=*/true);
    CHECK(loop.chain.mostWaiting == 1);
    CHECK(std::ssize(loop.chain.shown) >= 60s / loop.chain.period - 1);
}

TEST_CASE("with a driver that spins until the refresh, the loop sleeps for most of that wait") {
    PacedLoop loop(GENERATE(60, 144), /*reports=*/false);
    loop.chain.spins = true;
    loop.run(60s, /*isAnimating=*/true);
    const auto frames = std::ssize(loop.chain.shown);
    CHECK(frames >= 60s / loop.chain.period - 2);
    CHECK(loop.chain.spun / frames < 2ms);
}

TEST_CASE("a still picture lets the loop sleep without end") {
    PacedLoop loop(60);
    loop.run(1s, /*isAnimating=*/true);
    loop.run(100ms, /*isAnimating=*/false, /*presses=*/false);
    CHECK_FALSE(loop.pacer.nextRound(loop.chain.now, forever));
}

TEST_CASE("without vsync, frames keep to the cap, but a key press is drawn at once") {
    SimulatedChain chain(60);
    FramePacer pacer(chain);
    pacer.setPacing({.vsync = false, .frameCap = 100});
    CHECK(pacer.admits(origin));
    CHECK(pacer.nextRound(origin, nextFrame) == origin + 10ms);
    pacer.notePress(origin + 2ms);
    CHECK(pacer.admits(origin + 2ms));
    CHECK_FALSE(pacer.nextRound(origin + 2ms, forever));

    CHECK_FALSE(pacer.admits(origin + 3ms));
    CHECK(pacer.nextRound(origin + 3ms, forever) == origin + 10ms);
    CHECK(pacer.admits(origin + 12ms));
    CHECK(pacer.nextRound(origin + 12ms, nextFrame) == origin + 20ms);
}
