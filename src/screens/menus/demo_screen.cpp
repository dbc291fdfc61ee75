#include "bot/pilot.hpp"
#include "engine/core/simulation.hpp"
#include "screens/play/play_panels.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/routes.hpp"
#include "session/event_log.hpp"
#include "session/new_game.hpp"

#include <fmt/format.h>

namespace screens {
namespace {

/// The bot plays one game after another, and nothing is stored.
class DemoScreen final : public Screen {
public:
    explicit DemoScreen(Services& services)
        : m_services(services),
          m_mode(static_cast<int>(
              (std::ranges::find(m_modes, services.memory.mode) - m_modes.begin()) %
              std::ssize(m_modes))) {
        begin();
    }

    std::optional<Route> handle(const Event& event) override {
        const auto* const down = event.as<engine::KeyDown>();
        const Key key = down != nullptr && !down->repeat ? menuKeyOf(*down) : Key::Unknown;
        if (key == Key::Escape || event.as<engine::MouseUp>() != nullptr) {
            return routes::menu();
        }
        if (isArrow(key)) {
            const auto modeCount = static_cast<int>(m_modes.size());
            m_mode = (m_mode + engine::directionOf(key) + modeCount) % modeCount;
            m_level = std::clamp(m_level + riseOf(key), 1, bot::levelCount);
            begin();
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
        for (const rules::Event& event : events) {
            m_services.log(session::describe(event));
        }
        m_services.sounds.play(m_view->update(events, now));
        m_services.memory.backdropDrift = m_view->mood().drift;
        if (m_view->board().hasShownEnd() && !m_view->isAnimating()) {
            begin();
        }
        return std::nullopt;
    }

    [[nodiscard]] Millis idleTime() const override {
        return m_pilot->isThinking() ? 1 : engine::nextFrame;
    }

    [[nodiscard]] Ambience ambience() const override { return {.hasMusic = true}; }

    void draw(Canvas& canvas) const override {
        const view::PlayLayout layout(m_services.input.windowSize, m_timeline->game().rules());
        view::ViewOptions options = viewOptionsOf(m_services.profile.settings(), *m_timeline);
        const std::string modeTitle = tr(m_timeline->game().mode().title);
        const std::string botName = tr("Bot level {}", m_level);
        options.title = fmt::format("{} · {}", modeTitle, botName);
        m_view->draw(canvas, layout, options);
        drawHints(canvas, m_services.art,
                  {{"← →", modeTitle}, {"↑ ↓", botName}, {backCap(m_services), tr("End the demo")}},
                  layout.hints, Align::Centre);
    }

private:
    void begin() {
        const rules::GameSpec spec =
            session::specFor(m_modes.at(m_mode), {}, m_services.launch.seed);
        m_timeline.emplace(spec, bot::botHandling);
        m_pilot.emplace(m_level, spec.start.seed);
        m_view.emplace(m_services.art, m_timeline->game(), 0, m_services.input.now);
        m_view->continueDrift(m_services.memory.backdropDrift);
        m_due = 0;
    }

    Services& m_services;
    std::vector<const rules::Mode*> m_modes = rules::soloModes();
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
