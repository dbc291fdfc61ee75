#include "screens/frame_meter.hpp"

#include "engine/sys/language.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

namespace screens {

using namespace view;

Millis FrameMeter::update(const engine::FrameTiming& lastFrame, Millis now) {
    constexpr Millis period = 500;
    if (std::exchange(m_lastCounted, lastFrame.start) != lastFrame.start) {
        m_lengths.push_back(lastFrame.length.count());
    }
    const Millis span = engine::elapsed(m_periodStart, now);
    if (span < period) {
        return period - span;
    }
    if (const auto count = static_cast<float>(m_lengths.size()); count > 0) {
        m_figures =
            tr("{:.0f} fps   {} ms   worst {} ms", count * 1000 / static_cast<float>(span),
               engine::decimalText(std::reduce(m_lengths.begin(), m_lengths.end()) / count, 1),
               engine::decimalText(std::ranges::max(m_lengths), 1));
    }
    m_lengths.clear();
    m_periodStart = now;
    return period;
}

void FrameMeter::draw(Canvas& canvas, const Art& art) const {
    const TextStyle style = art.plain(13).in(palette::text).aligned(Align::Centre);
    const Vec2 size(widthOf(m_figures, style) + 20, 24);
    const Rect box = Rect::around(canvas.visibleArea().at(1, 0) + Vec2(-size.x / 2 - 8, 20), size);
    canvas.fill(box, palette::keyCap, 6);
    drawText(canvas, m_figures, box.centre(), style);
}

} // namespace screens
