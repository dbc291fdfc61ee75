#include "view/panels/hints.hpp"

#include "view/panels/lettering.hpp"
#include "view/theme/theme.hpp"

#include <algorithm>

namespace view {
namespace {

constexpr float capPadding = 7;
constexpr float betweenCaps = 3;
constexpr float beforeWords = 6;
constexpr float betweenHints = 16;
constexpr float hintRowHeight = 27;

TextStyle keyStyle(const Art& art) {
    return art.strong(12).aligned(Align::Centre);
}
TextStyle wordStyle(const Art& art) {
    return art.plain(13).in(art.theme().text);
}

} // namespace

float keyCapWidth(const Art& art, std::string_view text) {
    return std::max(engine::widthOf(text, keyStyle(art)) + 2 * capPadding, keyCapHeight);
}

void drawKeyCap(Canvas& canvas, const Art& art, std::string_view text, Vec2 left, bool lit) {
    constexpr float radius = 6;
    const Theme& theme = art.theme();
    const Rect cap{left.x, left.y - keyCapHeight / 2, keyCapWidth(art, text), keyCapHeight};
    canvas.fill(cap, lit ? theme.accent : theme.groove, radius);
    canvas.outline(cap, theme.cardEdge, radius, 1);
    engine::drawText(canvas, text, cap.centre(),
                     keyStyle(art).in(lit ? theme.darkText : theme.text));
}

HintBar::HintBar(const Art& art, const Hints& hints, const Page& page, Align align) : m_art(art) {
    const Rect room = align == Align::Left ? page.content(0) : page.area.grown(-12);
    std::vector<std::vector<Button>> rows;
    for (const Hint& hint : hints) {
        const std::vector<Button> buttons = buttonsOf(hint);
        if (buttons.empty()) {
            continue;
        }
        float left = rows.empty() ? 0 : rows.back().back().bounds.right() + betweenHints;
        if (rows.empty() || left + buttons.back().bounds.right() > room.width) {
            rows.emplace_back();
            left = 0;
        }
        for (Button button : buttons) {
            button.bounds.left += left;
            rows.back().push_back(std::move(button));
        }
    }

    m_rows = static_cast<int>(rows.size());
    float top = page.area.bottom() - height() + 1;
    for (std::vector<Button>& row : rows) {
        const float left =
            room.left + (room.width - row.back().bounds.right()) * shareAcross(align);
        for (Button& button : row) {
            button.bounds = button.bounds.moved({left, top});
            m_buttons.push_back(std::move(button));
        }
        top += hintRowHeight;
    }
}

float HintBar::heightOf(int rows) {
    return hintRowHeight * static_cast<float>(rows) + 4;
}

std::optional<engine::Key> HintBar::keyAt(Vec2 point) const {
    for (const Button& button : m_buttons) {
        if (button.bounds.contains(point)) {
            return button.cap.key;
        }
    }
    return std::nullopt;
}

void HintBar::draw(Canvas& canvas, std::optional<Vec2> pointer) const {
    for (const Button& button : m_buttons) {
        const bool isLit = pointer && button.bounds.contains(*pointer);
        drawKeyCap(canvas, m_art, button.cap.text, button.bounds.at(0, 0.5F), isLit);
        engine::drawText(canvas, button.words, button.bounds.at(1, 0.5F),
                         wordStyle(m_art).aligned(Align::Right));
    }
}

std::vector<HintBar::Button> HintBar::buttonsOf(const Hint& hint) const {
    std::vector<Button> buttons;
    for (const KeyCap& cap : hint.caps) {
        if (!cap.text.empty()) {
            const float left = buttons.empty() ? 0 : buttons.back().bounds.right() + betweenCaps;
            buttons.push_back({cap, "", {left, 0, keyCapWidth(m_art, cap.text), hintRowHeight}});
        }
    }
    if (!buttons.empty()) {
        buttons.back().words = hint.action;
        buttons.back().bounds.width += beforeWords + engine::widthOf(hint.action, wordStyle(m_art));
    }
    return buttons;
}

} // namespace view
