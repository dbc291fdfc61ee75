#include "screens/page_screen.hpp"
#include "screens/score_table.hpp"
#include "screens/screens.hpp"

namespace screens {
namespace {

class ScoresScreen final : public PageScreen {
public:
    ScoresScreen(Context& context, bool afterGame)
        : PageScreen(context, "Best scores", Next::Menu),
          m_marked(afterGame ? context.current.finish() : std::nullopt) {
        if (afterGame) {
            addLink("Play again", lastRow().moved({0, -48}), Next::NewGame);
        }
        addLink(afterGame ? "Menu" : "Back", lastRow(), Next::Menu);
    }

private:
    void drawBody(Canvas& canvas) const override {
        const Rect card{body.left, body.top, body.width, 404};
        view::drawCard(canvas, card);
        drawScoreTable(canvas, art(), {card.left + 32, card.top + 17, card.width - 64, 370},
                       context().profile.bestScores(context().mode), m_marked);
    }

    std::optional<int> m_marked;
};

} // namespace

ScreenPointer scoresScreen(Context& context, bool afterGame) {
    return std::make_unique<ScoresScreen>(context, afterGame);
}

} // namespace screens
