#include "bot/solver/perfect_clear.hpp"
#include "notation/notation.hpp"
#include "notation/queue_pattern.hpp"
#include "rules/random.hpp"
#include "support/catch.hpp"

using namespace bot;

namespace {

using Queue = std::vector<rules::PieceKind>;

Field fieldOfRows(const std::vector<std::string_view>& rows) {
    return Field(notation::wellFromRows(rows, rules::standardWidth));
}

Queue queueOfLetters(std::string_view letters) {
    return notation::QueuePattern(letters).queueAt(0);
}

/// Tries every order that the hold allows and every placement, and remembers nothing.
bool canClearPlainly(const Field& field, int rows, const Queue& queue, const SolverRules& rules) {
    for (std::size_t index = 0; index < std::min<std::size_t>(queue.size(), rules.hasHold ? 2 : 1);
         ++index) {
        Queue rest = queue;
        rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(index));
        std::vector<Placement> placements;
        addPlacements(field, rules::spawned(queue[index], 19), rules.freedom, placements);
        for (const Placement& placement : placements) {
            if (placement.piece.cells().back().y >= rows) {
                continue;
            }
            Field next = field;
            const int rowsLeft = rows - next.lock(placement.piece);
            if (rowsLeft == 0 || canClearPlainly(next, rowsLeft, rest, rules)) {
                return true;
            }
        }
    }
    return false;
}

/// Returns four rows with sixteen gaps, which lie mostly together.
Field raggedRows(rules::Random& random) {
    std::array<int, 4> widths{4, 4, 4, 4};
    const int moved = random.below(3);
    widths.at(random.below(2)) -= moved;
    widths.at(2 + random.below(2)) += moved;
    Field field;
    for (int y = 0; y < 4; ++y) {
        field.fillRow(y, fullRow ^ ((1U << widths.at(y)) - 1) << random.below(2));
    }
    return field;
}

} // namespace

TEST_CASE("the solver agrees with a plain search, however little it may remember", "[slow]") {
    const SolverRules rules{.freedom = freedomUnder(rules::modernRules),
                            .hasHold = GENERATE(true, false),
                            .memoEntries = 256};
    Solver solver(rules);
    rules::Random random(3);
    std::array<int, 2> outcomes{};
    for (int round = 0; round < 150; ++round) {
        Field field = raggedRows(random);
        Queue queue(4 + random.below(2));
        std::ranges::generate(queue,
                              [&random] { return rules::allPieceKinds.at(random.below(7)); });
        solver.start(gapsOf(field, 4), queue);
        while (!solver.work(Deadline::min())) {
        }
        CAPTURE(round);
        REQUIRE(solver.isSolved() == canClearPlainly(field, 4, queue, rules));
        ++outcomes.at(solver.isSolved() ? 1 : 0);
        if (solver.isSolved()) {
            for (const Placement& placement : solver.solution()) {
                field.lock(placement.piece);
            }
            CHECK(field.height() == 0);
        }
    }
    CHECK(std::ranges::min(outcomes) >= 10);
}

TEST_CASE("some queues have no perfect clear from an empty well") {
    Solver solver({freedomUnder(rules::modernRules)});
    solver.start(gapsOf(Field(), 4),
                 queueOfLetters(GENERATE("SSSSSSSSSSS", "SZSZSZSZSZS", "OOOOOOOOOT", "IIIIIIIII")));
    solver.work();
    CHECK_FALSE(solver.isSolved());
}

TEST_CASE("the shortest perfect clear in view is found, with the hold only if it is free") {
    Situation situation{.field = fieldOfRows({"###...####", "####.#####"}),
                        .queue = queueOfLetters("SZ"),
                        .hold = rules::PieceKind::T};
    PerfectClearSearch withHold(situation, 7);
    withHold.work();
    REQUIRE(withHold.line().size() == 1);
    CHECK(notation::textOf(withHold.line().front().piece) == "T south 4,0 3,1 4,1 5,1");

    situation.holdUsed = true;
    PerfectClearSearch withoutHold(situation, 7);
    withoutHold.work();
    CHECK(withoutHold.line().empty());
}
