#include "coach/wording.hpp"

#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"
#include "notation/notation.hpp"

namespace coach {
namespace {

using engine::counted;
using engine::tr;

constexpr std::array<std::string_view, Reason::kindCount> kindNames{
    "blocks_well",     "covers",      "misses_clear", "buries",
    "leaves_gaps",     "towers",      "shuts_well",   "misses_perfect_clear",
    "ignores_garbage", "misses_spin", "wastes_t",     "breaks_back_to_back",
    "finesse",         "slow"};

std::string spinClearing(int rows) {
    return tr(notation::nameOfClear(rules::Spin::Full, rows));
}

std::string textOfKey(rules::FinesseKey key) {
    switch (key.action) {
    case rules::Action::Left: return key.toWall ? tr("DAS left") : tr("tap left");
    case rules::Action::Right: return key.toWall ? tr("DAS right") : tr("tap right");
    case rules::Action::Clockwise: return tr("rotate right");
    case rules::Action::Anticlockwise: return tr("rotate left");
    default: return tr("half turn");
    }
}

std::string textOfKeys(const std::vector<rules::FinesseKey>& keys) {
    std::vector<std::string> steps(keys.size());
    std::ranges::transform(keys, steps.begin(), textOfKey);
    steps.push_back(tr("hard drop"));
    return engine::joined(steps, ", ");
}

std::string textOfSlowness(const Reason& reason) {
    const std::string text = tr("takes {} s; your usual piece takes {} s",
                                engine::decimalText(reason.played / 1000.0, 1),
                                engine::decimalText(reason.better / 1000.0, 1));
    return reason.keys.empty() ? text : tr("{}. The keys are: {}", text, textOfKeys(reason.keys));
}

} // namespace

std::string textOf(const Reason& reason) {
    using enum Reason::Kind;
    const std::string better = reason.better == 0 ? tr("none") : std::to_string(reason.better);
    const std::string rows =
        reason.played == 0 ? tr("no row") : counted(reason.played, "{} row", "{} rows");
    switch (reason.kind) {
    case BlocksWell: return tr("blocks the only shaft with an I next; this keeps it open");
    case Covers:
        return tr("makes {}; this makes {}", counted(reason.played, "{} hole", "{} holes"), better);
    case MissesClear: return tr("clears {}; this clears {}", rows, better);
    case Buries:
        return tr("puts {} over a hole; this puts {}",
                  counted(reason.played, "{} block", "{} blocks"), better);
    case LeavesGaps:
        return tr("leaves {} narrow gaps at least 3 rows deep; this leaves {}", reason.played,
                  better);
    case Towers:
        return tr("leaves the stack {} rows high; this leaves it at {}", reason.played,
                  reason.better);
    case ShutsWell:
        return tr("leaves no quad that an I can reach at this speed; this keeps the shaft ready");
    case MissesPerfectClear:
        return tr("misses a perfect clear; this makes one with {}",
                  counted(reason.better, "{} piece", "{} pieces"));
    case IgnoresGarbage: return tr("lets {} of garbage in; this attack cancels {}", rows, better);
    case MissesSpin: return tr("misses a {}; this makes it", spinClearing(reason.better));
    case WastesT:
        return tr("is spent without a spin; this keeps it for a {}", spinClearing(reason.better));
    case BreaksBackToBack: return tr("breaks back-to-back to clear {}; this keeps it", rows);
    case Finesse:
        return tr("takes {} where {} would do: {}", counted(reason.played, "{} move", "{} moves"),
                  better, textOfKeys(reason.keys));
    default: return textOfSlowness(reason);
    }
}

std::string textOf(const TurningPoint& point) {
    std::string text = textOf(point.reason);
    if (point.better().kind == point.played.kind) {
        return text;
    }
    const bool isInPlay = point.better().kind == point.start.lastPiece().kind;
    return isInPlay ? tr("{}, so don't hold", text) : tr("{}, so hold first", text);
}

std::string adviceAt(const TurningPoint& point) {
    return tr("Your {} {}.", notation::letterOf(point.played.kind), textOf(point));
}

std::string headingOfStep(const TurningPoint& point, std::size_t step) {
    return step == 0 ? tr("THIS IS BETTER") : tr("THEN, {} OF {}", step + 1, point.line.size());
}

std::string nameOfFeat(const rules::Locked& lock) {
    if (lock.perfect) {
        return tr("Perfect clear");
    }
    if (lock.spin != rules::Spin::Full && lock.cleared.count < 4) {
        return tr("Combo of {}", lock.combo);
    }
    const std::string clear = tr(notation::nameOfClear(lock.spin, lock.cleared.count));
    return lock.backToBack ? tr("{}, back-to-back", clear) : clear;
}

std::string titleOf(Reason::Kind kind) {
    const std::array<std::string, Reason::kindCount> titles{
        tr("Blocking the shaft"),     tr("Making holes"),
        tr("Leaving rows uncleared"), tr("Stacking on holes"),
        tr("Leaving deep gaps"),      tr("Building towers"),
        tr("Losing the ready shaft"), tr("Missing perfect clears"),
        tr("Ignoring garbage"),       tr("Missing T-spins"),
        tr("Wasting the T"),          tr("Breaking back-to-back"),
        tr("Wasting keys"),           tr("Hesitating")};
    return titles.at(static_cast<int>(kind));
}

std::string_view nameOf(Reason::Kind kind) {
    return kindNames.at(static_cast<int>(kind));
}

std::optional<Reason::Kind> reasonKindNamed(std::string_view name) {
    const auto* const found = std::ranges::find(kindNames, name);
    if (found == kindNames.end()) {
        return std::nullopt;
    }
    return static_cast<Reason::Kind>(found - kindNames.begin());
}

std::string percentText(double share) {
    return engine::decimalText(100 * share, 0) + "%";
}

} // namespace coach
