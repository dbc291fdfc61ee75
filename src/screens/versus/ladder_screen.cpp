#include "engine/sys/language.hpp"
#include "profile/history/history.hpp"
#include "screens/shell/launching.hpp"
#include "screens/shell/page_screen.hpp"
#include "screens/shell/routes.hpp"
#include "session/ladder.hpp"

#include <fmt/format.h>

namespace screens {
namespace {

class LadderScreen final : public PageScreen {
public:
    explicit LadderScreen(Services& services)
        : PageScreen(services, tr("The ladder"), routes::versus()),
          m_history(services.profile.home(), "versus") {
        for (int level = 1; level <= bot::levelCount; ++level) {
            addAction({tr("Level {}", level),
                       [&services, level] { return beginMatch(services, bot::Contender{level}); }},
                      rowOf(level))
                .setId(idOf(level));
        }
        addBack();
    }

    std::optional<Route> update(Millis /*now*/) override {
        if (!m_reading) {
            return std::nullopt;
        }
        m_reading = m_history.readMore();
        if (!m_reading) {
            m_ladder = session::Ladder(m_history.games());
            form().focusOn(idOf(m_ladder.suggestion()));
        }
        return std::nullopt;
    }

    [[nodiscard]] Millis idleTime() const override { return m_reading ? 1 : engine::forever; }

private:
    static std::string idOf(int level) { return fmt::format("level-{}", level); }
    static Rect rowOf(int level) { return row(1.15F * static_cast<float>(level - 1)); }

    void drawBody(Canvas& canvas) const override {
        for (int level = 1; level <= bot::levelCount; ++level) {
            const Rect line = rowOf(level);
            const auto [wins, losses] = m_ladder.against(level);
            const std::string pace =
                tr("{} pieces a second", engine::decimalText(1000.0 / bot::levelOf(level).pace, 1));
            drawText(canvas, pace, line.at(0.23F, 0.5F), shrunkTo(168, pace, art().plain(14)));
            drawText(canvas, level == m_ladder.suggestion() ? tr("Try this next") : "",
                     line.at(0.53F, 0.5F), art().strong(15).in(theme().accent));
            drawText(canvas, wins + losses == 0 ? "–" : tr("{} won, {} lost", wins, losses),
                     line.at(0.97F, 0.5F),
                     (wins > 0 ? art().strong(16) : art().plain(16)).aligned(Align::Right));
        }
    }

    profile::History m_history;
    bool m_reading = true;
    session::Ladder m_ladder;
};

} // namespace

Route routes::ladder() {
    return routeTo<LadderScreen>("ladder");
}

} // namespace screens
