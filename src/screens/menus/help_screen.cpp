#include "engine/sys/language.hpp"
#include "engine/ui/segments.hpp"
#include "notation/notation.hpp"
#include "rules/rule_set/presets.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/page_screen.hpp"
#include "screens/shell/routes.hpp"
#include "view/panels/figures.hpp"

#include <fmt/format.h>

namespace screens {
namespace {

struct HelpPage {
    const rules::RuleSet& rules;
    std::string introduction;
    std::string footnote;
    bool hasUndo = false;

    [[nodiscard]] bool uses(profile::Command command) const {
        if (const std::optional<rules::Action> action = actionOf(command)) {
            return rules.actions.contains(*action);
        }
        return hasUndo || command == profile::Command::Pause ||
               command == profile::Command::Restart;
    }
};

std::array<HelpPage, 2> helpPages() {
    return {{
        {rules::classicRules,
         tr("Steer the falling pieces so that they fill whole rows. A full row shatters, and the "
            "rows above it come down. The game ends when a new piece has no room."),
         tr("Pieces fall faster every 10,000 points, up to level 4.")},
        {rules::modernRules,
         tr("Fill whole rows, as in Classic. Here every seven pieces are all different, you can "
            "hold one for later, and a piece that has landed can still move for half a second."),
         tr("All times the level. A T-spin turns a T into a gap. Four-row clears and spins in a "
            "row earn half as much again."),
         true},
    }};
}

constexpr float linePitch = 24;

class HelpScreen final : public PageScreen {
public:
    explicit HelpScreen(Services& services)
        : PageScreen(services, tr("How to play"), routes::menu()) {
        form().add<engine::Segments>(
            "", row(-0.2F), std::vector<std::string>{tr("Classic"), tr("Modern")},
            engine::BoundValue{[this] { return m_page; }, [this](int index) { m_page = index; }});
        addBack();
    }

private:
    [[nodiscard]] const HelpPage& page() const { return m_pages.at(m_page); }

    void drawBody(Canvas& canvas) const override {
        view::drawParagraphWithin(canvas, page().introduction,
                                  {body.left, body.top + 40, body.width, 58}, art().plain(15));
        drawKeys(canvas, {body.left, body.top + 100, 350, 366});
        drawPoints(canvas, {body.left + 364, body.top + 100, 236, 366});
    }

    void drawKeys(Canvas& canvas, const Rect& card) const {
        Vec2 start =
            view::drawTitledCard(canvas, art(), card, tr("KEYS")).at(0, 0) + Vec2(0, linePitch / 2);
        for (int index = 0; index < profile::commandCount; ++index) {
            const auto command = static_cast<profile::Command>(index);
            if (!page().uses(command)) {
                continue;
            }
            const std::string title = tr(infoOf(bindingOf(services().input.device, command)).title);
            drawText(canvas, title, start, shrunkTo(108, title, art().plain(15)));
            Vec2 left = start + Vec2(114, 0);
            for (const Key key :
                 services().profile.settings().keys(services().input.device, command)) {
                const std::string cap = capOf(services(), key);
                if (left.x + keyCapWidth(art(), cap) < card.right()) {
                    drawKeyCap(canvas, art(), cap, left);
                }
                left.x += keyCapWidth(art(), cap) + 5;
            }
            start.y += linePitch - 1.5F;
        }
        drawHints(canvas, art(), {{"F11", tr("Full screen")}, {"F3", tr("Frame rate")}},
                  {start.x, card.bottom() - 32, card.width, 0}, Align::Left);
    }

    void drawPoints(Canvas& canvas, const Rect& card) const {
        const rules::Scoring& scoring = page().rules.scoring;
        view::Figures lines;
        const auto add = [&lines](std::string what, rules::Points points) {
            if (points > 0) {
                lines.emplace_back(std::move(what), engine::groupedDigits(points));
            }
        };
        add(tr("Each piece"), scoring.perPiece);
        for (int rows = 1; rows <= 4; ++rows) {
            add(engine::counted(rows, "{} row alone", "{} rows at once"),
                scoring.clears[static_cast<int>(rules::Spin::None)][rows]);
        }
        for (int rows = 0; rows <= 3; ++rows) {
            add(tr(notation::nameOfClear(rules::Spin::Full, rows)),
                scoring.clears[static_cast<int>(rules::Spin::Full)][rows]);
        }
        const Rect inside = view::drawTitledCard(canvas, art(), card, tr("POINTS"));
        view::drawFigureList(canvas, art(), inside, lines);
        view::drawParagraphWithin(
            canvas, page().footnote,
            Rect::between(inside.at(0, 0) +
                              Vec2(0, linePitch * static_cast<float>(lines.size()) + 14),
                          inside.at(1, 1)),
            art().plain(14));
    }

    std::array<HelpPage, 2> m_pages = helpPages();
    int m_page = 0;
};

} // namespace

Route routes::help() {
    return routeTo<HelpScreen>("help");
}

} // namespace screens
