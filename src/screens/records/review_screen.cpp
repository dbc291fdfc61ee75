#include "coach/retry.hpp"
#include "coach/review.hpp"
#include "engine/sys/language.hpp"
#include "screens/play/second_try.hpp"
#include "screens/results/axes.hpp"
#include "screens/results/costliest_moment.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/launching.hpp"
#include "screens/shell/page_screen.hpp"
#include "screens/shell/routes.hpp"
#include "view/board/excerpt.hpp"
#include "view/layout/cuts.hpp"
#include "view/panels/cards.hpp"
#include "view/panels/chart.hpp"
#include "view/panels/hints.hpp"
#include "view/panels/lettering.hpp"
#include "view/panels/piece_box.hpp"
#include "view/sound/cues.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include <memory>
#include <tuple>

namespace screens {
namespace {

/// A second try returns to this, so that the game is not analysed again.
struct ReviewState {
    coach::Review review;
    /// This is the index of the turning point on show.
    int shown = 0;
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
            show(m_state->shown + engine::directionOf(menuKeyOf(*down)));
        } else if (const auto* const click = event.as<engine::MouseDown>()) {
            showPointAt(services().input.onPage(click->at));
        }
        return PageScreen::handle(event);
    }

    std::optional<Route> update(Millis /*now*/) override {
        if (review().isFinished()) {
            return std::nullopt;
        }
        const bool finished = m_state->review.work(bot::Clock::now() + 4 * bot::sliceLength);
        if (finished) {
            services().log(fmt::format("review {}", points().size()));
            rebuild();
        }
        return std::nullopt;
    }

    [[nodiscard]] Millis idleTime() const override {
        return review().isFinished() ? engine::forever : 1;
    }

private:
    [[nodiscard]] const coach::Review& review() const { return m_state->review; }
    [[nodiscard]] const std::vector<coach::TurningPoint>& points() const {
        return review().turningPoints();
    }
    [[nodiscard]] const coach::TurningPoint& point() const { return points().at(m_state->shown); }

    void build() override {
        Rect rest = body();
        m_chartCard = view::cutTop(rest, isTall() ? 230 : rest.height * 0.33F, view::cardGap);
        m_below = rest;
        std::tie(m_boardsCard, m_adviceCard) = split(rest, 0.52F, rest.height - 316);
        if (!points().empty()) {
            Rect inside = view::insideTitledCard(m_adviceCard);
            addButton({tr("Try again from here"), [this] { return tryAgain(); }},
                      view::cutBottom(inside, 46));
        }
    }

    Route tryAgain() {
        // The second try replaces the game or match that Back was for, so Back then leads to the
        // menu.
        SecondTry secondTry{{review(), point()}, route(m_state, routes::menu())};
        return beginSecondTry(services(), std::make_shared<SecondTry>(std::move(secondTry)));
    }

    void show(int index) {
        if (index >= 0 && index < std::ssize(points()) && index != m_state->shown) {
            m_state->shown = index;
            services().sounds.play(view::Effect::MenuMove);
        }
    }

    void showPointAt(Vec2 at) {
        constexpr float reach = 18;
        const view::Chart chart = heightChart();
        const view::ChartLayout layout(art(), chart, chartArea());
        for (int index = 0; index < std::ssize(chart.markers); ++index) {
            if (glm::distance(layout.placeOf(chart.markers[index].at), at) < reach) {
                show(index);
            }
        }
    }

    [[nodiscard]] Rect chartArea() const { return view::inset(m_chartCard, view::cardPadding, 12); }

    /// The covered cells are a line of their own, since in a bad game there are more than rows.
    [[nodiscard]] view::Chart heightChart() const {
        view::Series heights{
            view::Series::Style::Area, theme().accent, {{0, 0}}, tr("Rows in the stack")};
        view::Series covered{
            view::Series::Style::Line, theme().danger, {{0, 0}}, tr("Covered cells")};
        for (const coach::Standing& standing : review().standings()) {
            heights.points.emplace_back(heights.points.size(), standing.height);
            covered.points.emplace_back(covered.points.size(), standing.covered);
        }
        view::Chart chart{
            fromZero(countAxis()),
            fromZero(countAxis()),
            engine::counted(std::ssize(review().standings()), "{} piece", "{} pieces"),
            {heights, covered}};
        chart.up.to = rules::visibleRows;
        for (const coach::TurningPoint& each : points()) {
            chart.markers.push_back({heights.points.at(each.piece() + 1),
                                     &each == &point() ? theme().gold : theme().quietText,
                                     std::to_string(chart.markers.size() + 1)});
        }
        return chart;
    }

    void drawBody(Canvas& canvas) const override {
        drawCard(canvas, art(), m_chartCard);
        const view::Chart chart = heightChart();
        view::ChartLayout(art(), chart, chartArea()).draw(canvas);
        if (points().empty()) {
            drawCard(canvas, art(), m_below);
            drawWithoutTurningPoint(canvas, art(), m_below, review());
        } else {
            drawBoards(canvas);
            drawAdvice(canvas);
        }
    }

    void drawBoards(Canvas& canvas) const {
        constexpr int leastRows = 14;
        drawCard(canvas, art(), m_boardsCard);
        const rules::Game& game = point().start.game();
        std::vector<Rect> halves = view::gridIn(view::inset(m_boardsCard, 16, 14), 2, 2);
        const engine::TextStyle style = art().label().aligned(Align::Centre);
        view::drawLabel(canvas, tr("YOU PLAYED"), view::cutTop(halves[0], 26, 4),
                        style.in(theme().danger));
        view::drawLabel(canvas, tr("THIS IS BETTER"), view::cutTop(halves[1], 26, 4),
                        style.in(theme().good));
        drawExcerpt(canvas, art(), halves[0], {game, point().played, point().reason.cells},
                    leastRows, theme().danger);
        drawExcerpt(canvas, art(), halves[1], {game, point().better}, leastRows, theme().good);
    }

    void drawAdvice(Canvas& canvas) const {
        const rules::Game& game = point().start.game();
        Rect rest =
            view::drawTitledCard(canvas, art(), m_adviceCard,
                                 tr("{} OF {} · PIECE {} · {}", m_state->shown + 1, points().size(),
                                    point().piece() + 1, engine::clockText(game.time())));
        view::cutBottom(rest, 46, 12);
        const std::vector<Rect> boxes = view::gridIn(view::cutBottom(rest, 88, 8), 3, 3, 10);
        if (point().better.kind != game.piece()->kind) {
            view::drawLine(canvas, tr("The better placement begins with a hold."),
                           view::cutBottom(rest, 24), art().plain(15));
        }
        view::drawParagraphWithin(canvas, adviceAt(point()), rest, art().strong(25));

        const rules::Position position = game.position();
        view::drawPieceBox(canvas, art(), {tr("IN PLAY"), boxes[0], position.pieces().first(1)});
        view::drawPieceBox(
            canvas, art(),
            {tr("NEXT"), boxes[1],
             position.pieces().subspan(1).first(std::min<std::size_t>(game.previews().size(), 1))});
        if (position.hold) {
            view::drawPieceBox(canvas, art(), {tr("HOLD"), boxes[2], {&*position.hold, 1}});
        }
    }

    [[nodiscard]] view::Hints formHints() const override {
        view::Hints keys = PageScreen::formHints();
        if (points().size() > 1) {
            keys.insert(keys.begin(), {leftAndRightCaps(), tr("Turning point")});
        }
        return keys;
    }

    Rect m_chartCard;
    /// This is the room of the next two cards together.
    Rect m_below;
    Rect m_boardsCard;
    Rect m_adviceCard;
    std::shared_ptr<ReviewState> m_state;
};

} // namespace

Route routes::review(const replay::SharedReplay& replay, const Route& back) {
    return ReviewScreen::route(std::make_shared<ReviewState>(ReviewState{coach::Review(replay)}),
                               back);
}

} // namespace screens
