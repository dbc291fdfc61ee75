#include "rules/spec/rule_table.hpp"

#include <algorithm>
#include <cassert>
#include <type_traits>

namespace rules {
namespace {

// A new rotation system or randomiser needs only its place in one of these lists.
constexpr std::array rotationChoices{&inPlaceRotation, &superRotation, &symmetricRotation};
constexpr std::array randomiserChoices{&uniformRandomiser, &bagRandomiser, &lehmerBagRandomiser};

/// A row for a number, a switch or an enum. `Field` is a lambda that points into a spec.
template <typename Field>
RuleInfo number(std::string_view key, int min, int max, Field /*field*/) {
    return {key, min, max, [](const GameSpec& spec) { return static_cast<int>(*Field{}(spec)); },
            [](GameSpec& spec, int value) {
                auto* const field = Field{}(spec);
                *field = static_cast<std::remove_pointer_t<decltype(field)>>(value);
            }};
}

template <typename Field>
RuleInfo toggle(std::string_view key, Field field) {
    return number(key, 0, 1, field);
}

/// `names` are in the order of the enum.
template <typename Field>
RuleInfo choice(std::string_view key, const std::vector<std::string_view>& names, Field field) {
    RuleInfo info = number(key, 0, static_cast<int>(names.size()) - 1, field);
    info.choices = names;
    return info;
}

/// A row for a member of the rule set that points to one of `Parts`.
template <auto Member, const auto& Parts>
RuleInfo part(std::string_view key) {
    RuleInfo info{key, 0, static_cast<int>(Parts.size()) - 1,
                  [](const GameSpec& spec) {
                      const auto index =
                          std::ranges::find(Parts, spec.rules.*Member) - Parts.begin();
                      assert(index < std::ssize(Parts));
                      return static_cast<int>(index);
                  },
                  [](GameSpec& spec, int value) { spec.rules.*Member = Parts.at(value); }};
    for (const auto* const each : Parts) {
        info.choices.push_back(each->name);
    }
    return info;
}

template <Action Allowed>
RuleInfo action(std::string_view key) {
    return {key, 0, 1,
            [](const GameSpec& spec) { return spec.rules.actions.contains(Allowed) ? 1 : 0; },
            [](GameSpec& spec, int value) { spec.rules.actions.set(Allowed, value != 0); }};
}

std::vector<RuleInfo> makeTable() {
    constexpr int longestDelay = 5000;
    constexpr int oneDay = 24 * 60 * 60 * 1000;
    return {
        number("width", minWidth, maxWidth, [](auto& spec) { return &spec.rules.width; }),
        part<&RuleSet::rotation, rotationChoices>("rotation"),
        part<&RuleSet::randomiser, randomiserChoices>("randomiser"),
        number("previews", 0, maxPreviews, [](auto& spec) { return &spec.rules.previews; }),
        action<Action::Hold>("hold"),
        action<Action::HardDrop>("hard_drop"),
        action<Action::Anticlockwise>("anticlockwise"),
        action<Action::HalfTurn>("half_turn"),
        choice("spins", {"none", "t-corners", "all-mini"},
               [](auto& spec) { return &spec.rules.spins; }),
        choice("attack", {"added", "multiplied"},
               [](auto& spec) { return &spec.rules.attackRule; }),
        number("lock_delay", 0, longestDelay,
               [](auto& spec) { return &spec.rules.lockDelay.length; }),
        number("lock_resets", 1, 1000, [](auto& spec) { return &spec.rules.lockDelay.resets; }),
        number("entry_delay", 0, longestDelay, [](auto& spec) { return &spec.rules.delays.entry; }),
        number("clear_delay", 0, longestDelay, [](auto& spec) { return &spec.rules.delays.clear; }),

        number("start_level", 0, maxLevel, [](auto& spec) { return &spec.start.level; }),
        number("handicap", 0, mostHandicap, [](auto& spec) { return &spec.start.handicap; }),

        number("lines", 0, 10'000, [](auto& spec) { return &spec.goal.lines; }),
        number("time", 0, oneDay, [](auto& spec) { return &spec.goal.time; }),
        number("garbage_rows", 0, 10'000, [](auto& spec) { return &spec.goal.garbageRows; }),
        number("goal_rows", 0, 4, [](auto& spec) { return &spec.goal.clear.rows; }),
        choice("goal_spin", {"none", "mini", "full"},
               [](auto& spec) { return &spec.goal.clear.spin; }),
        toggle("goal_perfect", [](auto& spec) { return &spec.goal.clear.perfect; }),

        toggle("level_rises", [](auto& spec) { return &spec.flags.levelRises; }),
        toggle("undo", [](auto& spec) { return &spec.flags.allowsUndo; }),
        toggle("forgives_top_out", [](auto& spec) { return &spec.flags.forgivesTopOut; }),
        toggle("positions", [](auto& spec) { return &spec.flags.allowsPositions; }),
        toggle("contested", [](auto& spec) { return &spec.flags.contested; }),
    };
}

} // namespace

std::span<const RuleInfo> ruleTable() {
    static const std::vector<RuleInfo> table = makeTable();
    return table;
}

const RuleInfo* ruleNamed(std::string_view key) {
    const std::span<const RuleInfo> table = ruleTable();
    const auto found = std::ranges::find(table, key, &RuleInfo::key);
    return found == table.end() ? nullptr : &*found;
}

std::span<const RotationSystem* const> rotationSystems() {
    return rotationChoices;
}

} // namespace rules
