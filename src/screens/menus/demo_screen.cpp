#include "bot/pilot.hpp"
#include "engine/core/simulation.hpp"
#include "screens/play/play_panels.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/screens.hpp"
#include "screens/versus/match_panels.hpp"
#include "session/event_log.hpp"
#include "session/new_game.hpp"

#include <fmt/format.h>

namespace screens {
namespace {

/// The bot plays one game after another, and nothing is stored.
class DemoScreen final : public Screen {
public:
    explicit DemoScreen(Context& context)
        : m_context(context),
          m_mode(static_cast<int>((std::ranges::find(m_modes, context.mode) - m_modes.begin()) %
                                  std::ssize(m_modes))) {
        begin();
    }

    std::optional<Next> handle(const Event& event) override {
        const auto* const down = event.as<engine::KeyDown>();
        const Key key = down != nullptr && !down->repeat ? menuKeyOf(*down) : Key::Unknown;
        if (key == Key::Escape || event.as<engine::MouseUp>() != nullptr) {
            return Next::Menu;
        }
        if (key >= Key::Left && key <= Key::Down) {
            const auto modeCount = static_cast<int>(m_modes.size());
            m_mode = (m_mode + engine::directionOf(key) + modeCount) % modeCount;
            m_level = std::clamp(m_level + (key == Key::Up ? 1 : 0) - (key == Key::Down ? 1 : 0), 1,
                                 bot::levelCount);
            begin();
        }
        return std::nullopt;
    }

    std::optional<Next> update(Millis now) override {
        m_context.musicWanted = true;
        m_due += m_clock.advanceTo(now).steps;
        rules::Events events;
        for (const bot::Deadline deadline = bot::sliceFromNow();
             m_pilot->step(*m_timeline, m_due, events, deadline);) {
        }
        for (const rules::Event& event : events) {
            m_context.log(session::describe(event));
        }
        m_context.sounds.play(m_view->update(events, now));
        if (m_view->board().hasShownEnd() && !m_view->isAnimating()) {
            begin();
        }
        return std::nullopt;
    }

    [[nodiscard]] Millis idleTime() const override {
        return m_pilot->isThinking() ? 1 : engine::nextFrame;
    }

    void draw(Canvas& canvas) const override {
        const view::PlayLayout layout(m_context.windowSize, m_timeline->game().rules());
        view::ViewOptions options = viewOptionsOf(m_context.profile.settings(), *m_timeline);
        const std::string modeTitle = tr(m_timeline->game().mode().title);
        const std::string botName = shownName(bot::nameOfLevel(m_level));
        options.title = fmt::format("{} · {}", modeTitle, botName);
        m_view->draw(canvas, layout, options);
        drawHints(canvas, m_context.art,
                  {{"← →", modeTitle}, {"↑ ↓", botName}, {backCap(m_context), tr("End the demo")}},
                  layout.hints, Align::Centre);
    }

private:
    void begin() {
        rules::GameSpec setup = session::specFor(m_modes.at(m_mode), {}, m_context.launch.seed);
        m_timeline.emplace(setup, bot::botHandling);
        m_pilot.emplace(m_level, setup.start.seed);
        m_view.emplace(m_context.art, m_timeline->game(), 0, m_context.now);
        m_due = 0;
    }

    Context& m_context;
    std::vector<const rules::Mode*> m_modes = rules::soloModes();
    int m_mode;
    int m_level = 6;
    engine::Simulation m_clock{1, m_context.now};
    /// The game's time catches up with this whenever the bot has finished thinking.
    rules::Time m_due = 0;
    std::optional<rules::Timeline> m_timeline;
    std::optional<bot::Pilot> m_pilot;
    std::optional<view::GameView> m_view;
};

} // namespace

ScreenPointer demoScreen(Context& context) {
    return std::make_unique<DemoScreen>(context);
}

} // namespace screens
