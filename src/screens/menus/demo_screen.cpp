#include "bot/levels.hpp"
#include "bot/pilot.hpp"
#include "engine/core/simulation.hpp"
#include "screens/play/play_panels.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/routes.hpp"
#include "screens/shell/screen.hpp"
#include "screens/shell/services.hpp"
#include "screens/versus/opponents.hpp"
#include "session/new_game.hpp"
#include "view/game_view.hpp"
#include "view/panels/hints.hpp"
#include "view/panels/play_layout.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace screens {
namespace {

/// The bot plays one game after another, and nothing is stored.
class DemoScreen final : public Screen {
public:
    explicit DemoScreen(Services& services)
        : m_services(services),
          m_mode(static_cast<int>(
              (std::ranges::find(m_modes, rules::mainModeOf(services.memory.mode)) -
               m_modes.begin()) %
              std::ssize(m_modes))) {
        beginGame();
    }

    std::optional<Route> handle(const Event& event) override {
        const auto* const down = event.freshPress();
        const Key key = down != nullptr ? menuKeyOf(*down) : Key::Unknown;
        if (key == Key::Escape || event.as<engine::MouseUp>() != nullptr) {
            return routes::menu();
        }
        if (isArrow(key)) {
            const auto modeCount = static_cast<int>(m_modes.size());
            m_mode = (m_mode + engine::directionOf(key) + modeCount) % modeCount;
            m_level = std::clamp(m_level + riseOf(key), 1, bot::levelCount);
            beginGame();
        }
        return std::nullopt;
    }

    std::optional<Route> update(Millis now) override {

        m_due += m_clock.advanceTo(now).steps;
        rules::Events events;
        const bot::Deadline deadline = bot::sliceFromNow();
        while (m_pilot->step(*m_timeline, m_due, events, deadline)) {
            // Each step brings the game nearer to the time that is due.
        }
        logEvents(m_services, events);
        m_services.sounds.play(m_view->update(events, now));

        if (m_view->board().hasShownEnd() && !m_view->isAnimating()) {
            beginGame();
        }
        return std::nullopt;
    }

    [[nodiscard]] Millis idleTime() const override {
        return m_pilot->isThinking() ? 1 : engine::nextFrame;
    }

    [[nodiscard]] Ambience ambience() const override {
        return {.music = Soundtrack::Game, .showsBoard = true, .mood = m_view->mood()};
    }

    void draw(Canvas& canvas) const override {
        const view::PlayLayout layout(m_timeline->game().spec(), m_services.input.page(),
                                      areaAbove(m_services, hints()));
        view::ViewOptions options = viewOptionsOf(m_services, *m_timeline);
        options.title =
            fmt::format("{} · {}", tr(m_timeline->game().mode().title), opponentAt(m_level).name);
        m_view->draw(canvas, layout, options);
    }

    [[nodiscard]] view::Hints hints() const override {
        return {{leftAndRightCaps(), tr(m_timeline->game().mode().title)},
                {upAndDownCaps(), tr("Bot level {}", m_level)},
                {{backCap(m_services)}, tr("End the demo")}};
    }

private:
    void beginGame() {
        const rules::GameSpec spec =
            session::specFor(m_modes.at(m_mode), {}, m_services.launch.seed);
        m_timeline.emplace(spec, bot::botHandling);
        m_pilot.emplace(m_level, spec.start.seed);
        m_view.emplace(m_services.art, m_timeline->game(), 0, m_services.input.now);

        m_due = 0;
    }

    Services& m_services;
    std::vector<const rules::Mode*> m_modes = rules::mainSoloModes();
    int m_mode;
    int m_level = 6;
    engine::Simulation m_clock{1, m_services.input.now};
    /// The game's time catches up with this whenever the bot has finished thinking.
    rules::Time m_due = 0;
    std::optional<rules::Timeline> m_timeline;
    std::optional<bot::Pilot> m_pilot;
    std::optional<view::GameView> m_view;
};

} // namespace

Route routes::demo() {
    return routeTo<DemoScreen>("demo");
}

} // namespace screens
