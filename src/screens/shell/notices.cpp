#include "screens/shell/notices.hpp"

#include "view/panels/lettering.hpp"

#include <algorithm>

namespace screens {
namespace {

using namespace view;

constexpr std::size_t mostAtOnce = 3;
constexpr float noticePadding = 12;

TextStyle noticeStyleOf(const Art& art) {
    return art.plain(13).in(art.theme().text);
}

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
    auto notice = m_queue.begin();
    for (const Rect& box : boxesIn(canvas.visibleArea(), art)) {
        canvas.fill(box, art.theme().groove, 8);
        canvas.outline(box, art.theme().accent.faded(0.6F), 8, 1);
        drawParagraph(canvas, notice->text, box.grown(-noticePadding), noticeStyleOf(art));
        ++notice;
    }
}

bool Notices::dismissAt(Vec2 point, const Rect& visible, const Art& art) {
    const std::vector<Rect> boxes = boxesIn(visible, art);
    const auto box =
        std::ranges::find_if(boxes, [point](const Rect& each) { return each.contains(point); });
    if (box == boxes.end()) {
        return false;
    }
    m_queue.erase(m_queue.begin() + (box - boxes.begin()));
    return true;
}

std::vector<Rect> Notices::boxesIn(const Rect& visible, const Art& art) const {
    constexpr float textWidth = 216 - 2 * noticePadding;
    constexpr float margin = 12;
    constexpr float roomForHints = 64;
    std::vector<Rect> boxes;
    Vec2 corner = visible.at(1, 1) - Vec2(margin, roomForHints);
    for (const Notice& notice : m_queue) {
        if (!notice.goesAt) {
            break;
        }
        const Vec2 textSize(textWidth, paragraphHeight(notice.text, textWidth, noticeStyleOf(art)));
        boxes.push_back(Rect::between(corner - textSize - 2 * noticePadding, corner));
        corner.y = boxes.back().top - margin / 2;
    }
    return boxes;
}

} // namespace screens
