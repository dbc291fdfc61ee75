#include "profile/history/replay_files.hpp"
#include "rules/frames/frame_rules.hpp"
#include "screens/menus/posters.hpp"
#include "screens/records/score_table.hpp"
#include "screens/shell/launching.hpp"
#include "screens/shell/page_screen.hpp"
#include "screens/shell/routes.hpp"
#include "session/new_game.hpp"
#include "view/layout/cuts.hpp"
#include "view/panels/block_picture.hpp"
#include "view/panels/cards.hpp"
#include "view/panels/lettering.hpp"
#include "view/scene/scenes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tuple>

namespace screens {
namespace {

/// The choices before a game, beside the scores that it will be measured against.
class SetupScreen final : public PageScreen {
public:
    explicit SetupScreen(Services& services)
        : PageScreen(services, tr(services.memory.mode->title), backFrom(services.memory.mode)),
          m_mode(services.memory.mode) {
        followSettings();
    }

    std::optional<Route> handle(const Event& event) override {
        std::optional<Route> next = PageScreen::handle(event);
        const rules::Mode* const before = m_mode;
        if (!next) {
            followSettings();
        }
        if (m_mode != before) {
            rebuild();
        }
        return next;
    }

    [[nodiscard]] Ambience ambience() const override { return {.mood = {&view::sceneOf(*m_mode)}}; }

private:
    static constexpr std::string_view newGameId = "new-game";

    static Route backFrom(const rules::Mode* mode) {
        return mode == rules::modes::classic ? routes::menu() : routes::modes();
    }

    /// Some settings choose a variant, which has its own scores and its own saved game.
    void followSettings() {
        m_mode = session::chosenVariantOf(m_mode, services().profile.settings());
        services().memory.mode = m_mode;
        setTitle(tr(m_mode->title));
    }

    void build() override {
        std::tie(m_choices, m_side) = split(body(), 0.55F, isRanked() ? 470 : 640);
        Rect rest = m_choices.grown(-view::cardPadding);
        m_summary = view::cutTop(rest, 36, 10);
        const auto start = [this] { return beginNewGame(services()); };
        if (const std::optional<profile::SavedGame> saved = savedGameOf(services())) {
            addButton({tr("Continue"), [this, saved] { return carryOn(services(), *saved); }},
                      nextRow(rest));
            addButton({tr("New game"), start}, nextRow(rest)).setId(newGameId);
        } else {
            addButton({tr("Play"), start}, view::cutTop(rest, 54, rowGap));
        }
        view::cutTop(rest, 8);
        for (const Setting setting : session::settingsBefore(rules::mainModeOf(m_mode))) {
            addSetting(setting, nextRow(rest));
        }
        if (m_mode->flags.allowsPositions) {
            addButton({tr("Analysis board"),
                       [] { return routes::analysis(learn::emptyBoard(), routes::setup()); }},
                      nextRow(rest));
        }
        view::cutBottom(rest, 44);
        m_picture = Rect::around(rest.centre(), {rest.width, std::min(rest.height - 16, 160.0F)});
    }

    [[nodiscard]] bool isRanked() const { return m_mode->rankedBy != rules::RankedBy::Nothing; }

    void drawBody(Canvas& canvas) const override {
        drawCard(canvas, art(), m_choices);
        view::drawLine(canvas, tr(m_mode->summary), m_summary, art().strong(20));
        drawCaption(canvas, m_choices,
                    form().isFocusOn(newGameId)
                        ? tr("The saved game goes to the records as abandoned.")
                        : settingDescription());
        drawBlockPicture(canvas, art(), m_picture, posterOf(services(), m_mode).picture);

        Rect rest = m_side;
        if (isRanked()) {
            const Rect card =
                view::cutTop(rest, std::min(rest.height - 198, 360.0F), view::cardGap);
            drawScoreTable(canvas, art(), drawTitledCard(canvas, art(), card, tr("Best scores")),
                           services().profile, rankingFor(services(), m_mode));
        }
        if (const rules::FrameRules* const frames = m_mode->rules->frames;
            frames != nullptr && frames->linesToLevel != nullptr) {
            drawFigureList(canvas, art(), drawTitledCard(canvas, art(), rest, tr("Levels")),
                           frameFigures(*frames));
        }
        if (m_mode->rules->levels.pointsEach > 0) {
            drawFigureList(canvas, art(), drawTitledCard(canvas, art(), rest, tr("Levels")),
                           levelFigures(m_mode->rules->levels));
        }
    }

    /// Lists the starting level, the next one and the fastest, each with its speed.
    [[nodiscard]] view::Figures frameFigures(const rules::FrameRules& frames) const {
        const int start = services().launcher.choice().nextGameOf(m_mode).start.level;
        const int quickest = frames.gravityAt(m_mode->rules->levels.count).threshold;
        int fastest = start;
        while (frames.gravityAt(fastest).threshold > quickest) {
            ++fastest;
        }
        view::Figures figures;
        for (const int level : std::set{start, start + 1, fastest}) {
            const int lines = frames.linesToLevel(start, level);
            const std::string when =
                level == start ? tr("At the start") : engine::counted(lines, "{} line", "{} lines");
            figures.emplace_back(fmt::format("{} · {}", tr("Level {}", level), when),
                                 engine::counted(frames.gravityAt(level).threshold,
                                                 "{} frame a row", "{} frames a row"));
        }
        return figures;
    }

    /// Lists the levels from the one that the game starts at, each with its speed.
    [[nodiscard]] view::Figures levelFigures(const rules::Levels& levels) const {
        const int start = services().launcher.choice().nextGameOf(m_mode).start.level;
        view::Figures figures;
        for (int level = start; level <= levels.count; ++level) {
            const double seconds = levels.gravity[level - 1] / 1e6;
            const std::string when =
                level == start
                    ? tr("At the start")
                    : tr("From {}", engine::groupedDigits(levels.pointsEach * (level - 1)));
            figures.emplace_back(
                fmt::format("{} · {}", tr("Level {}", level), when),
                tr("{} s a row", engine::decimalText(seconds, seconds < 1 ? 1 : 0)));
        }
        return figures;
    }

    const rules::Mode* m_mode;
    Rect m_choices;
    Rect m_summary;
    Rect m_picture;
    Rect m_side;
};

} // namespace

Route routes::setup() {
    return routeTo<SetupScreen>("setup");
}

} // namespace screens
