#include "screens/shell/page_screen.hpp"

#include "engine/sys/text.hpp"
#include "engine/ui/choice.hpp"
#include "engine/ui/segments.hpp"
#include "engine/ui/slider.hpp"
#include "screens/shell/key_names.hpp"
#include "view/panels/cards.hpp"
#include "view/panels/lettering.hpp"

#include <span>

namespace screens {
namespace {

constexpr float headerHeight = 52;
/// A number with no more values than this shows them all.
constexpr int mostSegments = 5;
constexpr std::string_view idOfTabs = "tabs";

std::vector<std::string> titlesOf(std::span<const std::string_view> words) {
    std::vector<std::string> titles;
    for (const std::string_view word : words) {
        // The catalogues have "none" as a count, which is not what a choice means by it.
        titles.push_back(word == "none" ? tr("None") : engine::capitalised(tr(word)));
    }
    return titles;
}

} // namespace

void PageScreen::drawBehindForm(Canvas& canvas) const {
    view::drawLine(canvas, m_title, view::inset(header(), 4, 0), art().strong(40));
    drawBody(canvas);
}

Rect PageScreen::header() const {
    Rect rest = content();
    return view::cutTop(rest, headerHeight);
}

Rect PageScreen::body() const {
    Rect rest = content();
    view::cutTop(rest, headerHeight, 14);
    return rest;
}

std::pair<Rect, Rect> PageScreen::split(Rect area, float share, float height) const {
    const Rect first = isTall() ? view::cutTop(area, height, view::cardGap)
                                : view::cutLeft(area, area.width * share, view::cardGap);
    return {first, area};
}

void PageScreen::addSetting(Setting setting, Rect bounds) {
    profile::Profile& profile = services().profile;
    addSetting(setting, bounds,
               {[&profile, setting] { return profile.settings().value(setting); },
                [&profile, setting](int value) { profile.set(setting, value); }});
}

void PageScreen::addSetting(Setting setting, Rect bounds, const engine::BoundValue& value) {
    const profile::SettingInfo& info = profile::infoOf(setting);
    addWidgetFor(info, bounds, value).setId(info.key);
}

void PageScreen::addTabs(Rect bounds, std::vector<std::string> titles,
                         const engine::BoundValue& chosen) {
    const int count = static_cast<int>(titles.size());
    form().add<engine::Segments>("", bounds, std::move(titles), chosen).setId(idOfTabs);
    m_hasTabs = true;

    const auto turningBy = [this, chosen, count](int step) {
        return [this, chosen, count, step] {
            // The widget in focus may be on the tab that goes.
            form().focusOn(idOfTabs);
            chosen.set((chosen.get() + count + step) % count);
            return std::nullopt;
        };
    };
    addShortcut({"", turningBy(-1), Key::PadLB});
    addShortcut({"", turningBy(1), Key::PadRB});
}

view::Hints PageScreen::formHints() const {
    view::Hints hints = FormScreen::formHints();
    if (m_hasTabs && services().input.device == profile::Device::Pad) {
        hints.insert(hints.end() - 1,
                     {{capOf(services(), Key::PadLB), capOf(services(), Key::PadRB)}, tr("Page")});
    }
    return hints;
}

engine::Widget& PageScreen::addWidgetFor(const profile::SettingInfo& info, Rect bounds,
                                         const engine::BoundValue& value) {
    const profile::NumberRange& range = info.range;
    const std::string title = tr(info.title);

    const auto valueFrom = [&value](int first) {
        return engine::BoundValue{[=] { return value.get() - first; },
                                  [=](int index) { value.set(index + first); }};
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
    const engine::Slider::Scale scale{range.min,
                                      range.max,
                                      range.step,
                                      suffix,
                                      range.unit == "ms" ? "f" : "",
                                      profile::millisecondsAFrame};
    return form().add<engine::Slider>(title, bounds, scale, valueFrom(0));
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
    if (info == nullptr) {
        return "";
    }
    const bool isSlider = info->kind == profile::SettingKind::Number &&
                          info->range.max - info->range.min >= mostSegments;
    const bool canBeTyped = isSlider && services().input.device == profile::Device::Keyboard;
    if (!canBeTyped) {
        return tr(info->description);
    }
    return tr(info->description) + " " +
           (info->range.unit == "ms" ? tr("You can type the time, or frames: 6f.")
                                     : tr("You can type the number."));
}

void PageScreen::drawCaption(Canvas& canvas, const Rect& card, std::string_view text) const {
    Rect rest = view::inset(card, view::cardPadding, 12);
    view::drawParagraphWithin(canvas, text, view::cutBottom(rest, 48),
                              art().plain(15).aligned(Align::Centre));
}

} // namespace screens
