#include "screens/shell/option_widget.hpp"

#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"
#include "engine/ui/choice.hpp"
#include "engine/ui/segments.hpp"
#include "engine/ui/slider.hpp"
#include "profile/option_text.hpp"

#include <algorithm>
#include <map>

namespace screens {
namespace {

using engine::tr;
using OptionKind = rules::Option::Kind;

/// A number with no more values than this shows them all.
constexpr int mostSegments = 5;

bool hasSlider(const rules::Option& option) {
    return option.kind == OptionKind::Duration ||
           (option.kind == OptionKind::Number && option.max - option.min >= mostSegments);
}

bool isShownInSeconds(const rules::Option& option) {
    return option.kind == OptionKind::Duration && option.step >= 500;
}

engine::Slider::Scale scaleOf(const rules::Option& option) {
    const auto read = [option](std::string_view typed) {
        // A number without a unit is in the one that the slider shows.
        const bool lacksUnit = typed.find_first_not_of("0123456789., ") == std::string_view::npos;
        const std::string_view unit = isShownInSeconds(option) ? "s" : option.unit;
        const profile::Parsed parsed =
            profile::parseOption(option, std::string(typed).append(lacksUnit ? unit : ""));
        return parsed.complaint.empty() ? std::optional(std::get<int>(parsed.value.value()))
                                        : std::nullopt;
    };
    if (isShownInSeconds(option)) {
        const auto write = [](int time) {
            return engine::decimalText(time / 1000.0, time % 1000 == 0 ? 0 : 1);
        };
        return {option.min, option.max, option.step, " s", read, write};
    }
    const std::string suffix = (option.unit.size() <= 1 ? "" : " ") + std::string(option.unit);
    return {option.min, option.max, option.step, suffix, read};
}

engine::Widget& addWidgetFor(engine::Form& form, const rules::Option& option, engine::Rect bounds,
                             const engine::BoundValue& value) {
    const std::string title = tr(option.title);
    if (hasSlider(option)) {
        return form.add<engine::Slider>(title, bounds, scaleOf(option), value);
    }
    std::vector<std::string> titles;
    if (option.kind == OptionKind::Number) {
        for (int number = option.min; number <= option.max; ++number) {
            titles.push_back(std::to_string(number));
        }
        const engine::BoundValue index{[value, min = option.min] { return value.get() - min; },
                                       [value, min = option.min](int at) { value.set(at + min); }};
        return form.add<engine::Segments>(title, bounds, titles, index);
    }
    std::ranges::transform(option.choices, std::back_inserter(titles), titleOfChoice);
    if (option.kind == OptionKind::Switch) {
        titles = {tr("Off"), tr("On")};
    }
    return form.add<engine::Choice>(title, bounds, titles, value);
}

} // namespace

void addOptionWidget(engine::Form& form, const rules::Option& option, engine::Rect bounds,
                     const engine::BoundValue& value) {
    addWidgetFor(form, option, bounds, value).setId(option.key);
}

std::string captionOf(const rules::Option& option, bool hasKeyboard) {
    if (!hasSlider(option) || !hasKeyboard) {
        return tr(option.description);
    }
    const bool isShort = option.kind == OptionKind::Duration && !isShownInSeconds(option);
    return tr(option.description) + " " +
           (isShort ? tr("You can type the time, or frames: 6f.") : tr("You can type the number."));
}

std::string titleOfChoice(std::string_view name) {
    const std::map<std::string_view, std::string> titles{{"classic", tr("Classic")},
                                                         {"modern", tr("Modern")},
                                                         {"league", tr("League")},
                                                         {"retro", tr("Retro")},
                                                         {"master", tr("Master")},
                                                         {"visible", tr("Visible")},
                                                         {"fading", tr("Fading")},
                                                         {"invisible", tr("Invisible")},
                                                         {"in-place", tr("No kicks")},
                                                         {"srs", "SRS"},
                                                         {"srs-plus", "SRS+"},
                                                         {"ars", "ARS"},
                                                         {"uniform", tr("Pure chance")},
                                                         {"bag", tr("Bag")},
                                                         {"lehmer-bag", tr("League bag")},
                                                         {"reroll", tr("Second roll")},
                                                         {"history", tr("Last four")},
                                                         {"levels", tr("By level")},
                                                         {"none", tr("None")},
                                                         {"t-corners", tr("Only the T")},
                                                         {"all-mini", tr("Every piece")},
                                                         {"added", tr("Added")},
                                                         {"multiplied", tr("Multiplied")}};
    if (const auto found = titles.find(name); found != titles.end()) {
        return found->second;
    }
    // A length or a gravity, such as 20G, is the same in every language.
    const bool isNumber = name.find_first_of("0123456789") == 0;
    return isNumber ? engine::upperCased(name) : engine::capitalised(tr(name));
}

} // namespace screens
