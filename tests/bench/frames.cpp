#include "bench/frames.hpp"

#include "bench/report.hpp"
#include "breakout/game.hpp"
#include "engine/window/run.hpp"
#include "learn/series/series.hpp"
#include "screens/shell/window_game.hpp"
#include "stealth/game.hpp"
#include "support/planner.hpp"
#include "support/process.hpp"
#include "support/relay.hpp"

#include <algorithm>
#include <cmath>
#include <deque>

namespace bench {
namespace {

using engine::Key;
using engine::Millis;
using Milliseconds = std::chrono::duration<double, std::milli>;

constexpr std::chrono::milliseconds clearLength{900};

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
    // The records, then the options with a change of scene and the handling, then the help.
    add({Down, Enter, Right, Right, Left, Left, Escape});
    add({Right, Enter, Down, Left, Right, Up, Right, Down});
    steps.insert(steps.end(), 10, {Right, 400});
    add({Up, Right, Right, Right, Right, Down, Enter, Enter, Space, Escape, Escape, Escape});
    add({Right, Enter, Escape});
    // The ladder, and then Classic.
    add({Up, Left, Enter, Enter, Escape, Escape, Left, Left, Enter, Enter});
    for (const testing::Taps& taps : plan.pieces) {
        for (const rules::Action action : taps) {
            steps.push_back(
                {*settings.keys(profile::Device::Keyboard, profile::commandOf(action)).begin(),
                 70});
        }
    }
    steps.back().pause = clearLength.count() + 100;
    add({Escape, Escape});
    steps.insert(steps.end(), 20, {Space, 150});
    steps.back().pause = 4200; // The end of the game is staged, and so is its record.
    // A name, the replay and its review, and then a Sprint that is restarted.
    add({Enter, W, Up, Right, Left, V, Escape, Escape, Escape});
    add({Right, Enter, Right, Enter, Enter, Space, C, Space, R, Space, Escape, Up, Enter, Escape});
    return steps;
}

struct Record {
    std::vector<engine::FrameTiming> frames;
    /// In milliseconds, from each frame in which something moves to the next one, however long.
    std::vector<double> gaps;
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
    screens::Launch launch{};
    std::deque<Step> steps{};
    /// How much faster than real time the game's clock runs.
    Millis haste = 1;
    profile::Quality quality = profile::Quality::Low;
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
    void close() override { m_game.close(); }

    /// The game says that something moves by asking for the next frame. A frame counts even if it
    /// then turns out the same as the last, for the loop was there in time.
    std::vector<engine::Area> draw(engine::LastPicture last) override {
        const Clock::time_point now = Clock::now();
        if (m_lastMovingFrame && m_haste == 1) {
            m_record.gaps.push_back(Milliseconds(now - *m_lastMovingFrame).count());
        }
        // The first picture, which compiles the shaders, has a figure of its own.
        const bool counts = m_isMoving && m_window.lastFrame().length.count() > 0;
        m_lastMovingFrame = counts ? std::optional(now) : std::nullopt;
        return m_game.draw(last);
    }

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
            m_record.heapMebibytes.push_back(heapInUse());
        }
        if (m_steps.empty()) {
            m_window.close();
        }
        const Millis delay = m_game.update(now);
        m_isMoving = delay == engine::nextFrame;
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
    bool m_isMoving = false;
    std::optional<Clock::time_point> m_lastMovingFrame;
};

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
    profile.set(profile::Setting::Quality, static_cast<int>(script.quality));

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

/// A figure that has a target at low quality, and none at high on a software renderer.
void reportAt(profile::Quality quality, Report& report, double limit, const std::string& what,
              double value) {
    if (quality == profile::Quality::Low) {
        report.atMost(limit, what, value);
    } else {
        report.note(what, value);
    }
}

void reportGaps(const std::string& title, const Record& record, profile::Quality quality,
                Report& report) {
    constexpr double period = 1000.0 / 60;
    double missed = 0;
    for (const double gap : record.gaps) {
        missed += std::max(std::round(gap / period) - 1, 0.0);
    }
    report.note(title + ": frames in which something moves",
                static_cast<double>(record.gaps.size()));
    reportAt(quality, report, 0, "  frames missed, of 60 a second", missed);
    report.note("  gap between frames, 99th percentile, ms", percentile(record.gaps, 0.99));
    report.note("  longest gap, ms", percentile(record.gaps, 1));
}

std::string nameOf(profile::Quality quality) {
    return quality == profile::Quality::Low ? "low quality" : "high quality";
}

/// The tour goes from the menu through the options, all nine scenes, a four-row clear, a pause, a
/// name entry and a restarted Sprint.
void measureTour(const testing::Desktop& desktop, profile::Quality quality, Report& report) {
    const testing::Plan plan = testing::planFourRowClear();
    const Record record =
        recordOf(desktop, {.launch = {.seed = plan.seed, .countsDown = false, .logs = true},
                           .steps = tourOf(plan),
                           .quality = quality});
    if (!record.clearStart || !record.storedScore ||
        record.lastGameStart.value() < record.lastRestartKey) {
        throw std::runtime_error("the tour did not clear four rows, store a score and restart");
    }
    double longest = record.longestUpdate.count();
    std::vector<double> inClear;
    std::optional<double> restart;
    for (const engine::FrameTiming& frame : std::span(record.frames).subspan(1)) {
        const auto end = frame.start + frame.length;
        longest = std::max<double>(longest, frame.length.count());
        if (end > *record.clearStart && frame.start < *record.clearStart + clearLength) {
            inClear.push_back(frame.length.count());
        }
        if (!restart && end > *record.lastGameStart) {
            restart = Milliseconds(end - record.lastRestartKey).count();
        }
    }
    reportGaps("Tour, " + nameOf(quality), record, quality, report);
    reportAt(quality, report, 16, "  longest frame in a four-row clear, ms",
             percentile(inClear, 1));
    reportAt(quality, report, 33, "  longest frame, with saves and screen changes, ms", longest);
    reportAt(quality, report, 100, "  from R to the new game's picture, ms", restart.value());
}

void measureMatch(const testing::Desktop& desktop, profile::Quality quality, Report& report) {
    Script script{.launch = {.seed = 1, .opponent = bot::Contender{8}}, .quality = quality};
    for (int round = 0; round < 6; ++round) {
        script.steps.insert(
            script.steps.end(),
            {{Key::Left, 400}, {Key::X, 400}, {Key::Right, 400}, {Key::Space, 400}});
    }
    reportGaps("Against level 8, " + nameOf(quality), recordOf(desktop, script), quality, report);
}

void measurePerfectClear(const testing::Desktop& desktop, profile::Quality quality,
                         Report& report) {
    const Script script{
        .launch = {.subject = learn::lessonOn(learn::PuzzleKind::PerfectClear)},
        .steps = {{Key::Space}, {Key::A}, {Key::Right}, {Key::Space, 2200}, {Key::F1}},
        .quality = quality};
    reportGaps("A perfect clear, " + nameOf(quality), recordOf(desktop, script), quality, report);
}

/// The server and the seven other players are programs of their own. Friends would bring their own
/// machines, so the players get only the time that the window leaves.
void measureRoom(const testing::Desktop& desktop, profile::Quality quality, Report& report) {
    const std::string program = PROGRAM_FOLDER "/ninewell-console";
    const net::Address address{"127.0.0.1", testing::freePort(), "EIGHT"};
    const testing::ScratchFolder home;
    std::deque<testing::Process> others;
    others.emplace_back(
        testing::Command{{program, "--home", home / "server", "serve", "--bind", address.host,
                          "--port", std::to_string(address.port), "--room", address.code}});
    if (!testing::eventually([&others] { return !others.front().errors().empty(); })) {
        throw std::runtime_error("the server did not start");
    }
    while (others.size() < rules::mostSeats) {
        others.emplace_back(
            testing::Command{{"chrt", "--idle", "0", program, "--home", home.path(), "join",
                              address.text(), "--bot", "6", "--players", "8"}});
    }
    Script script{.launch = {.join = address, .name = "Ana"}, .quality = quality};
    script.steps = {{Key::F1, 1500}, {Key::Enter, 1000}};
    for (int round = 0; round < 7; ++round) {
        script.steps.insert(
            script.steps.end(),
            {{Key::Left, 400}, {Key::X, 400}, {Key::Right, 400}, {Key::Space, 400}});
    }
    reportGaps("A room of eight, " + nameOf(quality), recordOf(desktop, script), quality, report);
    if (others.front().errors().find("of 8 begins") == std::string::npos) {
        throw std::runtime_error("the room of eight did not begin");
    }
}

void measureExamples(const testing::Desktop& desktop, Report& report) {
    const auto makeStealth = [](engine::Window& window) {
        return stealth::makeGame(
            window,
            {stealth::loadMap(SOURCE_FOLDER "/engine/examples/stealth/maps/5-the-vault.txt")});
    };
    const Script stealth{
        .steps = {{Key::Enter, 2000}, {Key::Space, 2000}, {Key::Down, 2000}, {Key::Up}},
        .example = makeStealth};
    reportGaps("Stealth", recordOf(desktop, stealth), profile::Quality::Low, report);

    const Script breakout{
        .steps = {{Key::Enter}, {Key::Space, 3000}, {Key::Space, 3000}, {Key::Space}},
        .example = breakout::makeGame};
    reportGaps("Breakout", recordOf(desktop, breakout), profile::Quality::Low, report);
}

} // namespace

void measureFrames(const testing::Desktop& desktop, Report& report) {
    for (const profile::Quality quality : {profile::Quality::Low, profile::Quality::High}) {
        measureTour(desktop, quality, report);
        measurePerfectClear(desktop, quality, report);
        measureMatch(desktop, quality, report);
        measureRoom(desktop, quality, report);
    }
    measureExamples(desktop, report);
}

double heapGrowthInAnHour(const testing::Desktop& desktop) {
    constexpr Millis fiveMinutes = 300'000;
    std::deque<Step> steps(13, {Key::F9, fiveMinutes});
    steps.insert(steps.begin(), {{Key::D}, {Key::Right}});
    const std::vector<double> heap = recordOf(desktop, {{}, steps, 15}).heapMebibytes;
    return heap.back() - heap.at(4);
}

} // namespace bench
