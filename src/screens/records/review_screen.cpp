#include "coach/retry.hpp"
#include "engine/math/easing.hpp"
#include "engine/sys/language.hpp"
#include "notation/notation.hpp"
#include "screens/play/second_try.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/launching.hpp"
#include "screens/shell/page_screen.hpp"
#include "screens/shell/routes.hpp"
#include "view/board/well_view.hpp"
#include "view/panels/figures.hpp"
#include "view/panels/piece_box.hpp"

#include <fmt/format.h>

#include <memory>
#include <utility>

namespace screens {
namespace {

constexpr Rect graphCard{40, 112, 880, 112};
constexpr Rect graph{60, 152, 840, 60};
constexpr Rect adviceCard{506, 240, 414, 186};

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
        : PageScreen(services, tr("Review"), back, 960), m_state(std::move(state)) {
        fillForm();
    }

    std::optional<Route> handle(const Event& event) override {
        if (const auto* const down = event.as<engine::KeyDown>()) {
            show(m_state->shown + engine::directionOf(menuKeyOf(*down)));
        } else if (const auto* const click = event.as<engine::MouseDown>()) {
            for (int index = 0; index < std::ssize(points()); ++index) {
                if (markerOf(points()[index])
                        .grown(8)
                        .contains(formView().toUnits(Vec2(click->at.x, click->at.y)))) {
                    show(index);
                }
            }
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
            fillForm();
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

    void fillForm() {
        const Rect last{adviceCard.left, lastRow().top, adviceCard.width, rowHeight};
        clearForm();
        if (!points().empty()) {
            addAction({tr("Try again from here"), [this] { return tryAgain(); }},
                      last.moved({0, -46}));
        }
        addBack(last);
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

    [[nodiscard]] Rect markerOf(const coach::TurningPoint& at) const {
        const float share = (static_cast<float>(at.piece()) + 0.5F) /
                            static_cast<float>(review().standings().size());
        return Rect::around(graph.at(share, 0) + Vec2(0, 2), {20, 20});
    }

    void drawBody(Canvas& canvas) const override {
        drawText(
            canvas,
            fmt::format("{} · {}", tr(review().game().mode().title),
                        engine::counted(review().game().piecesLocked(), "{} piece", "{} pieces")),
            {graphCard.right(), 86}, art().plain(17).aligned(Align::Right));
        drawGraph(canvas);
        if (!review().isFinished()) {
            drawText(canvas, tr("Looking at every piece…"), {480, 380},
                     art().plain(17).aligned(Align::Centre));
            view::drawMeter(canvas, art(), Rect::around({480, 412}, {360, 8}),
                            static_cast<float>(review().progress()));
        } else if (points().empty()) {
            drawText(canvas, tr("A sound game"), {480, 370},
                     art().strong(32).in(theme().accent).aligned(Align::Centre));
            drawText(canvas, tr("No placement was clearly worse than another within reach."),
                     {480, 414}, art().plain(17).aligned(Align::Centre));
        } else {
            drawBoard(canvas, 46, tr("YOU PLAYED"), point().played, point().reason.cells);
            drawBoard(canvas, 278, tr("THIS IS BETTER"), point().better, {});
            drawAdvice(canvas);
        }
    }

    void drawGraph(Canvas& canvas) const {
        constexpr std::size_t mostBars = 210;
        view::drawTitledCard(canvas, art(), graphCard, tr("HEIGHT OF THE STACK"));
        drawText(canvas, tr("Red is covered cells"), graphCard.at(1, 0) + Vec2(-20, 22),
                 art().plain(13).aligned(Align::Right));
        const std::span<const coach::Standing> standings = review().standings();
        const std::size_t bars = std::min(standings.size(), mostBars);
        for (std::size_t bar = 0; bar < bars; ++bar) {
            const coach::Standing& standing = standings[(bar + 1) * standings.size() / bars - 1];
            const float pitch =
                graph.width * static_cast<float>(review().progress()) / static_cast<float>(bars);
            const auto drawBar = [&](int rows, engine::Colour colour) {
                const float height = graph.height * engine::progress(static_cast<float>(rows), 0,
                                                                     rules::visibleRows);
                canvas.fill({graph.left + pitch * static_cast<float>(bar), graph.bottom() - height,
                             pitch * 0.8F, height},
                            colour);
            };
            drawBar(standing.height, theme().rim);
            drawBar(std::min(standing.covered, standing.height), theme().danger.faded(0.7F));
        }
        for (const coach::TurningPoint& each : points()) {
            const Rect marker = markerOf(each);
            const engine::Colour colour = &each == &point() ? theme().accent : theme().quiet;
            canvas.fill({marker.centre().x - 1, marker.top, 2, graph.bottom() - marker.top},
                        colour);
            canvas.fill(marker, colour, marker.width);
            drawText(canvas, std::to_string(&each - points().data() + 1), marker.centre(),
                     art().strong(13).in(theme().well).aligned(Align::Centre));
        }
    }

    void drawBoard(Canvas& canvas, float left, std::string_view title, const rules::Piece& piece,
                   const std::vector<rules::Cell>& marks) const {
        constexpr float cell = 19;
        const rules::Game& game = point().start.game();
        drawText(canvas, title, {left, 248}, art().label());
        const auto layout = view::BoardLayout::onPage(game.rules(), formView(), {left, 270}, cell);
        canvas.setView(layout.view);
        const view::WellView well(canvas, art(), layout);
        well.drawFrame(0);
        well.drawGrid();
        canvas.setOpacity(0.45F);
        well.drawStack(game.well());
        canvas.setOpacity(1);
        well.drawPiece(piece, 0);
        for (const rules::Cell mark : marks) {
            canvas.outline(layout.rectOf(mark).grown(-4), theme().text, 20, 3);
            canvas.fill(layout.rectOf(mark).grown(-7), theme().danger, 20);
        }
        canvas.setView(formView());
    }

    void drawAdvice(Canvas& canvas) const {
        const rules::Game& game = point().start.game();
        const Rect inside =
            view::drawTitledCard(canvas, art(), adviceCard,
                                 tr("{} OF {} · PIECE {} · {}", m_state->shown + 1, points().size(),
                                    point().piece() + 1, engine::clockText(game.time())));
        view::drawParagraph(
            canvas,
            tr("Your {} {}.", notation::letterOf(point().played.kind), textOf(point().reason)),
            inside.moved({0, 8}), art().strong(21));
        if (point().better.kind != game.piece()->kind) {
            drawText(canvas, tr("The better placement begins with a hold."),
                     inside.at(0, 1) - Vec2(0, 14), art().plain(15));
        }
        Rect box{adviceCard.left, adviceCard.bottom() + 12, 130, 104};
        const rules::Position position = game.position();
        view::drawPieceBox(canvas, art(), {tr("IN PLAY"), box, position.pieces().first(1)});
        box.left += 142;
        view::drawPieceBox(canvas, art(), {tr("NEXT"), box, game.previews().first(1)});
        if (position.hold) {
            view::drawPieceBox(canvas, art(),
                               {tr("HOLD"), box.moved({142, 0}), {&*position.hold, 1}});
        }
    }

    [[nodiscard]] view::Hints hints() const override {
        view::Hints keys = PageScreen::hints();
        keys.insert(keys.begin(), {points().size() > 1 ? "← →" : "", tr("Turning point")});
        return keys;
    }

    std::shared_ptr<ReviewState> m_state;
};

} // namespace

Route routes::review(const replay::SharedReplay& replay, const Route& back) {
    return ReviewScreen::route(std::make_shared<ReviewState>(ReviewState{coach::Review(replay)}),
                               back);
}

} // namespace screens
