#include "screens/harness/app_driver.hpp"

#include "engine/sys/text.hpp"
#include "screens/harness/lettering.hpp"
#include "support/planner.hpp"
#include "support/process.hpp"

#include <chrono>
#include <stdexcept>

namespace testing {
namespace {

screens::Launch withLog(screens::Launch launch) {
    launch.logs = true;
    launch.seed = launch.seed.value_or(1);
    return launch;
}

} // namespace

AppDriver::AppDriver(screens::Launch launch)
    : app({window, audio, sounds, art, profile,
           [this](std::string_view line) { log.emplace_back(line); }},
          withLog(std::move(launch)), now) {
    send(engine::Resized{960, 720});
}

void AppDriver::send(decltype(engine::Event::what) what) {
    if (const auto* const resized = std::get_if<engine::Resized>(&what)) {
        size = engine::Vec2(resized->width, resized->height);
    }
    app.handle({now, std::move(what)});
    app.update(now);
}

void AppDriver::tap(std::initializer_list<engine::Key> keys) {
    for (const engine::Key key : keys) {
        send(engine::KeyDown{key});
        send(engine::KeyUp{key});
    }
}

void AppDriver::click(std::string_view text) {
    const std::vector<Lettering> lines = letteringOn(picture(), art.widgetTheme());
    const auto whole = std::ranges::find(lines, text, &Lettering::text);
    const std::optional<engine::Vec2> place =
        whole == lines.end() ? placeOf(text) : whole->box.centre();
    if (!place) {
        throw std::runtime_error(fmt::format("the {} screen does not show \"{}\"", screen(), text));
    }
    const engine::Pointer at{static_cast<int>(place->x), static_cast<int>(place->y)};
    send(engine::MouseDown{at});
    send(engine::MouseUp{at});
}

engine::Millis AppDriver::wait(engine::Millis span) {
    for (const engine::Millis end = now + span; now != end; app.update(now)) {
        now = std::min(now + 50, end);
    }
    return app.update(now);
}

void AppDriver::repeatUntil(std::string_view what, const std::function<bool()>& condition,
                            const std::function<void()>& step) {
    constexpr int mostSteps = 5000;
    for (int steps = 0; !condition(); ++steps) {
        if (steps == mostSteps) {
            giveUpWaiting(what);
        }
        step();
    }
}

void AppDriver::dropUntilGameOver(engine::Key key) {
    repeatUntil(
        "the end of the game", [this] { return screen() != "play"; },
        [&] {
            tap({key});
            wait(100);
        });
}

void AppDriver::settleProfile() {
    if (!eventually([this] { return profile.update() == engine::forever; })) {
        giveUpWaiting("the profile to be stored");
    }
    wait(0);
}

int AppDriver::workUntil(std::string_view what, const std::function<bool()>& condition) {
    const auto end = std::chrono::steady_clock::now() + std::chrono::minutes(2);
    int rounds = 0;
    for (; !condition(); ++rounds) {
        if (std::chrono::steady_clock::now() > end) {
            giveUpWaiting(what);
        }
        app.update(now);
    }
    return rounds;
}

void AppDriver::giveUpWaiting(std::string_view what) const {
    throw std::runtime_error(
        fmt::format("the {} screen has waited in vain for {}", screen(), what));
}

void AppDriver::waitForLog(std::string_view start, long times) {
    workUntil(fmt::format("\"{}\" in the log", start), [&] { return timesLogged(start) >= times; });
}

void AppDriver::playTidily(const rules::GameSpec& spec, int pieces, engine::Millis pace) {
    rules::Events ignored;
    for (rules::Game game(spec); !game.isOver() && game.piecesLocked() < pieces;) {
        const Taps taps = planPiece(game);
        tapAll(game, taps, ignored);
        wait(pace);
        for (const rules::Action action : taps) {
            tap({*profile.settings()
                      .keys(profile::Device::Keyboard, profile::commandOf(action))
                      .begin()});
        }
    }
}

void AppDriver::waitForResults() {
    repeatUntil(
        "the results", [this] { return screen() != "play"; }, [this] { wait(50); });
}

void AppDriver::playToTheEnd(const rules::GameSpec& spec, engine::Millis pace) {
    constexpr int mostPieces = 5000;
    playTidily(spec, mostPieces, pace);
    waitForResults();
}

engine::Canvas AppDriver::picture() const {
    engine::Canvas canvas(size);
    app.draw(canvas);
    return canvas;
}

std::string AppDriver::screen() const {
    const auto line = std::find_if(log.rbegin(), log.rend(), [](const std::string& text) {
        return text.starts_with("screen ");
    });
    return line->substr(line->find(' ') + 1);
}

long AppDriver::timesLogged(std::string_view start) const {
    return std::ranges::count_if(
        log, [start](const std::string& line) { return line.starts_with(start); });
}

std::optional<engine::Vec2> AppDriver::placeOf(std::string_view text) const {
    std::u32string characters = engine::decoded(text);
    std::erase(characters, U' ');
    const engine::Theme theme = art.widgetTheme();
    const auto isGlyphOf = [&theme](const engine::Canvas::Quad& quad, char32_t character) {
        const engine::Font& font =
            quad.texture == theme.bold->atlas() ? *theme.bold : *theme.regular;
        return quad.texture == font.atlas() && quad.source == font.glyphOf(character).source;
    };
    const engine::Canvas canvas = picture();
    const auto first = std::search(canvas.quads().begin(), canvas.quads().end(), characters.begin(),
                                   characters.end(), isGlyphOf);
    return first == canvas.quads().end()
               ? std::nullopt
               : std::optional((first->corners[0] + first->corners[2]) / 2.0F);
}

std::vector<profile::Score> AppDriver::storedScores() {
    profile.flush();
    return profile::synchronise(profile.home()).contents.scores;
}

engine::ALHelper AppDriver::silentAudio() {
    ::setenv("ALSOFT_DRIVERS", "null", 1);
    return {};
}

} // namespace testing
