#include "engine/sys/language.hpp"
#include "screens/menus/setup_choices.hpp"
#include "screens/records/score_table.hpp"
#include "screens/shell/launching.hpp"
#include "screens/shell/page_screen.hpp"
#include "screens/shell/routes.hpp"
#include "session/new_game.hpp"

#include <fmt/format.h>

namespace screens {
namespace {

class SetupScreen final : public PageScreen {
public:
    explicit SetupScreen(Services& services)
        : PageScreen(services, tr(services.memory.mode->title), backFrom(services.memory.mode)) {
        const std::optional<profile::SavedGame> saved = savedGameOf(services);
        if (saved) {
            addAction({tr("Continue"), [saved, &services] { return carryOn(services, *saved); }},
                      nextRow());
        }
        const auto start = [&services] { return beginNewGame(services); };
        if (saved) {
            addAction({tr("New game"), start}, nextRow()).setId(newGameId);
        } else {
            addAction({tr("Play"), start}, nextRow());
        }
        for (const Setting setting : settingsBefore(services.memory.mode)) {
            addSetting(setting, nextRow());
        }
        if (services.memory.mode->flags.allowsPositions) {
            addAction({tr("Set up a board"), [&services] { return beginEditing(services); }},
                      nextRow());
        }
        addBack();
    }

private:
    static constexpr std::string_view newGameId = "new-game";

    [[nodiscard]] Rect nextRow() const { return row(0.6F + static_cast<float>(form().size())); }

    static Route backFrom(const rules::Mode* mode) {
        return mode == rules::modes::classic ? routes::menu() : routes::modes();
    }

    void drawBody(Canvas& canvas) const override {
        const rules::Mode& mode = *services().memory.mode;
        drawText(canvas, tr(mode.summary), body.at(0, 0), art().plain(17));
        drawCaption(canvas,
                    form().isFocusOn(newGameId)
                        ? tr("The saved game goes to the history as abandoned.")
                        : settingDescription(),
                    nextRow().at(0, -0.75F).y);
        if (mode.rules->levels.pointsEach > 0) {
            drawLevels(canvas, mode.rules->levels);
        } else if (mode.rankedBy != rules::RankedBy::Nothing) {
            const Rect card{body.left, row(5.4F).top, body.width, 210};
            view::drawCard(canvas, art(), card);
            drawScoreTable(
                canvas, art(), {card.left + 28, card.top + 10, card.width - 56, card.height - 20},
                services().profile,
                profile::rankingOf(session::specFor(&mode, services().profile.settings(), 0)));
        }
    }

    void drawLevels(Canvas& canvas, const rules::Levels& levels) const {
        constexpr float gap = 12;
        const float pitch = (body.width + gap) / static_cast<float>(levels.count);
        for (int level = 1; level <= levels.count; ++level) {
            drawLevel(canvas,
                      {body.left + pitch * static_cast<float>(level - 1), row(6.6F).top,
                       pitch - gap, 118},
                      levels, level);
        }
    }

    void drawLevel(Canvas& canvas, const Rect& card, const rules::Levels& levels, int level) const {
        const int start = services().profile.settings().value(Setting::ClassicStartLevel);
        const Vec2 corner = card.at(0, 0) + Vec2(16, 0);
        const double seconds = levels.gravity[level - 1] / 1e6;
        const std::string pace =
            tr("{} s a row", engine::decimalText(seconds, seconds < 1 ? 1 : 0));
        canvas.setOpacity(level < start ? 0.35F : 1);
        view::drawCard(canvas, art(), card);
        drawText(canvas, tr("LEVEL {}", level), corner + Vec2(0, 24),
                 art().label().in(level == start ? theme().accent : theme().quiet));
        drawText(canvas, pace, corner + Vec2(0, 59),
                 shrunkTo(card.width - 28, pace, art().strong(20)));
        if (level >= start) {
            drawText(canvas,
                     level == start
                         ? tr("At the start")
                         : tr("From {}", engine::groupedDigits(levels.pointsEach * (level - 1))),
                     corner + Vec2(0, 92), art().plain(14));
        }
        canvas.setOpacity(1);
    }
};

} // namespace

std::vector<Setting> settingsBefore(const rules::Mode* mode) {
    if (mode == rules::modes::classic) {
        return {Setting::ClassicStartLevel, Setting::Preview, Setting::Ghost};
    }
    if (mode == rules::modes::marathon) {
        return {Setting::MarathonStartLevel, Setting::MarathonEndless};
    }
    if (mode == rules::modes::zen) {
        return {Setting::ZenGravity, Setting::ZenDrill};
    }
    return {};
}

Route routes::setup() {
    return routeTo<SetupScreen>("setup");
}

} // namespace screens
