#include "engine/sys/language.hpp"
#include "engine/ui/segments.hpp"
#include "notation/notation.hpp"
#include "rules/rule_set/presets.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/page_screen.hpp"
#include "screens/shell/screens.hpp"
#include "view/panels/figures.hpp"

#include <fmt/format.h>

namespace screens {
namespace {

struct Lesson {
    const rules::RuleSet& rules;
    std::string introduction;
    std::string footnote;
    bool hasUndo = false;
};

std::array<Lesson, 2> allLessons() {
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
    explicit HelpScreen(Context& context) : PageScreen(context, tr("How to play"), Next::Menu) {
        form().add<engine::Segments>("", row(-0.2F),
                                     std::vector<std::string>{tr("Classic"), tr("Modern")},
                                     engine::BoundValue{[this] { return m_lesson; },
                                                        [this](int index) { m_lesson = index; }});
        addLink(tr("Back"), lastRow(), Next::Menu);
    }

private:
    [[nodiscard]] const Lesson& lesson() const { return m_lessons.at(m_lesson); }

    void drawBody(Canvas& canvas) const override {
        view::drawParagraphWithin(canvas, lesson().introduction,
                                  {body.left, body.top + 40, body.width, 58}, art().plain(15));
        drawKeys(canvas, {body.left, body.top + 100, 350, 366});
        drawPoints(canvas, {body.left + 364, body.top + 100, 236, 366});
    }

    void drawKeys(Canvas& canvas, const Rect& card) const {
        Vec2 start =
            view::drawTitledCard(canvas, art(), card, tr("KEYS")).at(0, 0) + Vec2(0, linePitch / 2);
        for (int index = 0; index < profile::commandCount; ++index) {
            const auto command = static_cast<profile::Command>(index);
            const bool applies = actionOf(command)
                                     ? lesson().rules.actions.contains(*actionOf(command))
                                     : lesson().hasUndo || command < profile::Command::Undo;
            if (!applies) {
                continue;
            }
            const std::string title = tr(infoOf(bindingOf(context().device, command)).title);
            drawText(canvas, title, start, shrunkTo(108, title, art().plain(15)));
            Vec2 left = start + Vec2(114, 0);
            for (const Key key : context().profile.settings().keys(context().device, command)) {
                const std::string cap = capOf(context(), key);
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
        const rules::Scoring& scoring = lesson().rules.scoring;
        view::Figures lines;
        const auto add = [&lines](std::string what, rules::Points points) {
            if (points > 0) {
                lines.emplace_back(std::move(what), engine::groupedDigits(points));
            }
        };
        add(tr("Each piece"), scoring.perPiece);
        for (int rows = 1; rows <= 4; ++rows) {
            add(engine::counted(rows, "{} row alone", "{} rows at once"), scoring.clears[0][rows]);
        }
        for (int rows = 0; rows <= 3; ++rows) {
            add(tr(notation::nameOfClear(rules::Spin::Full, rows)),
                scoring.clears[static_cast<int>(rules::Spin::Full)][rows]);
        }
        const Rect inside = view::drawTitledCard(canvas, art(), card, tr("POINTS"));
        view::drawFigureList(canvas, art(), inside, lines);
        view::drawParagraphWithin(
            canvas, lesson().footnote,
            Rect::between(inside.at(0, 0) +
                              Vec2(0, linePitch * static_cast<float>(lines.size()) + 14),
                          inside.at(1, 1)),
            art().plain(14));
    }

    std::array<Lesson, 2> m_lessons = allLessons();
    int m_lesson = 0;
};

} // namespace

ScreenPointer helpScreen(Context& context) {
    return std::make_unique<HelpScreen>(context);
}

} // namespace screens
