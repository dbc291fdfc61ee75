#include "screens/shell/page_screen.hpp"

#include "engine/sys/text.hpp"
#include "engine/ui/segments.hpp"
#include "engine/ui/text_field.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/option_widget.hpp"
#include "view/panels/cards.hpp"
#include "view/panels/lettering.hpp"

#include <span>

namespace screens {
namespace {

constexpr float headerHeight = 52;
constexpr std::string_view idOfTabs = "tabs";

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
    if (const profile::SettingInfo& info = infoOf(setting);
        info.kind == rules::Option::Kind::Name) {
        const auto rename = [&profile, setting](const std::string& typed) {
            profile.set(setting, engine::printable(engine::trimmed(typed)));
        };
        form()
            .add<engine::TextField>(bounds, *art().widgetTheme().bold,
                                    std::get<std::string>(profile.settings().at(setting)), info.max,
                                    engine::TextField::Listeners{rename, [] {}}, tr(info.title))
            .setId(info.key);
        return;
    }
    addSetting(setting, bounds,
               {[&profile, setting] { return profile.settings().value(setting); },
                [&profile, setting](int value) { profile.set(setting, value); }});
}

void PageScreen::addSetting(Setting setting, Rect bounds, const engine::BoundValue& value) {
    addOptionWidget(form(), profile::infoOf(setting), bounds, value);
}

void PageScreen::addTabs(Rect bounds, std::vector<std::string> titles,
                         const engine::BoundValue& chosen) {
    const int count = static_cast<int>(titles.size());
    const auto turnTo = [this, chosen](int tab) {
        chosen.set(tab);
        rebuildSoon();
    };
    form()
        .add<engine::Segments>("", bounds, std::move(titles),
                               engine::BoundValue{chosen.get, turnTo})
        .setId(idOfTabs);
    addPageTurns([this, chosen, turnTo, count](int step) {
        // The widget in focus may be on the tab that goes.
        form().focusOn(idOfTabs);
        turnTo((chosen.get() + count + step) % count);
    });
}

void PageScreen::addMore(Rect bounds, std::size_t& first, std::size_t pageLength,
                         std::size_t count) {
    const auto turn = [this, &first, pageLength, count](int step) {
        first = view::firstAfterTurning(step, first, pageLength, count);
        rebuildSoon();
    };
    addButton(staying(tr("More"), [turn] { turn(1); }), bounds).setId("more");
    addPageTurns(turn);
}

void PageScreen::addPageTurns(const std::function<void(int)>& turn) {
    m_hasPages = true;
    for (const Key key : {Key::PadLB, Key::PadRB}) {
        addShortcut(staying(
            "", [turn, key] { turn(pageTurnOf(key)); }, key));
    }
}

view::Hints PageScreen::formHints() const {
    view::Hints hints = FormScreen::formHints();
    if (m_hasPages && services().input.isOnPad()) {
        hints.insert(hints.end() - 1,
                     {{capOf(services(), Key::PadLB), capOf(services(), Key::PadRB)}, tr("Page")});
    }
    return hints;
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
    return info == nullptr ? "" : captionOf(*info, !services().input.isOnPad());
}

void PageScreen::drawCaption(Canvas& canvas, const Rect& card, std::string_view text) const {
    Rect rest = view::inset(card, view::cardPadding, 12);
    view::drawParagraphWithin(canvas, text, view::cutBottom(rest, 48),
                              art().plain(15).aligned(Align::Centre));
}

} // namespace screens
