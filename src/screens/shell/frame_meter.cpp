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
    const Rect box = boxIn(canvas.visibleArea(), art);
    canvas.fill(box, art.theme().groove, 6);
    Vec2 pen = box.at(0, 0) + Vec2(padding, padding + linePitch / 2);
    for (const std::string& line : wrappedLines(art)) {
        drawText(canvas, line, pen, art.plain(13).in(art.theme().text));
        pen.y += linePitch;
    }
}

Rect FrameMeter::boxIn(const Rect& visible, const Art& art) const {
    const auto lines = static_cast<float>(wrappedLines(art).size());
    const Vec2 size = Vec2(textWidth, linePitch * lines) + 2 * padding;
    const Vec2 corner = visible.at(1, 0) + Vec2(-size.x - padding, padding);
    return Rect::between(corner, corner + size);
}

std::vector<std::string> FrameMeter::wrappedLines(const Art& art) const {
    std::vector<std::string> lines = wrappedTo(textWidth, m_frameFigures, art.plain(13));
    for (const std::string& line : m_displayLines) {
        std::ranges::move(wrappedTo(textWidth, line, art.plain(13)), std::back_inserter(lines));
    }
    return lines;
}

} // namespace screens
