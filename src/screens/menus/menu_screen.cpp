#include "screens/records/score_table.hpp"
#include "screens/shell/form_screen.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/launching.hpp"
#include "screens/shell/screens.hpp"
#include "session/figures.hpp"
#include "view/effects/backdrop.hpp"

#include <fmt/format.h>

namespace screens {
namespace {

constexpr float margin = 72;

struct Arrangement {
    Vec2 size;
    Rect card;
};
/// The card stands beside the list or, if that leaves everything larger, below it.
constexpr Arrangement wide{{960, 720}, {488, 198, 400, 420}};
constexpr Arrangement tall{{544, 1150}, {margin, 642, 400, 420}};

class MenuScreen final : public FormScreen {
public:
    explicit MenuScreen(Context& context) : FormScreen(context, std::nullopt) {
        if (const std::vector saved = context.current.saved(); !saved.empty()) {
            m_saved = saved.front();
            add({tr("Continue"), [this] { return carryOn(this->context(), *m_saved); }});
        }
        add({tr("Classic"), [&context] {
                 context.mode = rules::modes::classic;
                 return Next::Setup;
             }});
        for (const auto& link : {std::pair{tr("Modern"), Next::Modes},
                                 {tr("Versus"), Next::Versus},
                                 {tr("Scores"), Next::Scores},
                                 {tr("History"), Next::History},
                                 {tr("Options"), Next::Options},
                                 {tr("How to play"), Next::Help}}) {
            add({link.first, [next = link.second] { return next; }});
        }
        add({tr("Quit"), [&context] {
                 context.window.close();
                 return std::nullopt;
             }});
        context.afterOptions = Next::Menu;
    }

    ~MenuScreen() override {
        // After a game the first entry is the one wanted, whichever that then is.
        const bool ledToGame = focusedLabel() == tr("Continue") || focusedLabel() == tr("Classic");
        context().menuFocus = ledToGame ? "" : focusedLabel();
    }

    std::optional<Next> handle(const Event& event) override {
        return event.isPressMeaning(Key::D) ? Next::Demo : FormScreen::handle(event);
    }

    void draw(Canvas& canvas) const override {
        canvas.setView(formView());
        drawBackdrop(canvas, art());
        drawLogo(canvas);
        form().draw(canvas, art().widgetTheme());
        drawModeCard(canvas, arrangement().card,
                     focusedLabel() == tr("Modern") ||
                         (focusedLabel() == tr("Continue") &&
                          m_saved->header.spec.mode != rules::modes::classic));
        if (m_saved) {
            drawText(canvas, session::titleOf(m_saved->header.spec.mode, m_saved->header.kind),
                     {margin + 312, 222}, art().plain(15).aligned(Align::Right));
        }
        const std::string action = focusedLabel() == tr("Classic") ? tr("Play") : focusedLabel();
        drawHints(canvas, art(),
                  {{"↑ ↓", tr("Choose")},
                   {confirmCap(context()), action},
                   {shortcutCapOf(Key::D), tr("Demo")},
                   {"F11", tr("Full screen")}},
                  {margin, arrangement().size.y - 46, 470, 0}, Align::Left);
    }

private:
    void add(Action action) {
        const bool hadFocus = action.label == context().menuFocus;
        addAction(
            std::move(action),
            {margin, 198 + (m_saved ? 48.0F : 53.0F) * static_cast<float>(form().size()), 330, 48});
        if (hadFocus) {
            form().setFocus(form().size() - 1);
        }
    }

    [[nodiscard]] const std::string& focusedLabel() const { return form().focused().label(); }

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

    void drawModeCard(Canvas& canvas, const Rect& card, bool modern) const {
        const rules::Mode& classic = *rules::modes::classic;
        const Rect inside = card.grown(-32);
        const Rect table{inside.left, card.top + 162, inside.width, 230};
        view::drawCard(canvas, art(), card);
        drawText(canvas, modern ? tr("Modern") : tr(classic.title), {inside.left, card.top + 42},
                 art().strong(28));
        drawText(canvas,
                 modern ? tr("Hold, spins and combos, in five modes.") : tr(classic.summary),
                 {inside.left, card.top + 78}, art().plain(15));
        drawText(canvas, tr("BEST SCORES"), {inside.left, card.top + 143}, art().label());
        if (modern) {
            drawModernBests(canvas, table);
        } else {
            drawScoreTable(canvas, art(), table, context().profile, {});
        }
    }

    void drawModernBests(Canvas& canvas, Rect row) const {
        row.height /= profile::tableSize;
        for (const profile::Ranking& ranking : profile::rankingsOf({})) {
            if (ranking == profile::Ranking{}) {
                continue;
            }
            const std::vector<profile::Score> best = context().profile.bestScores(ranking);
            drawText(canvas, titleOf(ranking), row.at(0, 0.5F), art().plain(19).in(theme().text));
            drawText(canvas, best.empty() ? "–" : resultOf(best.front()), row.at(1, 0.5F),
                     (best.empty() ? art().plain(17) : art().strong(19)).aligned(Align::Right));
            row.top += row.height;
        }
    }

    std::optional<profile::SavedGame> m_saved;
};

} // namespace

ScreenPointer menuScreen(Context& context) {
    return std::make_unique<MenuScreen>(context);
}

} // namespace screens
