#include "engine/sys/text.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/page_screen.hpp"
#include "screens/shell/routes.hpp"
#include "screens/shell/slot_row.hpp"

namespace screens {
namespace {

constexpr std::array<std::u32string_view, 7> letterRows{U"ABCDEFGHIJ", U"KLMNOPQRST", U"UVWXYZ-.' ",
                                                        U"abcdefghij", U"klmnopqrst", U"uvwxyz_!?&",
                                                        U"0123456789"};

/// Name entry for a gamepad. As in the text field, the first letter replaces the name on offer.
class SpellingScreen final : public PageScreen {
public:
    explicit SpellingScreen(Services& services)
        : PageScreen(services, tr("Your name"), routes::gameOver()) {
        for (const std::u32string_view letters : letterRows) {
            form().add<SlotRow>(
                "", row(2 + static_cast<float>(form().size())), art().theme(), m_column,
                SlotRow::Behaviour{[letters] { return slotsOf(letters); },
                                   [this, letters] { type(letters.at(m_column)); }});
        }
        addLink(tr("Save"), lastRow(), routes::results());
    }

    std::optional<Route> handle(const Event& event) override {
        if (event.isPress(Key::PadX) || event.isPress(Key::Backspace)) {
            const std::u32string name = engine::decoded(services().current.name());
            rename(name.substr(0, name.size() - 1));
        }
        if (event.isPress(Key::PadStart)) {
            return routes::results();
        }
        return PageScreen::handle(event);
    }

private:
    static std::vector<SlotRow::Slot> slotsOf(std::u32string_view letters) {
        std::vector<SlotRow::Slot> slots;
        for (const char32_t letter : letters) {
            slots.push_back({letter == U' ' ? tr("Space") : engine::encoded({&letter, 1})});
        }
        return slots;
    }

    void type(char32_t letter) {
        const std::u32string name = m_edited ? engine::decoded(services().current.name()) : U"";
        rename((name + letter).substr(0, profile::maxNameLength));
    }

    void rename(const std::u32string& name) {
        services().current.setName(engine::encoded(name));
        m_edited = true;
    }

    void drawBody(Canvas& canvas) const override {
        const Rect box{body.left, body.top, body.width, 68};
        view::drawCard(canvas, art(), box);
        drawText(canvas, services().current.name() + (m_edited ? "_" : ""), box.at(0.04F, 0.5F),
                 art().strong(30).in(m_edited ? theme().text : theme().quiet));
    }

    [[nodiscard]] view::Hints hints() const override {
        const bool onPad = services().input.device == profile::Device::Pad;
        return {{"↑ ↓ ← →", tr("Choose")},
                {confirmCap(services()), tr("Confirm")},
                {onPad ? "X" : "Backspace", tr("Erase")},
                {onPad ? "Start" : "", tr("Save")},
                {backCap(services()), tr("Back")}};
    }

    int m_column = 0;
    bool m_edited = false;
};

} // namespace

Route routes::spelling() {
    return routeTo<SpellingScreen>("spelling");
}

} // namespace screens
