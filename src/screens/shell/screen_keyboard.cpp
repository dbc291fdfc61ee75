#include "screens/shell/screen_keyboard.hpp"

#include "engine/sys/text.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/menu_sounds.hpp"
#include "screens/shell/slot_row.hpp"
#include "screens/shell/tile.hpp"
#include "view/layout/cuts.hpp"
#include "view/panels/cards.hpp"
#include "view/panels/lettering.hpp"

#include <glm/common.hpp>

namespace screens {
namespace {

constexpr std::size_t rowsOfLetters = 4;

/// The pages have all of ASCII, and the letters of the game's three languages.
constexpr auto letterPages = std::to_array<std::array<std::u32string_view, rowsOfLetters>>(
    {{U"ABCDEFGHIJ", U"KLMNOPQRST", U"UVWXYZ.,:/", U"0123456789"},
     {U"abcdefghij", U"klmnopqrst", U"uvwxyz.,:/", U"0123456789"},
     {U"*[]^!;#-_'", U"?+&@()\"%=$", U"<>{}|~`\\¿¡", U"0123456789"},
     {U"áàâãéêíóôõ", U"úüçñèìòùäö", U"ÁÀÂÃÉÊÍÓÔÕ", U"ÚÜÇÑÈÌÒÙÄÖ"}});

} // namespace

ScreenKeyboard::ScreenKeyboard(Services& services) : m_services(services) {
    build();
}

std::vector<Event> ScreenKeyboard::translate(const Event& event) {
    const auto* const down = event.as<engine::KeyDown>();
    const bool isMouse = event.as<engine::MouseDown>() != nullptr ||
                         event.as<engine::MouseUp>() != nullptr ||
                         event.as<engine::MouseMoved>() != nullptr;
    const Event menuEvent = menuEventOf(event);
    if (event.as<engine::Resized>() != nullptr) {
        build();
    }
    if (menuEvent.isPress(Key::Escape)) {
        m_isClosed = true;
    } else if (event.isPress(Key::PadX)) {
        tap(Key::Backspace);
    } else if (event.isPress(Key::PadY)) {
        type(" ");
    } else if (down != nullptr && pageTurnOf(down->key) != 0) {
        turnPage(pageTurnOf(down->key));
    } else if (event.isPress(Key::PadStart)) {
        finish();
    } else if (isMouse || (down != nullptr && engine::isOnPad(down->key))) {
        playFeedback(m_services.sounds, m_form.handle(menuEvent, m_services.input.page().view));
    } else {
        // A real keyboard types as usual, and takes over from this one.
        m_isClosed = down != nullptr;
        m_events.push_back(event);
    }
    return std::exchange(m_events, {});
}

void ScreenKeyboard::draw(Canvas& canvas, const std::string& text) const {
    const view::Art& art = m_services.art;
    canvas.fill(canvas.visibleArea(), art.theme().well.faded(0.62F));
    drawCard(canvas, art, m_card, /*focused=*/true);
    view::drawLine(canvas, text + "_", m_text, art.strong(32).aligned(Align::Centre));
    m_form.draw(canvas, art.widgetTheme());
}

view::Hints ScreenKeyboard::hints() const {
    if (!m_services.input.isOnPad()) {
        return {{{backCap(m_services)}, tr("Back")}};
    }
    const auto cap = [this](Key key) { return capOf(m_services, key); };
    return {{{cap(Key::PadA)}, tr("Choose")},   {{cap(Key::PadX)}, tr("Erase")},
            {{cap(Key::PadY)}, tr("Space")},    {{cap(Key::PadLB), cap(Key::PadRB)}, tr("Page")},
            {{cap(Key::PadStart)}, tr("Done")}, {{cap(Key::PadB)}, tr("Back")}};
}

void ScreenKeyboard::build() {
    const Rect room = m_services.input.page().content(0);
    m_card = Rect::around(room.centre(), glm::min(room.size(), Vec2(760, 440)));
    Rect rest = m_card.grown(-view::cardPadding);
    m_text = view::cutTop(rest, 60, 10);
    const std::vector<Rect> buttons = view::gridIn(view::cutBottom(rest, 46, 12), 4, 4, 8);
    m_form = engine::Form(engine::Form::Navigation::ByPlace);
    for (const Rect& bounds : view::gridIn(rest, rowsOfLetters, 1, 4)) {
        const auto slots = [this, row = m_form.size()] {
            std::vector<SlotRow::Slot> letters;
            for (const char32_t letter : letterPages.at(m_page).at(row)) {
                letters.push_back({engine::encoded({&letter, 1})});
            }
            return letters;
        };
        m_form.add<SlotRow>(
            "", bounds, m_services.art.theme(), m_column,
            SlotRow::Behaviour{slots, [this, slots] { type(slots().at(m_column).text); }});
    }
    const auto addButton = [&](const std::string& label, std::function<void()> action) {
        m_form.add<Tile>(label, buttons.at(m_form.size() - rowsOfLetters),
                         buttonPainter(m_services, label), std::move(action));
    };
    addButton(tr("More"), [this] { turnPage(1); });
    addButton(tr("Space"), [this] { type(" "); });
    addButton(tr("Erase"), [this] { tap(Key::Backspace); });
    addButton(tr("Done"), [this] { finish(); });
}

void ScreenKeyboard::type(std::string text) {
    m_events.push_back({m_services.input.now, engine::TextTyped{std::move(text)}});
}

void ScreenKeyboard::tap(Key key) {
    m_events.push_back({m_services.input.now, engine::KeyDown{key}});
    m_events.push_back({m_services.input.now, engine::KeyUp{key}});
}

void ScreenKeyboard::turnPage(int step) {
    constexpr int count = letterPages.size();
    m_page = (m_page + step + count) % count;
}

void ScreenKeyboard::finish() {
    tap(Key::Enter);
    m_isClosed = true;
}

} // namespace screens
