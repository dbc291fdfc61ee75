#include "learn/menus.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/launching.hpp"
#include "screens/shell/page_screen.hpp"
#include "screens/shell/routes.hpp"
#include "view/board/excerpt.hpp"
#include "view/layout/cuts.hpp"
#include "view/panels/lettering.hpp"
#include "view/panels/piece_box.hpp"

#include <algorithm>

namespace screens {

namespace {

/// Steps through the pages of a fumen, and starts play or practice from any of them.
class PagesScreen final : public PageScreen {
public:
    using SharedFumen = std::shared_ptr<const notation::Fumen>;

    PagesScreen(Services& services, SharedFumen fumen, const Route& back, int page)
        : PageScreen(services, tr("Shared position"), back), m_fumen(std::move(fumen)),
          m_page(page) {
        services.launcher.leave();
    }

    std::optional<Route> handle(const Event& event) override {
        const auto* const down = event.as<engine::KeyDown>();
        const Key key = down == nullptr ? Key::Unknown : menuKeyOf(*down);
        const int last = static_cast<int>(m_fumen->pages.size()) - 1;
        if (key == Key::Home || key == Key::End) {
            m_page = key == Key::Home ? 0 : last;
        }
        m_page = std::clamp(m_page + engine::directionOf(key), 0, last);
        return PageScreen::handle(event);
    }

private:
    [[nodiscard]] const notation::FumenPage& page() const { return m_fumen->pages.at(m_page); }

    void build() override {
        std::tie(m_boardCard, m_sideCard) = split(body(), 0.5F, body().height - 360);
        Rect rest = view::insideTitledCard(m_sideCard);
        const Rect lower = view::cutBottom(rest, 46, 8);
        addButton({tr("Practise from here"), [this] { return practise(); }},
                  view::cutBottom(rest, 46, 12));
        addButton({tr("Play from here"),
                   [this] { return beginFromPosition(services(), page().position()); }},
                  lower);
        m_words = rest;
    }

    std::optional<Route> practise() try {
        return routes::exercise(learn::courseFrom(learn::exerciseOfPages(*m_fumen, m_page)),
                                routeTo<PagesScreen>("pages", m_fumen, backRoute(), m_page));
    } catch (const std::invalid_argument& refusal) {
        services().tell(refusal.what());
        return std::nullopt;
    }

    void drawBody(Canvas& canvas) const override {
        drawCard(canvas, art(), m_boardCard);
        drawExcerpt(canvas, art(), m_boardCard.grown(-14),
                    {.rules = rules::modernRules,
                     .well = page().well,
                     .piece = page().piece,
                     .dimsStack = page().piece.has_value()},
                    rules::visibleRows + 2, theme().wellRim);
        view::drawTitledCard(canvas, art(), m_sideCard,
                             tr("Page {} of {}", m_page + 1, m_fumen->pages.size()));
        Rect rest = m_words;
        Rect boxes = view::cutTop(rest, 84, 12);
        const rules::Position position = page().position();
        const std::array held{position.hold.value_or(rules::PieceKind::I)};
        view::drawPieceBox(canvas, art(),
                           {tr("HOLD"), view::cutLeft(boxes, 100, 8),
                            std::span(held).first(position.hold ? 1 : 0)});
        view::drawPieceBox(canvas, art(), {tr("QUEUE"), boxes, position.pieces()});
        const std::string remark = learn::remarkOn(*m_fumen, m_page);
        view::drawParagraphWithin(canvas, remark, view::cutBottom(rest, remark.empty() ? 0 : 64),
                                  art().plain(15));
        view::drawParagraphWithin(canvas, page().comment, rest, art().plain(19).in(theme().text));
    }

    [[nodiscard]] view::Hints formHints() const override {
        view::Hints hints = PageScreen::formHints();
        hints.insert(hints.begin(), {leftAndRightCaps(), tr("Page")});
        return hints;
    }

    SharedFumen m_fumen;
    int m_page;
    Rect m_boardCard;
    Rect m_sideCard;
    Rect m_words;
};

} // namespace

Route routes::pages(const notation::Fumen& fumen, const Route& back) {
    return routeTo<PagesScreen>("pages", std::make_shared<const notation::Fumen>(fumen), back, 0);
}

} // namespace screens
