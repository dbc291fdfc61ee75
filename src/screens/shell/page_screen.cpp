#include "screens/shell/page_screen.hpp"

#include "engine/sys/text.hpp"
#include "engine/ui/button.hpp"
#include "engine/ui/choice.hpp"
#include "engine/ui/segments.hpp"
#include "engine/ui/slider.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/slot_row.hpp"
#include "view/effects/backdrop.hpp"

#include <algorithm>

namespace screens {
namespace {

constexpr float pageHeight = 720;
constexpr float rowPitch = 48;
constexpr std::string_view backId = "back";
/// A number with no more values than this shows them all.
constexpr int mostSegments = 5;

std::vector<std::string> titlesOf(std::span<const std::string_view> words) {
    std::vector<std::string> titles;
    for (const std::string_view word : words) {
        titles.push_back(engine::capitalised(tr(word)));
    }
    return titles;
}

} // namespace

void PageScreen::draw(Canvas& canvas) const {
    canvas.setView(formView());
    drawBackdrop(canvas, art(), {.drift = services().memory.backdropDrift});
    drawText(canvas, m_title, {body.left, 80}, art().strong(42));
    drawBehindForm(canvas);
    form().draw(canvas, art().widgetTheme());
    drawBody(canvas);
    drawHints(canvas, art(), hints(), {body.left, 674, m_width - 2 * body.left, 0}, Align::Left);
}

Rect PageScreen::row(float index) {
    return {body.left, body.top + rowPitch * index, body.width, rowHeight};
}

Rect PageScreen::lastRow() {
    return {body.left, body.bottom() - rowHeight, body.width, rowHeight};
}

void PageScreen::addSetting(Setting setting, Rect bounds) {
    const profile::SettingInfo& info = profile::infoOf(setting);
    addWidgetFor(info, bounds).setId(info.key);
}

engine::Widget& PageScreen::addWidgetFor(const profile::SettingInfo& info, Rect bounds) {
    const profile::NumberRange& range = info.range;
    const std::string title = tr(info.title);

    const auto valueFrom = [&profile = services().profile, setting = info.setting](int first) {
        return engine::BoundValue{
            [=, &profile] { return profile.settings().value(setting) - first; },
            [=, &profile](int value) { profile.set(setting, value + first); }};
    };

    if (info.kind == profile::SettingKind::Switch) {
        return form().add<engine::Choice>(
            title, bounds, std::vector<std::string>{tr("Off"), tr("On")}, valueFrom(0));
    }
    if (info.kind == profile::SettingKind::Choice) {
        return form().add<engine::Choice>(title, bounds, titlesOf(info.choices), valueFrom(0));
    }
    if (range.max - range.min < mostSegments) {
        std::vector<std::string> numbers;
        for (int number = range.min; number <= range.max; ++number) {
            numbers.push_back(std::to_string(number));
        }
        return form().add<engine::Segments>(title, bounds, numbers, valueFrom(range.min));
    }
    const std::string suffix = (range.unit.size() <= 1 ? "" : " ") + std::string(range.unit);
    return form().add<engine::Slider>(
        title, bounds, engine::Slider::Scale{range.min, range.max, range.step, suffix},
        valueFrom(0));
}

void PageScreen::addBack(Rect bounds) {
    addLink(tr("Back"), bounds, backRoute()).setId(backId);
}

const profile::SettingInfo* PageScreen::focusedSetting() const {
    for (const profile::SettingInfo& info : profile::settingTable()) {
        if (form().isFocusOn(info.key)) {
            return &info;
        }
    }
    return nullptr;
}

std::string PageScreen::settingDescription() const {
    const profile::SettingInfo* const info = focusedSetting();
    return info == nullptr ? "" : tr(info->description);
}

void PageScreen::drawCaption(Canvas& canvas, std::string_view text, float y) const {
    constexpr float indent = 27;
    drawText(canvas, text, {body.left + indent, y},
             shrunkTo(body.width - indent, text, art().plain(15)));
}

engine::View PageScreen::formView() const {
    return engine::View::fitting({m_width, pageHeight}, services().input.windowSize);
}

view::Hints PageScreen::hints() const {
    view::Hints hints;
    if (form().size() > 1) {
        hints.push_back({"↑ ↓", tr("Choose")});
    }
    const engine::Widget& focused = form().focused();
    if (dynamic_cast<const SlotRow*>(&focused) != nullptr) {
        hints.push_back({confirmCap(services()), tr("Confirm")});
    } else if (dynamic_cast<const engine::Button*>(&focused) == nullptr) {
        hints.push_back({"← →", tr("Change")});
    } else if (focused.id() != backId) {
        hints.push_back({confirmCap(services()), focused.label()});
    }
    std::ranges::move(shortcutHints(), std::back_inserter(hints));
    hints.push_back({backCap(services()), tr("Back")});
    return hints;
}

} // namespace screens
