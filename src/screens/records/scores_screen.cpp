#include "engine/ui/choice.hpp"
#include "screens/play/end_of_game.hpp"
#include "screens/records/score_table.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/page_screen.hpp"
#include "screens/shell/screens.hpp"

namespace screens {
namespace {

class ScoresScreen final : public PageScreen {
public:
    ScoresScreen(Context& context, bool afterGame)
        : PageScreen(context, tr("Best scores"), Next::Menu), m_afterGame(afterGame),
          m_rankings(context.profile.rankings()) {
        const profile::Ranking ranking =
            afterGame ? context.current.score().ranking : context.scoresShown;
        m_shown = static_cast<int>((std::ranges::find(m_rankings, ranking) - m_rankings.begin()) %
                                   std::ssize(m_rankings));
        fillForm();
        form().setFocus(afterGame ? form().size() - 3 : 0);
    }

    std::optional<Next> handle(const Event& event) override {
        const int before = m_shown;
        const std::optional<Next> next = PageScreen::handle(event);
        if (m_shown != before) {
            fillForm();
        }
        return next;
    }

private:
    [[nodiscard]] const profile::Ranking& ranking() const { return m_rankings.at(m_shown); }

    [[nodiscard]] Rect table() const {
        return {body.left + 32, row(1.1F).top + 8, body.width - 64, m_afterGame ? 305.0F : 390.0F};
    }

    void fillForm() {
        clearForm();
        context().scoresShown = ranking();
        std::vector<std::string> titles;
        std::ranges::transform(m_rankings, std::back_inserter(titles),
                               [](const profile::Ranking& each) { return titleOf(each); });
        form().add<engine::Choice>(
            tr("Mode"), row(0), titles,
            engine::BoundValue{[this] { return m_shown; }, [this](int index) { m_shown = index; }});

        Rect line{table().left - 26, table().top + 2, table().width + 52,
                  table().height / profile::tableSize - 4};
        for (const profile::Score& score : context().profile.bestScores(ranking())) {
            if (!score.replay.empty()) {
                addAction({"", [this, score] { return watchProofOf(score); }}, line);
            }
            line.top += line.height + 4;
        }
        if (m_afterGame) {
            addAction(playAgain(context()), lastRow().moved({0, -92}));
            addActions(endActions(context(), Next::Results), lastRow().moved({0, -46}));
        }
        addLink(m_afterGame ? tr("Menu") : tr("Back"), lastRow(), Next::Menu);
    }

    std::optional<Next> watchProofOf(const profile::Score& score) {
        if (const replay::SharedReplay proof = context().profile.proofOf(score)) {
            return watch(context(), proof, m_afterGame ? Next::Results : Next::Scores);
        }
        context().tell(tr("No replay bears this score out."));
        return std::nullopt;
    }

    void drawBehindForm(Canvas& canvas) const override {
        view::drawCard(canvas, art(),
                       {body.left, table().top - 8, body.width, table().height + 16});
    }

    void drawBody(Canvas& canvas) const override {
        const bool hasNewScore = m_afterGame && ranking() == context().current.score().ranking;
        drawScoreTable(canvas, art(), table(), context().profile, ranking(),
                       hasNewScore ? context().current.place() : std::nullopt);
        drawText(canvas, tr("✓ verified by its replay"), {body.right(), 88},
                 art().plain(14).aligned(Align::Right));
    }

    [[nodiscard]] view::Hints hints() const override {
        view::Hints keys = PageScreen::hints();
        keys[1].action = keys[1].action.empty() ? tr("Watch") : keys[1].action;
        return keys;
    }

    bool m_afterGame;
    std::vector<profile::Ranking> m_rankings;
    int m_shown = 0;
};

} // namespace

ScreenPointer scoresScreen(Context& context, bool afterGame) {
    return std::make_unique<ScoresScreen>(context, afterGame);
}

} // namespace screens
