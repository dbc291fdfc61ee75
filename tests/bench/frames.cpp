#include "bench/frames.hpp"

#include "bench/report.hpp"
#include "breakout/game.hpp"
#include "engine/window/run.hpp"
#include "screens/window_game.hpp"
#include "stealth/game.hpp"
#include "support/planner.hpp"

#include <malloc.h>

#include <algorithm>
#include <deque>
#include <numeric>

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
    add({Down,   Down,   Down,   Enter, Escape, Down,  Enter,  Escape, Down,  Enter,
         Down,   Left,   Left,   Right, Down,   Left,  Down,   Right,  Right, Up,
         Up,     Up,     Right,  Right, Right,  Right, Right,  Down,   Enter, Enter,
         Space,  Escape, Escape, Down,  Down,   Enter, Escape, Escape, Down,  Enter,
         Escape, Up,     Up,     Up,    Up,     Up,    Up,     Enter,  Enter});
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
    /// At each step.
    std::vector<double> heapMebibytes;
    bool storedScore = false;
    std::optional<Clock::time_point> lastGameStart;
};

struct Script {
    screens::Launch launch;
    std::deque<Step> steps;
    /// How much faster than real time the game's clock runs.
    Millis haste = 1;
    /// In place of Ninewell.
    engine::GameMaker example{};
};

/// Stands between the window and the game, pressing keys and noting frames.
class Tour final : public engine::Game {
public:
    Tour(engine::Window& window, std::unique_ptr<engine::Game> game, const Script& script,
         Record& record)
        : m_window(window), m_record(record), m_steps(script.steps), m_haste(script.haste),
          m_owner(std::move(game)) {}

    void handle(const engine::Event& event) override { m_game.handle(event); }
    std::vector<engine::Area> draw(engine::LastPicture last) override { return m_game.draw(last); }
    void close() override { m_game.close(); }

    Millis update(Millis realNow) override {
        const Millis now = m_start + (realNow - m_start) * m_haste;
        const engine::FrameTiming frame = m_window.lastFrame();
        if (m_haste == 1 && frame.length.count() > 0 &&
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
            m_record.heapMebibytes.push_back(static_cast<double>(::mallinfo2().uordblks) /
                                             engine::mebibyte);
        }
        if (m_steps.empty()) {
            m_window.close();
        }
        const Millis delay = m_game.update(now);
        m_record.longestUpdate =
            std::max<Milliseconds>(m_record.longestUpdate, Clock::now() - start);
        return std::min(delay, engine::elapsed(now, m_dueAt) / m_haste);
    }

private:
    engine::Window& m_window;
    Record& m_record;
    std::deque<Step> m_steps;
    Millis m_haste;
    std::unique_ptr<engine::Game> m_owner;
    engine::Game& m_game = *m_owner;
    Millis m_start = engine::currentTime();
    Millis m_dueAt = m_start + 1000;
};

double rateOf(const std::vector<engine::FrameTiming>& frames) {
    // A picture that has not changed is not drawn, so only frames that follow one another count.
    std::vector<double> gaps;
    for (std::size_t index = 2; index < frames.size(); ++index) {
        if (const double gap = Milliseconds(frames[index].start - frames[index - 1].start).count();
            gap < 30 || frames[index - 1].length.count() > 16) {
            gaps.push_back(gap);
        }
    }
    return 1000 * static_cast<double>(gaps.size()) / std::reduce(gaps.begin(), gaps.end());
}

Record recordOf(const testing::Desktop& desktop, const Script& script) {
    ::setenv("DISPLAY", desktop.name().c_str(), 1);
    ::setenv("ALSOFT_DRIVERS", "null", 1);
    Record record;
    const auto tour = [&](const engine::GameMaker& make) {
        engine::runInWindow({.title = "Benchmark", .programName = "bench"},
                            [&](engine::Window& window) {
                                return std::make_unique<Tour>(window, make(window), script, record);
                            });
    };
    if (script.example) {
        tour(script.example);
        return record;
    }
    const testing::ScratchFolder home;
    view::Art art(SOURCE_FOLDER "/assets");
    engine::ALHelper audio;
    view::Sounds sounds(audio, SOURCE_FOLDER "/assets");
    profile::Profile profile({home.path(), home.path()});

    const auto watchLog = [&record](std::string_view line) {
        if (line.find("rows 4") != std::string_view::npos) {
            record.clearStart = Clock::now();
        } else if (line.starts_with("seed")) {
            record.lastGameStart = Clock::now();
        }
    };
    tour([&](engine::Window& window) {
        return std::make_unique<screens::WindowGame>(
            screens::App::Parts{window, audio, sounds, art, profile, watchLog}, script.launch);
    });
    record.storedScore = !profile.bestScores({}).empty();
    return record;
}

} // namespace

double frameRateInMatch(const testing::Desktop& desktop) {
    std::deque<Step> steps;
    for (int round = 0; round < 6; ++round) {
        steps.insert(steps.end(),
                     {{Key::Left, 400}, {Key::X, 400}, {Key::Right, 400}, {Key::Space, 400}});
    }
    const std::vector<engine::FrameTiming> frames =
        recordOf(desktop, {{.seed = 1, .opponent = bot::Contender{8}}, steps}).frames;
    return rateOf(frames);
}

double frameRateInStealth(const testing::Desktop& desktop) {
    const auto make = [](engine::Window& window) {
        return stealth::makeGame(
            window,
            {stealth::loadMap(SOURCE_FOLDER "/engine/examples/stealth/maps/5-the-vault.txt")});
    };
    return rateOf(
        recordOf(
            desktop,
            {{}, {{Key::Enter, 2000}, {Key::Space, 2000}, {Key::Down, 2000}, {Key::Up}}, 1, make})
            .frames);
}

double frameRateInBreakout(const testing::Desktop& desktop) {
    return rateOf(
        recordOf(desktop, {{},
                           {{Key::Enter}, {Key::Space, 3000}, {Key::Space, 3000}, {Key::Space}},
                           1,
                           breakout::makeGame})
            .frames);
}

double heapGrowthInAnHour(const testing::Desktop& desktop) {
    constexpr Millis fiveMinutes = 300'000;
    std::deque<Step> steps(13, {Key::F9, fiveMinutes});
    steps.insert(steps.begin(), {{Key::D}, {Key::Right}});
    const std::vector<double> heap = recordOf(desktop, {{}, steps, 15}).heapMebibytes;
    return heap.back() - heap.at(4);
}

FrameFigures measureFrames(const testing::Desktop& desktop) {
    const testing::Plan plan = testing::planFourRowClear();
    const Record record =
        recordOf(desktop, {{.seed = plan.seed, .countsDown = false, .logs = true}, tourOf(plan)});
    if (!record.clearStart || !record.storedScore) {
        throw std::runtime_error("the tour did not clear four rows and store a score");
    }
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
    return {static_cast<double>(inClear.size() - 1) * 1000 / span, inClear.back().length.count(),
            longest,
            Milliseconds(restart->start + restart->length - record.lastRestartKey).count()};
}

} // namespace bench
