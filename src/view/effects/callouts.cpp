#include "view/effects/callouts.hpp"

#include "engine/math/easing.hpp"
#include "engine/sys/text.hpp"
#include "notation/notation.hpp"
#include "view/layout/cuts.hpp"
#include "view/panels/lettering.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace view {
namespace {

constexpr float springTime = 160;
constexpr float fadeTime = 250;

Millis durationOf(const Callout& callout) {
    const Millis reading = 250 * static_cast<Millis>(callout.details.size());
    return reading + (callout.kind == Callout::Kind::Clear ? 750 : 1700);
}

std::string nameOfLock(const rules::Locked& lock) {
    const int rows = lock.cleared.count;
    if (lock.spin == rules::Spin::None || lock.piece.kind == rules::PieceKind::T) {
        return tr(notation::nameOfClear(lock.spin, rows));
    }
    const std::string spin = tr("{}-spin", notation::letterOf(lock.piece.kind));
    return rows == 0 ? spin
                     : spin + " " +
                           engine::lowerCased(tr(notation::nameOfClear(rules::Spin::None, rows)));
}

float headlineSizeOf(const rules::Locked& lock) {
    const auto rows = static_cast<float>(lock.cleared.count);
    return lock.spin == rules::Spin::Full ? 32 + 8 * rows
                                          : 12 + rows * (5 + rows) + (rows == 0 ? 10.0F : 0.0F);
}

TextStyle headlineStyleOf(const Art& art, const Callout& callout) {
    const Colour clear = callout.isSpin ? art.theme().feat : art.theme().text;
    return art.strong(callout.size)
        .in(callout.kind == Callout::Kind::News ? art.theme().accent : clear);
}

constexpr float detailPitch = 22;

/// Returns the height of the callout with the smallest headline, shadow included.
float leastHeightOf(const Callout& callout) {
    const auto words = static_cast<float>(engine::split(callout.headline, ' ').size());
    return 21 * words + detailPitch * static_cast<float>(callout.details.size()) + 14;
}

/// `growth` is how much of its size the headline has reached.
void drawInColumn(Canvas& canvas, const Art& art, Rect area, const Callout& callout, float growth) {
    // The shadow reaches beyond the words, and must not dim the frame.
    area = inset(area, 9, 7).moved({2, 0});
    TextStyle style = headlineStyleOf(art, callout).aligned(Align::Right);
    for (const std::string_view word : engine::split(callout.headline, ' ')) {
        style = shrunkTo(area.width - 1, word, style);
    }
    const std::vector<std::string> lines = wrappedTo(area.width, callout.headline, style);
    const float roomForHeadline =
        area.height - detailPitch * static_cast<float>(callout.details.size());
    style.size =
        std::min(style.size, std::max(roomForHeadline / static_cast<float>(lines.size()), 20.0F));
    const TextStyle detailStyle = art.strong(17).in(art.theme().gold).aligned(Align::Right);
    const float linePitch = style.size * 1.02F;

    Vec2 size(0, linePitch * static_cast<float>(lines.size()) +
                     detailPitch * static_cast<float>(callout.details.size()));
    for (const std::string& line : lines) {
        size.x = std::max(size.x, widthOf(line, style));
    }
    for (const std::string& detail : callout.details) {
        size.x = std::max(size.x, std::min(widthOf(detail, detailStyle), area.width));
    }
    Rect rest =
        callout.kind == Callout::Kind::Clear ? cutTop(area, size.y) : cutBottom(area, size.y);
    drawShadow(canvas, art, {rest.right() - size.x, rest.top, size.x, size.y});
    style.size *= growth;
    for (const std::string& line : lines) {
        drawLine(canvas, line, cutTop(rest, linePitch), style);
    }
    for (const std::string& detail : callout.details) {
        drawLine(canvas, detail, cutTop(rest, detailPitch), detailStyle);
    }
}

void drawInRow(Canvas& canvas, const Art& art, Rect area, const Callout& callout) {
    TextStyle style = headlineStyleOf(art, callout).aligned(Align::Centre);
    style.size = std::min(style.size, 28.0F);
    drawShadow(canvas, art, inset(area, 14, 7));
    drawLine(canvas, callout.headline, cutTop(area, 32), style);
    drawLine(canvas, engine::joined(callout.details, " · "), area,
             art.strong(15).in(art.theme().gold).aligned(Align::Centre));
}

} // namespace

std::string rewardOf(const rules::Locked& lock, const rules::GameSpec& spec) {
    // Nobody counts points in a League match.
    if (!spec.flags.contested || spec.rules.attackRule != rules::AttackRule::Multiplied) {
        return "+" + engine::groupedDigits(lock.clearPoints);
    }
    return lock.attack > 0 ? tr("Attack {}", lock.attack) : "";
}

std::optional<Callout> calloutOf(const rules::Locked& lock, const rules::GameSpec& spec) {
    const int rows = lock.cleared.count;
    const bool hasBonuses = spec.rules.scoring.hasBonuses;
    const bool isSpin = hasBonuses && lock.spin != rules::Spin::None;
    if (rows < (hasBonuses ? 1 : 2) && !isSpin) {
        return std::nullopt;
    }
    Callout callout{Callout::Kind::Clear, fmt::format("×{}", rows), {}, 76, isSpin};
    if (hasBonuses && lock.combo >= longCombo) {
        callout.headline = engine::upperCased(tr("Combo {}", lock.combo));
        callout.details = {nameOfLock(lock)};
        callout.size = 56;
    } else if (hasBonuses) {
        callout.headline = engine::upperCased(nameOfLock(lock));
        callout.size = headlineSizeOf(lock);
    }
    // The reward of a perfect clear stands in the well.
    for (const std::string& detail :
         {hasBonuses && lock.backToBack ? tr("Back-to-back") : "",
          lock.surge > 0 ? tr("Surge {}", lock.surge) : "",
          hasBonuses && lock.combo > 0 && lock.combo < longCombo ? tr("Combo {}", lock.combo) : "",
          hasBonuses && lock.perfect ? "" : rewardOf(lock, spec)}) {
        if (!detail.empty()) {
            callout.details.push_back(detail);
        }
    }
    return callout;
}

void Callouts::add(Callout callout, Millis now) {
    std::erase_if(m_shown,
                  [&callout](const Shown& shown) { return shown.callout.kind == callout.kind; });
    m_shown.push_back({std::move(callout), now});
}

void Callouts::update(Millis now) {
    m_now = now;
    std::erase_if(m_shown, [now](const Shown& shown) {
        return engine::elapsed(shown.start, now) >= durationOf(shown.callout);
    });
}

void Callouts::draw(Canvas& canvas, const Art& art, const Rect& area) const {
    const bool isRow = area.width > 3 * area.height;
    // Each callout has a part of the column to itself. If they do not all fit, the newest has it.
    float spare = area.height;
    for (const Shown& shown : m_shown) {
        spare -= leastHeightOf(shown.callout);
    }
    const bool showsAll = !isRow && spare >= 0;

    for (const Shown& shown : m_shown) {
        if (!showsAll && &shown != &m_shown.back()) {
            continue;
        }
        const auto age = static_cast<float>(engine::elapsed(shown.start, m_now));
        const auto end = static_cast<float>(durationOf(shown.callout));
        canvas.setOpacity(engine::progress(age, end, end - fadeTime));
        if (isRow) {
            drawInRow(canvas, art, area, shown.callout);
            continue;
        }
        Rect part = area;
        if (showsAll) {
            const float height =
                leastHeightOf(shown.callout) + spare / static_cast<float>(m_shown.size());
            Rect rest = area;
            part = shown.callout.kind == Callout::Kind::Clear ? cutTop(rest, height)
                                                              : cutBottom(rest, height);
        }
        const float spring = engine::easeOut(engine::progress(age, 0, springTime));
        drawInColumn(canvas, art, part, shown.callout,
                     art.look().reducedMotion ? 1 : std::lerp(0.7F, 1.0F, spring));
    }
    canvas.setOpacity(1);
}

} // namespace view
