#include "coach/review.hpp"
#include "coach/summary.hpp"
#include "coach/wording.hpp"
#include "engine/sys/language.hpp"
#include "learn/progress/best_race.hpp"
#include "replay/match_replay.hpp"
#include "screens/records/review_cards.hpp"
#include "screens/results/costliest_moment.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/launching.hpp"
#include "screens/shell/page_screen.hpp"
#include "screens/shell/routes.hpp"
#include "view/layout/cuts.hpp"
#include "view/panels/cards.hpp"
#include "view/panels/chart.hpp"
#include "view/panels/hints.hpp"
#include "view/panels/lettering.hpp"
#include "view/sound/cues.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include <algorithm>
#include <memory>
#include <tuple>

namespace screens {
namespace {

/// The analysis board returns to this, so that the game is not analysed again.
struct ReviewState {
    std::shared_ptr<coach::Review> review;
    /// This is the number of the piece on show. The turning points change while the review works,
    /// and the costliest is shown until the player chooses one.
    int shown = -1;
    bool hasChosen = false;
};

/// Where a game went wrong, and the way back to each of those moments.
class ReviewScreen final : public PageScreen {
public:
    static Route route(const std::shared_ptr<ReviewState>& state, const Route& back) {
        return {"review", [state, back](Services& services) {
                    services.current.leave();
                    return std::make_unique<ReviewScreen>(services, state, back);
                }};
    }

    ReviewScreen(Services& services, std::shared_ptr<ReviewState> state, const Route& back)
        : PageScreen(services, tr("Review"), back), m_state(std::move(state)),
          m_best(services.profile.home(), review().header()) {
        setTitle(title());
    }

    std::optional<Route> handle(const Event& event) override {
        if (const auto* const down = event.as<engine::KeyDown>()) {
            if (const int turn = roundTurnOf(*down); turn != 0 && rounds() > 1) {
                const replay::Replay& side = *review().replay();
                return routes::review(
                    sideOf(side.match, (side.round + rounds() + turn) % rounds(), side.seat),
                    backRoute());
            }
            if (const int direction = engine::directionOf(menuKeyOf(*down)); direction != 0) {
                show(index() + direction);
                return std::nullopt;
            }
            if (!points().empty() && riseOf(menuKeyOf(*down)) != 0) {
                // Left and Right are taken, so Up and Down go between the buttons.
                form().setFocus((form().focusIndex() + 1) % form().size());
                return std::nullopt;
            }
        } else if (const auto* const click = event.as<engine::MouseDown>()) {
            showPointAt(services().input.onPage(click->at));
        }
        return PageScreen::handle(event);
    }

    std::optional<Route> update(Millis now) override {
        if (m_lineBeganAt && step(now) == 0 && engine::elapsed(*m_lineBeganAt, now) >= stepTime) {
            m_lineBeganAt.reset();
        }
        m_seeksBest =
            m_seeksBest && (!review().isFinished() || (review().race() && m_best.readMore()));
        if (review().isFinished()) {
            return std::nullopt;
        }
        const bool finished = m_state->review->work(bot::sliceFromNow());
        setTitle(title());
        if (!points().empty()) {
            const int wanted =
                m_state->hasChosen ? point().piece() : review().costliestPoint()->piece();
            if (std::exchange(m_state->shown, wanted) != wanted) {
                m_lineBeganAt.reset();
                rebuild();
            }
        }
        if (finished) {
            services().learner.addCardsOf(review());
            services().log(fmt::format("review {}", points().size()));
        }
        return std::nullopt;
    }

    [[nodiscard]] Millis idleTime() const override {
        if (!review().isFinished()) {
            return review().progress() > 0 ? engine::nextFrame : 1;
        }
        if (m_seeksBest) {
            return 1;
        }
        return m_lineBeganAt ? stepTime / 8 : engine::forever;
    }

private:
    static constexpr Millis stepTime = 800;
    static constexpr float attacksHeight = 32;

    static int roundTurnOf(const engine::KeyDown& down) {
        if (down.key == Key::Tab) {
            return down.shift ? -1 : 1;
        }
        return pageTurnOf(down.key);
    }

    [[nodiscard]] int rounds() const {
        const auto& match = review().replay()->match;
        return match ? static_cast<int>(match->rounds.size()) : 1;
    }

    [[nodiscard]] std::string title() const {
        const replay::Replay& side = *review().replay();
        if (!side.match || review().outcome() == rules::State::Playing) {
            return tr("Review");
        }
        const std::string time = engine::clockText(side.length);
        return review().outcome() == rules::State::Won
                   ? tr("Round {} of {} · won in {}", side.round + 1, rounds(), time)
                   : tr("Round {} of {} · lost in {}", side.round + 1, rounds(), time);
    }

    [[nodiscard]] const coach::Review& review() const { return *m_state->review; }
    [[nodiscard]] const std::vector<coach::TurningPoint>& points() const {
        return review().turningPoints();
    }
    [[nodiscard]] const coach::TurningPoint& point() const { return points().at(index()); }

    /// Returns the index of the turning point on show, or of the first if that one has gone.
    [[nodiscard]] int index() const {
        const auto found = std::ranges::find(points(), m_state->shown, &coach::TurningPoint::piece);
        return found == points().end() ? 0 : static_cast<int>(found - points().begin());
    }

    /// Returns which placement of the better line is on show. After the last, it is the first
    /// again.
    [[nodiscard]] int step(Millis now) const {
        const auto steps =
            static_cast<int>(engine::elapsed(m_lineBeganAt.value_or(now), now) / stepTime);
        return steps < std::ssize(point().line) ? steps : 0;
    }

    void build() override {
        Rect rest = body();
        m_chartCard = view::cutTop(rest, isTall() ? 380 : rest.height * 0.37F, view::cardGap);
        m_overviewCard = isTall() ? view::cutBottom(m_chartCard, 160, view::cardGap)
                                  : view::cutRight(m_chartCard, rest.width * 0.37F - view::cardGap,
                                                   view::cardGap);
        m_below = rest;
        std::tie(m_boardsCard, m_adviceCard) = split(rest, 0.63F, rest.height - 290);
        if (points().empty()) {
            addShortcut({"", [this] { return analyse(); }, Key::B});
        } else {
            Rect inside = view::insideTitledCard(m_adviceCard);
            Rect buttons = view::cutBottom(inside, 46);
            const Rect second = point().line.size() > 1
                                    ? view::cutRight(buttons, buttons.width * 0.58F, 8)
                                    : Rect{};
            addButton({tr("Analyse"), [this] { return analyse(); }, Key::B}, buttons);
            if (point().line.size() > 1) {
                addButton(staying(
                              tr("Show the line"), [this] { playLine(); }, Key::L),
                          second);
            }
        }
    }

    void playLine() {
        // The first placement is on show already.
        m_lineBeganAt = services().input.now - stepTime;
    }

    [[nodiscard]] Route analyse() const {
        return routes::analysis(
            learn::boardOfReview(m_state->review, points().empty() ? 0 : point().piece()),
            route(m_state, backRoute()));
    }

    void show(int wanted) {
        if (wanted >= 0 && wanted < std::ssize(points()) && wanted != index()) {
            m_state->shown = points()[wanted].piece();
            m_state->hasChosen = true;
            m_lineBeganAt.reset();
            services().sounds.play(view::Effect::MenuMove);
            rebuild();
        }
    }

    void showPointAt(Vec2 at) {
        constexpr float reach = 18;
        const view::Chart chart = heightChart();
        const std::vector<Vec2> places =
            view::ChartLayout(art(), chart, chartArea()).markerPlaces();
        for (int index = 0; index < std::ssize(points()) && !review().race(); ++index) {
            if (glm::distance(places[index], at) < reach) {
                show(index);
            }
        }
    }

    [[nodiscard]] Rect chartArea() const {
        Rect area = view::inset(m_chartCard, view::cardPadding, 12);
        if (review().hasChances()) {
            view::cutTop(area, 20);
            view::cutBottom(area, attacksHeight);
        }
        return area;
    }
    [[nodiscard]] view::Chart heightChart() const {
        return chartOf(review(), m_state->shown, theme());
    }

    void drawChart(Canvas& canvas) const {
        drawCard(canvas, art(), m_chartCard);
        if (review().race()) {
            drawRaceAccount(canvas, art(), m_chartCard, review(), m_best.splits());
            return;
        }
        const view::Chart chart = heightChart();
        const view::ChartLayout layout(art(), chart, chartArea());
        layout.draw(canvas);
        if (review().hasChances()) {
            Rect rest = view::inset(m_chartCard, view::cardPadding, 10);
            view::drawLabel(canvas, tr("Your chances, and the attacks both ways"),
                            view::cutTop(rest, 20), art().label());
            drawAttacks(canvas, art(), layout, view::cutBottom(rest, attacksHeight), review());
        }
    }

    void drawBody(Canvas& canvas) const override {
        drawChart(canvas);
        drawOverview(canvas, art(), m_overviewCard, review());
        if (points().empty()) {
            drawCard(canvas, art(), m_below);
            drawWithoutTurningPoint(canvas, art(), m_below, review());
        } else {
            drawComparison(canvas, art(), m_boardsCard, review(), point(),
                           step(services().input.now));
            drawAdvice(canvas);
        }
    }

    void drawAdvice(Canvas& canvas) const {
        const rules::Game& game = point().start;
        Rect rest =
            view::drawTitledCard(canvas, art(), m_adviceCard,
                                 tr("{} OF {} · PIECE {} · {}", index() + 1, points().size(),
                                    point().piece() + 1, engine::clockText(game.time())));
        view::cutBottom(rest, 46, 12);
        drawPiecesInView(canvas, art(), view::cutBottom(rest, 66, 6), game);
        if (const std::string stakes = stakesOf(review(), point()); !stakes.empty()) {
            view::drawParagraphWithin(canvas, stakes, view::cutBottom(rest, rest.height * 0.42F, 4),
                                      art().plain(15));
        }
        view::drawParagraphWithin(canvas, coach::adviceAt(point()), rest, art().strong(22));
    }

    [[nodiscard]] view::Hints formHints() const override {
        view::Hints keys = PageScreen::formHints();
        if (form().size() > 1) {
            keys.front().caps = upAndDownCaps();
        }
        if (points().empty() && !services().input.isOnPad()) {
            keys.insert(keys.begin(), {{shortcutCapOf(Key::B)}, tr("Analyse")});
        }
        if (points().size() > 1) {
            keys.insert(keys.begin(), {leftAndRightCaps(), tr("Turning point")});
        }
        if (rounds() > 1) {
            const bool isOnPad = services().input.isOnPad();
            keys.insert(keys.end() - 1,
                        {{capOf(services(), isOnPad ? Key::PadRB : Key::Tab)}, tr("Round")});
        }
        return keys;
    }

    Rect m_chartCard;
    Rect m_overviewCard;
    /// This is the room of the next two cards together.
    Rect m_below;
    Rect m_boardsCard;
    Rect m_adviceCard;
    std::shared_ptr<ReviewState> m_state;
    learn::BestRace m_best;
    bool m_seeksBest = true;
    std::optional<Millis> m_lineBeganAt;
};

} // namespace

Route routes::review(const replay::SharedReplay& replay, const Route& back) {
    return {"review", [replay, back, state = std::make_shared<ReviewState>()](Services& services) {
                if (!state->review) {
                    state->review =
                        std::make_shared<coach::Review>(replay, services.learner.ownOpeners());
                }
                return ReviewScreen::route(state, back).make(services);
            }};
}

} // namespace screens
