#include "engine/sys/language.hpp"
#include "notation/notation.hpp"
#include "rules/rule_set/presets.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/option_widget.hpp"
#include "screens/shell/page_screen.hpp"
#include "screens/shell/routes.hpp"
#include "view/layout/cuts.hpp"
#include "view/panels/cards.hpp"
#include "view/panels/hints.hpp"
#include "view/panels/lettering.hpp"

#include <algorithm>
#include <array>
#include <tuple>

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

std::array<HelpPage, rules::ruleSets.size()> helpPages() {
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
        {rules::leagueRules,
         tr("These are the rules of today's online matches, for Sprint, Zen and versus. Every "
            "piece can spin, and a combo multiplies your attack."),
         tr("Break a chain of five or more four-row clears and spins, and it all goes out at "
            "once."),
         true},
        {rules::retroRules,
         tr("These are the 8-bit console rules. A piece locks as soon as it lands, and there is no "
            "hold, ghost or hard drop. Keep a direction held between pieces to slide at once."),
         tr("All times one more than the level. A soft drop into the lock earns a point a row.")},
        {rules::masterRules,
         tr("These are the arcade rules. Each piece and each row is a level, and from 500 on "
            "pieces land at once. Down locks a piece. Hold a rotation to have the next one enter "
            "rotated."),
         tr("Clears earn more at high levels and in a row. GM takes 126,000 points within 13:30.")},
    }};
}

class HelpScreen final : public PageScreen {
public:
    explicit HelpScreen(Services& services)
        : PageScreen(services, tr("How to play"), routes::menu()) {}

private:
    [[nodiscard]] const HelpPage& page() const { return m_pages.at(m_page); }

    void build() override {
        Rect rest = body();
        m_introduction = view::cutTop(rest, isTall() ? 160 : 132, view::cardGap);
        std::tie(m_keys, m_points) = split(rest, 0.54F, 430);
        std::vector<std::string> titles;
        titles.reserve(m_pages.size());
        for (const HelpPage& each : m_pages) {
            titles.push_back(titleOfChoice(each.rules.name));
        }
        Rect top = view::inset(m_introduction, 10, 10);
        Rect row = view::cutTop(top, 44);
        addTabs(view::cutLeft(row, std::min(row.width, 620.0F)), titles,
                {[this] { return m_page; }, [this](int index) { m_page = index; }});
    }

    void drawBody(Canvas& canvas) const override {
        drawCard(canvas, art(), m_introduction);
        Rect rest = view::inset(m_introduction, view::cardPadding, 12);
        view::cutTop(rest, 52);
        view::drawParagraphWithin(canvas, page().introduction, rest,
                                  art().plain(18).in(theme().text));
        drawKeys(canvas, m_keys);
        drawPoints(canvas, m_points);
    }

    void drawKeys(Canvas& canvas, const Rect& card) const {
        const profile::Device device = services().input.device;
        std::vector<std::pair<std::string, profile::KeyList>> lines;
        for (int index = 0; index < profile::bindableCommands; ++index) {
            if (const auto command = static_cast<profile::Command>(index); page().uses(command)) {
                lines.emplace_back(tr(infoOf(bindingOf(device, command)).title),
                                   services().profile.settings().keys(device, command));
            }
        }
        lines.emplace_back(tr("Full screen"), profile::KeyList{Key::F11});
        lines.emplace_back(tr("Frame rate"), profile::KeyList{Key::F3});

        Rect rest = view::drawTitledCard(canvas, art(), card, tr("KEYS"));
        const float pitch = std::min(rest.height / static_cast<float>(lines.size()), 40.0F);
        for (const auto& [title, keys] : lines) {
            Rect line = view::cutTop(rest, pitch);
            view::drawLine(canvas, title,
                           view::cutLeft(line, std::min(line.width * 0.42F, 240.0F), 6),
                           art().plain(16));
            for (const Key key : keys) {
                const std::string cap = capOf(services(), key).text;
                const Rect place = view::cutLeft(line, keyCapWidth(art(), cap), 5);
                if (place.right() < card.right()) {
                    drawKeyCap(canvas, art(), cap, place.at(0, 0.5F));
                }
            }
        }
    }

    void drawPoints(Canvas& canvas, const Rect& card) const {
        const rules::Scoring& scoring = page().rules.scoring;
        view::Figures lines;
        const auto add = [&lines](std::string what, rules::Points points) {
            if (points > 0) {
                lines.emplace_back(std::move(what), engine::groupedDigits(points));
            }
        };
        if (const rules::FrameRules* const frames = page().rules.frames) {
            for (std::size_t grade = 1; grade + 1 < frames->grades.size(); grade += 2) {
                add(tr("Grade {}", frames->grades[grade].name), frames->grades[grade].points);
            }
        }
        add(tr("Each piece"), scoring.perPiece);
        for (int rows = 1; rows <= 4; ++rows) {
            add(engine::counted(rows, "{} row alone", "{} rows at once"),
                scoring.clears[static_cast<int>(rules::Spin::None)][rows]);
        }
        for (int rows = 0; rows <= 3; ++rows) {
            add(tr(notation::nameOfClear(rules::Spin::Full, rows)),
                scoring.clears[static_cast<int>(rules::Spin::Full)][rows]);
        }
        Rect rest = view::drawTitledCard(canvas, art(), card, tr("POINTS"));
        const engine::TextStyle style = art().plain(15);
        view::drawParagraph(
            canvas, page().footnote,
            view::cutBottom(rest, view::paragraphHeight(page().footnote, rest.width, style), 8),
            style);
        view::drawFigureList(canvas, art(), rest, lines);
    }

    Rect m_introduction;
    Rect m_keys;
    Rect m_points;
    std::array<HelpPage, rules::ruleSets.size()> m_pages = helpPages();
    int m_page = 0;
};

} // namespace

Route routes::help() {
    return routeTo<HelpScreen>("help");
}

} // namespace screens
