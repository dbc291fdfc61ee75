#include "screens/shell/frame_meter.hpp"

#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"

#include <algorithm>
#include <iterator>
#include <numeric>

namespace screens {

using namespace view;
using engine::decimalText;

namespace {

std::vector<std::string> linesOf(const engine::DisplayFigures& display) {
    const std::string delay =
        display.keyToPresent ? decimalText(display.keyToPresent->count(), 1) : "–";
    return {tr("Key to present: {} ms", delay),
            display.refreshRate ? tr("Display: {} Hz", decimalText(*display.refreshRate, 2))
                                : tr("Display: rate unknown"),
            engine::printable(display.renderer, 100)};
}

} // namespace

Millis FrameMeter::update(const engine::Window& window, Millis now) {
    constexpr Millis period = 500;
    if (const engine::FrameTiming frame = window.lastFrame(); frame.start != m_lastCounted) {
        m_lastCounted = frame.start;
        m_lengths.push_back(frame.length.count());
    }
    const Millis span = engine::elapsed(m_periodStart, now);
    if (span >= period || m_displayLines.empty()) {
        m_displayLines = linesOf(window.displayFigures());
    }
    if (span < period) {
        return period - span;
    }
    if (const auto count = static_cast<float>(m_lengths.size()); count > 0) {
        m_frameFigures =
            tr("{:.0f} fps   {} ms   worst {} ms", count * 1000 / static_cast<float>(span),
               decimalText(std::reduce(m_lengths.begin(), m_lengths.end()) / count, 1),
               decimalText(std::ranges::max(m_lengths), 1));
    }
    m_lengths.clear();
    m_periodStart = now;
    return period;
}

void FrameMeter::draw(Canvas& canvas, const Art& art) const {
    // A wider box would cover the next piece.
    constexpr float textWidth = 152;
    constexpr float linePitch = 18;
    constexpr float padding = 8;
    const TextStyle style = art.plain(13).in(art.theme().text);
    std::vector<std::string> lines = wrappedTo(textWidth, m_frameFigures, style);
    for (const std::string& line : m_displayLines) {
        std::ranges::move(wrappedTo(textWidth, line, style), std::back_inserter(lines));
    }
    const Vec2 size = Vec2(textWidth, linePitch * static_cast<float>(lines.size())) + 2 * padding;
    const Vec2 corner = canvas.visibleArea().at(1, 0) + Vec2(-size.x - padding, padding);
    canvas.fill(Rect::between(corner, corner + size), art.theme().groove, 6);
    Vec2 pen = corner + Vec2(padding, padding + linePitch / 2);
    for (const std::string& line : lines) {
        drawText(canvas, line, pen, style);
        pen.y += linePitch;
    }
}

} // namespace screens
