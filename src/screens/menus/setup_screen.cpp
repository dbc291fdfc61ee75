#include "engine/sys/language.hpp"
#include "screens/records/score_table.hpp"
#include "screens/shell/launching.hpp"
#include "screens/shell/page_screen.hpp"
#include "screens/shell/screens.hpp"
#include "session/new_game.hpp"

#include <fmt/format.h>

namespace screens {
namespace {

class SetupScreen final : public PageScreen {
public:
    explicit SetupScreen(Context& context)
        : PageScreen(context, tr(context.mode->title), backFrom(context.mode)) {
        const std::optional<profile::SavedGame> saved = savedGameOf(context);
        if (saved) {
            addAction({tr("Continue"), [saved, &context] { return carryOn(context, *saved); }},
                      nextRow());
        }
        addAction(
            {saved ? tr("New game") : tr("Play"), [&context] { return beginNewGame(context); }},
            nextRow());
        for (const Setting setting : settingsBefore(context.mode)) {
            addSetting(setting, nextRow());
        }
        if (context.mode->flags.allowsPositions) {
            addAction({tr("Set up a board"),
                       [saved, &context] {
                           const Next next =
                               saved ? carryOn(context, *saved) : beginNewGame(context);
                           return next == Next::Play || next == Next::Pause ? Next::Editor : next;
                       }},
                      nextRow());
        }
        addLink(tr("Back"), lastRow(), backFrom(context.mode));
    }

private:
    [[nodiscard]] Rect nextRow() const { return row(0.6F + static_cast<float>(form().size())); }

    static Next backFrom(const rules::Mode* mode) {
        return mode == rules::modes::classic ? Next::Menu : Next::Modes;
    }

    void drawBody(Canvas& canvas) const override {
        const rules::Mode& mode = *context().mode;
        drawText(canvas, tr(mode.summary), body.at(0, 0), art().plain(17));
        drawCaption(canvas,
                    form().focused().label() == tr("New game")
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
                context().profile,
                profile::rankingOf(session::specFor(&mode, context().profile.settings(), 0)));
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
        const int start = context().profile.settings().value(Setting::ClassicStartLevel);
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

ScreenPointer setupScreen(Context& context) {
    return std::make_unique<SetupScreen>(context);
}

} // namespace screens
