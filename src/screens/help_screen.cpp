#include "engine/sys/text.hpp"
#include "play/bindings.hpp"
#include "screens/key_names.hpp"
#include "screens/page_screen.hpp"
#include "screens/screens.hpp"

#include <fmt/core.h>

namespace screens {
namespace {

using rules::Action;

constexpr float linePitch = 33;

class HelpScreen final : public PageScreen {
public:
    explicit HelpScreen(Context& context) : PageScreen(context, "How to play", Next::Menu) {
        addLink("Back", lastRow(), Next::Menu);
    }

private:
    void drawBody(Canvas& canvas) const override {
        view::drawParagraph(canvas,
                            "Steer the falling pieces so that they fill whole rows. A full row "
                            "shatters, and the rows above it come down. The game ends when a new "
                            "piece has no room.",
                            body.moved({0, -12}), art().plain(17));
        drawKeys(canvas, {body.left, body.top + 84, 330, 372});
        drawPoints(canvas, {body.left + 346, body.top + 84, 254, 372});
    }

    /// Returns the inside of the card's first line.
    Rect drawTitledCard(Canvas& canvas, const Rect& card, std::string_view title) const {
        view::drawCard(canvas, card);
        drawText(canvas, title, card.at(0, 0) + Vec2(22, 30), art().label());
        return {card.left + 22, card.top + 52, card.width - 44, linePitch};
    }

    void drawKeys(Canvas& canvas, const Rect& card) const {
        const std::vector<std::pair<std::string_view, std::vector<Key>>> lines{
            {"Move left", play::keysOf(Action::Left)},
            {"Move right", play::keysOf(Action::Right)},
            {"Rotate", play::keysOf(Action::Clockwise)},
            {"Fall faster", play::keysOf(Action::SoftDrop)},
            {"Drop at once", play::keysOf(Action::HardDrop)},
            {"Pause", {Key::Escape, Key::P}},
            {"Restart", {Key::R}},
            {"Full screen", {Key::F11}},
            {"Frame rate", {Key::F3}}};
        Rect line = drawTitledCard(canvas, card, "KEYS");
        for (const auto& [meaning, keys] : lines) {
            drawText(canvas, meaning, line.at(0, 0.5F), art().plain(16).in(view::palette::text));
            Vec2 left = line.at(0.6F, 0.5F);
            for (const Key key : keys) {
                const std::string cap = capOf(context().window, key);
                drawKeyCap(canvas, art(), cap, left);
                left.x += keyCapWidth(art(), cap) + 6;
            }
            line.top += linePitch;
        }
    }

    void drawPoints(Canvas& canvas, const Rect& card) const {
        const rules::Rules& rules = rules::infoOf(context().mode).rules;
        Rect line = drawTitledCard(canvas, card, "POINTS");
        const auto addLine = [&](std::string_view what, rules::Points points) {
            drawText(canvas, what, line.at(0, 0.5F), art().plain(16).in(view::palette::text));
            drawText(canvas, engine::groupedDigits(points), line.at(1, 0.5F),
                     art().strong(16).aligned(Align::Right));
            line.top += linePitch;
        };
        addLine("Each piece", rules.pointsPerPiece);
        for (int rows = 1; rows < std::ssize(rules.clearPoints); ++rows) {
            addLine(rows == 1 ? "1 row" : fmt::format("{} rows at once", rows),
                    rules.clearPoints[rows]);
        }
        view::drawParagraph(canvas,
                            fmt::format("Pieces fall faster every {} points, up to level {}.",
                                        engine::groupedDigits(rules.level(2).beginsAt),
                                        rules.levelCount()),
                            line.moved({0, 16}), art().plain(15));
    }
};

} // namespace

ScreenPointer helpScreen(Context& context) {
    return std::make_unique<HelpScreen>(context);
}

} // namespace screens
