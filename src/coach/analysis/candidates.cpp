#include "coach/analysis/candidates.hpp"

#include "coach/wording.hpp"
#include "engine/sys/language.hpp"
#include "notation/notation.hpp"

#include <algorithm>

namespace coach {

namespace {

struct Prospect {
    bot::Line line;
    int value;

    /// A line that tops out before the end is worse than any that lasts.
    [[nodiscard]] std::pair<std::size_t, int> rank() const { return {line.size(), value}; }
};

bool finishes(bot::Search& search, const std::function<bool()>& proceeds) {
    while (!search.work(bot::sliceFromNow())) {
        if (!proceeds()) {
            return false;
        }
    }
    return true;
}

/// Names the first spin, quad or perfect clear of a line, if it has one after its first piece.
std::optional<std::string> laterFeatIn(const bot::Line& line, bot::Field field) {
    field.lock(line.front().piece);
    for (const bot::Placement& placement : std::span(line).subspan(1)) {
        const int rows = field.lock(placement.piece);
        if (field.height() == 0) {
            return engine::tr("Perfect clear");
        }
        if (rows == 4 || (rows > 0 && placement.spin == rules::Spin::Full)) {
            return engine::tr(notation::nameOfClear(placement.spin, rows));
        }
    }
    return std::nullopt;
}

/// Says what the line does for the player, or else what is wrong with it beside the best.
std::string reasonOf(const Candidate& candidate, const bot::Line& best,
                     const bot::Situation& before) {
    using engine::tr;
    const bot::Line& line = candidate.line;
    const bot::Placement& first = line.front();
    bot::Field field = before.field;
    const int rows = field.lock(first.piece);
    if (line.size() < best.size()) {
        return tr("Tops out soon");
    }
    if (rows > 0) {
        std::string clear =
            field.height() == 0 ? tr("Perfect clear") : tr(notation::nameOfClear(first.spin, rows));
        const int attack = attackOf({first}, before);
        if (attack == 0) {
            return clear;
        }
        return before.incoming >= attack ? tr("{}, cancels {}", clear, attack)
                                         : tr("{}, sends {}", clear, attack - before.incoming);
    }
    if (before.incoming > 0) {
        return engine::counted(std::min(before.incoming, rules::GarbageQueue::mostRowsALock),
                               "{} row would rise", "{} rows would rise");
    }
    if (const std::optional<std::string> feat = laterFeatIn(line, before.field)) {
        return tr("Leads to: {}", *feat);
    }
    const std::optional<Reason> fault = reasonOfShape(first.piece, best.front().piece, before);
    if (fault && !candidate.isAsGoodAsBest()) {
        return titleOf(fault->kind);
    }
    return tr("The stack is then {} high", engine::counted(field.height(), "{} row", "{} rows"));
}

} // namespace

std::vector<Candidate> candidatesOf(const bot::Situation& situation, const bot::Weights& weights,
                                    bot::Effort effort, int count,
                                    const std::function<bool()>& proceeds) {
    constexpr int runnersUp = 3;
    bot::Search search(situation, weights, effort);
    if (!finishes(search, proceeds)) {
        return {};
    }
    std::vector<Prospect> prospects;
    for (const bot::Search::Choice& choice : search.choices()) {
        const auto hasSameCells = [&choice](const Prospect& other) {
            return other.line.front().piece.cells() == choice.placement.piece.cells();
        };
        if (std::ssize(prospects) == count + runnersUp ||
            std::ranges::any_of(prospects, hasSameCells)) {
            continue;
        }
        bot::Search own(situation, weights, {effort.depth, effort.width / 4}, choice.placement);
        if (!finishes(own, proceeds)) {
            return {};
        }
        const bot::Search::Choice followed = own.choices().front();
        prospects.push_back(std::ranges::max(Prospect{search.lineOf(choice), choice.value},
                                             Prospect{own.lineOf(followed), followed.value}, {},
                                             &Prospect::rank));
    }
    std::ranges::stable_sort(prospects, std::greater(), &Prospect::rank);
    prospects.resize(std::min<std::size_t>(prospects.size(), count));

    std::vector<Candidate> candidates;
    for (const Prospect& prospect : prospects) {
        const Prospect& best = prospects.front();
        const int shortfall = prospect.line.size() < best.line.size()
                                  ? std::numeric_limits<int>::max()
                                  : best.value - prospect.value;
        const bool holds = prospect.line.front().piece.kind != situation.queue.front();
        Candidate candidate{prospect.line, holds, costOf(shortfall, weights)};
        candidate.reason = reasonOf(candidate, best.line, situation);
        candidates.push_back(std::move(candidate));
    }
    return candidates;
}

} // namespace coach
