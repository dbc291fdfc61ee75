#include "breakout/game.hpp"

#include "breakout/picture.hpp"
#include "engine/al/al_helper.hpp"
#include "engine/core/held_keys.hpp"
#include "engine/core/simulation.hpp"
#include "engine/gl/canvas_game.hpp"
#include "engine/sys/paths.hpp"
#include "engine/ui/menu.hpp"

#include <fmt/format.h>

#include <utility>

namespace breakout {
namespace {

using namespace engine;

enum class Next : std::uint8_t { Title, Start, NextLevel, Play, Pause, End, Quit };

/// What outlasts any one screen.
struct World {
    Window& window;
    Scene scene{};
    HeldKeys keys{};

    Path assets = dataFolderOf("ninewell");
    Font regular{assets / "fonts/regular"};
    Font bold{assets / "fonts/bold"};
    Theme theme{&regular, &bold};
    ALHelper audio{};
    Sound click = audio.loadSound(assets / "sounds/menu-move.ogg");
    /// The sounds are in the order of Happening::Kind.
    std::array<Sound, 5> sounds{
        audio.loadSound(assets / "sounds/shift.ogg"), audio.loadSound(assets / "sounds/drop.ogg"),
        audio.loadSound(assets / "sounds/lock.ogg"), audio.loadSound(assets / "sounds/clear-1.ogg"),
        audio.loadSound(assets / "sounds/fault.ogg")};
};

/// It has the pointer for as long as it lives, so every way out of it gives the pointer back.
class PlayScreen final : public Screen<Next> {
public:
    PlayScreen(World& world, Millis now)
        : m_world(world), m_scene(world.scene), m_clock(stepLength, now) {
        world.window.capturePointer(true);
    }
    ~PlayScreen() override { m_world.window.capturePointer(false); }

    std::optional<Next> handle(const Event& event) override {
        constexpr float unitsAPixel = 0.025F;
        if (const auto* const mouse = event.as<MouseShifted>()) {
            m_controls.shift += static_cast<float>(mouse->x) * unitsAPixel;
        }
        m_controls.serve = m_controls.serve || event.isPress(Key::Space) ||
                           event.isPress(Key::PadA) || event.as<MouseDown>() != nullptr;
        const bool pauses =
            event.isPressMeaning(Key::Escape) || event.isPress(Key::PadStart) || event.interrupts();
        return pauses ? std::optional(Next::Pause) : std::nullopt;
    }

    std::optional<Next> update(Millis now) override {
        for (auto steps = m_clock.advanceTo(now).steps; steps > 0; --steps) {
            step();
        }
        const Court& court = m_scene.now;
        m_clock.setSlowdown(court.isAtClimax() || court.bricks().empty() ? 3 : 1);
        m_scene.fraction = m_clock.fraction();
        if (court.bricks().empty() && m_scene.debris.empty()) {
            return court.level() + 1 < levelCount ? Next::NextLevel : Next::End;
        }
        return court.lives() == 0 ? std::optional(Next::End) : std::nullopt;
    }

    [[nodiscard]] Millis idleTime() const override { return nextFrame; }
    void draw(Canvas& canvas) const override { drawScene(canvas, m_world.theme, m_scene); }

private:
    void step() {
        for (const Key key : m_world.keys.inOrder()) {
            const int direction = directionOf(menuKeyOf(key));
            if (direction != 0) {
                m_controls.push = static_cast<float>(direction);
            }
        }
        m_scene.before = m_scene.now;
        for (const Happening& happening : m_scene.now.step(std::exchange(m_controls, {}))) {
            m_world.audio.play(m_world.sounds.at(static_cast<int>(happening.kind)),
                               {.pan = 1.6F * (happening.position.x / courtSize.x - 0.5F),
                                .pitch = m_clock.slowdown() > 1 ? 0.6F : 1});
            if (happening.kind == Happening::Kind::Break) {
                m_scene.debris.push_back({happening.brick});
            } else if (happening.kind == Happening::Kind::Miss) {
                m_scene.before = m_scene.now; // Or the ball would be seen to fly back.
            }
        }
        for (Debris& debris : m_scene.debris) {
            debris.seconds += stepLength / 1000.0F;
        }
        std::erase_if(m_scene.debris,
                      [](const Debris& debris) { return debris.seconds >= Debris::lifeSeconds; });
    }

    World& m_world;
    Scene& m_scene;
    Simulation m_clock;
    Controls m_controls;
};

class BreakoutGame final : public CanvasGame {
public:
    explicit BreakoutGame(Window& window) : m_world{window} {}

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
            [this](Canvas& canvas) { drawScene(canvas, m_world.theme, m_world.scene); },
            [this](Feedback /*feedback*/) { m_world.audio.play(m_world.click); });
    }

    std::unique_ptr<Screen<Next>> screenFor(Next next, Millis now) {
        const Court court = m_world.scene.now;
        if (next == Next::Start || next == Next::NextLevel) {
            const Court fresh = next == Next::Start
                                    ? Court()
                                    : Court(court.level() + 1, court.lives(), court.score());
            m_world.scene = {fresh, fresh};
        }
        switch (next) {
        case Next::Pause:
            return menu(
                {"Paused", {}, {{"Go on", Next::Play}, {"Give up", Next::Title}}, Next::Play});
        case Next::End:
            return menu({court.lives() > 0 ? "Cleared!" : "Game over",
                         {fmt::format("{} points", court.score())},
                         {{"Play again", Next::Start}, {"Quit", Next::Quit}},
                         Next::Title});
        case Next::Quit: m_world.window.close(); [[fallthrough]];
        case Next::Title:
            return menu({"Breakout",
                         {"Break every brick of three levels, with three balls."},
                         {{"Play", Next::Start}, {"Quit", Next::Quit}}});
        default: return std::make_unique<PlayScreen>(m_world, now);
        }
    }

    World m_world;
    ScreenHost<Next> m_screens{[this](Next next, Millis now) { return screenFor(next, now); },
                               Next::Title, currentTime()};
};

} // namespace

std::unique_ptr<engine::Game> makeGame(engine::Window& window) {
    return std::make_unique<BreakoutGame>(window);
}

} // namespace breakout
