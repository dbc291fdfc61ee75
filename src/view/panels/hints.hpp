#pragma once

#include "engine/core/keys.hpp"
#include "view/layout/page.hpp"
#include "view/theme/art.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace view {

/// A key as it is shown. One without a text is left out.
struct KeyCap {
    std::string text;
    engine::Key key = engine::Key::Unknown;
};

/// A hint none of whose keys is shown is left out.
struct Hint {
    std::vector<KeyCap> caps;
    std::string action;
};

using Hints = std::vector<Hint>;

inline constexpr float keyCapHeight = 22;

float keyCapWidth(const Art& art, std::string_view text);
/// `left` is the middle of the cap's left edge.
void drawKeyCap(Canvas& canvas, const Art& art, std::string_view text, Vec2 left, bool lit = false);

/// The hints along the bottom of a page, in as many rows as they need. Each cap is a button, and
/// the words of a hint belong to its last cap.
class HintBar {
public:
    HintBar(const Art& art, const Hints& hints, const Page& page, Align align = Align::Left);

    /// Returns the height of a bar of this many rows.
    static float heightOf(int rows);
    [[nodiscard]] float height() const { return heightOf(m_rows); }
    /// The point is in the page's units.
    [[nodiscard]] std::optional<engine::Key> keyAt(Vec2 point) const;
    /// The cap under the pointer lights up.
    void draw(Canvas& canvas, std::optional<Vec2> pointer) const;

private:
    struct Button {
        KeyCap cap;
        std::string words;
        Rect bounds;
    };

    /// Returns the buttons of one hint, side by side from the origin.
    [[nodiscard]] std::vector<Button> buttonsOf(const Hint& hint) const;

    const Art& m_art;
    std::vector<Button> m_buttons;
    int m_rows = 0;
};

} // namespace view
