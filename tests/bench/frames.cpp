#include "bench/frames.hpp"

#include "bench/report.hpp"
#include "engine/window/run.hpp"
#include "screens/window_game.hpp"
#include "support/planner.hpp"

#include <algorithm>
#include <deque>

namespace bench {
namespace {

using engine::Key;
using engine::Millis;
using Milliseconds = std::chrono::duration<double, std::milli>;

constexpr Millis clearLength = 900;

struct Step {
    Key key;
    /// Until the next step.
    Millis pause = 100;
};

std::deque<Step> tourOf(const testing::Plan& plan) {
    const profile::Settings settings;
    std::deque<Step> steps;
    const auto add = [&steps](std::initializer_list<Key> keys) {
        for (const Key key : keys) {
            steps.push_back({key});
        }
    };
    using enum Key;
    add({Down,  Down,  Down,   Enter, Escape, Down,   Enter,  Escape, Down, Enter, Down,   Left,
         Left,  Right, Down,   Left,  Down,   Right,  Right,  Up,     Up,   Up,    Right,  Right,
         Right, Down,  Enter,  Enter, Space,  Escape, Escape, Down,   Down, Enter, Escape, Escape,
         Down,  Enter, Escape, Up,    Up,     Up,     Up,     Up,     Up,   Enter, Enter});
    for (const testing::Taps& taps : plan.pieces) {
        for (const rules::Action action : taps) {
            steps.push_back(
                {*settings.keys(profile::Device::Keyboard, profile::commandOf(action)).begin(),
                 70});
        }
    }
    steps.back().pause = clearLength + 100;
    add({Escape, Escape});
    steps.insert(steps.end(), 20, {Space, 150});
    steps.back().pause = 1200;
    add({Enter, W, Up,    Right, Left,  Escape, Escape, Down, Enter, Down,   Enter,
         Space, C, Space, R,     Space, Escape, Up,     Up,   Enter, Escape, Escape});
    return steps;
}

struct Record {
    std::vector<engine::FrameTiming> frames;
    std::optional<Clock::time_point> clearStart;
    /// Also of the rounds that drew nothing.
    Milliseconds longestUpdate{};
    Clock::time_point lastRestartKey;
    std::optional<Clock::time_point> lastGameStart;
};

/// Stands between the window and the game, pressing keys and noting frames.
class Tour final : public engine::Game {
public:
    Tour(const screens::App::Parts& parts, const testing::Plan& plan, Record& record)
        : m_window(parts.window), m_record(record), m_steps(tourOf(plan)),
          m_game(parts, {.seed = plan.seed, .countsDown = false, .debug = true}) {}

    void handle(const engine::Event& event) override { m_game.handle(event); }
    bool draw(bool pictureLost) override { return m_game.draw(pictureLost); }
    void close() override { m_game.close(); }

    Millis update(Millis now) override {
        const engine::FrameTiming frame = m_window.lastFrame();
        if (frame.length.count() > 0 &&
            (m_record.frames.empty() || frame.start != m_record.frames.back().start)) {
            m_record.frames.push_back(frame);
        }
        const Clock::time_point start = Clock::now();
        if (!m_steps.empty() && !engine::isBefore(now, m_dueAt)) {
            m_record.lastRestartKey =
                m_steps.front().key == Key::R ? start : m_record.lastRestartKey;
            m_game.handle({now, engine::KeyDown{m_steps.front().key}});
            m_game.handle({now, engine::KeyUp{m_steps.front().key}});
            m_dueAt = now + m_steps.front().pause;
            m_steps.pop_front();
        }
        if (m_steps.empty()) {
            m_window.close();
        }
        const Millis delay = m_game.update(now);
        m_record.longestUpdate =
            std::max<Milliseconds>(m_record.longestUpdate, Clock::now() - start);
        return std::min(delay, engine::elapsed(now, m_dueAt));
    }

private:
    engine::Window& m_window;
    Record& m_record;
    std::deque<Step> m_steps;
    screens::WindowGame m_game;
    Millis m_dueAt = engine::currentTime() + 1000;
};

Record recordTour() {
    const testing::ScratchFolder home;
    const view::Art art(SOURCE_FOLDER "/assets");
    engine::ALHelper audio;
    view::Sounds sounds(audio, SOURCE_FOLDER "/assets");
    profile::Profile profile({home.path(), home.path()});
    const testing::Plan plan = testing::planFourRowClear();

    Record record;
    const auto watchLog = [&record](std::string_view line) {
        if (line.find("rows 4") != std::string_view::npos) {
            record.clearStart = Clock::now();
        } else if (line.starts_with("seed")) {
            record.lastGameStart = Clock::now();
        }
    };
    engine::runInWindow(
        {.title = "Benchmark", .programName = "bench"}, [&](engine::Window& window) {
            return std::make_unique<Tour>(
                screens::App::Parts{window, audio, sounds, art, profile, watchLog}, plan, record);
        });
    if (!record.clearStart || profile.bestScores({}).empty()) {
        throw std::runtime_error("the tour did not clear four rows and store a score");
    }
    return record;
}

} // namespace

FrameFigures measureFrames(const testing::Desktop& desktop) {
    ::setenv("DISPLAY", desktop.name().c_str(), 1);
    ::setenv("ALSOFT_DRIVERS", "null", 1);
    const Record record = recordTour();

    double longest = record.longestUpdate.count();
    std::vector<engine::FrameTiming> inClear;
    for (const engine::FrameTiming& frame : std::span(record.frames).subspan(1)) {
        longest = std::max<double>(longest, frame.length.count());
        const double age = Milliseconds(frame.start - *record.clearStart).count();
        if (age >= 0 && age < clearLength) {
            inClear.push_back(frame);
        }
    }
    const double span = Milliseconds(inClear.back().start - inClear.front().start).count();
    const auto restart = std::ranges::find_if(record.frames, [&](const engine::FrameTiming& frame) {
        return frame.start + frame.length > record.lastGameStart.value();
    });
    std::ranges::sort(inClear, {}, &engine::FrameTiming::length);
    return {static_cast<double>(inClear.size() - 1) * 1000 / span,
            inClear[inClear.size() / 2].length.count(), longest,
            Milliseconds(restart->start + restart->length - record.lastRestartKey).count()};
}

} // namespace bench
