#include "rules/spec/rule_table.hpp"

#include <algorithm>
#include <cassert>
#include <optional>
#include <type_traits>

namespace rules {
namespace {

// A new rotation system or randomiser needs only its place in one of these lists.
constexpr std::array rotationChoices{&inPlaceRotation, &superRotation, &symmetricRotation,
                                     &retroRotation, &arcadeRotation};
constexpr std::array randomiserChoices{&uniformRandomiser, &bagRandomiser, &lehmerBagRandomiser,
                                       &rerollRandomiser, &historyRandomiser};

/// A row for a number, a switch or an enum. `Field` is a lambda that points into a spec.
template <typename Field>
RuleInfo row(const Option& option, Field /*field*/) {
    return {option, [](const GameSpec& spec) { return static_cast<int>(*Field{}(spec)); },
            [](GameSpec& spec, int value) {
                auto* const field = Field{}(spec);
                *field = static_cast<std::remove_pointer_t<decltype(field)>>(value);
            }};
}

/// A row for a member of the rule set that points to one of `Parts`.
template <auto Member, const auto& Parts>
RuleInfo part(std::string_view key) {
    std::vector<std::string_view> names;
    for (const auto* const each : Parts) {
        names.push_back(each->name);
    }
    return {Option::choice(key, names),
            [](const GameSpec& spec) {
                const auto index = std::ranges::find(Parts, spec.rules.*Member) - Parts.begin();
                assert(index < std::ssize(Parts));
                return static_cast<int>(index);
            },
            [](GameSpec& spec, int value) { spec.rules.*Member = Parts.at(value); }};
}

template <Action Allowed>
RuleInfo action(std::string_view key) {
    return {Option::toggle(key),
            [](const GameSpec& spec) { return spec.rules.actions.contains(Allowed) ? 1 : 0; },
            [](GameSpec& spec, int value) { spec.rules.actions.set(Allowed, value != 0); }};
}

template <typename Field>
RuleInfo level(std::string_view key, int max, Field field) {
    RuleInfo info = row(Option::number(key, 0, max), field);
    info.isLevel = true;
    return info;
}

/// Players give gravity in G, which is rows a frame.
RuleInfo gravityRule() {
    static constexpr auto values =
        std::to_array<std::optional<int>>({std::nullopt, 0, 2, 5, 10, 20, 50, 100, 200, 500, 2000});
    return {Option::choice("gravity", {"levels", "none", "0.02g", "0.05g", "0.1g", "0.2g", "0.5g",
                                       "1g", "2g", "5g", "20g"}),
            [](const GameSpec& spec) {
                return static_cast<int>(std::ranges::find(values, spec.rules.fixedGravity) -
                                        values.begin());
            },
            [](GameSpec& spec, int value) { spec.rules.fixedGravity = values.at(value); }};
}

using Rules = std::vector<RuleInfo>;

RuleInfo worded(RuleInfo info, std::string_view title, std::string_view description) {
    info.title = title;
    info.description = description;
    return info;
}

Rules shapeRules() {
    return {
        worded(row(Option::number("width", minWidth, maxWidth),
                   [](auto& spec) { return &spec.rules.width; }),
               "Width", "The columns of the well. The bot plays in up to ten."),
        worded(row(Option::choice("stack", {"visible", "fading", "invisible"}),
                   [](auto& spec) { return &spec.rules.stack; }),
               "Stack",
               "A fading stack is gone after eight seconds, and each clear shows it again."),
        worded(row(Option::number("handicap", 0, mostHandicap),
                   [](auto& spec) { return &spec.start.handicap; }),
               "Rows to begin on", "Rows of garbage that are in the well from the start."),
        worded(row(Option::toggle("residue"), [](auto& spec) { return &spec.rules.hasResidue; }),
               "Three blocks",
               "Begins with three blocks in a corner, for a combo in four columns."),
    };
}

Rules pieceRules() {
    return {
        worded(part<&RuleSet::rotation, rotationChoices>("rotation"), "Rotation",
               "How pieces enter the well, rotate, and kick off what blocks them."),
        worded(part<&RuleSet::randomiser, randomiserChoices>("randomiser"), "Randomiser",
               "A bag deals all seven pieces in turn. The others can keep you waiting."),
        worded(row(Option::number("previews", 0, maxPreviews),
                   [](auto& spec) { return &spec.rules.previews; }),
               "Previews", "How many of the next pieces are shown."),
        worded(action<Action::Hold>("hold"), "Hold", "Lets you keep one piece for later."),
        worded(action<Action::HardDrop>("hard_drop"), "Hard drop",
               "Lets you drop and lock a piece at once."),
        worded(action<Action::Anticlockwise>("anticlockwise"), "Rotate left",
               "Lets you rotate a piece both ways."),
        worded(action<Action::HalfTurn>("half_turn"), "Half turn",
               "Lets you turn a piece over with one key."),
    };
}

Rules timingRules() {
    constexpr int longestDelay = 5000;
    return {
        worded(gravityRule(), "Gravity",
               "How fast pieces fall. 1G is a row a frame, and at 20G they land at once."),
        worded(level("start_level", masterRules.levels.count - 1,
                     [](auto& spec) { return &spec.start.level; }),
               "Starting level", "The level at which the game begins."),
        worded(
            row(Option::toggle("level_rises"), [](auto& spec) { return &spec.flags.levelRises; }),
            "Level rises", "The level goes up as you play."),
        worded(row(Option::time("lock_delay", longestDelay, 50),
                   [](auto& spec) { return &spec.rules.lockDelay.length; }),
               "Lock delay", "How long a piece that has landed can still move."),
        worded(row(Option::number("lock_resets", 1, 1000),
                   [](auto& spec) { return &spec.rules.lockDelay.resets; }),
               "Lock resets", "How many moves restart the lock delay. Retro and Master have none."),
        worded(row(Option::time("entry_delay", longestDelay, 50),
                   [](auto& spec) { return &spec.rules.delays.entry; }),
               "Entry delay", "The wait before each piece. At 0, Retro keeps its own."),
        worded(row(Option::time("clear_delay", longestDelay, 50),
                   [](auto& spec) { return &spec.rules.delays.clear; }),
               "Clear delay", "The further wait after a clear. At 0, Retro keeps its own."),
    };
}

Rules attackRules() {
    return {
        worded(row(Option::choice("spins", {"none", "t-corners", "all-mini"}),
                   [](auto& spec) { return &spec.rules.spins; }),
               "Spins", "Which pieces earn a spin by rotating into a tight place."),
        worded(row(Option::choice("attack", {"added", "multiplied"}),
                   [](auto& spec) { return &spec.rules.attackRule; }),
               "Attack", "Whether a combo adds rows to an attack, or multiplies it."),
        worded(row(Option::time("rising_garbage", 60'000, 500, /*leastWithoutUnit=*/100),
                   [](auto& spec) { return &spec.rules.garbage.riseInterval; }),
               "Rising garbage",
               "Garbage comes this often, and a row more with each minute. 0 is off."),
        worded(row(Option::number("messy_garbage", 0, 100, 10, "%"),
                   [](auto& spec) { return &spec.rules.garbage.messiness; }),
               "Messy garbage", "How often the hole moves from one row of an attack to the next."),
        worded(row(Option::number("backfire", 0, 200, 25, "%"),
                   [](auto& spec) { return &spec.rules.garbage.backfire; }),
               "Backfire", "How much of your own attack comes back to you as garbage."),
    };
}

Rules goalRules() {
    constexpr int oneDay = 24 * 60 * 60 * 1000;
    return {
        worded(row(Option::number("lines", 0, 10'000), [](auto& spec) { return &spec.goal.lines; }),
               "Lines", "Clearing this many lines wins. 0 is off."),
        worded(row(Option::time("time", oneDay, 10'000, /*leastWithoutUnit=*/1000),
                   [](auto& spec) { return &spec.goal.time; }),
               "Time",
               "The game ends after this long, and is lost if it has another goal. 0 is off."),
        worded(row(Option::number("garbage_rows", 0, 10'000),
                   [](auto& spec) { return &spec.goal.garbageRows; }),
               "Rows to dig", "Digging through this many rows of garbage wins. 0 is off."),
        worded(level("goal_level", masterRules.levels.count,
                     [](auto& spec) { return &spec.goal.level; }),
               "Level to reach", "Reaching this level wins. 0 is off."),
    };
}

/// Files, scripts and replays have these rules too.
Rules unlistedRules() {
    return {
        row(Option::number("goal_rows", 0, 4), [](auto& spec) { return &spec.goal.clear.rows; }),
        row(Option::choice("goal_spin", {"none", "mini", "full"}),
            [](auto& spec) { return &spec.goal.clear.spin; }),
        row(Option::toggle("goal_perfect"), [](auto& spec) { return &spec.goal.clear.perfect; }),
        row(Option::toggle("undo"), [](auto& spec) { return &spec.flags.allowsUndo; }),
        row(Option::toggle("forgives_top_out"),
            [](auto& spec) { return &spec.flags.forgivesTopOut; }),
        row(Option::toggle("positions"), [](auto& spec) { return &spec.flags.allowsPositions; }),
        row(Option::toggle("contested"), [](auto& spec) { return &spec.flags.contested; }),
    };
}

Rules makeTable() {
    // The groups are in the order of RuleGroup.
    const std::array groups{shapeRules(),  pieceRules(), timingRules(),
                            attackRules(), goalRules(),  unlistedRules()};
    Rules table;
    for (std::size_t group = 0; group < groups.size(); ++group) {
        for (const RuleInfo& rule : groups[group]) {
            table.push_back(rule);
            table.back().group = static_cast<RuleGroup>(group);
        }
    }
    return table;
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
