#include "screens/records/game_report.hpp"

#include "engine/sys/language.hpp"
#include "session/figures.hpp"
#include "view/panels/figures.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace screens {

void drawGameReport(engine::Canvas& canvas, const view::Art& art, const engine::Rect& area,
                    const rules::Timeline& timeline) {
    using namespace view;
    constexpr int mostBars = 40;
    constexpr float gap = 12;
    const Rect left{area.left, area.top, (area.width - gap) / 2, 236};
    const Rect right = left.moved({left.width + gap, 0});
    const Rect below = Rect::between(left.at(0, 1) + Vec2(0, gap), area.at(1, 1));

    const Figures clears = session::clearsByKind(timeline.tally());
    drawFigureList(canvas, art, drawTitledCard(canvas, art, left, tr("TOTALS")),
                   session::totals(timeline));
    drawFigureList(canvas, art, drawTitledCard(canvas, art, right, tr("CLEARS")),
                   clears.empty() ? Figures{{tr("None"), ""}} : clears);

    const std::vector<float> pace = session::paceOf(timeline, mostBars);
    const float peak = std::ranges::max(pace);
    drawBars(canvas, art, drawTitledCard(canvas, art, below, tr("PACE")).grown(-2), pace, peak);
    drawText(canvas,
             tr("Start to end  ·  at most {} pieces a second", engine::decimalText(peak, 2)),
             below.at(1, 0) + Vec2(-20, 22), art.plain(13).aligned(Align::Right));
}

} // namespace screens
