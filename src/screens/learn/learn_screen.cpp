#include "engine/core/overloaded.hpp"
#include "learn/menus.hpp"
#include "screens/analysis/prompts.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/launching.hpp"
#include "screens/shell/page_screen.hpp"
#include "screens/shell/routes.hpp"
#include "view/layout/cuts.hpp"
#include "view/panels/lettering.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace screens {

namespace {

/// Shows any menu of Learn as cards, a page at a time.
class LearnScreen final : public PageScreen {
public:
    /// All of the menus are one kind of screen, so the way back to one carries its cursor.
    static Route route(const learn::MenuMaker& maker, const Route& back,
                       std::optional<std::size_t> chosen = std::nullopt) {
        return {"learn", [=](Services& services) {
                    services.launcher.leave();
                    return std::make_unique<LearnScreen>(services, maker, back, chosen);
                }};
    }

    LearnScreen(Services& services, learn::MenuMaker maker, const Route& back,
                std::optional<std::size_t> chosen)
        : PageScreen(services, "", back), m_maker(std::move(maker)) {
        services.learner.refresh();
        makeMenu();
        // The entry that was chosen may have gone since.
        const std::size_t last = std::max<std::size_t>(m_menu.entries.size(), 1) - 1;
        m_first = std::min(chosen.value_or(m_menu.suggested), last);
    }

    void begin(const std::optional<Cursor>& /*cursor*/) override {
        const std::size_t chosen = m_first;
        m_first = chosen / cardsOnPage() * cardsOnPage();
        PageScreen::begin(Cursor{.index = chosen - m_first});
    }

    std::optional<Route> handle(const Event& event) override {
        if (asksToPaste(event)) {
            services().window.requestPaste();
        }
        if (const auto* const pasted = event.as<engine::TextPasted>()) {
            return hasOverlay() ? PageScreen::handle(event) : open(pasted->text);
        }
        return PageScreen::handle(event);
    }

    std::optional<Route> update(Millis now) override {
        constexpr Millis betweenRenewals = 500;
        if (m_menu.isEmpty()) {
            return backRoute();
        }
        if (m_isWorking) {
            m_isWorking = services().learner.work();
            if (!m_isWorking || engine::elapsed(m_renewedAt, now) > betweenRenewals) {
                const bool wasEmpty = m_menu.entries.empty();
                makeMenu();
                rebuild();
                if (wasEmpty && m_menu.suggested < form().size()) {
                    form().setFocus(m_menu.suggested);
                }
            }
            if (!m_isWorking) {
                services().log("learn ready");
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] Millis idleTime() const override { return m_isWorking ? 1 : engine::forever; }

private:
    static constexpr std::size_t mostCards = 9;

    /// On a page of a long menu, the last card leads to the next page.
    [[nodiscard]] std::size_t cardsOnPage() const {
        return m_menu.entries.size() > mostCards ? mostCards - 1 : mostCards;
    }

    void makeMenu() {
        m_menu = m_maker(services().learner);
        setTitle(m_menu.title);
        m_renewedAt = services().input.now;
    }

    void build() override {
        Rect rest = body();
        const float textHeight =
            view::paragraphHeight(m_menu.text, rest.width - 2 * view::cardPadding, textStyle());
        m_text = m_menu.text.empty() ? Rect{} : view::cutTop(rest, textHeight + 24, 12);
        const std::size_t columns = isTall() ? 2 : 3;
        const std::size_t count = std::min(
            m_menu.entries.size() - std::min(m_first, m_menu.entries.size()), cardsOnPage());
        const bool hasPages = cardsOnPage() < mostCards;
        std::vector<Rect> cards =
            view::gridIn(rest, hasPages ? mostCards : std::max<std::size_t>(count, 6), columns);
        if (m_menu.entries.size() == 1) {
            cards = {Rect::around(rest.centre(), glm::min(rest.size(), Vec2(520, 400)))};
        }
        for (std::size_t index = m_first; index < m_first + count; ++index) {
            const learn::MenuEntry& entry = m_menu.entries[index];
            addPoster(
                {entry.title, [this, index] { return choose(index); }}, cards[index - m_first],
                [&entry] {
                    return view::Poster{entry.picture, entry.title, entry.summary, entry.standing};
                });
        }
        if (hasPages) {
            addMore(Rect::around(cards.back().centre(), {200, 48}), m_first, cardsOnPage(),
                    m_menu.entries.size());
        }
    }

    std::optional<Route> choose(std::size_t index) {
        const Route here = route(m_maker, backRoute(), index);
        // An act makes the menu anew, so this must not be a reference into it.
        const auto destination = m_menu.entries.at(index).destination;
        std::optional<Route> next;
        std::visit(
            engine::Overloaded{
                [&](const learn::MenuMaker& menu) { next = route(menu, here); },
                [&](const learn::SeriesMaker& series) { next = routes::exercise(series, here); },
                [&](const learn::BoardMaker& board) { next = routes::analysis(board, here); },
                [&](const rules::GameSpec& race) { next = beginSetGame(services(), race); },
                [&](const learn::Act& act) {
                    act.perform(services().learner);
                    makeMenu();
                    rebuildSoon();
                },
                [&](const learn::CopyText& copy) {
                    services().window.copyText(copy.text);
                    services().tell(tr("Copied: {}", copy.text));
                },
                [&](learn::PasteFumen) { services().window.requestPaste(); }},
            destination);
        return next;
    }

    std::optional<Route> open(std::string_view code) try {
        const notation::Fumen fumen = notation::fumenIn(code);
        if (!m_menu.pasting.isOpener) {
            return routes::analysis(learn::boardOfFumen(fumen),
                                    route(m_maker, backRoute(), m_first + form().focusIndex()));
        }
        openOverlay(openerNaming(services(), fumen, [this] {
            closeOverlay();
            m_isWorking = true;
            makeMenu();
            rebuildSoon();
        }));
        return std::nullopt;
    } catch (const std::invalid_argument& error) {
        services().tell(tr("Nothing was pasted: {}", error.what()));
        return std::nullopt;
    }

    [[nodiscard]] engine::TextStyle textStyle() const { return art().plain(18).in(theme().text); }

    void drawBody(Canvas& canvas) const override {
        if (!m_menu.text.empty()) {
            drawCard(canvas, art(), m_text);
            view::drawParagraph(canvas, m_menu.text, view::inset(m_text, view::cardPadding, 12),
                                textStyle());
        }
    }

    learn::MenuMaker m_maker;
    learn::Menu m_menu;

    /// This is the index of the first entry on the page.
    std::size_t m_first = 0;

    Rect m_text;
    bool m_isWorking = true;
    Millis m_renewedAt = services().input.now;
};

} // namespace

Route routes::learning() {
    return LearnScreen::route(learn::learnMenu, routes::menu());
}

Route routes::learnMenu(const learn::MenuMaker& menu, const Route& back) {
    return LearnScreen::route(menu, back);
}

} // namespace screens
