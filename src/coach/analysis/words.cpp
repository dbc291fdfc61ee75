#include "coach/analysis/words.hpp"

#include "coach/wording.hpp"
#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"
#include "notation/notation.hpp"

#include <fmt/format.h>

namespace coach {

using engine::tr;

Caption captionOf(const Analysis& analysis, const Analysis::Row& row) {
    const Node& node = analysis.at(row.node);
    if (node.mark) {
        return {(node.mark->isGrave ? "?? " : "? ") + titleOf(node.mark->fault),
                Caption::Tone::Bad};
    }
    if (!node.comment.empty()) {
        constexpr std::size_t shown = 20;
        return {engine::printable(node.comment, shown)};
    }
    if (!node.move) {
        return {row.node == 0 ? tr("Start") : tr("Edited")};
    }
    const rules::Locked& move = *node.move;
    if (move.cleared.count > 0) {
        const std::string clear = move.perfect
                                      ? tr("Perfect clear")
                                      : tr(notation::nameOfClear(move.spin, move.cleared.count));
        return move.attack > 0
                   ? Caption{fmt::format("{} · {}", clear, move.attack), Caption::Tone::Good}
                   : Caption{clear};
    }
    if (const int risen = node.moment.rowsRisen - analysis.at(node.parent).moment.rowsRisen;
        risen > 0) {
        return {engine::counted(risen, "{} row rises", "{} rows rise")};
    }
    const bool leavesGame = !node.isOfGame && analysis.at(node.parent).isOfGame;
    return {row.beginsBranch || leavesGame ? tr("Your try") : ""};
}

std::string notesOn(const Node& node) {
    return std::string(engine::trimmed((node.mark ? node.mark->advice : "") + ' ' + node.comment));
}

std::string verdictOn(const Candidate& candidate, bool isFirst) {
    if (candidate.isAsGoodAsBest()) {
        return isFirst ? tr("Best move") : tr("As good");
    }
    return "−" + engine::decimalText(candidate.loss / 100.0, 1);
}

std::string lineTextOf(const Candidate& candidate) {
    std::string letters;
    for (const bot::Placement& placement : candidate.line) {
        letters += letters.empty() ? "" : " ";
        letters += notation::letterOf(placement.piece.kind);
    }
    return candidate.holds ? tr("Hold, then {}", letters) : letters;
}

std::string textOf(const Outlook& outlook) {
    if (outlook.isCertain) {
        return engine::counted(std::ssize(outlook.cases.front().line), "Yes, with {} piece",
                               "Yes, with {} pieces");
    }
    if (outlook.queues == 0) {
        return tr("None in view within {} rows", Outlook::mostRows);
    }
    if (outlook.solved == 0 && !outlook.isSample) {
        return tr("None, whatever comes");
    }
    const std::string share = percentText(static_cast<double>(outlook.solved) / outlook.queues);
    return outlook.isSample ? tr("About {} of queues", share)
                            : tr("{}: {} of {} queues", share, outlook.solved, outlook.queues);
}

std::string commentOn(const Outlook::Case& shown, const Outlook& outlook) {
    const std::string queue = notation::lettersOf(shown.queue);
    if (shown.line.empty()) {
        return tr("Fails: {}", queue);
    }
    return shown.covers == 0
               ? tr("Solved: {}", queue)
               : tr("Solves {} of {}, such as {}", shown.covers, outlook.queues, queue);
}

} // namespace coach
