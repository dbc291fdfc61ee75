#include "engine/sys/text.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/page_screen.hpp"
#include "screens/shell/routes.hpp"
#include "screens/shell/slot_row.hpp"
#include "view/layout/cuts.hpp"
#include "view/panels/cards.hpp"
#include "view/panels/hints.hpp"
#include "view/panels/lettering.hpp"

#include <glm/common.hpp>

#include <array>

namespace screens {
namespace {

constexpr std::array<std::u32string_view, 7> letterRows{U"ABCDEFGHIJ", U"KLMNOPQRST", U"UVWXYZ-.'+",
                                                        U"abcdefghij", U"klmnopqrst", U"uvwxyz_!?&",
                                                        U"0123456789"};

/// Name entry for a gamepad or a mouse. As in the text field, the first letter replaces the name on
/// offer.
class SpellingScreen final : public PageScreen {
public:
    explicit SpellingScreen(Services& services) : PageScreen(services, tr("Your name"), saving()) {}

    std::optional<Route> handle(const Event& event) override {
        if (event.isPress(Key::PadX) || event.isPress(Key::Backspace)) {
            const std::u32string name = engine::decoded(services().current.name());
            rename(name.substr(0, name.size() - 1));
        }
        if (event.isPress(Key::PadStart)) {
            return saving();
        }
        return PageScreen::handle(event);
    }

private:
    /// However this screen is left, the name is stored.
    static Route saving() {
        const Route results = routes::gameOver();
        return {results.name, [results](Services& services) {
                    services.current.confirmName();
                    return results.make(services);
                }};
    }

    void build() override {
        const Rect room = body();
        m_card = Rect::around(room.centre(), glm::min(room.size(), Vec2(900, 620)));
        Rect rest = m_card.grown(-view::cardPadding);
        m_name = view::cutTop(rest, 68, 10);
        const std::vector<Rect> buttons = view::gridIn(view::cutBottom(rest, 46, 12), 2, 2);
        for (const Rect& row : view::gridIn(rest, letterRows.size(), 1, 4)) {
            const std::u32string_view letters = letterRows.at(form().size());
            form().add<SlotRow>(
                "", row, theme(), m_column,
                SlotRow::Behaviour{[letters] { return slotsOf(letters); },
                                   [this, letters] { type(letters.at(m_column)); }});
        }
        const auto typeSpace = [this] {
            type(U' ');
            return std::nullopt;
        };
        addButton({tr("Space"), typeSpace}, buttons[0]);
        addButton({tr("Save"), saving}, buttons[1]);
    }

    static std::vector<SlotRow::Slot> slotsOf(std::u32string_view letters) {
        std::vector<SlotRow::Slot> slots;
        for (const char32_t letter : letters) {
            slots.push_back({engine::encoded({&letter, 1})});
        }
        return slots;
    }

    void type(char32_t letter) {
        const std::u32string name = m_edited ? engine::decoded(services().current.name()) : U"";
        if (name.size() < profile::maxNameLength) {
            rename(name + letter);
        } else {
            services().tell(tr("A name has up to {} characters.", profile::maxNameLength));
        }
    }

    void rename(const std::u32string& name) {
        services().current.setName(engine::encoded(name));
        m_edited = true;
    }

    void drawBody(Canvas& canvas) const override {
        drawCard(canvas, art(), m_card);
        view::drawLine(canvas, services().current.name() + (m_edited ? "_" : ""), m_name,
                       art()
                           .strong(38)
                           .in(m_edited ? theme().text : theme().quietText)
                           .aligned(Align::Centre));
    }

    [[nodiscard]] view::Hints formHints() const override {
        const bool onPad = services().input.device == profile::Device::Pad;
        return {{arrowCaps(), tr("Choose")},
                {{confirmCap(services())}, tr("Confirm")},
                {{capOf(services(), onPad ? Key::PadX : Key::Backspace)}, tr("Erase")},
                {{onPad ? capOf(services(), Key::PadStart) : backCap(services())}, tr("Save")}};
    }

    Rect m_card;
    Rect m_name;
    int m_column = 0;
    bool m_edited = false;
};

} // namespace

Route routes::spelling() {
    return routeTo<SpellingScreen>("spelling");
}

} // namespace screens
