#include "coach/retry.hpp"
#include "coach/review.hpp"
#include "coach/wording.hpp"
#include "engine/sys/language.hpp"
#include "screens/play/second_try.hpp"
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

/// A second try returns to this, so that the game is not analysed again.
struct ReviewState {
    coach::Review review;
    /// This is the number of the piece on show. The turning points change while the review works,
    /// and
    /// the one that is being read must stay.
    int shown = -1;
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
        : PageScreen(services, tr("Review"), back), m_state(std::move(state)) {}

    std::optional<Route> handle(const Event& event) override {
        if (const auto* const down = event.as<engine::KeyDown>()) {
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
        if (review().isFinished()) {
            return std::nullopt;
        }
        const bool finished = m_state->review.work(bot::sliceFromNow());
        if (!points().empty() && point().piece() != m_state->shown) {
            m_state->shown = point().piece();
            m_lineBeganAt.reset();
            rebuild();
        }
        if (finished) {
            services().learner.addCardsOf(review());
            services().log(fmt::format("review {}", points().size()));
        }
        return std::nullopt;
    }

    [[nodiscard]] Millis idleTime() const override {
        if (!review().isFinished()) {
            return 1;
        }
        return m_lineBeganAt ? stepTime / 8 : engine::forever;
    }

private:
    static constexpr Millis stepTime = 800;

    [[nodiscard]] const coach::Review& review() const { return m_state->review; }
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
        m_chartCard = view::cutTop(rest, isTall() ? 230 : rest.height * 0.33F, view::cardGap);
        m_overviewCard = view::cutRight(m_chartCard, isTall() ? 200 : 260, view::cardGap);
        m_below = rest;
        std::tie(m_boardsCard, m_adviceCard) = split(rest, 0.52F, rest.height - 316);
        if (!points().empty()) {
            Rect inside = view::insideTitledCard(m_adviceCard);
            Rect buttons = view::cutBottom(inside, 46);
            const Rect second = point().line.size() > 1
                                    ? view::cutRight(buttons, buttons.width * 0.48F, 8)
                                    : Rect{};
            addButton({tr("Try from there"), [this] { return tryAgain(); }}, buttons);
            if (point().line.size() > 1) {
                addButton({tr("Show the line"), [this] { return playLine(); }, Key::L}, second);
            }
        }
    }

    std::optional<Route> playLine() {
        // The first placement is on show already.
        m_lineBeganAt = services().input.now - stepTime;
        return std::nullopt;
    }

    Route tryAgain() {
        // The second try replaces the game or match that Back was for, so Back then leads to the
        // menu.
        SecondTry secondTry{{review(), point()}, route(m_state, routes::menu())};
        return beginSecondTry(services(), std::make_shared<SecondTry>(std::move(secondTry)));
    }

    void show(int wanted) {
        if (wanted >= 0 && wanted < std::ssize(points()) && wanted != index()) {
            m_state->shown = points()[wanted].piece();
            m_lineBeganAt.reset();
            services().sounds.play(view::Effect::MenuMove);
            rebuild();
        }
    }

    void showPointAt(Vec2 at) {
        constexpr float reach = 18;
        const view::Chart chart = heightChart();
        const view::ChartLayout layout(art(), chart, chartArea());
        for (int index = 0; index < std::ssize(points()); ++index) {
            if (glm::distance(layout.placeOf(chart.markers[index].at), at) < reach) {
                show(index);
            }
        }
    }

    [[nodiscard]] Rect chartArea() const { return view::inset(m_chartCard, view::cardPadding, 12); }

    [[nodiscard]] view::Chart heightChart() const {
        return stackChartOf(review(), m_state->shown, theme());
    }

    void drawBody(Canvas& canvas) const override {
        drawCard(canvas, art(), m_chartCard);
        const view::Chart chart = heightChart();
        view::ChartLayout(art(), chart, chartArea()).draw(canvas);
        drawOverview(canvas, art(), m_overviewCard, review());
        if (points().empty()) {
            drawCard(canvas, art(), m_below);
            drawWithoutTurningPoint(canvas, art(), m_below, review());
        } else {
            drawComparison(canvas, art(), m_boardsCard, point(), step(services().input.now));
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
        drawPiecesInView(canvas, art(), view::cutBottom(rest, 80, 8), game);
        view::drawParagraphWithin(canvas, coach::adviceAt(point()), rest, art().strong(24));
    }

    [[nodiscard]] view::Hints formHints() const override {
        view::Hints keys = PageScreen::formHints();
        if (form().size() > 1) {
            keys.front().caps = upAndDownCaps();
        }
        if (points().size() > 1) {
            keys.insert(keys.begin(), {leftAndRightCaps(), tr("Turning point")});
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
    std::optional<Millis> m_lineBeganAt;
};

} // namespace

Route routes::review(const replay::SharedReplay& replay, const Route& back) {
    return ReviewScreen::route(std::make_shared<ReviewState>(ReviewState{coach::Review(replay)}),
                               back);
}

} // namespace screens
