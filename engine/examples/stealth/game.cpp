#include "stealth/game.hpp"

#include "engine/al/al_helper.hpp"
#include "engine/core/held_keys.hpp"
#include "engine/core/simulation.hpp"
#include "engine/gl/canvas_game.hpp"
#include "engine/sys/paths.hpp"
#include "engine/ui/menu.hpp"
#include "stealth/picture.hpp"

#include <fmt/format.h>

#include <utility>

namespace stealth {
namespace {

using namespace engine;

enum class Next : std::uint8_t { Title, Start, NextMap, Retry, Play, Pause, Lost, Won, Quit };

/// What outlasts any one screen.
struct World {
    std::vector<Map> maps;
    std::size_t mapIndex = 0;
    Level level{maps.front()};
    int pointsKept = 0;
    HeldKeys keys{};

    Path assets = dataFolderOf("ninewell");
    Font regular{assets / "fonts/regular"};
    Font bold{assets / "fonts/bold"};
    Theme theme{&regular, &bold};
    ALHelper audio{};
    Sound click = audio.loadSound(assets / "sounds/menu-move.ogg");
    Sound footstep = audio.loadSound(assets / "sounds/shift.ogg");
    Sound shout = audio.loadSound(assets / "sounds/go.ogg");
    Sound alarm = audio.loadSound(assets / "sounds/danger.ogg");
    Sound escape = audio.loadSound(assets / "sounds/level.ogg");
    Sound capture = audio.loadSound(assets / "sounds/game-over.ogg");
};

std::optional<Cell> directionFor(Key key) {
    constexpr std::array<Cell, 4> directions{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
    const int index = static_cast<int>(menuKeyOf(key)) - static_cast<int>(Key::Left);
    return index >= 0 && index < 4 ? std::optional(directions.at(index)) : std::nullopt;
}

class PlayScreen final : public Screen<Next> {
public:
    PlayScreen(World& world, Millis now) : m_world(world), m_clock(stepLength, now) {}

    std::optional<Next> handle(const Event& event) override {
        // A tap is remembered until she can act on it, however short it was.
        if (const auto* const down = event.freshPress()) {
            if (const auto direction = directionFor(down->key)) {
                m_tapped.walk = direction;
            }
            m_tapped.shout = m_tapped.shout || down->key == Key::Space || down->key == Key::PadA;
        }
        const bool pauses =
            event.isPressMeaning(Key::Escape) || event.isPress(Key::PadStart) || event.interrupts();
        return pauses ? std::optional(Next::Pause) : std::nullopt;
    }

    std::optional<Next> update(Millis now) override {
        const Level& level = m_world.level;
        for (auto steps = m_clock.advanceTo(now).steps; steps > 0; --steps) {
            step();
        }
        if (level.state() == Level::State::Playing) {
            return std::nullopt;
        }
        m_world.audio.play(level.state() == Level::State::Won ? m_world.escape : m_world.capture);
        m_world.pointsKept += level.points();
        if (level.state() == Level::State::Lost) {
            return Next::Lost;
        }
        return m_world.mapIndex + 1 < m_world.maps.size() ? Next::NextMap : Next::Won;
    }

    [[nodiscard]] Millis idleTime() const override { return nextFrame; }
    void draw(Canvas& canvas) const override {
        drawLevel(canvas, m_world.theme, m_world.level, m_clock.fraction());
    }

private:
    void step() {
        Level& level = m_world.level;
        Orders orders{.shout = std::exchange(m_tapped.shout, false)};
        for (const Key key : m_world.keys.inOrder()) {
            if (const auto direction = directionFor(key)) {
                orders.walk = direction;
            }
        }
        if (level.heroine().stepsToGo == 0 && m_tapped.walk) {
            orders.walk = std::exchange(m_tapped.walk, std::nullopt);
        }
        const Cell before = level.heroine().cell;
        const bool wasSeen = level.isSeen();
        level.step(orders);

        const Voicing here{
            .pan = level.heroine().place().x / static_cast<float>(level.map().size.x) - 0.5F};
        for (const auto& [happened, sound] :
             {std::pair{level.heroine().cell != before, m_world.footstep},
              {level.shout() && level.shout()->age == 0, m_world.shout},
              {level.isSeen() && !wasSeen, m_world.alarm}}) {
            if (happened) {
                m_world.audio.play(sound, here);
            }
        }
    }

    World& m_world;
    Simulation m_clock;
    Orders m_tapped;
};

class StealthGame final : public CanvasGame {
public:
    StealthGame(Window& window, std::vector<Map> maps)
        : m_window(window), m_world{std::move(maps)} {}

    Millis update(Millis now) override {
        const Millis delay = m_screens.update(now);
        return std::min(delay, m_world.audio.update(now));
    }

private:
    void react(const Event& event) override {
        m_world.keys.follow(event);
        m_screens.handle(event);
    }

    void paint(Canvas& canvas) const override { m_screens.draw(canvas); }

    std::unique_ptr<Screen<Next>> menu(Menu<Next>::Contents contents) {
        return std::make_unique<Menu<Next>>(
            std::move(contents), m_world.theme,
            [this](Canvas& canvas) { drawLevel(canvas, m_world.theme, m_world.level, 0); },
            [this](Feedback /*feedback*/) { m_world.audio.play(m_world.click); });
    }

    std::unique_ptr<Screen<Next>> enter(std::size_t map, Millis now) {
        m_world.mapIndex = map;
        m_world.level = Level(m_world.maps.at(map));
        return std::make_unique<PlayScreen>(m_world, now);
    }

    std::unique_ptr<Screen<Next>> screenFor(Next next, Millis now) {
        switch (next) {
        case Next::Start: m_world.pointsKept = 0; return enter(0, now);
        case Next::NextMap: return enter(m_world.mapIndex + 1, now);
        case Next::Retry: return enter(m_world.mapIndex, now);
        case Next::Play: return std::make_unique<PlayScreen>(m_world, now);
        case Next::Pause:
            return menu({"Paused",
                         {},
                         {{"Go on", Next::Play},
                          {"Start the map again", Next::Retry},
                          {"Give up", Next::Title}},
                         Next::Play});
        case Next::Lost:
            return menu({"Caught",
                         {"You were seen for too long."},
                         {{"Try again", Next::Retry}, {"Give up", Next::Title}},
                         Next::Title});
        case Next::Won:
            return menu({"Free!",
                         {fmt::format("You kept {} of {} points.", m_world.pointsKept,
                                      fullPoints * m_world.maps.size())},
                         {{"Play again", Next::Start}, {"Quit", Next::Quit}},
                         Next::Title});
        case Next::Quit: m_window.close(); break;
        case Next::Title: break;
        }
        return menu({"Stealth",
                     {"Reach the green exit. You lose points while a guard sees you.",
                      "A shout turns the guards nearby toward the sound."},
                     {{"Play", Next::Start}, {"Quit", Next::Quit}}});
    }

    Window& m_window;
    World m_world;
    ScreenHost<Next> m_screens{[this](Next next, Millis now) { return screenFor(next, now); },
                               Next::Title, currentTime()};
};

} // namespace

std::unique_ptr<engine::Game> makeGame(engine::Window& window, std::vector<Map> maps) {
    return std::make_unique<StealthGame>(window, std::move(maps));
}

} // namespace stealth
