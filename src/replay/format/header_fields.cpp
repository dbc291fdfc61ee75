#include "replay/format/header_fields.hpp"

#include "replay/format/fields.hpp"
#include "replay/format/values.hpp"
#include "rules/spec/rule_table.hpp"

#include <algorithm>
#include <limits>

namespace replay {
namespace {

constexpr auto anyNumber = std::numeric_limits<std::uint64_t>::max();

std::string changedRulesOf(const rules::GameSpec& spec, const rules::GameSpec& preset) {
    std::string bytes;
    for (const rules::RuleInfo& rule : rules::ruleTable()) {
        const int value = rule.get(spec);
        if (value == rule.get(preset)) {
            continue;
        }
        if (rule.choices.empty()) {
            putNumberField(bytes, rule.key, value);
        } else {
            putField(bytes, rule.key, rule.choices.at(value));
        }
    }
    return bytes;
}

int ruleValueIn(std::string_view bytes, const rules::RuleInfo& rule) {
    if (!rule.choices.empty()) {
        const auto choice = std::ranges::find(rule.choices, bytes);
        if (choice == rule.choices.end()) {
            refuseUnknown(rule.key, bytes);
        }
        return static_cast<int>(choice - rule.choices.begin());
    }
    const int value = ByteReader(bytes).upTo(rule.max, rule.key);
    if (value < rule.min) {
        throw Error("is damaged: it has an impossible " + std::string(rule.key));
    }
    return value;
}

void applyChangedRules(std::string_view bytes, rules::GameSpec& spec) {
    FieldReader fields(bytes);
    for (const rules::RuleInfo& rule : rules::ruleTable()) {
        if (const std::optional<std::string_view> value = fields.take(rule.key)) {
            rule.set(spec, ruleValueIn(*value, rule));
        }
    }
    fields.finish();
}

const rules::RuleSet& knownRuleSet(std::string_view name) {
    const rules::RuleSet* const found = rules::ruleSetNamed(name);
    if (found == nullptr) {
        refuseUnknown("rule set", name);
    }
    return *found;
}

std::string bytesOfResumption(const rules::Resumption& resumption) {
    std::string bytes;
    putNumberField(bytes, "combo", resumption.streaks.clearsInARow);
    putNumberField(bytes, "difficult", resumption.streaks.lastClearWasDifficult);
    putNumberField(bytes, "chain", resumption.streaks.backToBacks);
    putNumberField(bytes, "waiting", resumption.waitingRows);
    if (resumption.opponent) {
        putField(bytes, "opponent", bytesOf(*resumption.opponent));
    }
    return bytes;
}

rules::Resumption resumptionIn(std::string_view bytes) {
    rules::Resumption resumption;
    FieldReader fields(bytes);
    fields.takeNumber("combo", mostSnapshots, resumption.streaks.clearsInARow);
    fields.takeNumber("difficult", true, resumption.streaks.lastClearWasDifficult);
    fields.takeNumber("chain", mostSnapshots, resumption.streaks.backToBacks);
    fields.takeNumber("waiting", mostSnapshots, resumption.waitingRows);
    if (const std::optional<std::string_view> opponent = fields.take("opponent")) {
        resumption.opponent = positionIn(*opponent);
    }
    fields.finish();
    return resumption;
}

void putSpec(std::string& bytes, const rules::GameSpec& spec) {
    putField(bytes, "mode", spec.mode->name);
    putField(bytes, "rule_set", spec.rules.name);
    putNumberField(bytes, "seed", spec.start.seed);
    rules::GameSpec preset{spec.mode};
    preset.rules = knownRuleSet(spec.rules.name);
    putField(bytes, "rules", changedRulesOf(spec, preset));
    if (!spec.title.empty()) {
        putField(bytes, "title", std::string_view(spec.title).substr(0, titleSize));
    }
    if (spec.start.position) {
        putField(bytes, "position", bytesOf(*spec.start.position));
    }
    if (!spec.start.queue.empty()) {
        putField(bytes, "queue", bytesOf(spec.start.queue));
    }
    if (spec.start.resumption) {
        putField(bytes, "resumes", bytesOfResumption(*spec.start.resumption));
    }
}

rules::GameSpec takeSpec(FieldReader& fields) {
    const std::string_view modeName = fields.take("mode").value_or("");
    const rules::Mode* const mode = rules::modeNamed(modeName);
    if (mode == nullptr) {
        refuseUnknown("mode", modeName);
    }
    rules::GameSpec spec{.mode = mode, .rules = knownRuleSet(fields.take("rule_set").value_or(""))};
    fields.takeNumber("seed", anyNumber, spec.start.seed);
    spec.title = fields.take("title").value_or("").substr(0, titleSize);
    applyChangedRules(fields.take("rules").value_or(""), spec);
    if (const std::optional<std::string_view> position = fields.take("position")) {
        spec.start.position = positionIn(*position);
    }
    spec.start.queue = piecesIn(fields.take("queue").value_or(""), rules::longestQueue);
    if (const std::optional<std::string_view> resumption = fields.take("resumes")) {
        spec.start.resumption = resumptionIn(*resumption);
    }
    const std::string_view conflict = rules::conflictIn(spec);
    if (!conflict.empty()) {
        throw Error("is damaged: it has " + std::string(conflict));
    }
    return spec;
}

void takeCoaching(FieldReader& fields, rules::Coaching& coaching) {
    unsigned bits = coaching.rotations.bits();
    fields.takeNumber("rotations", (1U << rules::actionCount) - 1, bits);
    for (int action = 0; action < rules::actionCount; ++action) {
        coaching.rotations.set(static_cast<rules::Action>(action), (bits >> action & 1) != 0);
    }
    fields.takeNumber("drill", true, coaching.drill);
}

std::string bytesOfParticipant(const Participant& participant) {
    std::string bytes;
    putNumberField(bytes, "kind", participant.kind);
    if (!participant.name.empty()) {
        putField(bytes, "name", std::string_view(participant.name).substr(0, nameSize));
    }
    if (participant.level != 0) {
        putNumberField(bytes, "level", participant.level);
    }
    if (participant.pace != 0) {
        putNumberField(bytes, "pace", participant.pace);
    }
    if (participant.handicap != 0) {
        putNumberField(bytes, "handicap", participant.handicap);
    }
    if (participant.team != 0) {
        putNumberField(bytes, "team", participant.team);
    }
    if (participant.targeting != rules::Targeting::Neighbour) {
        putNumberField(bytes, "target", participant.targeting);
    }
    return bytes;
}

Participant participantIn(std::string_view bytes) {
    constexpr int highestLevel = 99;
    Participant participant;
    FieldReader fields(bytes);
    fields.takeNumber("kind", Participant::Kind::Remote, participant.kind);
    participant.name = fields.take("name").value_or("").substr(0, nameSize);
    fields.takeNumber("level", highestLevel, participant.level);
    fields.takeNumber("pace", longestPlay, participant.pace);
    fields.takeNumber("handicap", rules::mostHandicap, participant.handicap);
    fields.takeNumber("team", 2, participant.team);
    fields.takeNumber("target", rules::Targeting::Weakest, participant.targeting);
    fields.finish();
    return participant;
}

void takeSeats(FieldReader& fields, Header& header) {
    header.participants.clear();
    while (const std::optional<std::string_view> seat = fields.take("seat")) {
        header.participants.push_back(participantIn(*seat));
        if (std::ssize(header.participants) > rules::mostSeats) {
            throw Error("has over 8 seats");
        }
    }
    if (header.participants.empty()) {
        throw Error("is damaged: it has no seat");
    }
    fields.takeNumber("rounds", rules::mostRoundsToWin, header.roundsToWin);
    fields.takeNumber("own", static_cast<int>(header.participants.size()) - 1, header.own);
}

void takeSource(FieldReader& fields, Header& header) {
    header.spec.isReported = true;
    header.source = fields.take("source").value_or("").substr(0, nameSize);
    fields.takeNumber("played", mostRounds, header.reported.rounds);
    fields.takeNumber("winner", static_cast<int>(header.participants.size()) - 1,
                      header.reported.winner);
    const rules::Flags& flags = header.spec.flags;
    if (flags != rules::Flags{.contested = flags.contested} ||
        header.spec.rules.frames != nullptr) {
        throw Error("is damaged: it has an imported game that the game does not offer");
    }
}

/// Rounds are decided by topping out, so a match must have no goal and no way to take a move back.
/// Its handicaps belong to its seats, and a solo game's belongs to its spec.
bool hasSeatsThatFitSpec(const Header& header) {
    const rules::GameSpec& spec = header.spec;
    if (!header.isMatch()) {
        return header.participants.front().handicap == 0;
    }
    const int firstTeam = header.participants.front().team;
    const bool hasOpponents =
        firstTeam == 0 || std::ranges::count(header.participants, firstTeam, &Participant::team) <
                              std::ssize(header.participants);
    return hasOpponents && spec.flags == rules::Flags{.contested = true} &&
           spec.goal == rules::Goal{} && spec.start.handicap == 0 &&
           (header.kind == Kind::Game || header.kind == Kind::Imported) && header.roundsToWin > 0;
}

} // namespace

std::string bytesOf(const Header& header) {
    std::string bytes;
    putNumberField(bytes, "version", header.spec.version);
    putSpec(bytes, header.spec);
    putField(bytes, "handling", bytesOf(header.handling));
    putNumberField(bytes, "rotations", header.coaching.rotations.bits());
    putNumberField(bytes, "drill", header.coaching.drill);
    putNumberField(bytes, "kind", header.kind);
    putNumberField(bytes, "started", clampedStart(header.startedAt));
    for (const Participant& participant : header.participants) {
        putField(bytes, "seat", bytesOfParticipant(participant));
    }
    if (header.isMatch()) {
        putNumberField(bytes, "rounds", header.roundsToWin);
        putNumberField(bytes, "own", header.own);
    }
    if (header.kind == Kind::Imported) {
        putField(bytes, "source", header.source);
        putNumberField(bytes, "played", header.reported.rounds);
        putNumberField(bytes, "winner", header.reported.winner);
    }
    return bytes;
}

Header headerIn(std::string_view bytes) {
    FieldReader fields(bytes);
    std::uint64_t version = 0;
    fields.takeNumber("version", anyNumber, version);
    if (version == 0 || version > rules::latestVersion) {
        throw Error("was played under version " + std::to_string(version) +
                    " of the rules; a newer Ninewell is needed");
    }
    Header header{takeSpec(fields)};
    header.spec.version = static_cast<int>(version);
    header.handling = handlingIn(fields.take("handling").value_or(""));
    takeCoaching(fields, header.coaching);
    fields.takeNumber("kind", Kind::Imported, header.kind);
    fields.takeNumber("started", std::numeric_limits<std::int64_t>::max(), header.startedAt);
    header.startedAt = clampedStart(header.startedAt);
    takeSeats(fields, header);
    if (header.kind == Kind::Imported) {
        takeSource(fields, header);
    }
    fields.finish();
    if (!hasSeatsThatFitSpec(header)) {
        throw Error("is damaged: it has a match that the game does not offer");
    }
    return header;
}

std::int64_t clampedStart(std::int64_t secondsSince1970) {
    // Windows has no local time much beyond the year 2999.
    constexpr std::int64_t endOf2999 = 32'503'679'999;
    return std::clamp<std::int64_t>(secondsSince1970, 0, endOf2999);
}

} // namespace replay
