#include "rules/rule_set/rotation.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/random_input.hpp"
#include "view/board/well_view.hpp"
#include "view/game_view.hpp"

using namespace view;
using rules::Action;
using rules::PieceKind;
using testing::Board;
using testing::Table;

namespace {

const Art& art() {
    static const Art loaded(SOURCE_FOLDER "/assets");
    return loaded;
}

const Page usualPage({960, 720});
const PlayLayout usualLayout({}, usualPage, usualPage.area);

Canvas pictureOf(const GameView& view, const ViewOptions& options = {}) {
    Canvas canvas({960, 720});
    view.draw(canvas, usualLayout, options);
    return canvas;
}

bool isBlock(const Canvas::Quad& quad) {
    return quad.texture && quad.softness == 0;
}

/// What a player would make of the blocks in the well.
Board boardOn(const Canvas& canvas) {
    Board board(rules::visibleRows, ".........");
    for (const Canvas::Quad& quad : canvas.quads()) {
        const Vec2 middle =
            usualLayout.board.view.toUnits((quad.corners[0] + quad.corners[2]) / 2.0F);
        if (isBlock(quad) && usualLayout.board.well.contains(middle)) {
            const glm::ivec2 cell = middle / usualLayout.board.cell;
            board[cell.y][cell.x] = "IOTJLSZ#"[std::lround(quad.source.left * 8)];
        }
    }
    return board;
}

bool has(const Cues& cues, Effect effect) {
    return std::ranges::count(cues, effect, &Cue::effect) > 0;
}

} // namespace

TEST_CASE("after a clear under a stack that reaches the top, what is drawn is what collides") {
    Board tall(19, "SZ.......");
    tall.emplace_back("#####@@@@");
    Table table(PieceKind::I, tall);
    table.game.replaceNext(0, PieceKind::T);
    GameView view(art(), table.game, 0, 0);
    table.tap(Action::HardDrop);
    view.update(table.events, 0);

    Board expected = table.board(rules::visibleRows);
    for (std::string& row : expected) {
        std::ranges::replace(row, '@', 'T');
    }
    REQUIRE(table.game.lines() == 1);
    CHECK(boardOn(pictureOf(view)) == expected);
}

TEST_CASE("the effects of a clear lie under the falling piece, and end within a second") {
    Table table(PieceKind::I, Board(4, "########@"));
    GameView view(art(), table.game, 0, 0);
    table.tap(Action::HardDrop);
    view.update(table.events, 0);
    view.update({}, 100);
    const Canvas during = pictureOf(view);
    const auto lastUntextured =
        std::find_if(during.quads().rbegin(), during.quads().rend(),
                     [](const Canvas::Quad& quad) { return !quad.texture; });
    CHECK(std::count_if(during.quads().rbegin(), lastUntextured, isBlock) == 4);

    view.update({}, 1000);
    CHECK_FALSE(view.isAnimating());
    CHECK(during.quads().size() > pictureOf(view).quads().size() + 36);
    CHECK(pictureOf(view).quads() == pictureOf(GameView(art(), table.game, 0, 0)).quads());
}

TEST_CASE("the ghost, the preview and the glide can each be turned off") {
    Table table;
    table.wait(500);
    const GameView view(art(), table.game, 0, 0);
    const Canvas all = pictureOf(view);
    CHECK(pictureOf(view, {.board = {.ghost = false}}).quads().size() < all.quads().size());
    CHECK(std::ranges::count_if(all.quads(), isBlock) == 8);
    CHECK(std::ranges::count_if(pictureOf(view, {.preview = false}).quads(), isBlock) == 4);
    CHECK(all.quads().back().corners[0].y -
              pictureOf(view, {.board = {.smoothFall = false}}).quads().back().corners[0].y ==
          16);
}

TEST_CASE("the gliding piece never enters the stack") {
    rules::Game game({.start = {.seed = 1, .level = 4}});
    rules::Events events;
    int glides = 0;
    for (const rules::Input& input : testing::randomInputs(GENERATE(1, 2, 3), 200)) {
        game.apply(input, events);
        const float glide = glideOf(game, 0.9F);
        REQUIRE(glide <= 1);
        if (glide > 0) {
            REQUIRE(game.well().fits(game.piece().value().moved(rules::oneDown)));
            ++glides;
        }
    }
    CHECK(glides > 20);
}

TEST_CASE("danger and a record each sound once") {
    Table table(PieceKind::O, Board(14, "....##..."));
    GameView view(art(), table.game, 10, 0);
    CHECK(view.update({}, 0).empty());
    table.tap(Action::HardDrop);
    const Cues cues = view.update(table.events, 1);
    CHECK(has(cues, Effect::Danger));
    CHECK(has(cues, Effect::Record));
    CHECK(view.update({}, 2).empty());
}

TEST_CASE("a clear's name is its headline, and the rarer it is the larger") {
    const auto named = [](const rules::Locked& lock) {
        return calloutOf(lock, {rules::modes::marathon}).value();
    };
    const Callout single = named({.piece = {}, .cleared = {1}});
    const Callout quad = named({.piece = {}, .cleared = {4}});
    const Callout spin = named({.piece = {PieceKind::T, {}, {}},
                                .spin = rules::Spin::Full,
                                .cleared = {3},
                                .clearPoints = 3150,
                                .combo = 3,
                                .backToBack = true});
    CHECK(quad.headline == "QUAD");
    CHECK(spin.headline == "T-SPIN TRIPLE");
    CHECK(spin.details == std::vector<std::string>{"Back-to-back", "Combo 3", "+3,150"});
    CHECK(single.size < quad.size);
    CHECK(quad.size < spin.size);
    CHECK(named({.piece = {}, .cleared = {1}, .combo = 7}).headline == "COMBO 7");
}

TEST_CASE("Classic counts its rows from two") {
    CHECK_FALSE(calloutOf({.piece = {}, .cleared = {1}}, {rules::modes::classic}));
    CHECK(calloutOf({.piece = {}, .cleared = {2}, .perfect = true}, {rules::modes::classic})
              .value()
              .headline == "×2");
}

TEST_CASE("in danger, the cells where the next piece spawns are crossed") {
    const int height = GENERATE(2, 17);
    Table table(PieceKind::O, Board(height, "#........"));
    table.game.replaceNext(0, PieceKind::I);
    const GameView view(art(), table.game, 0, 0);
    const Canvas canvas = pictureOf(view);
    for (const rules::Cell cell : rules::spawnOf(PieceKind::I, rules::classicRules).cells()) {
        const Vec2 centre =
            usualLayout.board.view.toPixels(usualLayout.board.rectOf(cell).centre());
        const auto isStroke = [centre](const Canvas::Quad& quad) {
            return quad.colours[0] == art().theme().danger &&
                   glm::distance((quad.corners[0] + quad.corners[2]) / 2.0F, centre) < 1;
        };
        CHECK(std::ranges::count_if(canvas.quads(), isStroke) == (height == 17 ? 2 : 0));
    }
}

TEST_CASE("the cubes of a clear fly behind every block and every letter") {
    Table table(PieceKind::I, Board(4, "########@"));
    GameView view(art(), table.game, 0, 0);
    table.tap(Action::HardDrop);
    view.update(table.events, 0);
    view.update({}, 400);
    const Canvas canvas = pictureOf(view, {.goals = {{"Time", "0:01"}}});
    const auto isTilted = [](const Canvas::Quad& quad) {
        return quad.corners[0].y != quad.corners[1].y;
    };
    const auto firstTextured = std::ranges::find_if(
        canvas.quads(), [](const Canvas::Quad& quad) { return quad.texture != nullptr; });
    CHECK(std::count_if(canvas.quads().begin(), firstTextured, isTilted) > 36);
    CHECK(std::none_of(firstTextured, canvas.quads().end(), isTilted));
}

TEST_CASE("the spin of another piece is named after it") {
    const rules::Locked lock{
        .piece = {PieceKind::S, {}, {}}, .spin = rules::Spin::Mini, .cleared = {2}};
    CHECK(calloutOf(lock, {rules::modeNamed("league-sprint")}).value().headline == "S-SPIN DOUBLE");
}
