#include "screens/menus/setup_choices.hpp"
#include "screens/shell/launching.hpp"
#include "screens/shell/page_screen.hpp"
#include "screens/shell/routes.hpp"
#include "session/new_game.hpp"

namespace screens {
namespace {

/// Lists every mode but Classic, which has the first place in the menu.
class ModesScreen final : public PageScreen {
public:
    explicit ModesScreen(Services& services) : PageScreen(services, tr("Modern"), routes::menu()) {
        for (const rules::Mode* const mode : m_modes) {
            addAction({tr(mode->title), [this, mode] { return choose(mode); }}, rowOf(mode))
                .setId(mode->name);
        }
        form().focusOn(services.memory.mode->name);
        addLink(tr("Watch the bot play"), lastRow().moved({0, -46}), routes::demo());
        addBack();
    }

private:
    static std::vector<const rules::Mode*> modernModes() {
        std::vector<const rules::Mode*> modes = rules::soloModes();
        std::erase(modes, rules::modes::classic);
        return modes;
    }

    Route choose(const rules::Mode* mode) {
        services().memory.mode = mode;
        if (settingsBefore(mode).empty() && !savedGameOf(services())) {
            return beginNewGame(services());
        }
        return routes::setup();
    }

    [[nodiscard]] Rect rowOf(const rules::Mode* mode) const {
        const float pitch = 425.0F / static_cast<float>(m_modes.size());
        const auto place = static_cast<float>(std::ranges::find(m_modes, mode) - m_modes.begin());
        return {body.left, body.top + pitch * place, body.width, 48};
    }

    void drawBody(Canvas& canvas) const override {
        for (const rules::Mode* const mode : m_modes) {
            const Rect row = rowOf(mode);
            drawText(canvas, tr(mode->summary), row.at(0, 1) + Vec2(30, 15), art().plain(15));
            if (mode->rankedBy == rules::RankedBy::Nothing) {
                continue;
            }
            const profile::Ranking ranking =
                profile::rankingOf(session::specFor(mode, services().profile.settings(), 0));
            const std::vector<profile::Score> best = services().profile.bestScores(ranking);
            drawText(canvas,
                     best.empty() ? tr("No score yet") : tr("Best {}", resultOf(best.front())),
                     row.at(1, 0.5F) - Vec2(18, 0),
                     (best.empty() ? art().plain(15) : art().strong(18)).aligned(Align::Right));
        }
    }

    std::vector<const rules::Mode*> m_modes = modernModes();
};

} // namespace

Route routes::modes() {
    return routeTo<ModesScreen>("modes");
}

} // namespace screens
