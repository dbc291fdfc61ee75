#include "engine/ui/button.hpp"
#include "screens/form_screen.hpp"
#include "screens/score_table.hpp"
#include "screens/screens.hpp"
#include "view/backdrop.hpp"

namespace screens {
namespace {

constexpr float margin = 72;

struct Arrangement {
    Vec2 size;
    Rect card;
};
/// The card stands beside the list or, if that leaves everything larger, below it.
constexpr Arrangement wide{{960, 720}, {488, 198, 400, 420}};
constexpr Arrangement tall{{544, 1010}, {margin, 488, 400, 420}};

class MenuScreen final : public FormScreen {
public:
    explicit MenuScreen(Context& context) : FormScreen(context, std::nullopt) {
        const auto nextRow = [this] {
            return Rect{margin, 198 + 54 * static_cast<float>(form().size()), 330, 48};
        };
        addLink(std::string(rules::infoOf(context.mode).title), nextRow(), Next::Setup);
        addLink("Scores", nextRow(), Next::Scores);
        addLink("Options", nextRow(), Next::Options);
        addLink("How to play", nextRow(), Next::Help);
        form().add<engine::Button>("Quit", nextRow(), [&context] { context.window.close(); });
        form().setFocus(context.menuFocus);
    }

    ~MenuScreen() override { context().menuFocus = form().focusIndex(); }

    void draw(Canvas& canvas) const override {
        canvas.setView(formView());
        view::drawBackdrop(canvas);
        drawLogo(canvas);
        form().draw(canvas, art().theme());
        drawModeCard(canvas, arrangement().card);
        const std::string action = form().focusIndex() == 0 ? "Play" : form().focused().label();
        drawHints(canvas, art(), {{"↑ ↓", "Choose"}, {"Enter", action}, {"F11", "Full screen"}},
                  {margin, arrangement().size.y - 46, 460, 0}, Align::Left);
    }

private:
    [[nodiscard]] engine::View viewOf(const Arrangement& candidate) const {
        return engine::View::fitting(candidate.size, context().windowSize);
    }

    [[nodiscard]] const Arrangement& arrangement() const {
        return viewOf(wide).scale >= viewOf(tall).scale ? wide : tall;
    }

    [[nodiscard]] engine::View formView() const override { return viewOf(arrangement()); }

    void drawLogo(Canvas& canvas) const {
        using enum rules::Block;
        constexpr std::array<std::array<rules::Block, 3>, 3> logo{
            {{I, J, T}, {S, O, Z}, {L, T, I}}};
        const float side = std::round(22 * canvas.view().scale) / canvas.view().scale;
        for (int y = 0; y < 3; ++y) {
            for (int x = 0; x < 3; ++x) {
                art().drawBlock(canvas, logo[y][x],
                                Rect{margin, 70, side, side}.moved(Vec2(x, y) * side));
            }
        }
        engine::TextStyle style = art().strong(58);
        style.spacing = -0.025F;
        drawText(canvas, "Ninewell", {margin + 83, 103}, style);
    }

    void drawModeCard(Canvas& canvas, const Rect& card) const {
        const rules::ModeInfo& mode = rules::infoOf(context().mode);
        const Rect inside = card.grown(-32);
        view::drawCard(canvas, card);
        drawText(canvas, mode.title, {inside.left, card.top + 42}, art().strong(28));
        drawText(canvas, mode.summary, {inside.left, card.top + 78}, art().plain(15));
        drawText(canvas, "BEST SCORES", {inside.left, card.top + 143}, art().label());
        drawScoreTable(canvas, art(), {inside.left, card.top + 162, inside.width, 230},
                       context().profile.bestScores(mode.mode));
    }
};

} // namespace

ScreenPointer menuScreen(Context& context) {
    return std::make_unique<MenuScreen>(context);
}

} // namespace screens
