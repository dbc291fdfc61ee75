#include "engine/sys/files.hpp"
#include "notation/notation.hpp"
#include "session/launcher.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

using namespace session;

namespace {

struct Computer {
    [[nodiscard]] Session& session() { return launcher.current().session(); }

    testing::ScratchFolder home;
    profile::Profile profile{{home.path(), home.path()}};
    Launcher launcher{profile, {.countsDown = false}};
};

rules::Position positionWith(const char* row) {
    return {.well = notation::wellFromRows({row}, 10), .hold = rules::PieceKind::T};
}

} // namespace

TEST_CASE_METHOD(Computer, "a restart of Zen keeps the position that was last set up") {
    rules::Position expected = positionWith("####..####");
    launcher.beginGame(rules::modes::zen, 0, expected);
    if (GENERATE(false, true)) {
        expected = positionWith("#########.");
        rules::Events events;
        session().recorder().make(expected, events);
    }
    session().tap(rules::Action::HardDrop, 100);
    if (GENERATE(false, true)) {
        launcher.leave();
        REQUIRE(launcher.resume(launcher.current().saved().at(0), 100));
    }
    launcher.restart(200);
    launcher.restart(300);
    CHECK(session().game().well() == expected.well);
    CHECK(session().game().hold() == expected.hold);
}

TEST_CASE_METHOD(Computer, "a restart deals new pieces, except in practice") {
    launcher.beginGame(rules::modes::sprint, 0);
    const rules::GameSpec first = session().game().spec();
    launcher.restart(0);
    CHECK(session().game().spec().start.seed != first.start.seed);
    launcher.beginSamePieces(first, 0);
    launcher.restart(0);
    CHECK(session().game().spec().start.seed == first.start.seed);
}

TEST_CASE_METHOD(Computer, "a saved game of version 1 goes on in the same file, and verifies") {
    const engine::Path file = profile.home().unfinishedFolder() / "old.nwr";
    engine::createFolders(file.parent_path());
    engine::writeFileAtomically(
        file, engine::readFile(SOURCE_FOLDER "/tests/replay/samples/version-1-unfinished.nwr", 1));
    const rules::Game saved = profile::verifyReplay(file).game();

    REQUIRE(launcher.resume(launcher.current().saved().at(0), 0));
    CHECK(session().game() == saved);
    session().resume(0);
    session().tap(rules::Action::HardDrop, 950);
    CHECK(profile::verifyReplay(file).game().piecesLocked() == saved.piecesLocked() + 1);
    CHECK(engine::GrowingFile::isInUse(file));
}

TEST_CASE_METHOD(Computer, "a saved game is listed even if its header is longer than a glance") {
    rules::Position tall;
    for (int y = 0; y < 35; ++y) {
        tall.well.set({0, y}, rules::Block::Garbage);
    }
    launcher.beginGame(rules::modes::zen, 0, tall);
    REQUIRE(session().recorder().bytes().size() > replay::glanceSize);
    session().tap(rules::Action::HardDrop, 100);
    launcher.leave();
    CHECK(launcher.current().saved().at(0).header.spec.start.position == tall);
}

TEST_CASE_METHOD(Computer, "Master can begin at a later hundred, which is not ranked") {
    const int level = GENERATE(0, 500);
    profile.set(profile::Setting::MasterStartLevel, level);
    launcher.beginGame(rules::modeNamed("master"), 0);
    CHECK(session().game().level() == level);
    CHECK(isStandard(session().game().spec()) == (level == 0));
}
