#include "engine/ui/choice.hpp"
#include "screens/play/end_of_game.hpp"
#include "screens/records/score_table.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/page_screen.hpp"
#include "screens/shell/routes.hpp"

namespace screens {
namespace {

class ScoresScreen final : public PageScreen {
public:
    ScoresScreen(Services& services, bool afterGame)
        : PageScreen(services, tr("Best scores"), routes::menu()), m_afterGame(afterGame),
          m_rankings(services.profile.rankings()) {
        const profile::Ranking ranking =
            afterGame ? services.current.score().ranking : services.memory.scoresShown;
        m_shown = static_cast<int>((std::ranges::find(m_rankings, ranking) - m_rankings.begin()) %
                                   std::ssize(m_rankings));
        fillForm();
        form().focusOn(playAgainId);
    }

    std::optional<Route> handle(const Event& event) override {
        const int before = m_shown;
        std::optional<Route> next = PageScreen::handle(event);
        if (m_shown != before) {
            fillForm();
        }
        return next;
    }

private:
    static constexpr std::string_view playAgainId = "play-again";
    /// Every row of the table has this id. Its button has no label, as the table is drawn over it.
    static constexpr std::string_view scoreId = "score";

    [[nodiscard]] const profile::Ranking& ranking() const { return m_rankings.at(m_shown); }

    [[nodiscard]] Rect table() const {
        return {body.left + 32, row(1.1F).top + 8, body.width - 64, m_afterGame ? 305.0F : 390.0F};
    }

    void fillForm() {
        clearForm();
        services().memory.scoresShown = ranking();
        std::vector<std::string> titles;
        std::ranges::transform(m_rankings, std::back_inserter(titles),
                               [](const profile::Ranking& each) { return titleOf(each); });
        form().add<engine::Choice>(
            tr("Mode"), row(0), titles,
            engine::BoundValue{[this] { return m_shown; }, [this](int index) { m_shown = index; }});

        Rect line{table().left - 26, table().top + 2, table().width + 52,
                  table().height / profile::tableSize - 4};
        for (const profile::Score& score : services().profile.bestScores(ranking())) {
            if (!score.replay.empty()) {
                addAction({"", [this, score] { return watchProofOf(score); }}, line).setId(scoreId);
            }
            line.top += line.height + 4;
        }
        if (m_afterGame) {
            addAction(playAgain(services()), lastRow().moved({0, -92})).setId(playAgainId);
            addActions(endActions(services(), routes::results()), lastRow().moved({0, -46}));
            addLink(tr("Menu"), lastRow(), routes::menu());
        } else {
            addBack();
        }
    }

    std::optional<Route> watchProofOf(const profile::Score& score) {
        if (const replay::SharedReplay proof = services().profile.proofOf(score)) {
            return routes::watch(proof, m_afterGame ? routes::results() : routes::scores());
        }
        services().tell(tr("No replay bears this score out."));
        return std::nullopt;
    }

    void drawBehindForm(Canvas& canvas) const override {
        view::drawCard(canvas, art(),
                       {body.left, table().top - 8, body.width, table().height + 16});
    }

    void drawBody(Canvas& canvas) const override {
        const bool hasNewScore = m_afterGame && ranking() == services().current.score().ranking;
        drawScoreTable(canvas, art(), table(), services().profile, ranking(),
                       hasNewScore ? services().current.place() : std::nullopt);
        drawText(canvas, tr("✓ verified by its replay"), {body.right(), 88},
                 art().plain(14).aligned(Align::Right));
    }

    [[nodiscard]] view::Hints hints() const override {
        view::Hints keys = PageScreen::hints();
        if (form().isFocusOn(scoreId)) {
            keys.at(1).action = tr("Watch");
        }
        return keys;
    }

    bool m_afterGame;
    std::vector<profile::Ranking> m_rankings;
    int m_shown = 0;
};

} // namespace

Route routes::scores() {
    return routeTo<ScoresScreen>("scores", /*afterGame=*/false);
}

Route routes::results() {
    return {"scores", [](Services& services) {
                services.current.leave();
                return std::make_unique<ScoresScreen>(services, /*afterGame=*/true);
            }};
}

} // namespace screens
