#include "engine/ui/button.hpp"
#include "screens/shell/launching.hpp"
#include "screens/shell/page_screen.hpp"
#include "screens/shell/screens.hpp"
#include "session/new_game.hpp"

namespace screens {
namespace {

constexpr float modePitch = 425.0F / (rules::modes.size() - 1);

/// Lists every mode but Classic, which has the first place in the menu.
class ModesScreen final : public PageScreen {
public:
    explicit ModesScreen(Context& context) : PageScreen(context, tr("Modern"), Next::Menu) {
        for (const rules::ModeInfo& mode : modernModes()) {
            form().add<engine::Button>(tr(mode.title), rowOf(mode), [this, &context, &mode] {
                context.mode = mode.mode;
                goTo(settingsBefore(mode.mode).empty() && !savedGameOf(context)
                         ? beginNewGame(context)
                         : Next::Setup);
            });
            if (mode.mode == context.mode) {
                form().setFocus(form().size() - 1);
            }
        }
        addLink(tr("Watch the bot play"), lastRow().moved({0, -46}), Next::Demo);
        addLink(tr("Back"), lastRow(), Next::Menu);
    }

private:
    static std::span<const rules::ModeInfo> modernModes() {
        return std::span(rules::modes).subspan(1);
    }

    static Rect rowOf(const rules::ModeInfo& mode) {
        return {body.left, body.top + modePitch * static_cast<float>(&mode - modernModes().data()),
                body.width, 48};
    }

    void drawBody(Canvas& canvas) const override {
        for (const rules::ModeInfo& mode : modernModes()) {
            const Rect row = rowOf(mode);
            drawText(canvas, tr(mode.summary), row.at(0, 1) + Vec2(30, 15), art().plain(15));
            if (mode.rankedBy == rules::RankedBy::Nothing) {
                continue;
            }
            const profile::Ranking ranking =
                profile::rankingOf(session::setupFor(mode.mode, context().profile.settings(), 0));
            const std::vector<profile::Score> best = context().profile.bestScores(ranking);
            drawText(canvas,
                     best.empty() ? tr("No score yet") : tr("Best {}", resultOf(best.front())),
                     row.at(1, 0.5F) - Vec2(18, 0),
                     (best.empty() ? art().plain(15) : art().strong(18)).aligned(Align::Right));
        }
    }
};

} // namespace

ScreenPointer modesScreen(Context& context) {
    return std::make_unique<ModesScreen>(context);
}

} // namespace screens
