#include "screens/records/score_table.hpp"
#include "screens/shell/form_screen.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/launching.hpp"
#include "screens/shell/routes.hpp"
#include "session/figures.hpp"
#include "view/effects/backdrop.hpp"

#include <fmt/format.h>

namespace screens {
namespace {

constexpr float menuLeft = 72;

struct Arrangement {
    Vec2 size;
    Rect card;
};
/// The card stands beside the list or, if that leaves everything larger, below it.
constexpr Arrangement wide{{960, 720}, {488, 198, 400, 420}};
constexpr Arrangement tall{{544, 1150}, {menuLeft, 642, 400, 420}};

class MenuScreen final : public FormScreen {
public:
    explicit MenuScreen(Services& services) : FormScreen(services, std::nullopt) {
        if (const std::vector saved = services.current.saved(); !saved.empty()) {
            m_saved = saved.front();
            add(continueId,
                {tr("Continue"), [this, &services] { return carryOn(services, *m_saved); }});
        }
        add(classicId, {tr("Classic"), [&services] {
                            services.memory.mode = rules::modes::classic;
                            return routes::setup();
                        }});
        add(modernId, {tr("Modern"), routes::modes});
        add("versus", {tr("Versus"), routes::versus});
        add("scores", {tr("Scores"), routes::scores});
        add("history", {tr("History"), routes::history});
        add("options", {tr("Options"), [] { return routes::options(routes::menu()); }});
        add("help", {tr("How to play"), routes::help});
        add("quit", {tr("Quit"), [&services] {
                         services.window.close();
                         return std::nullopt;
                     }});
        form().focusOn(services.memory.menuFocus);
    }

    ~MenuScreen() override {
        // After a game the first entry is the one wanted, whichever that then is.
        const bool ledToGame = form().isFocusOn(continueId) || form().isFocusOn(classicId);
        services().memory.menuFocus = ledToGame ? "" : form().focused().id();
    }

    std::optional<Route> handle(const Event& event) override {
        if (event.isPressMeaning(Key::D)) {
            return routes::demo();
        }
        return FormScreen::handle(event);
    }

    void draw(Canvas& canvas) const override {
        canvas.setView(formView());
        drawBackdrop(canvas, art(), {.drift = services().memory.backdropDrift});
        drawLogo(canvas);
        form().draw(canvas, art().widgetTheme());
        drawModeCard(canvas, arrangement().card, isFocusOnModern());
        if (m_saved) {
            drawText(canvas, session::titleOf(m_saved->header.spec.mode, m_saved->header.kind),
                     {menuLeft + 312, 222}, art().plain(15).aligned(Align::Right));
        }
        const std::string action =
            form().isFocusOn(classicId) ? tr("Play") : form().focused().label();
        drawHints(canvas, art(),
                  {{"↑ ↓", tr("Choose")},
                   {confirmCap(services()), action},
                   {shortcutCapOf(Key::D), tr("Demo")},
                   {"F11", tr("Full screen")}},
                  {menuLeft, arrangement().size.y - 46, 470, 0}, Align::Left);
    }

private:
    static constexpr std::string_view continueId = "continue";
    static constexpr std::string_view classicId = "classic";
    static constexpr std::string_view modernId = "modern";

    void add(std::string_view id, Action action) {
        const float pitch = m_saved ? 48 : 53;
        const float top = 198 + pitch * static_cast<float>(form().size());
        addAction(std::move(action), {menuLeft, top, 330, 48}).setId(id);
    }

    [[nodiscard]] bool isFocusOnModern() const {
        if (form().isFocusOn(continueId)) {
            return m_saved->header.spec.mode != rules::modes::classic;
        }
        return form().isFocusOn(modernId);
    }

    [[nodiscard]] engine::View viewOf(const Arrangement& candidate) const {
        return engine::View::fitting(candidate.size, services().input.windowSize);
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
                                Rect{menuLeft, 70, side, side}.moved(Vec2(x, y) * side));
            }
        }
        engine::TextStyle style = art().strong(58);
        style.spacing = -0.025F;
        drawText(canvas, "Ninewell", {menuLeft + 83, 103}, style);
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
            drawScoreTable(canvas, art(), table, services().profile, {});
        }
    }

    void drawModernBests(Canvas& canvas, Rect row) const {
        row.height /= profile::tableSize;
        for (const profile::Ranking& ranking : profile::rankingsOf({})) {
            if (ranking == profile::Ranking{}) {
                continue;
            }
            const std::vector<profile::Score> best = services().profile.bestScores(ranking);
            drawText(canvas, titleOf(ranking), row.at(0, 0.5F), art().plain(19).in(theme().text));
            drawText(canvas, best.empty() ? "–" : resultOf(best.front()), row.at(1, 0.5F),
                     (best.empty() ? art().plain(17) : art().strong(19)).aligned(Align::Right));
            row.top += row.height;
        }
    }

    std::optional<profile::SavedGame> m_saved;
};

} // namespace

Route routes::menu() {
    return {"menu", [](Services& services) {
                services.launcher.leave();
                return std::make_unique<MenuScreen>(services);
            }};
}

} // namespace screens
