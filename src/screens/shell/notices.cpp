#include "screens/shell/notices.hpp"

#include "view/panels/lettering.hpp"

#include <algorithm>

namespace screens {
namespace {

using namespace view;

constexpr std::size_t mostAtOnce = 3;

Millis readingTimeOf(const std::string& text) {
    return 2500 + 70 * static_cast<Millis>(std::min<std::size_t>(text.size(), 200));
}

} // namespace

Millis Notices::update(Millis now) {
    std::erase_if(m_queue, [now](const Notice& notice) {
        return notice.goesAt && !engine::isBefore(now, *notice.goesAt);
    });
    Millis delay = engine::forever;
    for (std::size_t index = 0; index < std::min(m_queue.size(), mostAtOnce); ++index) {
        Notice& notice = m_queue[index];
        if (!notice.goesAt) {
            notice.goesAt = now + readingTimeOf(notice.text);
        }
        delay = std::min(delay, engine::elapsed(now, *notice.goesAt));
    }
    return delay;
}

void Notices::draw(Canvas& canvas, const Art& art) const {
    constexpr float width = 216;
    constexpr float margin = 12;
    constexpr float padding = 12;
    constexpr float roomForHints = 64;
    const TextStyle style = art.plain(13).in(art.theme().text);
    Vec2 corner = canvas.visibleArea().at(1, 1) - Vec2(margin, roomForHints);
    for (const Notice& notice : m_queue) {
        if (!notice.goesAt) {
            break;
        }
        const Vec2 textSize(width - 2 * padding,
                            paragraphHeight(notice.text, width - 2 * padding, style));
        const Rect box = Rect::between(corner - textSize - 2 * padding, corner);
        canvas.fill(box, art.theme().groove, 8);
        canvas.outline(box, art.theme().accent.faded(0.6F), 8, 1);
        drawParagraph(canvas, notice.text, box.grown(-padding), style);
        corner.y = box.top - margin / 2;
    }
}

} // namespace screens
