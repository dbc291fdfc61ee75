#include "screens/custom/rule_widgets.hpp"

#include "engine/sys/text.hpp"
#include "engine/ui/choice.hpp"
#include "engine/ui/slider.hpp"
#include "profile/typed_values.hpp"
#include "screens/shell/short_names.hpp"

#include <algorithm>
#include <map>

namespace screens {

namespace {

engine::Widget& addSlider(engine::Form& form, const rules::RuleInfo& rule,
                          const rules::GameSpec& spec, Rect bounds,
                          const engine::BoundValue& value) {
    constexpr int second = 1000;
    const std::string title = tr(rule.words.title);
    if (rule.step >= second) {
        // A slider of a whole day could not be dragged to a minute. A file may still ask for more.
        const int longest = std::max(900, value.get() / second);
        const engine::BoundValue seconds{[value] { return value.get() / second; },
                                         [value](int count) { value.set(count * second); }};
        return form.add<engine::Slider>(
            title, bounds, engine::Slider::Scale{0, longest, rule.step / second, " s"}, seconds);
    }
    engine::Slider::Scale scale{rule.min, rule.max, rule.step};
    if (rule.isTime) {
        scale = {rule.min, rule.max, rule.step, " ms", "f", profile::millisecondsAFrame};
    } else if (rule.isLevel) {
        scale.max = std::max(std::min(rule.max, spec.rules.levels.count), value.get());
    }
    return form.add<engine::Slider>(title, bounds, scale, value);
}

} // namespace

void addRuleWidget(engine::Form& form, const rules::RuleInfo& rule, const rules::GameSpec& spec,
                   Rect bounds, const engine::BoundValue& value) {
    std::vector<std::string> options;
    std::ranges::transform(rule.choices, std::back_inserter(options), titleOfChoice);
    if (rule.isSwitch()) {
        options = {tr("Off"), tr("On")};
    }
    engine::Widget& widget =
        options.empty() ? addSlider(form, rule, spec, bounds, value)
                        : form.add<engine::Choice>(tr(rule.words.title), bounds, options, value);
    widget.setId(rule.key);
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
                                                         {"srs-plus", "SRS+"},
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
    const auto found = titles.find(name);
    // The others are abbreviations, such as SRS and 20G.
    return found == titles.end() ? engine::upperCased(name) : found->second;
}

} // namespace screens
