#include "coach/hint.hpp"
#include "notation/notation.hpp"
#include "support/catch.hpp"

using namespace coach;

TEST_CASE("a hint finds the perfect clear, asks for the hold, and lasts until the lock") {
    rules::Game game({.mode = rules::modes::zen});
    game.replaceAll({notation::wellFromRows({"###...####", "####.#####"}, 10),
                     rules::PieceKind::T,
                     {rules::PieceKind::O},
                     1});
    Hint hint(game);
    hint.work();
    CHECK(notation::textOf(hint.piece().value()) == "T south 4,0 3,1 4,1 5,1");
    rules::Events events;
    game.apply({0, rules::Action::Hold}, events);
    CHECK(hint.appliesTo(game));
    game.apply({0, rules::Action::HardDrop}, events);
    CHECK_FALSE(hint.appliesTo(game));
}

TEST_CASE("the question about a perfect clear is answered either way, and leads on") {
    using enum rules::PieceKind;
    rules::Game game({.mode = rules::modes::zen});
    const rules::Well well = notation::wellFromRows({"###....###", "###....###"}, 10);
    game.replaceAll({well, std::nullopt, {S, S, S, S, S, S}, 6});
    Hint none(game, Hint::Question::PerfectClear);
    none.work();
    CHECK(none.wordsFor(game).first == "No perfect clear");

    game.replaceAll({well, std::nullopt, {I, I, S, S, S, S}, 6});
    Hint hint(game, Hint::Question::PerfectClear);
    hint.work();
    CHECK(hint.wordsFor(game).second == "It takes 2 pieces. The white outline.");
    rules::Events events;
    game.apply({0, rules::Action::HardDrop}, events);
    CHECK(hint.leadsOnTo(game));
}
