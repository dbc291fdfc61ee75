#include "engine/ui/choice.hpp"
#include "screens/page_screen.hpp"
#include "screens/score_table.hpp"
#include "screens/screens.hpp"

namespace screens {
namespace {

class ScoresScreen final : public PageScreen {
public:
    ScoresScreen(Context& context, bool afterGame)
        : PageScreen(context, "Best scores", Next::Menu),
          m_marked(afterGame ? context.current.finish() : std::nullopt),
          m_rankings(context.profile.rankings()) {
        std::vector<std::string> titles;
        for (const profile::Ranking& ranking : m_rankings) {
            if (afterGame && ranking == context.current.score().ranking) {
                m_shown = m_markedIn = static_cast<int>(titles.size());
            }
            titles.push_back(titleOf(ranking));
        }
        form().add<engine::Choice>(
            "Mode", row(0), titles,
            engine::BoundValue{[this] { return m_shown; }, [this](int index) { m_shown = index; }});
        if (afterGame) {
            addLink("Play again", lastRow().moved({0, -46}), Next::NewGame);
            form().setFocus(1);
        }
        addLink(afterGame ? "Menu" : "Back", lastRow(), Next::Menu);
    }

private:
    void drawBody(Canvas& canvas) const override {
        const Rect card{body.left, row(1.1F).top, body.width, 366};
        view::drawCard(canvas, card);
        drawScoreTable(canvas, art(), {card.left + 32, card.top + 13, card.width - 64, 340},
                       context().profile.bestScores(m_rankings.at(m_shown)),
                       m_shown == m_markedIn ? m_marked : std::nullopt);
    }

    std::optional<int> m_marked;
    std::vector<profile::Ranking> m_rankings;
    /// Both are places in m_rankings.
    int m_shown = 0;
    int m_markedIn = 0;
};

} // namespace

ScreenPointer scoresScreen(Context& context, bool afterGame) {
    return std::make_unique<ScoresScreen>(context, afterGame);
}

} // namespace screens
