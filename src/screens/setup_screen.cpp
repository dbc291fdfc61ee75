#include "engine/sys/text.hpp"
#include "screens/page_screen.hpp"
#include "screens/screens.hpp"

#include <fmt/core.h>

namespace screens {
namespace {

class SetupScreen final : public PageScreen {
public:
    explicit SetupScreen(Context& context)
        : PageScreen(context, std::string(rules::infoOf(context.mode).title), Next::Menu) {
        addLink("Play", row(1), Next::NewGame);
        addSetting(Setting::ClassicStartLevel, row(2));
        addSetting(Setting::Preview, row(3));
        addSetting(Setting::Ghost, row(4));
        addLink("Back", lastRow(), Next::Menu);
    }

private:
    void drawBody(Canvas& canvas) const override {
        const rules::ModeInfo& mode = rules::infoOf(context().mode);
        drawText(canvas, mode.summary, body.at(0, 0), art().plain(17));
        drawText(canvas, settingDescription(), row(5).at(0.045F, 0.4F), art().plain(15));

        const int levels = mode.rules.levelCount();
        const float pitch = (body.width + gap) / static_cast<float>(levels);
        for (int level = 1; level <= levels; ++level) {
            drawLevel(canvas,
                      {body.left + pitch * static_cast<float>(level - 1), row(6.3F).top,
                       pitch - gap, 118},
                      mode.rules, level);
        }
    }

    void drawLevel(Canvas& canvas, const Rect& card, const rules::Rules& rules, int level) const {
        const int start = context().profile.settings().value(Setting::ClassicStartLevel);
        const rules::Level& info = rules.level(level);
        const Vec2 corner = card.at(0, 0) + Vec2(16, 0);
        canvas.setOpacity(level < start ? 0.35F : 1);
        view::drawCard(canvas, card);
        drawText(canvas, fmt::format("LEVEL {}", level), corner + Vec2(0, 24),
                 art().label().in(level == start ? view::palette::accent : view::palette::quiet));
        drawText(canvas, fmt::format("{:.2g} s a row", info.fallInterval / 1000.0),
                 corner + Vec2(0, 59), art().strong(20));
        if (level >= start) {
            drawText(canvas,
                     level == start ? "At the start"
                                    : "From " + engine::groupedDigits(info.beginsAt),
                     corner + Vec2(0, 92), art().plain(14));
        }
        canvas.setOpacity(1);
    }

    static constexpr float gap = 12;
};

} // namespace

ScreenPointer setupScreen(Context& context) {
    return std::make_unique<SetupScreen>(context);
}

} // namespace screens
